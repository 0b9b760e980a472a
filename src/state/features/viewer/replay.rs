//! A finished game, shown again ply by ply.

use std::rc::Rc;

use cangua_engine::{Leg, Position};
use cangua_records::Record;

use crate::state::feature::Outbox;
use crate::state::features::sounds;
use crate::table::{Played, RecentTurns, Show, Speed};

#[derive(Clone, Debug)]
pub struct Replay {
    pub game: Rc<Record>,
    pub plies: Vec<Played>,
    /// How many plies lie behind the position on the board.
    pub at: usize,
    pub show: Option<Show>,
    pub playing: bool,
    /// A ply from the review, and the move that was better.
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
            plies: Played::all(game.game()),
            game,
            at: 0,
            show: None,
            playing: false,
            mistake: None,
        }
    }

    pub fn before(game: Rc<Record>, ply: usize) -> Replay {
        Replay { at: ply, ..Replay::new(game) }
    }

    /// Just before `ply`, with the move played beside a better one.
    pub fn of_mistake(game: Rc<Record>, ply: usize, better: Leg) -> Replay {
        Replay { mistake: Some((ply, better)), ..Replay::before(game, ply) }
    }

    pub fn position(&self) -> &Position {
        self.plies.get(self.at).map_or(self.game.game().position(), |played| &played.before)
    }

    /// The move that the review prefers to the next ply's.
    pub fn better(&self) -> Option<Leg> {
        self.mistake.filter(|&(ply, _)| ply == self.at).map(|(_, leg)| leg)
    }

    pub fn kicks(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.plies.len()).filter(|&ply| self.plies[ply].victim().is_some())
    }

    pub fn kick(&self, later: bool) -> Option<usize> {
        match later {
            true => self.kicks().find(|&ply| ply > self.at),
            false => self.kicks().rfind(|&ply| ply < self.at),
        }
    }

    pub(super) fn obey<M: 'static>(
        &mut self,
        control: ReplayControl,
        speed: Speed,
        out: &mut Outbox<M>,
    ) {
        match control {
            ReplayControl::Seek(ply) => self.seek(ply),
            ReplayControl::Step => {
                self.seek(self.at + usize::from(self.show.is_some()));
                self.begin(speed, out);
            }
            ReplayControl::ToKick { later } => {
                self.kick(later).into_iter().for_each(|ply| self.seek(ply))
            }
            ReplayControl::Toggle => {
                self.playing = !self.playing;
                if self.playing && self.show.is_none() {
                    if self.at == self.plies.len() {
                        self.at = 0;
                    }
                    self.begin(speed, out);
                }
            }
        }
    }

    pub(super) fn advance<M: 'static>(&mut self, elapsed: u32, speed: Speed, out: &mut Outbox<M>) {
        let (Some(show), played) = (&mut self.show, self.plies.get(self.at)) else { return };
        if show.advance(elapsed, |beat| sounds::begin(beat, played, speed, out)).is_some() {
            (self.at, self.show) = (self.at + 1, None);
            if self.playing {
                self.begin(speed, out);
            }
        }
    }

    fn seek(&mut self, ply: usize) {
        (self.at, self.show, self.playing) = (ply.min(self.plies.len()), None, false);
    }

    fn begin<M: 'static>(&mut self, speed: Speed, out: &mut Outbox<M>) {
        let played = self.plies.get(self.at);
        self.show = played.map(|&played| {
            let staging = RecentTurns::after(&self.plies[..self.at]).staging(&played);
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
        for ply in kicks {
            for control in [ReplayControl::Seek(ply), ReplayControl::Step] {
                replay.obey(control, Speed::Trot, &mut Outbox::<()>::default());
            }
            let (played, staging) = (replay.plies[ply], replay.show.as_ref().unwrap().staging);
            let parts = [
                (played.outcome.seat, staging.kicker_gag),
                (played.victim().unwrap(), staging.victim_gag),
            ];
            for (last, (seat, gag)) in last.iter_mut().zip(parts) {
                assert_ne!(last[seat.index()].replace(gag % 3), Some(gag % 3), "ply {ply}");
            }
        }
    }
}
