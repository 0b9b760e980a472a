//! The table: the board, the plates and the tray.

mod prompt;
mod sitting;

use cangua_engine::{Move, Position, Roll, Seat, coach};
use cangua_ui::{AppWindow, BoardAdapter, Bubble, Command as Button, SeatPlate, TableAdapter};
use slint::{ComponentHandle, Model};

pub use sitting::Sitting;

use crate::geometry::{Point, spot};
use crate::state::{Command, Event};
use crate::table::{Beat, Choice, Driver, Intent, Phase};
use crate::view::art::{self, Pose};
use crate::view::models::refill;
use crate::view::stage::{self, Moment};
use crate::view::wire::Wire;
use crate::words::quips::quip;
use crate::words::{self, moves};
use prompt::prompt;

pub fn connect(ui: &AppWindow, wire: &Wire) {
    let act = |intent| Some(Event::Table(Command::Act(intent)));
    let table = ui.global::<TableAdapter>();
    table.on_command(on!(wire, |_, button| match button {
        Button::Roll => act(Intent::Roll),
        Button::Skip => act(Intent::Skip),
        Button::Offer => act(Intent::Rush),
        Button::Pause => Some(Event::Back),
        Button::Hint => Some(Event::Table(Command::Hint)),
        Button::Undo => Some(Event::Table(Command::Undo)),
    }));
    table.on_choose(on!(wire, |_, index| act(Intent::Choose(index as usize))));
    table.on_preview(on!(wire, |_, index, over| act(Intent::Hover(index as usize, over))));
    ui.global::<BoardAdapter>().on_tapped(on!(wire, |_, x, y| act(Intent::Tap(Point { x, y }))));
}

pub fn animate(ui: &AppWindow, sitting @ Sitting { session, .. }: &Sitting<'_>) {
    let (table, play) = (&session.table, session.game.play());
    let (show, eager) = match table.phase() {
        Phase::Showing(show) => (Some(show), &[][..]),
        Phase::Choice(choice) => (None, &choice.moves[..]),
        _ => (None, &[][..]),
    };
    let position = table.shown(play);
    let moment = Moment { position, show, eager, waited: table.waited(), calm: sitting.calm };
    let board = ui.global::<BoardAdapter>();
    stage::paint(&board, &moment, &sitting.names);
    // A bubble must never hide a choice.
    let bubble = session.chatter.line().filter(|_| eager.is_empty()).map(|line| {
        let at = spot(line.horse, line.place);
        Bubble { text: quip(line.horse.seat, line.occasion, line.which).into(), x: at.x, y: at.y }
    });
    board.set_bubble(bubble.unwrap_or_default());

    let tumbling = match show.and_then(|show| show.now()) {
        Some((Beat::Roll, progress)) => progress,
        _ => 1.0,
    };
    let roll = show.map_or(play.pending(), |show| show.roll);
    let count = position.rules().dice.get();
    let dice = match roll {
        Some(roll) => stage::dice(roll, count, tumbling, sitting.calm),
        None => stage::ready_dice(count, if sitting.calm { 0 } else { table.waited() }),
    };
    let adapter = ui.global::<TableAdapter>();
    adapter.set_dice(refill(adapter.get_dice(), dice));
}

