//! A table with one lying device, or two, from the first request to join on.

use std::panic::{AssertUnwindSafe, catch_unwind};

use cangua_together::{Fault, Stage};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::knowledge::Knowledge;
use super::liar::{Liars, Onset};
use super::promises::{Promises, honest};
use super::world::{STEPS_A_SECOND, World};
use super::{Flaw, Tally};

/// The turns that are played after the lies have begun.
const TURNS_ON: usize = 8;
/// A table where nothing has been saved for so long has done all that it will.
const IDLE_STEPS: u32 = 13 * STEPS_A_SECOND;
/// How long the host waits for a guest or a deal.
const PATIENCE: u32 = 5 * STEPS_A_SECOND;
const MAX_STEPS: u32 = 4_000;

/// Plays the table of `seed`, and checks the promises that hold against liars. Ending the game is
/// not one: a device that will not play can stall any table.
pub fn run_with_liars(seed: u64, flaw: Flaw) -> Result<Tally, String> {
    let (mut world, onset) = lay_table(seed, flaw);
    let played = catch_unwind(AssertUnwindSafe(|| play(&mut world, onset)));
    played.unwrap_or(Err("a device panics".into())).map_err(|broken| {
        let (devices, Liars { phones, log, .. }) =
            (world.phones.len(), world.liars.take().unwrap());
        format!("seed {seed}: {broken}. Of {devices} phones, {phones:?} lied: {}", log.join("; "))
    })?;
    for at in honest(&world) {
        match world.phones[at].device.fault() {
            Some(Fault::Caught(_, offence)) => world.tally.add(&format!("named: {offence:?}"), 1),
            Some(Fault::Split) => world.tally.add("stopped with nobody named", 1),
            None => {}
        }
    }
    Ok(world.tally)
}

fn lay_table(seed: u64, flaw: Flaw) -> (World, Onset) {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let devices = [2, 3, 3, 4, 4][rng.random_range(0..5)];
    let liars = match rng.random_range(0..10) {
        0..2 if devices > 2 => {
            let first = rng.random_range(0..devices);
            vec![first, (first + rng.random_range(1..devices)) % devices]
        }
        0..7 => vec![0],
        _ => vec![rng.random_range(1..devices)],
    };
    let onset = match rng.random_range(0..100) {
        0 => Onset::Rematch,
        1..35 if liars.len() == 1 => Onset::Lobby,
        1..60 if liars.len() == 1 => Onset::Deal,
        _ => Onset::Turn(rng.random_range(0..8)),
    };
    let (rolls, last_turn) = match onset {
        Onset::Rematch => (1024, usize::MAX),
        Onset::Turn(turn) => (48, turn + TURNS_ON),
        _ => (48, TURNS_ON),
    };
    let mut world = World::new(rng.fork(), devices, rolls, flaw);
    let knowledge = Knowledge::new(world.phones[liars[0]].secret);
    world.liars = Some(Liars::new(liars, knowledge, onset, rng.fork()));
    world.storm_until = if rng.random_bool(0.3) { 60 * STEPS_A_SECOND } else { 0 };
    (World { last_turn, ..world }, onset)
}

fn play(world: &mut World, onset: Onset) -> Result<(), String> {
    let (mut promises, mut idle) = (Promises::default(), 0);
    let marks = |world: &World| world.phones.iter().map(|p| p.device.mark()).collect::<Vec<_>>();
    while idle < IDLE_STEPS && world.step < MAX_STEPS {
        let before = marks(world);
        world.advance();
        promises.check(world)?;
        let is_stuck = idle == PATIENCE && world.step < 8 * PATIENCE;
        idle = if marks(world) == before { idle + 1 } else { 0 };
        if world.phones[0].off_until.is_none() {
            world.gather(if world.step < PATIENCE { world.phones.len() } else { 2 });
        }
        if is_stuck {
            world.phones[0].device.reopen();
        }
        if onset == Onset::Rematch {
            ask_for_rematch(world);
        }
    }
    (world.storm_until, world.last_turn) = (0, 0);
    world.liars.as_mut().unwrap().are_silent = true;
    world.reunite();
    // Long enough to miss the liars, and then to pass on their last messages.
    for _ in 0..2 * IDLE_STEPS {
        world.advance();
        promises.check(world)?;
    }
    promises.check_end(world)
}

fn ask_for_rematch(world: &mut World) {
    for device in world.phones.iter_mut().map(|phone| &mut phone.device) {
        let is_first_over = device.play().is_some_and(|p| p.is_over() && p.plan().round == 0);
        let is_due = match device.is_host() {
            true => device.stage() == Stage::Playing,
            false => device.rematch_asked_by().is_some(),
        };
        if is_first_over && is_due {
            device.rematch();
            world.tally.add("rematches asked for", 1);
            world.last_turn = TURNS_ON;
        }
    }
}
