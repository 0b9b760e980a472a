//! A whole game between honest devices, through a storm of faults.

use cangua_engine::{Game, Roll};
use cangua_together::RoomStatus;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::world::{Phone, World};
use super::{Flaw, Tally};

const STORM_STEPS: u32 = 6_000;
/// A game that has not ended by then is stuck.
const MAX_STEPS: u32 = 150_000;

struct Table {
    world: World,
    /// The longest history that any device has saved as final.
    longest: Option<Game>,
}

/// Plays the game of `seed` through a storm, and checks the protocol's promises.
pub fn run(seed: u64, flaw: Flaw) -> Result<Tally, String> {
    check(seed, Table::started(seed, flaw, STORM_STEPS))
}

/// The same on a sound network, with storage that loses saves which it had confirmed.
pub fn run_with_lost_saves(seed: u64) -> Result<Tally, String> {
    let mut table = Table::started(seed, Flaw::None, 0);
    table.first_rolls(1)?;
    (table.world.storm_until, table.world.loses_saves) = (STORM_STEPS, true);
    check(seed, table)
}

fn check(seed: u64, mut stormy: Table) -> Result<Tally, String> {
    let game = stormy.play_out().map_err(|fault| format!("seed {seed}: {fault}"))?;
    let calm = Table::started(seed, Flaw::None, 0).first_rolls(game.turn_count())?;
    if !game.turns().iter().zip(&calm).all(|(turn, roll)| turn.roll == *roll) {
        return Err(format!("seed {seed}: the faults changed the rolls"));
    }
    Ok(stormy.world.tally)
}

impl Table {
    /// A table that has been laid without faults and has just been started.
    fn started(seed: u64, flaw: Flaw, storm_until: u32) -> Table {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let devices = rng.random_range(2..=4);
        let mut world = World::new(rng, devices, 8192, flaw);
        while world.phones[0].device.status() != RoomStatus::Dealing {
            assert!(world.step < 100, "the table cannot be laid");
            world.advance();
            world.gather(devices);
        }
        world.advance();
        Table { world: World { storm_until, ..world }, longest: None }
    }

    /// Goes on until every device holds the same finished game.
    fn play_out(&mut self) -> Result<Game, String> {
        let is_over = |phone: &Phone| phone.device.play().is_some_and(|play| play.is_over());
        while !self.world.phones.iter().all(is_over) {
            self.advance()?;
        }
        let World { phones, tally, .. } = &mut self.world;
        let ledgers: Vec<_> =
            phones.iter().flat_map(|phone| phone.device.play()?.ledger()).collect();
        let game = ledgers[0].game();
        let stood_in =
            |at: usize| (0..game.plies().len()).filter(|&t| ledgers[at].stood_in(t)).count();
        if (1..ledgers.len()).any(|at| ledgers[at].game() != game || stood_in(at) != stood_in(0)) {
            return Err("the devices hold different finished games".into());
        }
        tally.add("turns", game.turn_count());
        tally.add("second moves", game.plies().len() - game.turn_count());
        tally.add("turns that the computer stood in for", stood_in(0));
        tally.add("stopped games", usize::from(game.position().is_stopped()));
        Ok(game.clone())
    }

    /// The first `count` rolls, or all of a game that ends sooner.
    fn first_rolls(&mut self, count: usize) -> Result<Vec<Roll>, String> {
        let goes_on = |game: &Game| game.turn_count() < count && game.position().turn().is_some();
        while self.longest.as_ref().is_none_or(goes_on) {
            self.advance()?;
        }
        Ok(self.longest.iter().flat_map(Game::turns).map(|turn| turn.roll).collect())
    }

    fn advance(&mut self) -> Result<(), String> {
        if self.world.step >= MAX_STEPS {
            return Err("the game does not end".into());
        }
        self.world.advance();
        (0..self.world.phones.len()).try_for_each(|at| self.compare(at))
    }

    /// What a device has saved as final must agree with all that any other has.
    fn compare(&mut self, at: usize) -> Result<(), String> {
        let device = &self.world.phones[at].device;
        if let Some(fault) = device.fault() {
            return Err(format!("an honest table was stopped: {fault:?}"));
        }
        let saved = device.play().filter(|_| device.is_saved());
        let Some(game) = saved.and_then(|play| Some(play.ledger()?.game())) else { return Ok(()) };
        let longest = self.longest.get_or_insert_with(|| game.clone());
        let mut both = game.plies().iter().zip(longest.plies());
        if game.setup() != longest.setup() || both.any(|(ours, theirs)| ours != theirs) {
            return Err("two devices hold different final turns".into());
        }
        let progress = |game: &Game| (game.position().turn().is_none(), game.plies().len());
        if progress(game) > progress(longest) {
            longest.clone_from(game);
        }
        Ok(())
    }
}
