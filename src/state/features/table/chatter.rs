//! When a horse speaks. It is now and then, so that the jokes last.

use cangua_engine::{Place, Seat};

use crate::table::{Beat, Played};
use crate::words::quips::Occasion;

const SPEAKING: u32 = 1900;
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
    since_line: u32,
    lines: usize,
}

impl Chatter {
    /// `variety` decides which lines come first.
    pub fn new(variety: u8) -> Chatter {
        Chatter { line: None, since_line: OTHERWISE, lines: variety.into() }
    }

    pub fn hush(&mut self) {
        self.line = None;
    }

    pub fn line(&self) -> Option<Quip> {
        self.line.filter(|_| self.since_line < SPEAKING)
    }

    pub fn advance(&mut self, elapsed: u32) {
        self.since_line = self.since_line.saturating_add(elapsed);
    }

    /// A player's call is always heard, and holds the horses' own lines back as any line does.
    pub fn call(&mut self, seat: Seat, which: usize) {
        (self.line, self.since_line) = (Some(Quip { seat, occasion: Occasion::Calls, which }), 0);
    }

    pub fn hear(&mut self, beat: &Beat, played: &Played) {
        let moved = played.outcome.moved;
        let (horse, occasion, pause) = match (beat, moved) {
            (Beat::Tumble, Some(moved)) => {
                match moved.kicks.filter(|_| !self.lines.is_multiple_of(5)) {
                    Some(victim) => (victim, Occasion::IsKicked, AFTER_KICK),
                    None => (moved.horse, Occasion::Kicks, AFTER_KICK),
                }
            }
            (Beat::Leap, Some(moved)) if moved.from == Place::PADDOCK && moved.kicks.is_none() => {
                (moved.horse, Occasion::Launches, OTHERWISE)
            }
            (&Beat::Bump(horse, _), _) => (horse, Occasion::IsBlocked, OTHERWISE),
            _ => return,
        };
        if self.since_line >= pause {
            self.line = Some(Quip { seat: horse.seat, occasion, which: self.lines });
            (self.since_line, self.lines) = (0, self.lines + 1);
        }
    }
}