pub fn show(ui: &AppWindow, sitting: Option<Sitting<'_>>) {
    let Some(sitting @ Sitting { session, .. }) = &sitting else { return };
    animate(ui, sitting);
    let (table, play, settings) = (&session.table, session.game.play(), sitting.settings);
    let position = table.shown(play);
    // Until the rolls for it have been seen, nothing gives away who starts.
    let turn = position.turn().filter(|_| !table.is_rolling_off());
    let Some(seat) = turn.or(position.setup().seats().next()) else { return };
    let choice = if let Phase::Choice(choice) = table.phase() { Some(choice) } else { None };
    let board = ui.global::<BoardAdapter>();
    board.set_marks(refill(board.get_marks(), choice.map(stage::choice_marks).unwrap_or_default()));

    let adapter = ui.global::<TableAdapter>();
    let prompt = prompt(sitting, seat);
    adapter.set_seat(seat.index() as i32);
    let rolls_by_hand =
        play.driver(seat) == Driver::Person && (!settings.auto_roll || session.record().is_none());
    let calls_person = turn.is_some() && (rolls_by_hand || choice.is_some());
    adapter.set_calls_person(calls_person);
    board.set_seat(if calls_person { seat.index() as i32 } else { -1 });
    adapter.set_title(prompt.title.into());
    adapter.set_detail(prompt.detail.into());
    adapter.set_portrait(art::horse(seat, prompt.pose).into());
    adapter.set_awaits_roll(matches!(table.phase(), Phase::Roll));
    let buttons = choice.into_iter().flat_map(|choice| {
        choice
            .moves
            .iter()
            .enumerate()
            .map(move |(index, legal)| button(sitting, choice, index, legal))
    });
    adapter.set_choices(refill(adapter.get_choices(), buttons));
    let offers_rush = play.only_computers_remain() && !table.is_rushing();
    adapter.set_offer(if offers_rush { tr!("Skip to the result") } else { String::new() }.into());
    let record = session.record();
    adapter.set_offers_hint(settings.hints && record.is_some());
    adapter.set_can_hint(session.open_to_hint().is_some());
    adapter.set_offers_undo(record.is_some_and(|record| record.undo_allowed()));
    adapter.set_can_undo(record.is_some_and(|record| record.can_undo()));
    adapter.set_lying_flat(settings.table_mode);

    let chances = (settings.chances && record.is_some()).then(|| coach::chances(position));
    let old = adapter.get_seats();
    let plates = Seat::ALL.map(|seat| {
        let old = old.row_data(seat.index()).unwrap_or_default();
        plate(sitting, position, seat, chances.map(|chances| chances[seat]), old)
    });
    adapter.set_seats(refill(old, plates));
}

fn button(sitting: &Sitting<'_>, choice: &Choice, index: usize, legal: &Move) -> cangua_ui::Choice {
    let mut advice = choice.advice.iter().flat_map(|advice| &advice.choices);
    let chance = advice.find(|(leg, _)| *leg == legal.leg()).map(|&(_, chance)| chance);
    let detail = match chance {
        Some(chance) => tr!("Chance: {chance}", chance = words::fine_percent(chance)),
        None => moves::detail(legal, &sitting.names),
    };
    cangua_ui::Choice {
        letter: Choice::letter(index).into(),
        title: moves::title(legal).into(),
        detail: detail.into(),
        art: legal
            .kicks
            .map(|victim| art::horse(victim.seat, Pose::Kicked))
            .unwrap_or_default()
            .into(),
        focused: choice.is_focused(index),
        best: choice.is_best(legal),
    }
}

fn plate(
    sitting @ Sitting { session, .. }: &Sitting<'_>,
    position: &Position,
    seat: Seat,
    chance: Option<f32>,
    old: SeatPlate,
) -> SeatPlate {
    let last = session.table.last_turn(seat).filter(|_| !position.has_finished(seat));
    let roll = last.map_or(Roll::SPILLED, |last| last.outcome.roll);
    let summary = match (last, position.rank(seat)) {
        (Some(last), _) => moves::brief(last, &sitting.names),
        (None, Some(rank)) => words::rank(rank),
        (None, None) if position.has_finished(seat) => tr!("All home!"),
        (None, None) => String::new(),
    };
    // Once first place is taken, the chances of it say nothing more.
    let is_open = position.winner().is_none();
    SeatPlate {
        seated: position.setup().is_seated(seat),
        name: sitting.names[seat].as_str().into(),
        emblem: art::emblem(seat).into(),
        computer: session.game.play().driver(seat) != Driver::Person,
        active: position.turn() == Some(seat) && !session.table.is_rolling_off(),
        dice: refill(old.dice, roll.dice().iter().map(|&face| art::die(face).into())),
        last: summary.into(),
        chance: chance.filter(|_| is_open).map(words::percent).unwrap_or_default().into(),
    }
}
