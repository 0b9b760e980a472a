use cangua_records::{Record, Sitter};
use cangua_ui::{AppWindow, Entry, PauseAdapter};
use slint::ComponentHandle;

use crate::state::{Command, Event, Group, Knob, Question, RoomEvent, Settings, State};
use crate::view::entries::with_icon;
use crate::view::models::{refill, rows, turned};
use crate::view::wire::Wire;
use crate::words::{Names, moves, together};

pub fn connect(ui: &AppWindow, wire: &Wire) {
    let pause = ui.global::<PauseAdapter>();
    pause.on_resume(wire.sends(Event::Close));
    pause.on_leave(wire.sends(Event::Home));
    pause.on_stop(on!(wire, |state| {
        let names = state.session.as_ref()?.names(&state.archive.roster);
        let winner = &names[state.game_in_hand()?.game().position().winner()?];
        let stopping = if state.room.is_some() { together::stopping } else { moves::stopping };
        let (body, stop) = (stopping(winner), Event::Table(Command::Stop));
        Some(Event::Ask(Question::confirm(tr!("Stop this game?"), body, tr!("Stop here"), stop)))
    }));
    pause.on_set(on!(wire, |state, row, position| turned(options(state), row, position)
        .map(Event::Settings)));
    pause.on_hand_over(on!(wire, |state, row, position| turned(hand_overs(state), row, position)
        .map(Event::Table)));
    pause.on_picked(on!(wire, |state, row| Some(shared(state).into_iter().nth(row as usize)?.1)));
}

pub fn show(ui: &AppWindow, state: &State) {
    let pause = ui.global::<PauseAdapter>();
    let has_asked = state.room.as_ref().is_some_and(|room| room.outlook.would_stop);
    let can_stop = |game: &Record| game.game().position().can_stop() && !has_asked;
    pause.set_can_stop(state.game_in_hand().is_some_and(can_stop));
    pause.set_seats(refill(pause.get_seats(), rows(hand_overs(state))));
    pause.set_options(refill(pause.get_options(), rows(options(state))));
    pause.set_shared(refill(pause.get_shared(), shared(state).into_iter().map(|(entry, _)| entry)));
}

fn options(state: &State) -> Vec<Knob<Settings>> {
    let last = if state.room.is_some() { Group::Together } else { Group::Alone };
    state.settings().knobs(&[Group::Pace, Group::Table, last], &state.system)
}

/// What can be done about a game across devices.
fn shared(state: &State) -> Vec<(Entry, Event)> {
    let Some(room) = &state.room else { return Vec::new() };
    let asked = room.outlook.would_stop.then(|| {
        let detail = tr!("The game goes on until everyone who is still racing has asked.");
        (with_icon("flag", tr!("You have asked to stop"), detail), Event::Close)
    });
    let alone =
        with_icon("part", tr!("Finish on this device"), tr!("For when the table cannot go on."));
    asked.into_iter().chain([(alone, RoomEvent::OfferToGoOnAlone.into())]).collect()
}

/// A switch for each person who is still in a race on this device.
fn hand_overs(state: &State) -> Vec<Knob<Command>> {
    let Some(game) = state.game_in_hand().filter(|_| state.room.is_none()) else {
        return Vec::new();
    };
    let (position, names) = (game.game().position(), Names::of(game, &state.archive.roster));
    let racing = position.setup().seats().filter(|&seat| {
        matches!(game.sitters()[seat], Sitter::Person(_)) && !position.has_finished(seat)
    });
    let switch = |seat| {
        let title = tr!("The computer plays for {name}", name = names[seat]);
        Knob::switch(title, game.is_on_autopilot(seat)).map(|on| Command::HandOver(seat, on))
    };
    racing.map(switch).collect()
}
