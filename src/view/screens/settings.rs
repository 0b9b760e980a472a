//! The settings, and the way to the rules, the privacy policy and the credits.

use cangua_engine::Rules;
use cangua_together::Broker;

use crate::state::{Group, RoomMessage, Route, Settings, System};
use crate::view::entries::with_icon;
use crate::view::page::{Page, PageRow};

pub struct Props<'a> {
    pub settings: Settings,
    pub system: &'a System,
    pub broker: Option<Broker>,
    /// Those that How to play tells of.
    pub rules: Rules,
}

pub fn page(Props { settings, system, broker, rules }: Props) -> Page {
    let options =
        |groups: &[Group]| settings.controls(groups, system).into_iter().map(PageRow::option);
    let mut rows = vec![PageRow::link("book", tr!("How to play"), Route::Guide(rules))];
    rows.extend(options(&[Group::General]));
    rows.extend(PageRow::section(tr!("Sound"), options(&[Group::Sound])));
    let at_table = options(&[Group::Pace, Group::Care, Group::Table, Group::Alone]);
    rows.extend(PageRow::section(tr!("At the table"), at_table));
    rows.extend(PageRow::section(tr!("On several devices"), options(&[Group::Together])));
    let server = broker.map_or_else(|| tr!("None chosen"), |broker| broker.authority().into());
    let server = with_icon("globe", tr!("Server for playing far apart"), server);
    rows.push(PageRow::button(server, RoomMessage::AskBroker));
    rows.push(PageRow::link("lock", tr!("Privacy"), Route::Privacy));
    rows.push(PageRow::link("info", tr!("Credits"), Route::Credits(Vec::new())));
    Page { title: tr!("Settings"), rows, ..Page::default() }
}
