//! Building the rows that Slint shows.

use cangua_ui::{Bar, Control, OptionRow};
use slint::{Model, ModelRc, SharedString, VecModel};

use crate::state::{self, OptionControl};

pub fn list<T: Clone + 'static>(rows: impl IntoIterator<Item = T>) -> ModelRc<T> {
    ModelRc::new(rows.into_iter().collect::<VecModel<T>>())
}

pub fn strings(rows: impl IntoIterator<Item = String>) -> ModelRc<SharedString> {
    list(rows.into_iter().map(SharedString::from))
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

pub fn row<T>(option: OptionControl<T>) -> OptionRow {
    let (control, options) = match option.control {
        state::Control::Switch => (Control::Switch, ModelRc::default()),
        state::Control::Slider => (Control::Slider, ModelRc::default()),
        state::Control::OneOf(names) => (Control::Segments, strings(names)),
    };
    let (title, detail) = (option.title.into(), option.detail.into());
    OptionRow { control, title, detail, options, value: option.position as i32, dim: option.is_dim }
}

pub fn rows<T>(controls: Vec<OptionControl<T>>) -> impl Iterator<Item = OptionRow> {
    controls.into_iter().map(row)
}

/// What an option list's report stands for.
pub fn turned<T>(controls: Vec<OptionControl<T>>, row: i32, position: i32) -> Option<T> {
    controls.into_iter().nth(row as usize)?.turned_to(position as usize)
}

/// Knobs in groups, each with any heading.
pub type Sections<T> = Vec<(Option<String>, Vec<OptionControl<T>>)>;

pub fn section_rows<T>(sections: Sections<T>) -> impl Iterator<Item = OptionRow> {
    sections.into_iter().flat_map(|(heading, controls)| {
        let heading = heading.map(|title| OptionRow {
            control: Control::Heading,
            title: title.into(),
            ..OptionRow::default()
        });
        heading.into_iter().chain(rows(controls))
    })
}

/// [`turned`] for a list with headings, which count as rows.
pub fn section_turned<T>(sections: Sections<T>, row: i32, position: i32) -> Option<T> {
    let mut rows = sections.into_iter().flat_map(|(heading, controls)| {
        heading.map(|_| None).into_iter().chain(controls.into_iter().map(Some))
    });
    rows.nth(row as usize)??.turned_to(position as usize)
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
