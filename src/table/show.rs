//! A turn that has already been played, laid out in time as a run of beats.

use std::collections::VecDeque;

use cangua_engine::{Gait, Game, Hindrance, Horse, Move, Outcome, Place, Position, Roll, Seat};

use super::pace::Pace;

/// At every speed, how long a kick on a person's horse and a finish are held, in milliseconds.
const HELD_KICK: u32 = 1000;
const CELEBRATION: u32 = 2000;

/// A turn with the position that it was played from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Played {
    pub before: Position,
    pub outcome: Outcome,
}

impl Played {
    pub fn all(game: &Game) -> Vec<Played> {
        game.history().map(|(before, outcome)| Played { before, outcome }).collect()
    }
}

impl Played {
    pub fn after(&self) -> Position {
        let mut position = self.before;
        position.play_unchecked(self.outcome.roll, self.outcome.moved);
        position
    }

    /// Why each horse stood still, the most telling reason first.
    pub fn hindrances(&self) -> Vec<(Horse, Hindrance)> {
        let Outcome { seat, roll, .. } = self.outcome;
        let mut reasons: Vec<_> = horses(&self.before, seat)
            .filter_map(|(horse, _)| Some((horse, self.before.hindrance(horse, roll)?)))
            .collect();
        reasons.sort_by_key(|&(horse, hindrance)| match hindrance {
            Hindrance::Blocked { .. } if self.before.place_of(horse) <= Place::DOOR => 0,
            Hindrance::PastDoor { .. } | Hindrance::PastTop => 1,
            Hindrance::NeedsStep { .. } => 2,
            Hindrance::NeedsLuckyRoll => 3,
            Hindrance::Home => 5,
            _ => 4,
        });
        reasons
    }
}

/// A seat's horses with their places.
pub fn horses(position: &Position, seat: Seat) -> impl Iterator<Item = (Horse, Place)> + '_ {
    (0..).zip(position.horses(seat)).map(move |(number, &place)| (Horse { seat, number }, place))
}

#[derive(Clone, Debug, PartialEq)]
pub enum Beat {
    /// One round of throwing for who starts.
    RollOff(Vec<(Seat, u8)>),
    Roll,
    /// Nothing moves, and the prompt says why.
    Rest,
    /// A blocked horse runs into the place ahead, and sulks.
    Bump(Horse, Place),
    /// Part of the move, as far as the second place.
    Hop(Place, Place),
    /// All of the move in one bound.
    Leap,
    Kick,
    Tumble,
    ThauMa,
    SapHam,
    Finish,
}

#[derive(Clone, Debug)]
pub struct Show {
    pub before: Position,
    pub seat: Seat,
    pub roll: Option<Roll>,
    /// `None` while a roll is shown whose move is still to be chosen.
    pub outcome: Option<Outcome>,
    beats: VecDeque<(Beat, u32)>,
    elapsed: u32,
    holds_kick: bool,
}

impl Show {
    pub fn roll_off(before: Position, rounds: Vec<Vec<(Seat, u8)>>, pace: Pace) -> Show {
        let beats = rounds.into_iter().map(|round| (Beat::RollOff(round), pace.scene)).collect();
        Show {
            before,
            seat: before.setup().first(),
            roll: None,
            outcome: None,
            beats,
            elapsed: 0,
            holds_kick: false,
        }
    }

    pub fn roll(before: Position, seat: Seat, roll: Roll, pace: Pace) -> Show {
        let length = if roll.is_spilled() { pace.roll + pace.stunt } else { pace.roll };
        let beats = [(Beat::Roll, length)].into();
        Show { before, seat, roll: Some(roll), outcome: None, beats, elapsed: 0, holds_kick: false }
    }

    /// The whole turn, or only its move if the roll has been seen.
    pub fn turn(played: Played, with_roll: bool, pace: Pace) -> Show {
        let Played { before, outcome } = played;
        let mut show = Show::roll(before, outcome.seat, outcome.roll, pace);
        show.outcome = Some(outcome);
        if !with_roll {
            show.beats.clear();
        }
        match (outcome.moved, played.hindrances().first()) {
            (Some(moved), _) => show.add_move(moved, pace),
            (None, Some(&(horse, Hindrance::Blocked { at, .. }))) => {
                show.beats.push_back((Beat::Bump(horse, at), pace.stunt / 2 + pace.rest));
            }
            (None, _) => show.beats.push_back((Beat::Rest, pace.rest)),
        }
        show.beats.extend(outcome.thau_ma.then_some((Beat::ThauMa, pace.scene)));
        show.beats.extend(outcome.sap_ham.then_some((Beat::SapHam, pace.scene)));
        show.beats.extend(outcome.finished.then_some((Beat::Finish, CELEBRATION)));
        show
    }

    /// Gives the victim time to see the kick.
    pub fn hold_kick(&mut self) {
        self.holds_kick = true;
        for (_, length) in self.beats.iter_mut().filter(|(beat, _)| *beat == Beat::Kick) {
            *length = HELD_KICK;
        }
    }

    /// Whether the beat now playing is one that no tap cuts short.
    pub fn is_held(&self) -> bool {
        self.now().is_some_and(|(beat, _)| self.holds(beat))
    }

    /// Drops the beats up to the next that is held.
    pub fn skip(&mut self) {
        while self.beats.front().is_some_and(|(beat, _)| !self.holds(beat)) {
            self.beats.pop_front();
            self.elapsed = 0;
        }
    }

    fn holds(&self, beat: &Beat) -> bool {
        *beat == Beat::Finish || (*beat == Beat::Kick && self.holds_kick)
    }

    fn add_move(&mut self, moved: Move, pace: Pace) {
        if matches!(moved.gait, Gait::Launch | Gait::Fly) {
            self.beats.push_back((Beat::Leap, pace.stunt));
        } else {
            let hop = pace.hop.min(pace.longest_run / moved.path().len() as u32);
            let starts = std::iter::once(moved.from).chain(moved.path());
            self.beats
                .extend(starts.zip(moved.path()).map(|(from, to)| (Beat::Hop(from, to), hop)));
        }
        if moved.kicks.is_some() {
            self.beats.extend([(Beat::Kick, pace.stunt), (Beat::Tumble, pace.tumble)]);
        }
    }

    pub fn played(&self) -> Option<Played> {
        self.outcome.map(|outcome| Played { before: self.before, outcome })
    }

    pub fn moved(&self) -> Option<Move> {
        self.outcome?.moved
    }

    /// The beat now playing and how far it has got, from 0 to 1, or `None` at the end.
    pub fn now(&self) -> Option<(&Beat, f32)> {
        self.beats.front().map(|(beat, length)| (beat, self.elapsed as f32 / *length as f32))
    }

    /// Lets time pass, naming each beat that begins. At the end, returns the time left over.
    pub fn advance(&mut self, elapsed: u32, mut begins: impl FnMut(&Beat)) -> Option<u32> {
        self.elapsed += elapsed;
        while let Some(&(_, length)) = self.beats.front() {
            if self.elapsed < length {
                return None;
            }
            self.elapsed -= length;
            self.beats.pop_front();
            if let Some((beat, _)) = self.beats.front() {
                begins(beat);
            }
        }
        Some(self.elapsed)
    }
}
