//! A page as a list of rows, each with what it does.

use cangua_ui::{Entry, OptionRow, Pin, Plot, Preset, Row, RowKind, Scene, Scoreboard, SeatCard};

use super::entries::{pictured, with_icon};
use super::models::list;
use crate::state::{Control, Event, OptionControl};

#[derive(Default)]
pub struct Page {
    pub title: String,
    /// Its corner button does what the main one does, and does not go back.
    pub closes: bool,
    pub rows: Vec<PageRow>,
    /// The link that an invitation's row shows.
    pub link: String,
    /// What the rows of those kinds show.
    pub scene: Scene,
    pub chart: Plot,
    pub scoreboard: Scoreboard,
    pub pins: Vec<Pin>,
    pub seats: Vec<SeatCard>,
    pub presets: Vec<Preset>,
    /// The label of the main button, and what it does if it is enabled.
    pub action: (String, Option<Event>),
    pub note: String,
}

pub struct PageRow {
    pub row: Row,
    /// What each of its buttons, positions, pins or tiles does.
    pub events: Vec<Event>,
}

impl PageRow {
    pub fn new(kind: RowKind, entry: Entry, events: impl IntoIterator<Item = Event>) -> PageRow {
        PageRow { row: Row { kind, entry, ..Row::default() }, events: Vec::from_iter(events) }
    }

    /// A row whose content is one of the page's own fields.
    pub fn showing(kind: RowKind, events: impl IntoIterator<Item = Event>) -> PageRow {
        PageRow::new(kind, Entry::default(), events)
    }

    pub fn heading(title: String) -> PageRow {
        PageRow::new(RowKind::Heading, pictured("", title, String::new()), [])
    }

    /// The rows under a heading. Where there are none, it is left out too.
    pub fn section(title: String, rows: impl IntoIterator<Item = PageRow>) -> Vec<PageRow> {
        let mut rows = rows.into_iter().peekable();
        rows.peek().map(|_| PageRow::heading(title)).into_iter().chain(rows).collect()
    }

    pub fn note(entry: Entry) -> PageRow {
        PageRow::new(RowKind::Note, entry, [])
    }

    pub fn button(entry: Entry, then: impl Into<Event>) -> PageRow {
        PageRow::new(RowKind::Button, entry, [then.into()])
    }

    /// A button with only an icon and a title.
    pub fn link(icon: &str, title: String, then: impl Into<Event>) -> PageRow {
        PageRow::button(with_icon(icon, title, String::new()), then)
    }

    /// A plain button, with its label in the middle.
    pub fn action(icon: &str, label: String, then: impl Into<Event>) -> PageRow {
        PageRow::new(RowKind::Actions, with_icon(icon, label, String::new()), [then.into()])
    }

    /// Adds a second button beside the first.
    pub fn beside(mut self, icon: &str, label: String, then: impl Into<Event>) -> PageRow {
        (self.row.entry.action, self.row.entry.action_label) = (icon.into(), label.into());
        self.events.push(then.into());
        self
    }

    /// Adds a button that deletes what the row stands for.
    pub fn deletable(self, then: impl Into<Event>) -> PageRow {
        let label = tr!("Delete {name}", name = self.row.entry.title);
        self.beside("trash", label, then)
    }

    pub fn option<T: Into<Event>>(option: OptionControl<T>) -> PageRow {
        let (control, names) = match option.control {
            Control::Switch => (cangua_ui::Control::Switch, None),
            Control::Slider => (cangua_ui::Control::Slider, None),
            Control::OneOf(names) => (cangua_ui::Control::Segments, Some(names)),
        };
        let mut row = PageRow::showing(RowKind::Option, option.outcomes.into_iter().map(T::into));
        row.row.option = OptionRow {
            control,
            title: option.title.into(),
            detail: option.detail.into(),
            options: names.map(|names| list(names.into_iter().map(Into::into))).unwrap_or_default(),
            value: option.position as i32,
            dim: option.is_dim,
        };
        row
    }
}
