use cangua_together::Broker;
use cangua_ui::{AppWindow, SettingsAdapter};
use slint::ComponentHandle;

use crate::state::{Event, Group, RoomMessage, Settings, System};
use crate::view::entries::with_icon;
use crate::view::models::{Sections, refill, section_rows, section_turned};
use crate::view::sender::EventSender;

pub struct Props<'a> {
    pub settings: Settings,
    pub system: &'a System,
    pub broker: Option<Broker>,
}

pub fn connect(ui: &AppWindow, sender: &EventSender) {
    let page = ui.global::<SettingsAdapter>();
    page.on_pick_server(sender.sends(RoomMessage::AskBroker.into()));
    page.on_set(on!(sender, |props, row, position| {
        section_turned(sections(props.settings, props.system), row, position).map(Event::from)
    }));
}

pub fn show(ui: &AppWindow, Props { settings, system, broker }: Props) {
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
    sections.map(|(heading, groups)| (heading, settings.controls(groups, system))).into()
}
