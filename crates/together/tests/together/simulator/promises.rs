//! What must hold for the honest devices, whatever the liars do.

use std::collections::{BTreeMap, BTreeSet};

use cangua_engine::Ply;
use cangua_together::{Controller, Device, DeviceId, Fault, GameKey, Play, Presence, RoomStatus};

use super::knowledge::Hash;
use super::world::{Phone, World};

/// What is known of one deal of the dice.
#[derive(Default)]
struct Deal {
    /// How many of its chains are not a liar's own.
    chains: usize,
    /// By the phone that dealt it, the furthest link of each chain that the liar knows.
    known: BTreeMap<usize, usize>,
    /// The rolls that may be known: those whose move before has been made on an honest device.
    due: usize,
    is_over: bool,
}

impl Deal {
    /// How many rolls the liar can work out.
    fn foreseen(&self) -> usize {
        let least = self.known.values().min().filter(|_| self.known.len() == self.chains);
        least.copied().unwrap_or(0)
    }
}

#[derive(Default)]
pub struct Promises {
    deals: BTreeMap<Hash, Deal>,
    /// Each link that an honest device has dealt: in which game, by which phone, and its number.
    links: BTreeMap<Hash, (Hash, usize, usize)>,
    /// The devices that some honest one has at some time in a game not heard.
    missed: BTreeSet<DeviceId>,
    /// By phone, the turns that it last held from a seat.
    held: BTreeMap<usize, (GameKey, Vec<Ply>)>,
}

impl Promises {
    /// Checks what must hold after every step.
    pub fn check(&mut self, world: &mut World) -> Result<(), String> {
        for at in honest(world) {
            self.note_deal(world, at)?;
            self.check_blame(world, at)?;
            self.check_nothing_is_lost(world, at)?;
        }
        honest(world).into_iter().try_for_each(|at| self.check_absences(world, at))?;
        let liars = world.liars.as_mut().unwrap();
        for (game, dealer, k) in liars.knowledge.take_news().iter().flat_map(|v| self.links.get(v))
        {
            let known = self.deals.get_mut(game).unwrap().known.entry(*dealer).or_default();
            *known = (*k).max(*known);
        }
        // Two devices together know every chain.
        match self.deals.values().find(|deal| deal.foreseen() > deal.due) {
            Some(deal) if liars.phones.len() == 1 => Err(format!(
                "the liar can work out {} rolls, when {} may be known",
                deal.foreseen(),
                deal.due
            )),
            _ => Ok(()),
        }
    }

    /// Checks what must hold once the honest devices have heard each other out.
    pub fn check_end(&self, world: &mut World) -> Result<(), String> {
        let honest: Vec<&Phone> = honest(world).into_iter().map(|at| &world.phones[at]).collect();
        for (one, other) in honest.iter().flat_map(|one| honest.iter().map(move |o| (one, o))) {
            check_agreement(&one.device, &other.device)?;
            check_moves(&one.device, other)?;
        }
        let is_abreast = |deal: &&Deal| deal.due > 0 && deal.foreseen() == deal.due;
        let abreast = self.deals.values().filter(is_abreast).count();
        world.tally.add("deals where a liar knew the roll in hand", abreast);
        Ok(())
    }

    fn note_deal(&mut self, world: &mut World, at: usize) -> Result<(), String> {
        let (device, liars) = (&world.phones[at].device, world.liars.as_mut().unwrap());
        let dealt = device.dealt_game().filter(|_| device.is_saved() && device.me().is_some());
        let is_new = |game: &Hash| !self.deals.get(game).is_some_and(|d| d.known.contains_key(&at));
        if let Some(game) = dealt.filter(is_new) {
            let is_dropped =
                |deal: &Deal| deal.known.contains_key(&at) && deal.foreseen() > 0 && !deal.is_over;
            let is_marked = device.plan().unwrap().so_far.is_some();
            if is_marked {
                let earlier = self.deals.values_mut().filter(|deal| deal.known.contains_key(&at));
                earlier.for_each(|deal| deal.is_over = true);
            } else if liars.phones.len() == 1 && self.deals.values().any(is_dropped) {
                return Err("the dice are dealt again after the liar has seen a roll".into());
            }
            let deal = self.deals.entry(game).or_insert_with(|| {
                liars.knowledge.add_game(game);
                let plan = device.plan().unwrap();
                let own = liars.phones.iter().filter(|&&at| is_seated(&world.phones[at], device));
                Deal { chains: usize::from(plan.device_count()) - own.count(), ..Deal::default() }
            });
            deal.known.insert(at, 0);
            let links = device.dealt_links().unwrap().into_iter().enumerate();
            self.links.extend(links.map(|(k, link)| (link, (game, at, k))));
        }
        let Some(play) = device.play() else { return Ok(()) };
        let is_its = |(game, _): &(&Hash, _)| game.starts_with(&play.id().to_be_bytes());
        if let Some((_, deal)) = self.deals.iter_mut().find(is_its) {
            let turns = play.ledger().map_or(0, |ledger| ledger.game().turn_count());
            let so_far = play.plan().so_far.as_ref();
            let given = so_far.map_or(0, |so_far| so_far.turn_count() + so_far.roll.iter().len());
            // The first of two moves gives no right to the next roll.
            let has_ended_turn = play.has_chosen() && !begins_two_moves(play, &world.phones[at]);
            deal.due = deal.due.max(turns + usize::from(has_ended_turn) + 1 - given);
            deal.is_over |= play.is_over();
        }
        let is_missed = |&(other, _): &_| device.presence(play.plan(), other) != Presence::Here;
        self.missed.extend((0..).zip(play.plan().tags()).filter(is_missed).map(|(_, tag)| tag));
        Ok(())
    }

