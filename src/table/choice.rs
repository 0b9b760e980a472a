//! The moves on offer, and what a tap on the board means.

use std::cmp::Reverse;

use cangua_engine::coach::Advice;
use cangua_engine::{Horse, Move, Moves, Place, Position, Roll};

use super::aim::{Target, aim};
use super::intent::Intent;
use super::show::horses;
use crate::geometry::{Orientation, Point, STALL};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Focus {
    /// Every move is shown.
    All,
    /// The moves of the horse on this place.
    Horse(Place),
    /// The moves that end on this place.
    Destination(Place),
    Move(usize),
    /// A horse of any seat that cannot move now, whose reason is wanted.
    Stuck(Horse),
}

#[derive(Clone, Debug)]
pub struct Choice {
    pub roll: Roll,
    /// The leading horse's moves come first.
    pub moves: Moves,
    pub focus: Focus,
    /// The move whose button is under the mouse.
    pub hovered: Option<usize>,
    pub advice: Option<Advice>,
}

impl Choice {
    pub fn new(roll: Roll, mut moves: Moves) -> Choice {
        moves.sort_by_key(|legal| Reverse((legal.from, legal.to)));
        Choice { roll, moves, focus: Focus::All, hovered: None, advice: None }
    }

    /// Moves go by letters, since the board and the dice are full of numbers.
    pub fn letter(index: usize) -> String {
        char::from(b'A' + index as u8).into()
    }

    /// Whether move `index` has its path on the board.
    pub fn shows(&self, index: usize) -> bool {
        match self.hovered.map_or(self.focus, Focus::Move) {
            Focus::All | Focus::Stuck(_) => true,
            Focus::Horse(place) => self.moves[index].from == place,
            Focus::Destination(place) => self.moves[index].to == place,
            Focus::Move(focused) => focused == index,
        }
    }

    pub fn is_focused(&self, index: usize) -> bool {
        let Move { from, to, .. } = self.moves[index];
        [Focus::Move(index), Focus::Horse(from), Focus::Destination(to)].contains(&self.focus)
    }

    pub fn is_best(&self, legal: &Move) -> bool {
        let best = self.advice.as_ref().and_then(|advice| advice.choices.first());
        best.is_some_and(|&(leg, _)| leg == legal.leg())
    }

    /// Applies an intent, and returns the move if that settles on one.
    pub fn act(&mut self, position: &Position, intent: Intent, confirm: bool) -> Option<Move> {
        let aim = match (intent, self.focus) {
            (Intent::Choose(index), _) if index < self.moves.len() => Focus::Move(index),
            (Intent::Tap(board, point), _) if board.mascot_at(point).is_none() => {
                self.aim(position, board, point)
            }
            (Intent::Confirm, Focus::Move(index)) => Focus::Move(index),
            (Intent::Confirm, _) if self.moves.len() == 1 => Focus::Move(0),
            (Intent::Confirm | Intent::StepFocus { .. }, _) => {
                self.step_focus(intent != Intent::StepFocus { forward: false });
                return None;
            }
            (Intent::Hover(index, over), _) => {
                let is_new = over && index < self.moves.len();
                self.hovered = is_new.then_some(index).or(self.hovered.filter(|&old| old != index));
                return None;
            }
            _ => return None,
        };
        let repeated = std::mem::replace(&mut self.focus, aim) == aim;
        match aim {
            Focus::Move(index) if repeated || !confirm => Some(self.moves[index]),
            _ => None,
        }
    }

    fn step_focus(&mut self, forward: bool) {
        let count = self.moves.len();
        self.hovered = None;
        self.focus = Focus::Move(match self.focus {
            Focus::Move(index) => (index + if forward { 1 } else { count - 1 }) % count,
            _ if forward => 0,
            _ => count - 1,
        });
    }

    /// What a tap points at. A tap on any horse is about that horse, unless a move kicks it.
    fn aim(&self, position: &Position, board: Orientation, tap: Point) -> Focus {
        let one_of = |is_it: &dyn Fn(usize) -> bool, several: Focus| {
            let mut moves = (0..self.moves.len()).filter(|&index| is_it(index));
            moves
                .next()
                .map(|only| if moves.next().is_some() { several } else { Focus::Move(only) })
        };
        let destinations = self.moves.iter().filter_map(|&Move { horse, to, .. }| {
            let ends_there = |index| self.shows(index) && self.moves[index].to == to;
            let meaning = one_of(&ends_there, Focus::Destination(to))?;
            Some(Target { middle: board.centre(horse.seat, to), side: 1.0, meaning })
        });
        let herd = position.setup().seats().flat_map(|seat| horses(position, seat));
        let herd = herd.map(|(horse, place)| {
            let is_its = |index: usize| {
                (self.moves[index].horse.seat, self.moves[index].from) == (horse.seat, place)
            };
            Target {
                middle: board.spot(horse, place),
                side: if place == Place::PADDOCK { STALL } else { 1.0 },
                meaning: one_of(&is_its, Focus::Horse(place)).unwrap_or(Focus::Stuck(horse)),
            }
        });
        aim(destinations.chain(herd).collect(), tap).unwrap_or(Focus::All)
    }
}
