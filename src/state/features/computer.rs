//! A computer's move, which the worker finds. A game on this device and a room both ask through it.

use cangua_engine::{Game, Leg, Level, Roll};

use crate::state::feature::Outbox;
use crate::state::values::{Effect, News, Ticket};
use crate::work::{Job, JobKind, JobOutput};

/// The level that plays for a person who has handed over their seat, or is away.
pub const STAND_IN: Level = Level::Hard;

#[derive(Default)]
pub struct ComputerMove {
    /// With the number of the ply that it is for.
    asked: Option<(Ticket, usize)>,
    found: Option<Option<Leg>>,
}

impl ComputerMove {
    /// The move for the next ply of `game`, once it is found. The first call asks for it.
    pub fn take<M: 'static>(
        &mut self,
        game: &Game,
        level: Level,
        roll: Roll,
        out: &mut Outbox<M>,
    ) -> Option<Option<Leg>> {
        let ply = game.plies().len();
        if self.asked.is_none_or(|(_, asked)| asked != ply) {
            let job = Job::new(game, JobKind::Move(level, roll));
            (self.asked, self.found) =
                (Some((out.ticketed(|ticket| Effect::Work(ticket, job)), ply)), None);
        }
        self.found.take().inspect(|_| self.asked = None)
    }

    pub fn hear(&mut self, news: &News) {
        if let News::Worked(ticket, JobOutput::Move(leg)) = news
            && self.asked.is_some_and(|(asked, _)| asked == *ticket)
        {
            self.found = Some(*leg);
        }
    }
}
