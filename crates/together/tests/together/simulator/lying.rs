//! A table with one lying device, or two, from the first request to join on.

use std::panic::{AssertUnwindSafe, catch_unwind};

use cangua_together::{Fault, RoomStatus};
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
    check(seed, lay_table(seed, flaw))
}

/// The same at a plain table of three, whose host lies from the deal on.
pub fn run_with_lying_dealer(seed: u64, flaw: Flaw) -> Result<Tally, String> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut world = World { last_turn: 0, ..World::new(rng.fork(), 3, 48, flaw) };
    world.liars =
        Some(Liars::new(vec![0], Knowledge::new(world.phones[0].secret), Onset::Deal, rng));
    check(seed, (world, Story { seated: 3, ..Story::default() }))
}

fn check(seed: u64, (mut world, story): (World, Story)) -> Result<Tally, String> {
    let played = catch_unwind(AssertUnwindSafe(|| play(&mut world, story)));
    played.unwrap_or(Err("a device panics".into())).map_err(|broken| {
        let (devices, Liars { phones, log, .. }) =
            (world.phones.len(), world.liars.take().unwrap());
        format!("seed {seed}: {broken}. Of {devices} phones, {phones:?} lied: {}", log.join("; "))
    })?;
    for at in honest(&world) {
        let play = world.phones[at].device.play();
        let is_reseated = play.is_some_and(|play| play.plan().so_far.is_some());
        world.tally.add("devices at a new table", is_reseated.into());
        world.tally.add("watchers", play.is_some_and(|play| play.me().is_none()).into());
        match world.phones[at].device.fault() {
            Some(Fault::Caught(_, offence)) => world.tally.add(&format!("named: {offence:?}"), 1),
            Some(Fault::Split) => world.tally.add("stopped with nobody named", 1),
            None => {}
        }
    }
    Ok(world.tally)
}

/// What people do at a table, beside playing. Nobody takes another's word for a game.
#[derive(Clone, Copy, Default)]
struct Story {
    seated: usize,
    has_rematch: bool,
    /// Which phone does it, and at which turn.
    reseats: Option<(usize, usize)>,
    leaves: Option<(usize, usize)>,
    hands_over: Option<(usize, usize)>,
}

fn lay_table(seed: u64, flaw: Flaw) -> (World, Story) {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let devices = [2, 3, 3, 4, 4][rng.random_range(0..5)];
    let mut liars = match rng.random_range(0..10) {
        0..2 if devices > 2 => {
            let first = rng.random_range(0..devices);
            vec![first, (first + rng.random_range(1..devices)) % devices]
        }
        0..7 => vec![0],
        _ => vec![rng.random_range(1..devices)],
    };
    let onset = match rng.random_range(0..100) {
        0 | 85.. => Onset::NextTable,
        1..35 if liars.len() == 1 => Onset::Lobby,
        1..60 if liars.len() == 1 => Onset::Deal,
        _ => Onset::Turn(rng.random_range(0..8)),
    };
    let has_rematch = onset == Onset::NextTable && rng.random_bool(0.1);
    let mut now_and_then = |chance| {
        rng.random_bool(chance).then(|| (rng.random_range(0..devices), rng.random_range(1..6)))
    };
    let reseats = now_and_then(if onset == Onset::NextTable && !has_rematch { 1.0 } else { 0.1 });
    let (leaves, hands_over) = (now_and_then(0.2), now_and_then(0.2));
    let (rolls, last_turn) = match onset {
        _ if has_rematch => (1024, usize::MAX),
        Onset::NextTable => (48, 6 + TURNS_ON),
        Onset::Turn(turn) => (48, turn + TURNS_ON),
        _ => (48, TURNS_ON),
    };
    let mut world = World::new(rng.fork(), devices, rolls, flaw);
    let is_board = devices > 2 && rng.random_bool(0.15);
    world.phones[0].device.set_host_plays(!is_board);
    if rng.random_bool(0.3) {
        world.add_watcher();
        liars[0] = if liars.len() == 1 && rng.random_bool(0.2) { devices } else { liars[0] };
    }
    let knowledge = Knowledge::new(world.phones[liars[0]].secret);
    world.liars = Some(Liars::new(liars, knowledge, onset, rng.fork()));
    world.storm_until = if rng.random_bool(0.3) { 60 * STEPS_A_SECOND } else { 0 };
    let seated = devices - usize::from(is_board);
    (World { last_turn, ..world }, Story { seated, has_rematch, reseats, leaves, hands_over })
}

fn play(world: &mut World, mut story: Story) -> Result<(), String> {
    let (mut promises, mut idle) = (Promises::default(), 0);
    let marks = |world: &World| world.phones.iter().map(|p| p.device.mark()).collect::<Vec<_>>();
    while idle < IDLE_STEPS && world.step < MAX_STEPS {
        let before = marks(world);
        world.advance();
        promises.check(world)?;
        let is_stuck = idle == PATIENCE && world.step < 8 * PATIENCE;
        idle = if marks(world) == before { idle + 1 } else { 0 };
        if world.phones[0].off_until.is_none() {
            world.gather(if world.step < PATIENCE { story.seated } else { 2 });
        }
        if is_stuck {
            world.phones[0].device.reopen();
        }
        if story.has_rematch {
            ask_for_rematch(world);
        }
        act_out(world, &mut story, idle > STEPS_A_SECOND);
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

fn act_out(world: &mut World, story: &mut Story, is_quiet: bool) {
    for (at, phone) in world.phones.iter_mut().enumerate() {
        let device = &mut phone.device;
        let turns =
            device.play().and_then(|play| play.ledger()).map_or(0, |l| l.game().plies().len());
        let is_due = |&mut (who, turn): &mut (usize, usize)| who == at && turn <= turns;
        if story.reseats.take_if(is_due).is_some() {
            device.reseat();
        } else if story.leaves.take_if(is_due).is_some() {
            device.leave();
        } else if story.hands_over.take_if(is_due).is_some() {
            device.set_autopilot(true);
        } else if is_quiet && device.plan().is_some_and(|plan| plan.so_far.is_some()) {
            device.start(0);
        } else if world.step.is_multiple_of(23) {
            device.start_countdown();
        }
    }
}

fn ask_for_rematch(world: &mut World) {
    for device in world.phones.iter_mut().map(|phone| &mut phone.device) {
        let is_first_over = device.play().is_some_and(|p| p.is_over() && p.plan().round == 0);
        let is_due = match device.is_host() {
            true => device.status() == RoomStatus::Playing,
            false => device.rematch_asked_by().is_some(),
        };
        if is_first_over && is_due {
            device.rematch();
            world.tally.add("rematches asked for", 1);
            world.last_turn = TURNS_ON;
        }
    }
}
