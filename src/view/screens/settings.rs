use cangua_together::Broker;
use cangua_ui::{AppWindow, Control, OptionRow, SettingsAdapter};
use slint::ComponentHandle;

use crate::state::{Event, Group, Knob, RoomEvent, Settings, System};
use crate::view::entries::with_icon;
use crate::view::models::{refill, row};
use crate::view::wire::Wire;

enum Line {
    Heading(String),
    Setting(Knob<Settings>),
}

pub fn connect(ui: &AppWindow, wire: &Wire) {
    let page = ui.global::<SettingsAdapter>();
    page.on_pick_server(wire.sends(RoomEvent::AskBroker { then_host: false }.into()));
    page.on_set(on!(wire, |state, index, position| {
        match lines(state.settings(), &state.system).nth(index as usize)? {
            Line::Setting(knob) => knob.turned_to(position as usize).map(Event::Settings),
            Line::Heading(_) => None,
        }
    }));
}

pub fn show(ui: &AppWindow, settings: Settings, system: &System, broker: Option<Broker>) {
    let rows = lines(settings, system).map(|line| match line {
        Line::Setting(knob) => row(knob),
        Line::Heading(title) => {
            OptionRow { control: Control::Heading, title: title.into(), ..OptionRow::default() }
        }
    });
    let page = ui.global::<SettingsAdapter>();
    page.set_options(refill(page.get_options(), rows));
    let server = broker.map_or_else(|| tr!("None chosen"), |broker| broker.authority().into());
    page.set_server(with_icon("globe", tr!("Server for playing far apart"), server));
}

fn lines(settings: Settings, system: &System) -> impl Iterator<Item = Line> {
    let sections: [(_, &[Group]); 4] = [
        (None, &[Group::General]),
        (Some(tr!("Sound")), &[Group::Sound]),
        (Some(tr!("At the table")), &[Group::Pace, Group::Care, Group::Table, Group::Alone]),
        (Some(tr!("On several devices")), &[Group::Together]),
    ];
    sections.into_iter().flat_map(move |(heading, groups)| {
        let knobs = settings.knobs(groups, system).into_iter().map(Line::Setting);
        heading.map(Line::Heading).into_iter().chain(knobs)
    })
}
