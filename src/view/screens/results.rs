use cangua_records::{Record, Roster, Unlock};
use cangua_ui::{AppWindow, ResultsAdapter, Standing};
use slint::ComponentHandle;

use crate::state::{Event, Route};
use crate::view::entries::{self, pictured};
use crate::view::models::list;
use crate::view::wire::Wire;
use crate::view::{art, stage};
use crate::words::{self, Names};

pub fn connect(ui: &AppWindow, wire: &Wire) {
    ui.global::<ResultsAdapter>().on_rematch(on!(wire, |state| {
        let Route::Results(game, _) = state.route() else { return None };
        Some(Event::Start(state.lineup().rematch(game)))
    }));
}

pub fn show(ui: &AppWindow, record: &Record, unlocks: &[Unlock], roster: &Roster) {
    let (position, names) = (record.game().position(), Names::new(roster, record.sitters()));
    let mut seats: Vec<_> = position.setup().seats().collect();
    seats.sort_by_key(|&seat| position.rank(seat));
    let standing = |&seat| {
        let notes = [
            position.rank(seat).map(words::rank),
            (position.thau_ma() == Some(seat)).then(|| tr!("Thầu mạ")),
            record.used_hints(seat).then(|| tr!("With hints")),
        ];
        let notes = notes.into_iter().flatten().collect::<Vec<_>>().join(" · ");
        Standing {
            entry: pictured(art::emblem(seat), names[seat].clone(), notes),
            carrots: words::signed(position.carrots(seat)).into(),
        }
    };
    let page = ui.global::<ResultsAdapter>();
    page.set_headline(names.winners(position).into());
    page.set_podium(list(stage::podium(position, &seats)));
    page.set_standings(list(seats.iter().map(standing)));
    page.set_badges(list(unlocks.iter().map(|unlock| entries::unlock(unlock, roster))));
}
