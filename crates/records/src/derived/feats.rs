//! What each seat did in one game, counted in a single pass over its turns.

use cangua_engine::{BySeat, Gait, Outcome, Place, Roll, Rules, Seat};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Feats {
    pub rolls: u32,
    pub faces: [u32; 6],
    pub spills: u32,
    pub longest_dry_run: u32,
    pub longest_lucky_run: u32,
    /// Kicks given, by victim.
    pub kicks: BySeat<u32>,
    pub kicks_taken: u32,
    pub most_kicks_in_a_go: u32,
    pub doorstep_kicks: u32,
    pub kicked_off_door: u32,
    pub ambushes: u32,
    pub revenges: u32,
    pub back_kicks: u32,
    pub flights: u32,
    pub stabled: u32,
    pub thau_ma: u32,
    pub sap_ham: u32,
}

impl Feats {
    pub fn kicks_given(&self) -> u32 {
        self.kicks.iter().map(|(_, count)| count).sum()
    }
}

/// Follows a game ply by ply. A *go* is all the rolls a seat throws before the bowl passes.
#[derive(Debug, Default)]
pub(crate) struct Counter {
    rules: Rules,
    pub feats: BySeat<Feats>,
    dry_run: BySeat<u32>,
    lucky_run: BySeat<u32>,
    kicks_this_go: u32,
    /// For each seat, the seats that have kicked it since its last go, as bits.
    grudges: BySeat<u8>,
}

impl Counter {
    pub fn new(rules: Rules) -> Counter {
        Counter { rules, ..Counter::default() }
    }

    #[inline(always)]
    pub fn count(&mut self, outcome: &Outcome) {
        let seat = outcome.seat;
        if !outcome.is_second {
            self.count_roll(seat, outcome.roll);
        }
        let feats = &mut self.feats[seat];
        if let Some(moved) = outcome.moved {
            feats.flights += u32::from(moved.gait == Gait::Fly);
            feats.stabled += u32::from(moved.gait == Gait::Enter);
            feats.thau_ma += u32::from(outcome.thau_ma);
            feats.sap_ham += u32::from(outcome.sap_ham);
            if let Some(victim) = moved.kicks {
                self.count_kick(seat, victim.seat, moved.gait, moved.to);
            }
        }
        if !outcome.again && !outcome.has_second {
            self.kicks_this_go = 0;
            self.grudges[seat] = 0;
        }
    }

    #[inline(always)]
    fn count_roll(&mut self, seat: Seat, roll: Roll) {
        let feats = &mut self.feats[seat];
        feats.rolls += 1;
        feats.spills += u32::from(roll.is_spilled());
        for &face in roll.dice() {
            feats.faces[usize::from(face - 1)] += 1;
        }
        self.lucky_run[seat] = if self.rules.is_lucky(roll) { self.lucky_run[seat] + 1 } else { 0 };
        self.dry_run[seat] = if self.rules.launches(roll) { 0 } else { self.dry_run[seat] + 1 };
        feats.longest_dry_run = feats.longest_dry_run.max(self.dry_run[seat]);
        feats.longest_lucky_run = feats.longest_lucky_run.max(self.lucky_run[seat]);
    }

    fn count_kick(&mut self, seat: Seat, victim: Seat, gait: Gait, at: Place) {
        let on_door = u32::from(at.square(seat) == Place::DOOR.square(victim));
        self.kicks_this_go += 1;
        let feats = &mut self.feats[seat];
        feats.kicks[victim] += 1;
        feats.most_kicks_in_a_go = feats.most_kicks_in_a_go.max(self.kicks_this_go);
        feats.doorstep_kicks += on_door;
        feats.ambushes += u32::from(gait == Gait::Launch);
        feats.back_kicks += u32::from(gait == Gait::Back);
        feats.revenges += u32::from(self.grudges[seat] >> victim.index() & 1);
        self.feats[victim].kicks_taken += 1;
        self.feats[victim].kicked_off_door += on_door;
        self.grudges[victim] |= 1 << seat.index();
    }
}
