use cangua_ui::{AppWindow, HomeAdapter};
use slint::ComponentHandle;

use crate::state::{Archive, Entrance, Event, Purpose, RoomEvent, Settings};
use crate::view::wire::Wire;
use crate::words::{Language, Names};

pub fn connect(ui: &AppWindow, wire: &Wire) {
    let home = ui.global::<HomeAdapter>();
    home.on_resume(on!(wire, |state| match state.continues_together() {
        true => Some(RoomEvent::Enter(Entrance::Back).into()),
        false => Some(Event::Fetch(state.archive.latest()?.id, Purpose::Play)),
    }));
    home.on_lesson(wire.sends(Event::Teach));
    home.on_switch_language(on!(wire, |state| {
        let language = Some(Language::current().other());
        Some(Event::Settings(Settings { language, ..state.settings() }))
    }));
}

pub fn show(ui: &AppWindow, archive: &Archive, is_newcomer: bool, continues_together: bool) {
    let players = (archive.latest())
        .map(|game| Names::new(&archive.roster, &game.sitters).join(game.position.setup().seats()));
    let players = continues_together.then(|| tr!("Your table on several devices")).or(players);
    let home = ui.global::<HomeAdapter>();
    home.set_unfinished(players.unwrap_or_default().into());
    home.set_offers_lesson(is_newcomer);
    home.set_other_language(Language::current().other().own_name().into());
}
