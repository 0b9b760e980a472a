//! Visitors, which have no seat. They knock, and one member answers with the plan and the game.

use std::collections::BTreeMap;

use super::signals::CHEER_EVERY;
use super::{Device, Heard, Stored};
use crate::hash::encode;
use crate::message::{Body, Guide, Knock, Opened, Sequence};
use crate::peer::Peer;
use crate::{DeviceId, Plan, Play, Presence, Rider, Wish};

/// The most devices that only watch one table.
pub const MAX_WATCHERS: usize = 16;
/// The most that are remembered, watchers and others.
const MAX_VISITORS: usize = 2 * MAX_WATCHERS;
/// The ticks between two knocks of a device that wants something.
const KNOCK_EVERY: u32 = 3;
/// A watcher seldom knocks, since every device has to read that.
const WATCHER_KNOCKS_EVERY: u32 = 120;
const TURNED_AWAY_KNOCKS_EVERY: u32 = 20;

struct Visitor {
    sequence: Sequence,
    is_watcher: bool,
    /// The ticks since it last knocked, and since it last cheered.
    quiet_for: u32,
    hushed_for: u32,
    /// How often it has asked for a guide and asked again.
    unanswered: usize,
}

#[derive(Default)]
pub(super) struct Visitors {
    known: BTreeMap<DeviceId, Visitor>,
    turned_away: Vec<DeviceId>,
    /// A guide has been asked for, and whether with the game.
    owed: Option<bool>,
    /// Which of the devices that are there is to give it.
    owed_by: usize,
    has_guided_this_tick: bool,
    /// The ticks since this device knocked, unless it is to knock now.
    knocked_ago: Option<u32>,
    wants_guide: bool,
    /// The ticks for which a watcher has had a snapshot that it cannot read.
    behind_for: u32,
    pub is_turned_away: bool,
}

impl Visitors {
    pub fn knock(&mut self) {
        self.knocked_ago = None;
    }
}

impl Device {
    /// What this device asks for while it has no seat.
    pub fn wish(&self) -> &Wish {
        &self.stored.wish
    }

    /// Has a device with no seat ask for something else.
    pub fn set_wish(&mut self, wish: Wish) {
        if !self.is_member() {
            (self.stored.wish, self.visitors.is_turned_away) = (wish, false);
            self.visitors.knock();
            self.keep();
            self.settle();
        }
    }

    /// How many devices have lately said that they watch.
    pub fn watchers(&self) -> usize {
        self.visitors.known.values().filter(|visitor| visitor.is_watcher).count()
    }

    pub(super) fn tick_door(&mut self) {
        let is_behind = self.current_play().is_some_and(|play| {
            let unread = self.peers.values().filter(|peer| !peer.is_read);
            let mut notes = unread.filter_map(|peer| peer.snapshot.as_ref()?.play.as_ref());
            play.me().is_none() && notes.any(|note| play.is_about(note))
        });
        let every = match &self.stored.wish {
            _ if self.visitors.is_turned_away => TURNED_AWAY_KNOCKS_EVERY,
            _ if self.visitors.wants_guide || self.is_asking() => KNOCK_EVERY,
            _ if self.is_member() => u32::MAX,
            _ => WATCHER_KNOCKS_EVERY,
        };
        let visitors = &mut self.visitors;
        visitors.behind_for = if is_behind { visitors.behind_for + 1 } else { 0 };
        visitors.knocked_ago =
            visitors.knocked_ago.map(|ticks| ticks + 1).filter(|&ticks| ticks < every);
        visitors.has_guided_this_tick = false;
        visitors.known.retain(|_, visitor| {
            (visitor.quiet_for, visitor.hushed_for) =
                (visitor.quiet_for + 1, visitor.hushed_for + 1);
            visitor.quiet_for
                <= if visitor.is_watcher { 2 * WATCHER_KNOCKS_EVERY } else { KNOCK_EVERY }
        });
    }

    /// Whether it has no seat, and would like one.
    pub(super) fn is_asking(&self) -> bool {
        !self.is_member() && self.stored.wish != Wish::Watch
    }

    pub(super) fn wants_guide(&self) -> bool {
        self.visitors.wants_guide
    }

