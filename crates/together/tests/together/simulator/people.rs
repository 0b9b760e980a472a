//! People who leave, lose their storage, walk off and come back late, and what the rest do about it.
//! They do only what a screen offers.

use cangua_together::{Device, Doubt, RoomStatus, Wish};
use rand::RngExt;

use super::Flaw;
use super::world::{Phone, STEPS_A_SECOND, World, riders};

/// How long a host waits for those who are not ready, and anyone for a table where nothing moves.
const LOBBY_PATIENCE: u32 = 8 * STEPS_A_SECOND;
const PATIENCE: u32 = 45 * STEPS_A_SECOND;

#[derive(Default)]
pub struct Person {
    /// They will never be back.
    pub is_gone: bool,
    idle_until: u32,
    /// What their screen showed, and since which step.
    seen: (Option<(RoomStatus, u32, usize)>, u32),
    /// They have lost their storage, and will ask for these seats.
    seats: Option<Wish>,
}

impl World {
    /// Whatever happens to a person in one step, and all that they do.
    pub fn live(&mut self, at: usize, person: &mut Person) {
        let has_said_farewell = self.phones[at].device.has_said_farewell();
        if has_said_farewell || person.is_gone && !self.phones[at].device.has_left() {
            self.phones[at].off_until = Some(u32::MAX);
        }
        if person.is_gone || self.phones[at].off_until.is_some() {
            return;
        }
        self.befall(at, person);
        let is_idle = self.step < person.idle_until;
        if std::mem::replace(&mut self.phones[at].is_idle, is_idle) && !is_idle {
            self.phones[at].device.set_autopilot(false);
        }
        if !is_idle && !person.is_gone && self.rng.random_bool(0.1) {
            self.attend(at, person);
        }
    }

    fn befall(&mut self, at: usize, person: &mut Person) {
        if !self.strikes(0.002) {
            return;
        }
        let (step, phone) = (self.step, &mut self.phones[at]);
        let what = match self.rng.random_range(0..12) {
            0 => {
                phone.device.leave();
                person.is_gone = true;
                "people who left"
            }
            1 => {
                person.is_gone = true;
                "people who vanished"
            }
            2 | 3 => {
                person.seats.get_or_insert_with(|| phone.device.wish().clone());
                let (secret, invitation) = (self.rng.random(), phone.device.invitation().clone());
                let fresh = Phone::new(Device::join(secret, invitation, riders(1)), secret);
                *phone = Phone { chosen: std::mem::take(&mut phone.chosen), ..fresh };
                "lost storages"
            }
            4..7 => {
                // Some walk off for good, and leave the phone on.
                let away = if self.rng.random_bool(0.2) { u32::MAX } else { 1500 };
                person.idle_until = step.saturating_add(self.rng.random_range(away / 30..away));
                "people who walked off"
            }
            7..10 => {
                phone.off_until = Some(step + self.rng.random_range(300..3000));
                "late returns"
            }
            _ if self.flaw != Flaw::NeverReseats => {
                phone.device.reseat();
                "new tables on a whim"
            }
            _ => return,
        };
        self.tally.add(what, 1);
    }

    fn attend(&mut self, at: usize, person: &mut Person) {
        let device = &mut self.phones[at].device;
        let turns =
            device.play().and_then(|play| play.ledger()).map_or(0, |l| l.game().plies().len());
        let shown = Some((device.status(), device.plan().map_or(0, |plan| plan.round), turns));
        if shown != person.seen.0 {
            person.seen = (shown, self.step);
        }
        let (waited, may_reseat) = (self.step - person.seen.1, self.flaw != Flaw::NeverReseats);
        let stand_in = device.awaited().into_iter().find(|&other| device.can_stand_in(other));
        let is_watcher = *device.wish() == Wish::Watch && !device.is_host();
        let request = device.join_requests().pop().filter(|_| may_reseat);
        // All have one name, so someone may have been given a namesake's seat and lost it again.
        let own_seats = person.seats.clone().filter(|seats| seats != device.wish());
        let has_no_part = device.me().is_none() && !device.is_host();
        device.touch();
        let did = if let Some(seats) = own_seats.filter(|_| device.plan().is_some() && has_no_part)
        {
            device.set_wish(seats);
            "seats asked for"
        } else if let Some(request) = request {
            device.admit(request.tag);
            "devices let in"
        } else if device.later_table().is_some()
            || device.doubt().is_some_and(|d| d != Doubt::Behind)
        {
            device.agree();
            "games taken on another's word"
        } else if device.can_start() && waited > LOBBY_PATIENCE {
            device.start(0);
            "tables started again"
        } else if device.can_reopen() && waited > LOBBY_PATIENCE {
            device.reopen();
            "starts called off"
        } else if let Some(other) = stand_in.filter(|_| waited < PATIENCE) {
            device.stand_in(other);
            "stand-ins asked for"
        } else if waited > PATIENCE
            && device.can_reseat()
            && may_reseat
            && self.rng.random_bool(0.05)
        {
            device.reseat();
            "new tables for want of another way"
        } else if waited > LOBBY_PATIENCE && device.countdown().is_none() && !is_watcher {
            return device.start_countdown();
        } else {
            return;
        };
        self.tally.add(did, 1);
    }
}

impl Person {
    /// Whether they will still do what a screen asks.
    pub fn remains(&self) -> bool {
        !self.is_gone && self.idle_until < u32::MAX / 30
    }
}
