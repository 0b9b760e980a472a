use cangua_ui::{AppWindow, Control, OptionRow, SettingsAdapter};
use slint::ComponentHandle;

use crate::state::{Event, Group, Knob, Settings, System};
use crate::view::models::{refill, row};
use crate::view::wire::Wire;

enum Line {
    Heading(String),
    Setting(Knob<Settings>),
}

pub fn connect(ui: &AppWindow, wire: &Wire) {
    ui.global::<SettingsAdapter>().on_set(on!(wire, |state, index, position| {
        match lines(state.settings(), &state.system).nth(index as usize)? {
            Line::Setting(knob) => knob.turned_to(position as usize).map(Event::Settings),
            Line::Heading(_) => None,
        }
    }));
}

pub fn show(ui: &AppWindow, settings: Settings, system: &System) {
    let rows = lines(settings, system).map(|line| match line {
        Line::Setting(knob) => row(knob),
        Line::Heading(title) => {
            OptionRow { control: Control::Heading, title: title.into(), ..OptionRow::default() }
        }
    });
    let page = ui.global::<SettingsAdapter>();
    page.set_options(refill(page.get_options(), rows));
}

fn lines(settings: Settings, system: &System) -> impl Iterator<Item = Line> {
    let sections: [(_, &[Group]); 3] = [
        (None, &[Group::General]),
        (Some(tr!("Sound")), &[Group::Sound]),
        (Some(tr!("At the table")), &[Group::Pace, Group::Care, Group::Table]),
    ];
    sections.into_iter().flat_map(move |(heading, groups)| {
        let knobs = settings.knobs(groups, system).into_iter().map(Line::Setting);
        heading.map(Line::Heading).into_iter().chain(knobs)
    })
}
