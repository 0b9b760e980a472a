use cangua_records::{Record, Roster, Sitter};
use cangua_ui::{AppWindow, PauseAdapter};
use slint::ComponentHandle;

use crate::state::{Command, Event, Group, Knob, Question, Settings, System};
use crate::view::models::{refill, rows, turned};
use crate::view::wire::Wire;
use crate::words::{Names, moves};

const GROUPS: &[Group] = &[Group::Pace, Group::Table];

pub fn connect(ui: &AppWindow, wire: &Wire) {
    let pause = ui.global::<PauseAdapter>();
    pause.on_resume(wire.sends(Event::Close));
    pause.on_leave(wire.sends(Event::Home));
    pause.on_stop(on!(wire, |state| {
        let game = state.game_in_hand()?;
        let winner = &Names::of(game, &state.archive.roster)[game.game().position().winner()?];
        let (body, stop) = (moves::stopping(winner), Event::Table(Command::Stop));
        Some(Event::Ask(Question::confirm(tr!("Stop this game?"), body, tr!("Stop here"), stop)))
    }));
    pause.on_set(on!(wire, |state, row, position| {
        turned(state.settings().knobs(GROUPS, &state.system), row, position).map(Event::Settings)
    }));
    pause.on_hand_over(on!(wire, |state, row, position| {
        let knobs = hand_overs(state.game_in_hand()?, &state.archive.roster);
        turned(knobs, row, position).map(Event::Table)
    }));
}

pub fn show(
    ui: &AppWindow,
    game: Option<&Record>,
    settings: Settings,
    system: &System,
    roster: &Roster,
) {
    let pause = ui.global::<PauseAdapter>();
    let seats = game.map(|game| hand_overs(game, roster)).unwrap_or_default();
    pause.set_can_stop(game.is_some_and(|game| game.game().position().can_stop()));
    pause.set_seats(refill(pause.get_seats(), rows(seats)));
    pause.set_options(refill(pause.get_options(), rows(settings.knobs(GROUPS, system))));
}

/// A switch for each person who is still in the race.
fn hand_overs(game: &Record, roster: &Roster) -> Vec<Knob<Command>> {
    let (position, names) = (game.game().position(), Names::of(game, roster));
    let racing = position.setup().seats().filter(|&seat| {
        matches!(game.sitters()[seat], Sitter::Person(_)) && !position.has_finished(seat)
    });
    let switch = |seat| {
        let title = tr!("The computer plays for {name}", name = names[seat]);
        Knob::switch(title, game.is_on_autopilot(seat)).map(|on| Command::HandOver(seat, on))
    };
    racing.map(switch).collect()
}
