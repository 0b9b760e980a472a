//! Building the rows that Slint shows.

use cangua_ui::Bar;
use slint::{Model, ModelRc, SharedString, VecModel};

pub fn list<T: Clone + 'static>(rows: impl IntoIterator<Item = T>) -> ModelRc<T> {
    ModelRc::new(rows.into_iter().collect::<VecModel<T>>())
}

/// Changes only the rows that differ, so the others keep their focus and are not drawn again.
pub fn refill<T: Clone + PartialEq + 'static>(
    model: ModelRc<T>,
    rows: impl IntoIterator<Item = T>,
) -> ModelRc<T> {
    let Some(old) = model.as_any().downcast_ref::<VecModel<T>>() else { return list(rows) };
    let mut count = 0;
    for row in rows {
        match old.row_data(count) {
            None => old.push(row),
            Some(existing) if existing != row => old.set_row_data(count, row),
            Some(_) => {}
        }
        count += 1;
    }
    while old.row_count() > count {
        old.remove(old.row_count() - 1);
    }
    model
}

/// The outline of an area chart between `base` and `heights`, which all run from 0 to 1.
pub fn area(base: f32, heights: &[f32]) -> SharedString {
    const MOST_POINTS: usize = 200;
    let (last, floor) = (heights.len().saturating_sub(1), 100.0 - 100.0 * base);
    let stride = heights.len().div_ceil(MOST_POINTS).max(1);
    let point = |(index, height): (usize, &f32)| {
        format!("L{:.1} {:.1}", 100.0 * index as f32 / last.max(1) as f32, 100.0 - 100.0 * height)
    };
    // Counted from the end, so that the last point is always kept.
    let points: String =
        heights.iter().enumerate().skip(last % stride).step_by(stride).map(point).collect();
    slint::format!("M0 {floor}{points}L100 {floor}Z")
}

pub fn share_bar(label: String, count: u32, total: u32) -> Bar {
    Bar {
        label: label.into(),
        value: format!("{count} / {total}").into(),
        share: count as f32 / total.max(1) as f32,
        seat: -1,
        ..Bar::default()
    }
}
