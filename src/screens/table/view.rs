//! Draws a session into the table's adapters.

use cangua_engine::{Move, Position, Roll, Seat, coach};
use cangua_ui::{BoardAdapter, SeatPlate, TableAdapter};
use slint::Model;

use super::prompt::prompt;
use super::session::Session;
use crate::art::{self, Pose};
use crate::context::Context;
use crate::models::refill;
use crate::stage::{self, Moment};
use crate::table::{Beat, Choice, Phase};
use crate::words::{self, moves};

pub fn paint(app: &Context, session: &mut Session) {
    if session.table.take_changed() && !session.is_over() {
        paint_words(app, session);
    }
    let (table, play) = (&session.table, session.game.play());
    let (show, eager) = match table.phase() {
        Phase::Showing(show) => (Some(show), &[][..]),
        Phase::Choice(choice) => (None, &choice.moves[..]),
        _ => (None, &[][..]),
    };
    let position = table.shown(play);
    let moment = Moment { position, show, eager, waited: table.waited(), calm: session.calm };
    stage::paint(app, &moment, &session.names);
    // A bubble must never hide a choice.
    let bubble = session.chatter.bubble().filter(|_| eager.is_empty());
    app.adapter::<BoardAdapter>().set_bubble(bubble.cloned().unwrap_or_default());

    let tumbling = match show.and_then(|show| show.now()) {
        Some((Beat::Roll, progress)) => progress,
        _ => 1.0,
    };
    let roll = show.map_or(play.pending(), |show| show.roll);
    let count = position.rules().dice.get();
    let dice = match roll {
        Some(roll) => stage::dice(roll, count, tumbling, session.calm),
        None => stage::ready_dice(count, if session.calm { 0 } else { table.waited() }),
    };
    let adapter = app.adapter::<TableAdapter>();
    adapter.set_dice(refill(adapter.get_dice(), dice));
}

fn paint_words(app: &Context, session: &Session) {
    let (table, play, settings) = (&session.table, session.game.play(), app.settings());
    let position = table.shown(play);
    // Until the rolls for it have been seen, nothing gives away who starts.
    let turn = position.turn().filter(|_| !table.is_rolling_off());
    let Some(seat) = turn.or(position.setup().seats().next()) else { return };
    let choice = if let Phase::Choice(choice) = table.phase() { Some(choice) } else { None };
    let board = app.adapter::<BoardAdapter>();
    board.set_marks(refill(board.get_marks(), choice.map(stage::choice_marks).unwrap_or_default()));

    let adapter = app.adapter::<TableAdapter>();
    let prompt = prompt(session, seat);
    adapter.set_seat(seat.index() as i32);
    let rolls_by_hand =
        play.computer(seat).is_none() && (!settings.auto_roll || session.record().is_none());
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
            .map(move |(index, legal)| button(session, choice, index, legal))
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
        plate(session, position, seat, chances.map(|chances| chances[seat]), old)
    });
    adapter.set_seats(refill(old, plates));
}

fn button(session: &Session, choice: &Choice, index: usize, legal: &Move) -> cangua_ui::Choice {
    let mut advice = choice.advice.iter().flat_map(|advice| &advice.choices);
    let chance = advice.find(|(leg, _)| *leg == legal.leg()).map(|&(_, chance)| chance);
    let detail = match chance {
        Some(chance) => tr!("Chance: {chance}", chance = words::fine_percent(chance)),
        None => moves::detail(legal, &session.names),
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
    session: &Session,
    position: &Position,
    seat: Seat,
    chance: Option<f32>,
    old: SeatPlate,
) -> SeatPlate {
    let last = session.table.last_turn(seat).filter(|_| !position.has_finished(seat));
    let roll = last.map_or(Roll::SPILLED, |last| last.outcome.roll);
    let summary = match (last, position.rank(seat)) {
        (Some(last), _) => moves::brief(last, &session.names),
        (None, Some(rank)) => words::rank(rank),
        (None, None) if position.has_finished(seat) => tr!("All home!"),
        (None, None) => String::new(),
    };
    // Once first place is taken, the chances of it say nothing more.
    let is_open = position.winner().is_none();
    SeatPlate {
        seated: position.setup().is_seated(seat),
        name: session.names[seat].as_str().into(),
        emblem: art::emblem(seat).into(),
        computer: session.game.play().computer(seat).is_some(),
        active: position.turn() == Some(seat) && !session.table.is_rolling_off(),
        dice: refill(old.dice, roll.dice().iter().map(|&face| art::die(face).into())),
        last: summary.into(),
        chance: chance.filter(|_| is_open).map(words::percent).unwrap_or_default().into(),
    }
}
