//! The promise that whoever is still at the table can finish the game, whoever else comes and goes.

use std::collections::BTreeMap;

use cangua_engine::Ply;
use cangua_together::{Device, Play, RoomStatus, Wish};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::people::Person;
use super::world::{STEPS_A_SECOND, World};
use super::{Flaw, Tally};

/// A table where nothing has moved for so long, with every fault over, is stranded.
const STRANDED_AFTER: u32 = 600 * STEPS_A_SECOND;
/// The last person with an unfinished game waits this long before finishing it on one device.
const ALONE_AFTER: u32 = 40 * STEPS_A_SECOND;

/// Plays the game of `seed` through faults and people's whims, until all who remain have finished.
pub fn run_with_people(seed: u64, flaw: Flaw) -> Result<Tally, String> {
    let mut world = started(seed, flaw);
    play_out(&mut world).and_then(|()| check_moves(&world)).map_err(|broken| {
        let phones = world.phones.iter().map(|phone| describe(&phone.device, phone.off_until));
        format!("seed {seed}: {broken}\n{}", phones.collect::<String>())
    })?;
    for play in world.phones.iter().filter_map(|phone| phone.device.play()).filter(|p| p.is_over())
    {
        let what = match (play.me(), &play.plan().so_far) {
            (None, _) => "games watched to the end",
            (_, None) => "games finished at their first table",
            (_, Some(_)) => "games finished at a new table",
        };
        world.tally.add(what, 1);
    }
    Ok(world.tally)
}

fn started(seed: u64, flaw: Flaw) -> World {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let (devices, storm_until) = (rng.random_range(2..=4), rng.random_range(100..2500));
    // Now and then the dice run out.
    let rolls = if rng.random_bool(0.1) { 100 } else { 1024 };
    let is_board = devices > 2 && rng.random_bool(0.2);
    let mut world = World::new(rng, devices, rolls, flaw);
    world.phones[0].device.set_host_plays(!is_board);
    if world.rng.random_bool(0.3) {
        world.add_watcher();
    }
    while world.phones.iter().any(|phone| phone.device.status() != RoomStatus::Playing) {
        assert!(world.step < 200, "the table of seed {seed} cannot be laid");
        world.advance();
        world.gather(devices - usize::from(is_board));
    }
    World { storm_until, ..world }
}

fn play_out(world: &mut World) -> Result<(), String> {
    let mut people: Vec<Person> = world.phones.iter().map(|_| Person::default()).collect();
    // The longest history that has been saved at each table, and the step at which any last grew.
    let (mut tables, mut moved) = (BTreeMap::<u64, Vec<Ply>>::new(), 0);
    loop {
        world.advance();
        for (at, person) in people.iter_mut().enumerate() {
            world.live(at, person);
            let phone = &world.phones[at];
            if let Some(fault) = phone.device.fault() {
                return Err(format!("an honest table was stopped: {fault:?}"));
            }
            let is_late = phone.off_until.is_some() && !person.is_gone;
            if is_late || extends(&mut tables, &phone.device)? {
                moved = world.step;
            }
        }
        let remaining = world.phones.iter().zip(&people).filter(|(_, person)| person.remains());
        let players =
            remaining.map(|(phone, _)| &phone.device).filter(|d| *d.wish() != Wish::Watch);
        let unfinished: Vec<_> = players.filter(|d| !d.play().is_some_and(Play::is_over)).collect();
        let stalled = world.step.saturating_sub(moved.max(world.storm_until));
        let holders = unfinished.iter().filter(|device| device.can_reseat()).count();
        match unfinished[..] {
            [] => return Ok(()),
            // Someone who has lost their storage, after all the others have gone, has no game left.
            _ if stalled > ALONE_AFTER && (unfinished.len() == 1 || holders == 0) => {
                world.tally.add("games finished on the last device", holders);
                return Ok(());
            }
            _ if stalled > STRANDED_AFTER => return Err("those who remain are stranded".into()),
            _ => {}
        }
    }
}

/// Checks what a device has saved against all others at its table, and says whether that has grown.
fn extends(tables: &mut BTreeMap<u64, Vec<Ply>>, device: &Device) -> Result<bool, String> {
    let saved = device.play().filter(|_| device.is_saved());
    let Some((play, ledger)) = saved.and_then(|play| Some((play, play.ledger()?))) else {
        return Ok(false);
    };
    let turns = ledger.game().plies();
    let longest = tables.entry(play.id()).or_insert_with(|| turns.to_vec());
    if turns.iter().zip(&*longest).any(|(ours, theirs)| ours != theirs) {
        return Err("two devices at one table hold different final turns".into());
    }
    let news = turns.get(longest.len()..).unwrap_or_default();
    longest.extend(news);
    Ok(!news.is_empty())
}

/// A person chose each of their moves that is not marked as the computer's, at whichever table.
fn check_moves(world: &World) -> Result<(), String> {
    for play in world.phones.iter().filter_map(|phone| phone.device.play()) {
        let Some(ledger) = play.ledger() else { continue };
        for (number, (_, turn)) in ledger.game().history().enumerate() {
            let chosen = (play.plan().game_key(), number, turn.moved.map(|moved| moved.leg()));
            if play.plan().people().any(|(seat, _)| seat == turn.seat)
                && turn.moved.is_some()
                && !ledger.stood_in(number)
                && !world.phones.iter().any(|phone| phone.chosen.contains(&chosen))
            {
                return Err("a move that no person chose is not marked".into());
            }
        }
    }
    Ok(())
}

fn describe(device: &Device, off_until: Option<u32>) -> String {
    let round = device.plan().map(|plan| (plan.round, plan.device_count()));
    let game = device.play().and_then(|play| {
        Some((play.plan().round, play.ledger()?.game().plies().len(), play.is_over()))
    });
    let (status, me, wish, doubt) = (device.status(), device.me(), device.wish(), device.doubt());
    let host = device.is_host();
    format!(
        "  {status:?} {round:?}, seat {me:?}, host {host}, {wish:?}, {doubt:?}, game {game:?}, off {off_until:?}\n"
    )
}
