//! When a horse speaks. It is now and then, so that the jokes last.

use cangua_engine::{Hindrance, Move, Place, Seat};

use crate::table::Played;
use crate::words::quips::Occasion;

/// Long enough to read thirty letters.
const SPEAKING: u32 = 3000;
/// A kicked horse speaks once its landing has been seen.
const LANDING: u32 = 1900;
/// From one line to the next: a kick is worth a word sooner than anything else.
const AFTER_KICK: u32 = 5000;
const OTHERWISE: u32 = 25_000;

/// Whose horse speaks, and which of its lines for the occasion.
#[derive(Clone, Copy)]
pub struct Quip {
    pub seat: Seat,
    pub occasion: Occasion,
    pub which: usize,
}

pub struct Chatter {
    line: Option<Quip>,
    /// A line, and how long until it is spoken.
    coming: Option<(Quip, u32)>,
    since_line: u32,
    lines: usize,
}

impl Chatter {
    /// `variety` decides which lines come first.
    pub fn new(variety: u8) -> Chatter {
        Chatter { line: None, coming: None, since_line: OTHERWISE, lines: variety.into() }
    }

    pub fn hush(&mut self) {
        (self.line, self.coming) = (None, None);
    }

    pub fn line(&self) -> Option<Quip> {
        self.line.filter(|_| self.since_line < SPEAKING)
    }

    pub fn is_busy(&self) -> bool {
        self.line().is_some() || self.coming.is_some()
    }

    /// Returns a line that has just begun.
    pub fn advance(&mut self, elapsed: u32) -> Option<Quip> {
        self.since_line = self.since_line.saturating_add(elapsed);
        let (quip, _) = self.coming.take_if(|(_, wait)| {
            *wait = wait.saturating_sub(elapsed);
            *wait == 0
        })?;
        Some(self.begin(quip))
    }

    /// A player's call is always heard, and holds the horses' own lines back as any line does.
    pub fn call(&mut self, seat: Seat, which: usize) -> Quip {
        self.coming = None;
        self.begin(Quip { seat, occasion: Occasion::Calls, which })
    }

    /// Hears of a turn whose show has ended.
    pub fn hear(&mut self, played: &Played) {
        let seat = played.outcome.seat;
        let is_blocked = || matches!(played.hindrances()[..], [(_, Hindrance::Blocked { .. }), ..]);
        let (seat, occasion, pause, wait) = match played.outcome.moved {
            Some(Move { kicks: Some(victim), .. }) if !self.lines.is_multiple_of(3) => {
                (victim.seat, Occasion::IsKicked, AFTER_KICK, LANDING)
            }
            Some(Move { kicks: Some(_), .. }) => (seat, Occasion::Kicks, AFTER_KICK, 0),
            Some(Move { from: Place::PADDOCK, .. }) => (seat, Occasion::Launches, OTHERWISE, 0),
            None if is_blocked() => (seat, Occasion::IsBlocked, OTHERWISE, 0),
            _ => return,
        };
        if self.since_line >= pause && self.coming.is_none() {
            self.coming = Some((Quip { seat, occasion, which: self.lines }, wait));
            self.lines += 1;
        }
    }

    fn begin(&mut self, quip: Quip) -> Quip {
        (self.line, self.since_line) = (Some(quip), 0);
        quip
    }
}
