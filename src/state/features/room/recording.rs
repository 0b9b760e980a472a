//! Writing a room's game to the history, with the people who sat at it.

use cangua_engine::Seat;
use cangua_together::Play;

use super::message::Out;
use crate::state::values::effect::Ticket;
use crate::state::values::shared_game::{SharedProgress, SharedStatus};
use crate::state::values::storage::Request;

/// The game with nothing said of the room, once it is known who starts.
pub fn progress(play: &Play, status: SharedStatus) -> Option<SharedProgress> {
    let (plan, ledger) = (play.plan().clone(), play.ledger()?.clone());
    Some(SharedProgress { id: play.id(), plan, me: play.me(), ledger, status, recorded: None })
}

/// One that is unfinished is kept to go on here, with the computer in the others' seats.
pub fn record(play: &Play, out: &mut Out) -> Option<Ticket> {
    let progress = progress(play, SharedStatus::default())?;
    let mut record = Box::new(progress.record(usize::MAX));
    Seat::ALL.into_iter().for_each(|seat| record.set_autopilot(seat, !progress.is_own(seat)));
    // Leaving changes no roll that the table could already know.
    if let Some(roll) = play.roll() {
        record.receive(roll).expect("the roll is of this game's dice");
    }
    let plan = play.plan();
    let riders = (0..plan.device_count()).flat_map(|device| plan.riders(device));
    let people = riders.filter_map(|(_, rider)| Some((rider.id?.into(), rider.name.clone())));
    out.store(Request::Meet(people.collect()));
    Some(out.store(match record.is_finished() {
        true => Request::SaveGame(record),
        false => Request::SaveAlone(record),
    }))
}
