//! A ply that has already been played, laid out in time as a run of beats.

use std::collections::VecDeque;

use cangua_engine::{
    Die, Gait, Game, Hindrance, Horse, Move, Outcome, Place, Position, Roll, Seat,
};

use super::pace::Pace;

/// At every speed, how long a finish is held, in milliseconds.
const CELEBRATION: u32 = 2000;

/// A kick's gags are timed in milliseconds at Trot. These are when the hoof lands, when the victim
/// takes off, and when it is home.
pub const IMPACT: u16 = 600;
pub const TAKE_OFF: u16 = 820;
pub const KICK_END: u16 = 1400;

/// How one kick is acted.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Staging {
    /// Which of their gags the two horses do. Any number will do, and the next is another gag.
    pub kicker_gag: usize,
    pub victim_gag: usize,
    /// The kicks before it in this game. Each makes it a little shorter.
    pub earlier: u32,
    /// A person gives or takes it, so the mascots act it large, and no tap cuts it short.
    pub is_close_up: bool,
}

/// A ply with the position that it was played from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Played {
    pub before: Position,
    pub outcome: Outcome,
}

impl Played {
    pub fn all(game: &Game) -> Vec<Played> {
        game.history().map(|(before, outcome)| Played { before, outcome }).collect()
    }

    pub fn after(&self) -> Position {
        let mut position = self.before;
        position.play_unchecked(self.outcome.roll, self.outcome.moved);
        position
    }

    /// The dice that its turn has spent by the end of it, where they play apart.
    pub fn spent_dice(&self) -> Vec<Die> {
        let Outcome { roll, moved, is_second, .. } = self.outcome;
        match is_second {
            true => roll.dice().iter().filter_map(|&face| face.try_into().ok()).collect(),
            false => moved.and_then(|moved| moved.die).into_iter().collect(),
        }
    }

    /// The seat whose horse was kicked.
    pub fn victim(&self) -> Option<Seat> {
        self.outcome.moved?.victim()
    }

    /// The rival whose horse stands one square from where the move ended, and so was nearly kicked.
    pub fn near_miss(&self) -> Option<Seat> {
        let moved = self.outcome.moved.filter(|moved| moved.kicks.is_none())?;
        let (seat, position) = (moved.horse.seat, &self.before);
        let beside = Place::all().filter(|place| place.index().abs_diff(moved.to.index()) == 1);
        let squares: Vec<_> =
            beside.filter(|&place| place != moved.from).filter_map(|at| at.square(seat)).collect();
        let is_near = |&rival: &Seat| {
            let mut theirs = position.horses(rival).iter().filter_map(|at| at.square(rival));
            theirs.any(|square| squares.contains(&square))
        };
        let mut rivals =
            position.setup().seats().filter(|&at| position.rules().are_rivals(seat, at));
        rivals.find(is_near).filter(|_| moved.to.square(seat).is_some())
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
            Hindrance::NeedsStep { .. } | Hindrance::NeedsLuckyClimb => 2,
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
    /// The horse that ran becomes a piece again.
    Halt,
    WindUp(Staging),
    /// The hoof has landed, and everything freezes.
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
    pub staging: Staging,
    beats: VecDeque<(Beat, u32)>,
    elapsed: u32,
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
            staging: Staging::default(),
        }
    }

    pub fn roll(before: Position, seat: Seat, roll: Roll, pace: Pace) -> Show {
        let length = if roll.is_spilled() { pace.roll + pace.stunt } else { pace.roll };
        let beats = [(Beat::Roll, length)].into();
        let staging = Staging::default();
        Show { before, seat, roll: Some(roll), outcome: None, staging, beats, elapsed: 0 }
    }

    /// The whole turn, or only its move if the roll has been seen.
    pub fn turn(played: Played, with_roll: bool, pace: Pace, staging: Staging) -> Show {
        let Played { before, outcome } = played;
        let mut show = Show::roll(before, outcome.seat, outcome.roll, pace);
        (show.outcome, show.staging) = (Some(outcome), staging);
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
        let is_kick = matches!(beat, Beat::WindUp(_) | Beat::Kick | Beat::Tumble);
        *beat == Beat::Finish || (is_kick && self.staging.is_close_up)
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
        if moved.kicks.is_none() {
            return self.beats.push_back((Beat::Halt, pace.halt));
        }
        let staging @ Staging { earlier, is_close_up, .. } = self.staging;
        let percent = 100 - if is_close_up { (2 * earlier).min(30) } else { 30 };
        let part = |time: u16| u32::from(time) * pace.kick * percent / 100 / u32::from(KICK_END);
        self.beats.extend([
            (Beat::WindUp(staging), part(IMPACT)),
            (Beat::Kick, part(TAKE_OFF - IMPACT)),
            (Beat::Tumble, part(KICK_END - TAKE_OFF)),
        ]);
    }

    /// The time in a kick's gags, while one is playing.
    pub fn kick_time(&self) -> Option<f32> {
        let (from, to, progress) = match self.now()? {
            (Beat::WindUp(_), progress) => (0, IMPACT, progress),
            (Beat::Kick, progress) => (IMPACT, TAKE_OFF, progress),
            (Beat::Tumble, progress) => (TAKE_OFF, KICK_END, progress),
            _ => return None,
        };
        Some(f32::from(from) + f32::from(to - from) * progress)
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
