//! The gag that each mascot is in the middle of, and what starts one.

use cangua_engine::{BySeat, Hindrance, Move, Place, Seat};
use cangua_sound::Effect;

use super::gag::Gag;
use super::kickers::kicker;
use super::pokes;
use super::reactions::{
    CARROTS, CHEERS, FALLS, FIRECRACKERS, FUMES, GARLAND, GASPS, IS_RELIEVED, LAUGHS, SMIRKS,
};
use super::victims::victim;
use crate::table::{Beat, Played, Staging};
use crate::words::{Names, moves};

#[derive(Clone, Copy)]
struct Playing {
    gag: &'static Gag,
    elapsed: u32,
    /// A kick's landing is played to its end, whatever happens on the track meanwhile.
    is_landing: bool,
}

#[derive(Default)]
pub struct Mascots {
    playing: BySeat<Option<Playing>>,
    pokes: BySeat<usize>,
}

impl Mascots {
    /// A mascot's gag, and the time in it.
    pub fn gag(&self, seat: Seat) -> Option<(&'static Gag, f32)> {
        self.playing[seat].map(|playing| (playing.gag, playing.elapsed as f32))
    }

    pub fn is_moving(&self) -> bool {
        self.playing.iter().any(|(_, playing)| playing.is_some())
    }

    /// Returns the sounds that have fallen due.
    pub fn advance(&mut self, elapsed: u32) -> Vec<Effect> {
        let mut due = Vec::new();
        for seat in Seat::ALL {
            let Some(playing) = &mut self.playing[seat] else { continue };
            let span = playing.elapsed..playing.elapsed + elapsed;
            let sounds =
                playing.gag.sounds.iter().filter(|(time, _)| span.contains(&(*time).into()));
            due.extend(sounds.map(|&(_, sound)| sound));
            playing.elapsed = span.end;
            self.playing[seat].take_if(|playing| playing.elapsed > playing.gag.length());
        }
        due
    }

    /// A drumming finger does not start a gag again before its joke has been seen.
    pub fn poke(&mut self, seat: Seat) {
        let gags = pokes::of(seat);
        let is_poked = |now: Playing| gags.iter().any(|gag| std::ptr::eq(gag, now.gag));
        if !self.playing[seat].is_some_and(|now| is_poked(now) && now.elapsed < 900) {
            self.start(seat, &gags[self.pokes[seat] % gags.len()]);
            self.pokes[seat] += 1;
        }
    }

    pub fn hear_beat(&mut self, beat: &Beat, played: &Played) {
        let seat = played.outcome.seat;
        let others = played.before.setup().seats().filter(|&other| other != seat);
        match (beat, played.outcome.moved) {
            (Beat::Leap, Some(Move { kicks: None, .. })) => self.start(seat, &CHEERS),
            (Beat::Bump(..), _) => {
                if let Some((_, Hindrance::Blocked { by, .. })) = played.hindrances().first() {
                    self.start(by.seat, &SMIRKS);
                }
                self.start(seat, &FUMES);
            }
            (Beat::ThauMa | Beat::SapHam, _) => {
                let (own, theirs) =
                    if *beat == Beat::ThauMa { (&CARROTS, &GASPS) } else { (&FALLS, &LAUGHS) };
                self.start(seat, own);
                others.for_each(|other| self.start(other, theirs));
            }
            (Beat::Finish, _) => self.start(seat, &FIRECRACKERS),
            _ => {}
        }
    }

    /// Hears of a turn whose show has ended.
    pub fn hear_turn(&mut self, played: &Played, staging: Staging) {
        let (seat, outcome) = (played.outcome.seat, played.outcome);
        let Some(moved) = outcome.moved else { return };
        match (moved.kicks, played.near_miss()) {
            (Some(kicked), _) => {
                let gag = &victim(kicked.seat, staging.victim_gag).landing;
                self.playing[kicked.seat] = Some(Playing { gag, elapsed: 0, is_landing: true });
                self.start(seat, &LAUGHS);
            }
            (_, Some(rival)) => {
                self.start(seat, &FUMES);
                self.start(rival, &IS_RELIEVED);
            }
            _ if outcome.thau_ma || outcome.sap_ham || outcome.finished => {}
            _ if moved.to == Place::TOP => self.start(seat, &FIRECRACKERS),
            _ if moved.to.step().is_some() => self.start(seat, &GARLAND),
            _ => {}
        }
    }

    fn start(&mut self, seat: Seat, gag: &'static Gag) {
        if !self.playing[seat].is_some_and(|playing| playing.is_landing) {
            self.playing[seat] = Some(Playing { gag, elapsed: 0, is_landing: false });
        }
    }
}

/// A whole turn as it is announced, with what its gags show.
pub fn story(played: &Played, staging: Staging, names: &Names) -> String {
    let gag = match (played.outcome.moved.and_then(|moved| moved.kicks), played.near_miss()) {
        (Some(kicked), _) => {
            let kick = (kicker(played.outcome.seat, staging.kicker_gag).told)();
            format!("{kick} {}", (victim(kicked.seat, staging.victim_gag).told)())
        }
        (_, Some(rival)) => tr!("It just misses {whose} horse.", whose = names.whose(rival)),
        _ => return moves::story(played, names),
    };
    format!("{} {gag}", moves::story(played, names))
}