    pub(super) fn ask_for_guide(&mut self) {
        let wants_guide = self.lacks_plan() || self.lacks_game();
        if wants_guide && !self.visitors.wants_guide {
            self.visitors.knock();
        }
        self.visitors.wants_guide = wants_guide;
    }

    /// The knock that is due, if one is.
    pub(super) fn take_knock(&mut self) -> Option<Body> {
        let cheer = if self.me().is_none() { self.signals.take_cheer() } else { None };
        let is_due = self.visitors.knocked_ago.is_none() || cheer.is_some();
        let (is_member, wants_guide) = (self.is_member(), self.visitors.wants_guide);
        self.visitors.knocked_ago.get_or_insert(0);
        (is_due && (!is_member || wants_guide || cheer.is_some())).then(|| {
            let Stored { wish, riders, has_left, .. } = &self.stored;
            let wish = Some(wish.clone()).filter(|_| !is_member && !has_left);
            let (keys, riders) = (self.keys.public, riders.clone());
            Body::Knock(Knock { keys, riders, wish, wants_guide, cheer })
        })
    }

    /// Returns whether the knock is new, signed, and from a device that asks for seats.
    pub(super) fn hear_knock(&mut self, opened: &Opened, knock: &Knock) -> bool {
        let (from, sequence) = (opened.message.from, opened.message.sequence);
        let (known, is_watcher) = (self.visitors.known.get(&from), knock.wish == Some(Wish::Watch));
        let is_sound = knock.keys.verifying_key.tag() == from
            && known.is_none_or(|known| known.sequence < sequence)
            && self.peers.get(&from).is_none_or(|peer| peer.sequence < sequence)
            && (1..=3).contains(&knock.riders.len())
            && knock.riders.iter().all(Rider::is_sound)
            && opened.is_signed_by(&knock.keys.verifying_key);
        if !is_sound {
            return false;
        }
        let has_room = match known {
            _ if is_watcher => {
                known.is_some_and(|k| k.is_watcher) || self.watchers() < MAX_WATCHERS
            }
            known => known.is_some() || self.visitors.known.len() < MAX_VISITORS,
        };
        let mut hushed_for = known.map_or(CHEER_EVERY, |known| known.hushed_for);
        let asked_before = known.map_or(0, |known| known.unanswered);
        let visitors = &mut self.visitors;
        visitors.turned_away.retain(|&tag| tag != from);
        visitors.turned_away.splice(..0, Some(from).filter(|_| is_watcher && !has_room));
        visitors.turned_away.truncate(MAX_WATCHERS);
        if knock.wants_guide || !has_room {
            visitors.owed_by = asked_before;
            *visitors.owed.get_or_insert(false) |= has_room && knock.wish != Some(Wish::Play);
        }
        if has_room {
            if let Some(cheer) = knock.cheer.filter(|_| hushed_for >= CHEER_EVERY) {
                self.signals.heard.push(Heard::WatchersCheer(knock.riders[0].name.clone(), cheer));
                hushed_for = 0;
            }
            let unanswered = if knock.wants_guide { asked_before + 1 } else { 0 };
            let visitor = Visitor { sequence, is_watcher, quiet_for: 0, hushed_for, unanswered };
            visitors.known.insert(from, visitor);
        }
        let asks = has_room && matches!(knock.wish, Some(Wish::Play | Wish::Seats(_)));
        if let Some(peer) = self.peers.get_mut(&from).filter(|_| !asks) {
            peer.knock = None;
        }
        asks && self.is_member() && knock.keys.is_sound()
    }

    /// The guide that is due from this device. The host answers until there is a game, and then
    /// the first device that is there, or the next each time that the same visitor asks again.
    pub(super) fn take_guide(&mut self) -> Option<Body> {
        // A watcher that asks while the dice are dealt is answered as soon as there is a game.
        let has_game = self.current_play().is_some_and(|play| play.ledger().is_some());
        let is_dealing = self.plan().is_some_and(|plan| plan.started.is_some()) && !has_game;
        let is_due = |with_game: &mut bool| {
            !(self.visitors.has_guided_this_tick || *with_game && is_dealing)
        };
        let with_game = { self.visitors.owed }.take_if(is_due)?;
        self.visitors.owed = None;
        let is_guide = match self.current_play() {
            Some(play) => {
                let here = self.here();
                let in_turn = here.get(self.visitors.owed_by % here.len().max(1)).copied();
                play.plan().has_dice() && in_turn == play.me()
            }
            None => self.is_host(),
        };
        let plan =
            self.plan().filter(|_| is_guide && self.is_member() && self.stored.fault.is_none())?;
        let play = self.current_play().filter(|_| with_game).and_then(Play::whole);
        let guide =
            Guide { plan: encode(plan), play, turned_away: self.visitors.turned_away.clone() };
        self.visitors.has_guided_this_tick = true;
        Some(Body::Guide(Box::new(guide)))
    }

