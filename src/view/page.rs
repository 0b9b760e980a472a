//! A page as a list of rows, each with what it does.

use cangua_ui::{Entry, OptionRow, Plot, Row, RowKind, Scene};

use crate::state::{Event, Knob};
use crate::view::models;

#[derive(Default)]
pub struct Page {
    pub title: String,
    pub lines: Vec<Line>,
    /// The link that an invitation's row shows.
    pub link: String,
    /// What the rows of those kinds show.
    pub scene: Scene,
    pub chart: Plot,
    /// The label of the main button, and what it does if it is enabled.
    pub action: (String, Option<Event>),
    pub note: String,
}

pub enum Line {
    Heading(String),
    Note(Entry),
    /// With what its second button does, if it has one.
    Button(Entry, Event, Option<Box<Event>>),
    Option(Knob<Event>),
    Invitation(Entry, Event),
    Scene,
    Chart,
}

impl Line {
    pub fn button(entry: Entry, then: impl Into<Event>) -> Line {
        Line::Button(entry, then.into(), None)
    }

    pub fn row(self) -> Row {
        let plain = |kind, entry| Row { kind, entry, option: OptionRow::default() };
        match self {
            Line::Heading(title) => {
                plain(RowKind::Heading, Entry { title: title.into(), ..Entry::default() })
            }
            Line::Note(entry) => plain(RowKind::Note, entry),
            Line::Button(entry, ..) => plain(RowKind::Button, entry),
            Line::Invitation(entry, _) => plain(RowKind::Invitation, entry),
            Line::Scene => plain(RowKind::Scene, Entry::default()),
            Line::Chart => plain(RowKind::Chart, Entry::default()),
            Line::Option(knob) => {
                Row { option: models::row(knob), ..plain(RowKind::Option, Entry::default()) }
            }
        }
    }
}
