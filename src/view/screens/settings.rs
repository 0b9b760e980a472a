use cangua_together::Broker;
use cangua_ui::{AppWindow, SettingsAdapter};
use slint::ComponentHandle;

use crate::state::{Event, Group, RoomEvent, Settings, System};
use crate::view::entries::with_icon;
use crate::view::models::{Sections, refill, section_rows, section_turned};
use crate::view::wire::Wire;

pub fn connect(ui: &AppWindow, wire: &Wire) {
    let page = ui.global::<SettingsAdapter>();
    page.on_pick_server(wire.sends(RoomEvent::AskBroker { then_host: false }.into()));
    page.on_set(on!(wire, |state, row, position| {
        section_turned(sections(state.settings(), &state.system), row, position)
            .map(Event::Settings)
    }));
}

pub fn show(ui: &AppWindow, settings: Settings, system: &System, broker: Option<Broker>) {
    let page = ui.global::<SettingsAdapter>();
    page.set_options(refill(page.get_options(), section_rows(sections(settings, system))));
    let server = broker.map_or_else(|| tr!("None chosen"), |broker| broker.authority().into());
    page.set_server(with_icon("globe", tr!("Server for playing far apart"), server));
}

fn sections(settings: Settings, system: &System) -> Sections<Settings> {
    let sections: [(_, &[Group]); 4] = [
        (None, &[Group::General]),
        (Some(tr!("Sound")), &[Group::Sound]),
        (Some(tr!("At the table")), &[Group::Pace, Group::Care, Group::Table, Group::Alone]),
        (Some(tr!("On several devices")), &[Group::Together]),
    ];
    sections.map(|(heading, groups)| (heading, settings.knobs(groups, system))).into()
}