    /// A stranger's guide is taken only while nobody that this device knows is there to give one.
    pub(super) fn hear_guide(&mut self, opened: &Opened, guide: &Guide) {
        let (from, is_turned_away) =
            (opened.message.from, guide.turned_away.contains(&self.keys.tag));
        let plan = Some(&guide.plan).filter(|_| self.visitors.wants_guide || is_turned_away);
        let Some(plan) = plan.and_then(|bytes| Plan::read(bytes)) else { return };
        let is_signed = (plan.members().map(|member| member.verifying_key))
            .any(|member| member.tag() == from && opened.is_signed_by(&member));
        let others: Vec<DeviceId> = self.others().iter().map(|other| other.tag()).collect();
        // A snapshot names no table in a room's first round, where only the host can have laid one.
        let host = self.stored.invitation.host.tag();
        let is_first_game = plan.id().host == host && plan.started.is_some() && !self.is_member();
        let is_named = self.peers.values().any(|peer| peer.table() == Some(plan.id()))
            || is_first_game && self.snapshot_at(host, &plan).is_some();
        let is_host_alive = self.peers.get(&host).is_some_and(Peer::is_alive);
        let is_alone = self.plan().map_or(!is_host_alive, |own| self.is_deserted(own));
        if !is_signed || !(others.contains(&from) || is_named || is_alone) {
            return;
        }
        self.visitors.is_turned_away = is_turned_away;
        self.consider(plan.clone());
        let is_for_watching = self.plan() == Some(&plan) && self.lacks_game();
        let whole = guide.play.clone().filter(|_| is_for_watching && !is_turned_away);
        if let Some(play) = whole.and_then(|whole| Play::watched(plan, whole))
            && self.current_play().is_none_or(|own| play.entries().len() >= own.entries().len())
        {
            self.visitors.behind_for = 0;
            self.take_play(play);
        }
        self.settle();
    }

    /// Whether there may be a plan that it has not been sent.
    fn lacks_plan(&self) -> bool {
        let Some(plan) = self.plan() else { return true };
        let has_missed_start = plan.started.is_none()
            && self.snapshot_at(plan.id().host, plan).is_some_and(|host| host.plan.is_none());
        let is_elsewhere = |peer: &Peer| {
            peer.table() > self.latest_known() && peer.is_alive() && peer.offer.is_none()
        };
        let is_done = self.stored.wants_new_game == Some(false);
        !is_done
            && (has_missed_start || self.is_deserted(plan) || self.peers.values().any(is_elsewhere))
    }

    /// Whether nobody is there to play a game on with. Others may have gone on with it among
    /// devices that this one does not know.
    fn is_deserted(&self, plan: &Plan) -> bool {
        let is_there = |tag: DeviceId| {
            tag != self.keys.tag
                && self.snapshot_at(tag, plan).is_some()
                && self.presence_of(tag, plan) == Presence::Here
        };
        let has_company = match self.is_member() {
            true => plan.tags().any(is_there) || plan.so_far.is_none() && plan.started.is_none(),
            false => plan.tags().any(is_there) || is_there(plan.id().host),
        };
        let is_over = self.current_play().is_some_and(Play::is_over);
        self.outbox.connected_for > KNOCK_EVERY && !has_company && !is_over
    }

    /// Whether it watches a game that it has not been sent, or has fallen behind in.
    fn lacks_game(&self) -> bool {
        let watches = self.me().is_none() && self.stored.wish != Wish::Play;
        let is_started = self.plan().is_some_and(|plan| plan.started.is_some());
        watches
            && is_started
            && self.stored.fault.is_none()
            && (self.current_play().is_none() || self.visitors.behind_for > 1)
    }
}
