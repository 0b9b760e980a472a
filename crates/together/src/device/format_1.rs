//! Reading a device that the first version of the protocol saved. Its game comes back with every
//! turn and no dice, and goes on by reseating.

use cangua_engine::BySeat;
use serde::{Deserialize, Serialize};

use super::{Stored, Unreadable};
use crate::chain::Tip;
use crate::deal::{Certificate, Deal};
use crate::hash::{Hash, encode, hash, head};
use crate::keys::{Keys, PublicKeys, VerifyingKey};
use crate::ledger::LedgerEntry;
use crate::rolls::Rolls;
use crate::{
    Broker, DeviceId, Fault, GameKey, GameOptions, Invitation, Occupant, Plan, Play, Rider, Wish,
};

#[derive(Deserialize)]
struct OldDevice {
    secret: Hash,
    invitation: ([u8; 16], VerifyingKey, Broker),
    riders: Vec<Rider>,
    run: u32,
    plan: Option<OldPlan>,
    declined: Vec<DeviceId>,
    /// The latest round that it had asked to play.
    ready: u32,
    _deal: Option<Deal>,
    fault: Option<(Fault, Vec<u8>)>,
    has_left: bool,
    play: Option<OldPlay>,
}

#[derive(Serialize, Deserialize)]
struct OldPlan {
    edition: u32,
    round: u32,
    terms: GameOptions,
    seats: BySeat<Option<Occupant>>,
    /// The host comes first.
    devices: Vec<PublicKeys>,
    started: Option<i64>,
}

#[derive(Deserialize)]
struct OldPlay {
    plan: OldPlan,
    me: u8,
    /// Each chain's seed, and for this device's own the link with the number `reach`.
    ends: Vec<Hash>,
    reach: u32,
    /// Signatures follow, and are not read.
    entries: Vec<OldEntry>,
}

#[derive(Deserialize)]
enum OldEntry {
    Pass,
    Move(u8, u8),
    HintedMove(u8, u8),
    Away(u8),
    Back(u8),
    Stop,
}

impl OldEntry {
    fn converted(self) -> LedgerEntry {
        match self {
            OldEntry::Pass => LedgerEntry::Pass,
            OldEntry::Move(from, to) => LedgerEntry::Move([from, to, 0]),
            OldEntry::HintedMove(from, to) => LedgerEntry::HintedMove([from, to, 0]),
            OldEntry::Away(device) => LedgerEntry::AuthorAway(device),
            OldEntry::Back(device) => LedgerEntry::Back(device),
            OldEntry::Stop => LedgerEntry::Stop,
        }
    }
}

pub(super) fn read(fields: &[u8]) -> Result<(Stored, Option<Play>), Unreadable> {
    let old: OldDevice = postcard::from_bytes(fields).map_err(|_| Unreadable::Damaged)?;
    // A game whose first roll was never seen has nothing to keep, and is dealt again.
    let play = old.play.filter(|play| play.reach > 0);
    let play = play.map(|play| play.converted().ok_or(Unreadable::Damaged)).transpose()?;
    let plan = match (old.plan, &play) {
        (Some(plan), Some(play)) if plan.round == play.plan().round => Some(play.plan().clone()),
        (Some(plan), _) => {
            let plan = plan.converted().ok_or(Unreadable::Damaged)?;
            let is_host = plan.host == Keys::new(old.secret).public;
            Some(Plan {
                started: None,
                edition: plan.edition.saturating_add(is_host.into()),
                ..plan
            })
        }
        (None, _) => None,
    };
    let mut stored =
        Stored::new(old.secret, Invitation::new(old.invitation), old.riders, Wish::Play);
    plan.iter().for_each(|plan| stored.invitation.lead_to(plan));
    let round = play.as_ref().map(|play| play.plan().round);
    let stored = Stored {
        run: old.run,
        declined: old.declined,
        wants_new_game: round.is_none_or(|round| old.ready > round).then_some(true),
        sat_in: play.as_ref().map(|play| play.plan().game_key()),
        fault: old.fault.map(|(fault, _)| (fault, Vec::new())),
        has_left: old.has_left,
        plan,
        ..stored
    };
    Ok((stored, play))
}

impl OldPlan {
    fn converted(self) -> Option<Plan> {
        let OldPlan { edition, round, terms, seats, devices, started } = self;
        let mut plan = Plan::new(terms, *devices.first()?, String::new());
        (plan.edition, plan.round, plan.seats, plan.devices) = (edition, round, seats, devices);
        let host_name = plan.riders(0).next()?.1.name.clone();
        Some(Plan { host_name, started, ..plan }).filter(Plan::is_sound)
    }
}

impl OldPlay {
    fn converted(self) -> Option<Play> {
        let OldPlay { plan, me, ends, reach, entries } = self;
        let entries: Vec<_> = entries.into_iter().map(OldEntry::converted).collect();
        let (game, plan) = (hash("game", &[&encode(&plan)]), plan.converted()?);
        let tip =
            |(chain, link)| Tip { reach: if chain == me { reach } else { plan.terms.rolls }, link };
        let tips: Vec<Tip> = (0..).zip(ends).map(tip).collect();
        let fits = tips.len() == plan.devices.len()
            && me < plan.device_count()
            && reach <= plan.terms.rolls;
        let rolls = fits.then(|| Rolls::new(game, &plan.terms, Vec::new(), &tips))?;
        let mut old = Play::new(plan.clone(), Some(me), rolls, Certificate::default());
        old.take_entries(&entries)?;
        let mut so_far = old.so_far()?;
        so_far.key = GameKey { origin: u64::from_be_bytes(head(&game)), copy: 0 };
        let mut play = Play::without_dice(Plan { so_far: Some(so_far), ..plan }, Some(me));
        let stop =
            Vec::from_iter(entries.last().copied().filter(|&last| last == LedgerEntry::Stop));
        play.take_entries(&stop).map(|()| play)
    }
}