    fn check_blame(&self, world: &World, at: usize) -> Result<(), String> {
        let device = &world.phones[at].device;
        let Some(Fault::Caught(number, offence)) = device.fault() else { return Ok(()) };
        let named = device.plan().unwrap().tags().nth(number.into());
        match honest(world).into_iter().any(|at| Some(world.phones[at].device.tag()) == named) {
            true => Err(format!("an honest device is blamed: it {offence}")),
            false => Ok(()),
        }
    }

    /// A device's own turns only ever grow, from one table to the next.
    fn check_nothing_is_lost(&mut self, world: &World, at: usize) -> Result<(), String> {
        let device = &world.phones[at].device;
        let play = device.play().filter(|play| device.is_saved() && play.me().is_some());
        let Some((play, ledger)) = play.and_then(|play| Some((play, play.ledger()?))) else {
            return Ok(());
        };
        let (key, turns) = (play.plan().game_key(), ledger.game().plies());
        match self.held.insert(at, (key, turns.to_vec())) {
            Some((old, held)) if old == key && !turns.starts_with(&held) => {
                Err("a new table has changed the turns that a device held".into())
            }
            _ => Ok(()),
        }
    }

    /// One liar cannot have an honest device marked away, unless an honest one has missed it.
    fn check_absences(&self, world: &World, at: usize) -> Result<(), String> {
        let Some(play) = world.phones[at].device.play() else { return Ok(()) };
        let Some(ledger) = play.ledger() else { return Ok(()) };
        let [liar] = world.liars.as_ref().unwrap().phones[..] else { return Ok(()) };
        let is_unfounded = |(device, tag)| {
            ledger.is_away(device)
                && !play.has_left(device)
                && !self.missed.contains(&tag)
                && tag != world.phones[liar].device.tag()
        };
        match (0..).zip(play.plan().tags()).any(is_unfounded) {
            true => Err("a device is marked away without an honest one's signature".into()),
            false => Ok(()),
        }
    }
}

pub fn honest(world: &World) -> Vec<usize> {
    let liars = &world.liars.as_ref().unwrap().phones;
    (0..world.phones.len()).filter(|at| !liars.contains(at)).collect()
}

/// Whether every move that a person has chosen at this phone for the ply in hand leaves a second.
fn begins_two_moves(play: &Play, phone: &Phone) -> bool {
    let Some((ledger, roll)) = play.ledger().zip(play.roll()) else { return false };
    let (game, key) = (ledger.game(), play.plan().game_key());
    let chosen =
        phone.chosen.iter().filter(|chosen| (chosen.0, chosen.1) == (key, game.plies().len()));
    let has_second =
        |leg| { *game.position() }.play(Ply { roll, leg }).is_ok_and(|it| it.has_second);
    ledger
        .game()
        .position()
        .turn()
        .is_some_and(|seat| play.player(seat) == Some(Controller::Person))
        && chosen.map(|chosen| has_second(chosen.2)).reduce(|a, b| a && b) == Some(true)
}

fn is_seated(phone: &Phone, beside: &Device) -> bool {
    beside.plan().unwrap().tags().any(|tag| tag == phone.device.tag())
}

fn same_game<'a>(one: &'a Device, other: &'a Device) -> Option<(&'a Play, &'a Play)> {
    let are_seated = |one: &Play, other: &Play| one.me().and(other.me()).is_some();
    one.play()
        .zip(other.play())
        .filter(|(one, other)| one.id() == other.id() && are_seated(one, other))
}

/// Two devices that play on hold the same game. One that has stopped holds what it had.
fn check_agreement(one: &Device, other: &Device) -> Result<(), String> {
    let Some((ours, theirs)) = same_game(one, other) else { return Ok(()) };
    // At a table of four, a liar that has not vouched for its own move can hold a device back.
    let can_catch_up = ours.plan().device_count() < 4;
    let [ours, theirs] = [ours, theirs].map(|play| play.ledger().map(|ledger| ledger.game()));
    let both = ours.iter().zip(theirs).flat_map(|(a, b)| a.plies().iter().zip(b.plies()));
    let is_forked = { both }.any(|(ours, theirs)| ours != theirs);
    let plays_on = |device: &Device| {
        device.fault().is_none() && device.status() == RoomStatus::Playing && !device.has_left()
    };
    // One that has gone on to another table, or has left, no longer shows what it held.
    let is_heard = !other.has_left() && other.status() == RoomStatus::Playing;
    match plays_on(one)
        && is_heard
        && (is_forked || can_catch_up && plays_on(other) && ours != theirs)
    {
        true => Err("two honest devices hold different games, and one plays on".into()),
        false => Ok(()),
    }
}

/// Every move that `holder` has for a person at `mover` was chosen there, or is marked.
fn check_moves(holder: &Device, mover: &Phone) -> Result<(), String> {
    let Some((play, own)) = same_game(holder, &mover.device) else { return Ok(()) };
    let Some(ledger) = play.ledger() else { return Ok(()) };
    let seats = ledger.game().history().map(|(_, played)| played.seat);
    for (number, (seat, turn)) in seats.zip(ledger.game().plies()).enumerate() {
        if play.plan().device_of(seat) == own.me()
            && turn.leg.is_some()
            && !ledger.stood_in(number)
            && !mover.chosen.contains(&(play.plan().game_key(), number, turn.leg))
        {
            return Err("a move stands in the name of an honest device that never made it".into());
        }
    }
    Ok(())
}
