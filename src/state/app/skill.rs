//! Whose skill is shown, keeping it up to date, and the game that it suggests.

use cangua_engine::{BySeat, Level, Rules, Seat};
use cangua_records::{PlayerId, Sitter, Skill};

use super::State;
use crate::state::archive::{Extent, Request};
use crate::state::grading::Grading;
use crate::state::lineup::Lineup;
use crate::state::route::Route;

impl State {
    /// Who plays here alone: the first named player of the last setup, or else the device's own.
    pub fn soloist(&self) -> Option<PlayerId> {
        let (roster, seats) = (&self.archive.roster, self.lineup().seats);
        let named = Seat::ALL.into_iter().find_map(|seat| match seats[seat] {
            Some(Sitter::Person(Some(id))) => roster.player(id),
            _ => None,
        });
        named.map(|player| player.id).or(roster.own())
    }

    /// The player on the screen of skill, and elsewhere the soloist.
    pub fn rated_player(&self) -> Option<PlayerId> {
        match self.route() {
            Route::Skill(Some(player)) => Some(*player),
            _ => self.soloist(),
        }
    }

    pub fn skill(&self) -> Skill {
        self.rated_player().and_then(|id| self.archive.skills.get(&id)).cloned().unwrap_or_default()
    }

    /// A duel under the Quick rules, between the rated player and `opponent`.
    pub fn quick_game(&self, opponent: Level) -> Lineup {
        let seats = BySeat::from_fn(|seat| match seat {
            Seat::Red => Some(Sitter::Person(self.rated_player())),
            Seat::Yellow => Some(Sitter::Computer(opponent)),
            Seat::Green | Seat::Blue => None,
        });
        Lineup { seats, rules: Rules::QUICK, ..Lineup::default() }
    }

    /// Finds the games to grade where the whole history is at hand, and goes on with them at home.
    pub(super) fn tend_grading(&mut self) {
        let depth = match self.route() {
            Route::Skill(_) => Some(usize::MAX),
            Route::Results(_) | Route::Games { .. } => Some(Skill::GAMES),
            Route::Home => None,
            _ => return,
        };
        let plan = self.rated_player().zip(depth).filter(|_| self.archive.extent == Extent::Whole);
        if let Some((player, depth)) = plan.filter(|&plan| self.grading_plan != Some(plan)) {
            let outings = self.archive.history.outings(&self.archive.roster, player);
            self.grading = Some(Grading::new(player, outings, &self.skill(), depth));
            self.grading_plan = plan;
        }
        let can_think = self.system.has_weights && !self.is_suspended;
        let Some(grading) = self.grading.as_mut().filter(|_| can_think) else { return };
        grading.carry_on(&mut self.outbox);
        let (player, skill) = (grading.player, grading.skill());
        let kept = self.archive.skills.entry(player).or_default();
        if *kept != skill {
            kept.clone_from(&skill);
            self.outbox.store(Request::KeepSkill(player, skill));
        }
        self.grading.take_if(|grading| grading.left() == 0);
    }
}
