//! Between a room's game and a record: writing one to the history, and carrying one to a table.

use cangua_engine::{BySeat, Seat};
use cangua_records::{Record, Roster, Sitter};
use cangua_together::{Device, GameKey, GameSoFar, Occupant, Rider, Wish};

use super::message::Out;
use crate::state::values::{Request, SharedProgress, SharedStatus, Ticket};

/// The latest game with nothing said of the room, once it is known who starts.
pub fn progress(device: &Device) -> Option<SharedProgress> {
    let play = device.play()?;
    let (plan, ledger, me) = (play.plan().clone(), play.ledger()?.clone(), play.me());
    let status = SharedStatus { roll: play.roll(), ..SharedStatus::default() };
    let had = |seat| matches!(device.wish(), Wish::Seats(seats) if seats.contains(&seat));
    let is_seated = |seat| me.is_some() && plan.device_of(seat) == me;
    let seats = BySeat::from_fn(|seat| is_seated(seat) || device.has_sat() && had(seat));
    Some(SharedProgress { id: play.id(), plan, me, seats, ledger, status, recorded: None })
}

/// One that is unfinished is kept to go on here, with the computer in the others' seats. A game
/// that was only watched is not kept, unless it began here.
pub fn record(progress: &SharedProgress, out: &mut Out) -> Option<Ticket> {
    let mut record = Box::new(progress.record(usize::MAX));
    // Leaving changes no roll that the table could already know.
    if let Some(roll) = progress.status.roll {
        record.receive(roll).expect("the roll is of this game's dice");
    }
    if progress.seats.iter().all(|(_, is_own)| !is_own) {
        out.store(Request::UpdateGame(record));
        return None;
    }
    Seat::ALL.into_iter().for_each(|seat| record.set_autopilot(seat, !progress.seats[seat]));
    let riders = progress.plan.people();
    let people = riders.filter_map(|(_, rider)| Some((rider.id?.into(), rider.name.clone())));
    out.store(Request::Meet(people.collect()));
    Some(out.store(match record.is_finished() {
        true => Request::SaveGame(record),
        false => Request::SaveAlone(record),
    }))
}

/// A game of this device's, with every person still seated here.
pub fn so_far(record: &Record, roster: &Roster) -> (BySeat<Option<Occupant>>, GameSoFar) {
    let occupant = |seat| match record.sitters()[seat] {
        Sitter::Computer(level) => Occupant::Computer(level),
        Sitter::Person(id) => {
            let name = id.and_then(|id| roster.name(id)).unwrap_or_default().into();
            Occupant::Person(0, Rider { name, id: id.map(Into::into) })
        }
    };
    let (game, (origin, copy)) = (record.game(), record.id().parts());
    let stood_in = |ply| record.computer_stood_in(ply);
    let key = GameKey { origin, copy };
    let mut so_far = GameSoFar::new(key, record.started(), game, record.pending(), stood_in);
    so_far.hinted = BySeat::from_fn(|seat| record.used_hints(seat));
    so_far.undid = BySeat::from_fn(|seat| record.used_undo(seat));
    (BySeat::from_fn(|seat| game.setup().is_seated(seat).then(|| occupant(seat))), so_far)
}
