//! A page as a list of rows, each with what it does.

use cangua_ui::{Entry, OptionRow, Pin, Plot, Row, RowKind, Scene, Scoreboard};

use crate::state::{Event, OptionControl};
use crate::view::models;

#[derive(Default)]
pub struct Page {
    pub title: String,
    pub rows: Vec<PageRow>,
    /// The link that an invitation's row shows.
    pub link: String,
    /// What the rows of those kinds show.
    pub scene: Scene,
    pub chart: Plot,
    pub scoreboard: Scoreboard,
    pub pins: Vec<(Pin, Event)>,
    /// The label of the main button, and what it does if it is enabled.
    pub action: (String, Option<Event>),
    pub note: String,
}

pub enum PageRow {
    Heading(String),
    Note(Entry),
    /// With what its second button does, if it has one.
    Button(Entry, Event, Option<Box<Event>>),
    Option(OptionControl<Event>),
    Invitation(Entry, Event),
    Scene,
    Chart,
    Scoreboard,
    Map,
}

impl PageRow {
    pub fn button(entry: Entry, then: impl Into<Event>) -> PageRow {
        PageRow::Button(entry, then.into(), None)
    }

    pub fn row(self) -> Row {
        let plain = |kind, entry| Row { kind, entry, option: OptionRow::default() };
        match self {
            PageRow::Heading(title) => {
                plain(RowKind::Heading, Entry { title: title.into(), ..Entry::default() })
            }
            PageRow::Note(entry) => plain(RowKind::Note, entry),
            PageRow::Button(entry, ..) => plain(RowKind::Button, entry),
            PageRow::Invitation(entry, _) => plain(RowKind::Invitation, entry),
            PageRow::Scene => plain(RowKind::Scene, Entry::default()),
            PageRow::Chart => plain(RowKind::Chart, Entry::default()),
            PageRow::Scoreboard => plain(RowKind::Scoreboard, Entry::default()),
            PageRow::Map => plain(RowKind::Map, Entry::default()),
            PageRow::Option(control) => {
                Row { option: models::row(control), ..plain(RowKind::Option, Entry::default()) }
            }
        }
    }
}
