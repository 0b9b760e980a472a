//! Building the rows that Slint shows.

use cangua_ui::{Control, Entry, OptionRow};
use slint::{Model, ModelRc, SharedString, VecModel};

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

pub fn pictured(art: impl Into<SharedString>, title: String, detail: String) -> Entry {
    Entry { art: art.into(), title: title.into(), detail: detail.into(), ..Entry::default() }
}

pub fn with_icon(icon: &str, title: String, detail: String) -> Entry {
    Entry { icon: icon.into(), ..pictured("", title, detail) }
}

/// Adds a button that deletes what the entry stands for.
pub fn deletable(entry: Entry) -> Entry {
    let label = tr!("Delete {name}", name = entry.title);
    Entry { action: "trash".into(), action_label: label.into(), ..entry }
}

/// A row of an option list, with the change that it makes to a `T`.
pub struct Knob<T> {
    pub row: OptionRow,
    change: Change<T>,
}

type Change<T> = Box<dyn Fn(&mut T, usize)>;

impl<T: 'static> Knob<T> {
    fn new(control: Control, title: String, value: usize, change: Change<T>) -> Knob<T> {
        let row =
            OptionRow { control, title: title.into(), value: value as i32, ..Default::default() };
        Knob { row, change }
    }

    pub fn heading(title: String) -> Knob<T> {
        Knob::new(Control::Heading, title, 0, Box::new(|_, _| {}))
    }

    pub fn switch(title: String, on: bool, set: fn(&mut T, bool)) -> Knob<T> {
        Knob::new(Control::Switch, title, on.into(), Box::new(move |to, on| set(to, on != 0)))
    }

    pub fn slider(title: String, tenths: u8, set: fn(&mut T, u8)) -> Knob<T> {
        let change = Box::new(move |to: &mut T, tenths| set(to, tenths as u8));
        Knob::new(Control::Slider, title, tenths.into(), change)
    }

    pub fn one_of<V: Copy + PartialEq + 'static>(
        title: String,
        chosen: V,
        options: impl IntoIterator<Item = (V, String)>,
        set: fn(&mut T, V),
    ) -> Knob<T> {
        let (values, names): (Vec<V>, Vec<String>) = options.into_iter().unzip();
        let index = values.iter().position(|&value| value == chosen).unwrap_or_default();
        let change = Box::new(move |to: &mut T, index: usize| set(to, values[index]));
        let mut knob = Knob::new(Control::Segments, title, index, change);
        knob.row.options = strings(names);
        knob
    }

    pub fn explained(mut self, detail: String) -> Knob<T> {
        self.row.detail = detail.into();
        self
    }

    pub fn rows(knobs: Vec<Knob<T>>) -> impl Iterator<Item = OptionRow> {
        knobs.into_iter().map(|knob| knob.row)
    }

    /// Applies what an option list reported.
    pub fn turn(knobs: &[Knob<T>], index: i32, value: i32, target: &mut T) {
        if let Some(knob) = knobs.get(index as usize) {
            (knob.change)(target, value as usize);
        }
    }
}
