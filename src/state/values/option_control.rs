//! A row of an option list.

#[derive(Clone, Debug, PartialEq)]
pub enum Control {
    Switch,
    /// From 0 to 10.
    Slider,
    OneOf(Vec<String>),
}

/// A control, with the `T` that each of its positions would give.
#[derive(Clone, Debug, PartialEq)]
pub struct OptionControl<T> {
    pub title: String,
    pub detail: String,
    pub control: Control,
    pub position: usize,
    /// It can be set, and changes nothing as things stand.
    pub is_dim: bool,
    pub outcomes: Vec<T>,
}

impl OptionControl<bool> {
    pub fn switch(title: String, on: bool) -> OptionControl<bool> {
        OptionControl::new(title, Control::Switch, on, vec![false, true])
    }
}

impl OptionControl<u8> {
    pub fn slider(title: String, tenths: u8) -> OptionControl<u8> {
        OptionControl::new(title, Control::Slider, tenths.min(10), (0..=10).collect())
    }
}

impl<T: PartialEq> OptionControl<T> {
    fn new(title: String, control: Control, now: T, outcomes: Vec<T>) -> OptionControl<T> {
        let position = outcomes.iter().position(|outcome| *outcome == now).unwrap_or_default();
        OptionControl { title, detail: String::new(), control, position, is_dim: false, outcomes }
    }

    pub fn one_of(title: String, now: T, options: impl IntoIterator<Item = (T, String)>) -> Self {
        let (outcomes, names) = options.into_iter().unzip();
        OptionControl::new(title, Control::OneOf(names), now, outcomes)
    }
}

impl<T> OptionControl<T> {
    pub fn explained(self, detail: String) -> OptionControl<T> {
        OptionControl { detail, ..self }
    }

    pub fn dimmed(self) -> OptionControl<T> {
        OptionControl { is_dim: true, ..self }
    }

    pub fn map<U>(self, change: impl FnMut(T) -> U) -> OptionControl<U> {
        let OptionControl { title, detail, control, position, is_dim, outcomes } = self;
        let outcomes = outcomes.into_iter().map(change).collect();
        OptionControl { title, detail, control, position, is_dim, outcomes }
    }
}
