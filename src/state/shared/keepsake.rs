//! A game across devices as a record.

use cangua_engine::{BySeat, Seat};
use cangua_records::{PlayerId, Record, Sitter};
use cangua_together::{Plan, Play};

/// Why a game is written to the history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parting {
    Over,
    /// It goes on here, now.
    Alone,
    /// It can go on here, some other time.
    Aside,
}

/// A game on its way into the history, with the people who sat at it.
#[derive(Clone, Debug)]
pub struct Keepsake {
    pub record: Record,
    pub people: Vec<(PlayerId, String)>,
    pub parting: Parting,
}

impl Keepsake {
    pub fn of(play: &Play, parting: Parting) -> Option<Keepsake> {
        let plan = play.plan();
        let mut record = record(play, usize::MAX)?;
        for seat in Seat::ALL {
            record.set_autopilot(seat, plan.device_of(seat) != Some(play.me()));
        }
        // Leaving changes no roll that the table could already know.
        if let Some(roll) = play.roll() {
            record.receive(roll).expect("the roll is of this game's dice");
        }
        let riders = (0..plan.device_count()).flat_map(|device| plan.riders(device));
        let people = riders.filter_map(|(_, rider)| Some((rider.id?.into(), rider.name.clone())));
        let parting = if record.is_finished() { Parting::Over } else { parting };
        Some(Keepsake { record, people: people.collect(), parting })
    }
}

/// The game up to its first `turns` turns. It is the same on every device.
pub fn record(play: &Play, turns: usize) -> Option<Record> {
    let (ledger, plan) = (play.ledger()?, play.plan());
    let (game, started) = (ledger.game(), plan.started?);
    let record = Record::shared(*game.setup(), sitters(plan), play.id(), started);
    let mut record = record.checked_by(plan.device_count());
    Seat::ALL
        .into_iter()
        .filter(|&seat| ledger.took_hints(seat))
        .for_each(|seat| record.mark_hint(seat));
    for (number, (_, turn)) in game.history().enumerate().take(turns) {
        record.set_autopilot(turn.seat, ledger.stood_in(number));
        record
            .receive(turn.roll)
            .and_then(|()| record.play(turn.moved))
            .expect("the ledger is legal");
    }
    if game.position().is_stopped() && turns >= game.turns().len() {
        record.stop().expect("the ledger is legal");
    }
    Some(record)
}

/// Nobody sits twice: a second seat under one id is a guest's.
fn sitters(plan: &Plan) -> BySeat<Sitter> {
    let mut seen = Vec::new();
    BySeat::from_fn(|seat| match &plan.seats[seat] {
        Some(cangua_together::Sitter::Computer(level)) => Sitter::Computer(*level),
        Some(cangua_together::Sitter::Person(_, rider)) if !seen.contains(&rider.id) => {
            seen.push(rider.id);
            Sitter::Person(rider.id.map(PlayerId::from))
        }
        _ => Sitter::Person(None),
    })
}
