//! A room's game, as the room and the table tell each other of it.

use cangua_engine::{BySeat, Leg, Roll, Seat};
use cangua_records::{GameId, PlayerId, Record, Sitter};
use cangua_together::{GameKey, GameSoFar, Ledger, Mark, Occupant, Plan, Task};

use crate::words::Names;

/// How far a room's game has come.
#[derive(Clone, Debug)]
pub struct SharedProgress {
    pub id: u64,
    pub plan: Plan,
    /// This device's number in the plan, unless it only watches.
    pub me: Option<u8>,
    /// The seats that its people have in the game, at this table or at an earlier one.
    pub seats: BySeat<bool>,
    /// The turns that are final.
    pub ledger: Ledger,
    pub status: SharedStatus,
    /// The finished game, once it is in the history.
    pub recorded: Option<Box<Record>>,
}

/// The part of the progress that is quick to compare. It changes whenever any of the rest does.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SharedStatus {
    pub mark: Mark,
    pub is_recorded: bool,
    /// The roll of the turn in hand, once it is known.
    pub roll: Option<Roll>,
    /// The ply that this device is to play.
    pub task: Option<Task>,
    /// Whether this device has played the ply in hand, and that is not final yet.
    pub has_chosen: bool,
    /// Whether the person in turn has thrown the dice.
    pub is_thrown: bool,
    /// A device that would like to stop, while this one has yet to say.
    pub stop_asked_by: Option<u8>,
    pub holdup: Option<Holdup>,
    /// The seats whose devices do not answer.
    pub absent: BySeat<bool>,
    /// The seats that a computer plays now.
    pub computers: BySeat<bool>,
    /// The invitation, on a device that is only the board.
    pub code: Option<String>,
}

/// Why a room is kept waiting.
#[derive(Clone, Debug, PartialEq)]
pub struct Holdup {
    pub title: String,
    pub detail: String,
    pub remedy: Option<Remedy>,
    pub urgency: Urgency,
}

impl Holdup {
    pub fn waiting(title: String, detail: String, remedy: Option<Remedy>) -> Holdup {
        Holdup { title, detail, remedy, urgency: Urgency::Waits }
    }
}

/// How a holdup stands to the turn in hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Urgency {
    /// A turn that can still be shown or played comes first.
    Waits,
    /// It is told at once.
    Interrupts,
    /// No more turns are played here.
    Halts,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remedy {
    StandIn(u8),
    /// Nudging the person in turn, or having their own device play for them.
    Call,
    /// Taking one's seats back from the computer.
    TakeOver,
    Reseat,
    /// Going to a table that others have started.
    Follow,
    GoOnAlone,
}

/// What a person at this device has done in a room's game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SharedAction {
    Throw,
    Play { ply: usize, leg: Option<Leg>, is_hinted: bool },
    AskToStop,
}

impl SharedProgress {
    /// The game up to its first `plies` plies. It is the same on every device.
    pub fn record(&self, plies: usize) -> Record {
        let (SharedProgress { plan, ledger, .. }, game) = (self, self.ledger.game());
        let (GameKey { origin, copy }, so_far) = (plan.game_key(), plan.so_far.as_ref());
        let mut record =
            Record::shared(*game.setup(), sitters(plan), GameId::new(origin, copy), plan.began())
                .checked_by(plan.device_count())
                .reseated_after(so_far.filter(|_| plan.has_dice()).map(GameSoFar::turn_count));
        for seat in Seat::ALL.into_iter().filter(|&seat| so_far.is_some_and(|it| it.undid[seat])) {
            record.mark_undo(seat);
        }
        for seat in Seat::ALL.into_iter().filter(|&seat| ledger.took_hints(seat)) {
            record.mark_hint(seat);
        }
        for (number, (_, ply)) in game.history().enumerate().take(plies) {
            record.set_autopilot(ply.seat, ledger.stood_in(number));
            let played = record.receive(ply.roll).and_then(|()| record.play(ply.moved));
            played.expect("the ledger is legal");
        }
        if game.position().is_stopped() && plies >= game.plies().len() {
            record.stop().expect("the ledger is legal");
        }
        record
    }

    /// Whether a person at this device sits in a seat.
    pub fn is_own(&self, seat: Seat) -> bool {
        self.me.is_some() && self.plan.device_of(seat) == self.me
    }
}

/// The people at some of a plan's devices.
pub fn people(plan: &Plan, devices: &[u8]) -> String {
    let seats = devices.iter().flat_map(|&device| plan.riders(device).map(|(seat, _)| seat));
    Names::planned(plan).join(seats)
}

/// Nobody sits twice: a second seat under one id is a guest's.
fn sitters(plan: &Plan) -> BySeat<Sitter> {
    let mut seen = Vec::new();
    BySeat::from_fn(|seat| match &plan.seats[seat] {
        Some(Occupant::Computer(level)) => Sitter::Computer(*level),
        Some(Occupant::Person(_, rider) | Occupant::Absent(rider)) if !seen.contains(&rider.id) => {
            seen.push(rider.id);
            Sitter::Person(rider.id.map(PlayerId::from))
        }
        _ => Sitter::Person(None),
    })
}
