//! A finished game, shown again turn by turn.

use std::rc::Rc;

use cangua_engine::{Leg, Position};
use cangua_records::Record;

use crate::state::feature::Outbox;
use crate::state::features::sounds;
use crate::table::{Played, RecentTurns, Show, Speed};

#[derive(Clone, Debug)]
pub struct Replay {
    pub game: Rc<Record>,
    pub turns: Vec<Played>,
    /// How many turns lie behind the position on the board.
    pub at: usize,
    pub show: Option<Show>,
    pub playing: bool,
    /// A turn from the review, and the move that was better.
    mistake: Option<(usize, Leg)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayControl {
    Seek(usize),
    Step,
    ToKick { later: bool },
    Toggle,
}

impl Replay {
    pub fn new(game: Rc<Record>) -> Replay {
        Replay {
            turns: Played::all(game.game()),
            game,
            at: 0,
            show: None,
            playing: false,
            mistake: None,
        }
    }

    pub fn before(game: Rc<Record>, turn: usize) -> Replay {
        Replay { at: turn, ..Replay::new(game) }
    }

    /// Just before `turn`, with the move played beside a better one.
    pub fn of_mistake(game: Rc<Record>, turn: usize, better: Leg) -> Replay {
        Replay { mistake: Some((turn, better)), ..Replay::before(game, turn) }
    }

    pub fn position(&self) -> &Position {
        self.turns.get(self.at).map_or(self.game.game().position(), |played| &played.before)
    }

    /// The move that the review prefers to the next turn's.
    pub fn better(&self) -> Option<Leg> {
        self.mistake.filter(|&(turn, _)| turn == self.at).map(|(_, leg)| leg)
    }

    pub fn kicks(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.turns.len()).filter(|&turn| self.turns[turn].victim().is_some())
    }

    pub fn kick(&self, later: bool) -> Option<usize> {
        match later {
            true => self.kicks().find(|&turn| turn > self.at),
            false => self.kicks().rfind(|&turn| turn < self.at),
        }
    }

    pub(super) fn obey<M: 'static>(
        &mut self,
        control: ReplayControl,
        speed: Speed,
        out: &mut Outbox<M>,
    ) {
        match control {
            ReplayControl::Seek(turn) => self.seek(turn),
            ReplayControl::Step => {
                self.seek(self.at + usize::from(self.show.is_some()));
                self.begin(speed, out);
            }
            ReplayControl::ToKick { later } => {
                self.kick(later).into_iter().for_each(|turn| self.seek(turn))
            }
            ReplayControl::Toggle => {
                self.playing = !self.playing;
                if self.playing && self.show.is_none() {
                    if self.at == self.turns.len() {
                        self.at = 0;
                    }
                    self.begin(speed, out);
                }
            }
        }
    }

    pub(super) fn advance<M: 'static>(&mut self, elapsed: u32, speed: Speed, out: &mut Outbox<M>) {
        let (Some(show), played) = (&mut self.show, self.turns.get(self.at)) else { return };
        if show.advance(elapsed, |beat| sounds::begin(beat, played, speed, out)).is_some() {
            (self.at, self.show) = (self.at + 1, None);
            if self.playing {
                self.begin(speed, out);
            }
        }
    }

    fn seek(&mut self, turn: usize) {
        (self.at, self.show, self.playing) = (turn.min(self.turns.len()), None, false);
    }

    fn begin<M: 'static>(&mut self, speed: Speed, out: &mut Outbox<M>) {
        let played = self.turns.get(self.at);
        self.show = played.map(|&played| {
            let staging = RecentTurns::after(&self.turns[..self.at]).staging(&played);
            Show::turn(played, false, speed.pace(), staging)
        });
        self.playing &= self.show.is_some();
        if let Some((beat, _)) = self.show.as_ref().and_then(Show::now) {
            sounds::begin(beat, played, speed, out);
        }
    }
}

#[cfg(test)]
mod tests {
    use cangua_engine::{BySeat, Level, Passes, Rules, Seat, Setup};

    use super::*;

    #[test]
    fn no_horse_does_one_gag_twice_running() {
        let setup = Setup::new(Rules::TRADITIONAL, &Seat::ALL, Seat::Red, Passes::Right).unwrap();
        let mut game = Record::new(setup, BySeat::default(), false, 7, 0);
        game.play_out(Level::Normal);
        let mut replay = Replay::new(Rc::new(game));
        let (kicks, mut last) = (Vec::from_iter(replay.kicks()), [[None; 4]; 2]);
        assert!(kicks.len() > 20);
        for turn in kicks {
            for control in [ReplayControl::Seek(turn), ReplayControl::Step] {
                replay.obey(control, Speed::Trot, &mut Outbox::<()>::default());
            }
            let (played, staging) = (replay.turns[turn], replay.show.as_ref().unwrap().staging);
            let parts = [
                (played.outcome.seat, staging.kicker_gag),
                (played.victim().unwrap(), staging.victim_gag),
            ];
            for (last, (seat, gag)) in last.iter_mut().zip(parts) {
                assert_ne!(last[seat.index()].replace(gag % 3), Some(gag % 3), "turn {turn}");
            }
        }
    }
}
