//! The moves on offer, and what a tap on the board means.

use std::cmp::Reverse;

use cangua_engine::coach::Advice;
use cangua_engine::{Horse, Move, Moves, Place, Position, Roll, Seat};

use super::intent::Intent;
use super::show::horses;
use crate::geometry::{Point, centre, spot};

/// A tap further than this many squares from every horse and destination picks none.
const REACH: f32 = 3.5;
/// A tap this near a horse that cannot move is a question about it.
const ON_TOP: f32 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Focus {
    /// Every move is shown.
    All,
    /// The moves of the horse on this place.
    Horse(Place),
    Move(usize),
    /// A horse that cannot move, whose reason is wanted.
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
            Focus::Move(focused) => focused == index,
        }
    }

    pub fn is_focused(&self, index: usize) -> bool {
        self.focus == Focus::Move(index) || self.focus == Focus::Horse(self.moves[index].from)
    }

    pub fn is_best(&self, legal: &Move) -> bool {
        let best = self.advice.as_ref().and_then(|advice| advice.choices.first());
        best.is_some_and(|&(leg, _)| leg == legal.leg())
    }

    /// Applies an intent, and returns the move if that settles on one.
    pub(super) fn act(
        &mut self,
        position: &Position,
        intent: Intent,
        confirm: bool,
    ) -> Option<Move> {
        let aim = match (intent, self.focus) {
            (Intent::Choose(index), _) if index < self.moves.len() => Focus::Move(index),
            (Intent::Tap(point), _) => self.aim(position, position.turn()?, point),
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

    /// What a tap points at: one move, a horse that has several, or something else.
    fn aim(&self, position: &Position, seat: Seat, tap: Point) -> Focus {
        let mut aims = Vec::new();
        for (index, legal) in self.moves.iter().enumerate().filter(|&(index, _)| self.shows(index))
        {
            aims.push((tap.distance(centre(seat, legal.to)), Focus::Move(index)));
        }
        for (horse, place) in horses(position, seat) {
            let distance = tap.distance(spot(horse, place));
            let mut own = self.moves.iter().enumerate().filter(|(_, legal)| legal.from == place);
            match (own.next(), own.next()) {
                (Some((only, _)), None) => aims.push((distance, Focus::Move(only))),
                (Some(_), Some(_)) => aims.push((distance, Focus::Horse(place))),
                (None, _) if distance < ON_TOP => aims.push((distance, Focus::Stuck(horse))),
                (None, _) => {}
            }
        }
        aims.retain(|&(distance, _)| distance < REACH);
        aims.sort_by(|a, b| a.0.total_cmp(&b.0));
        match aims[..] {
            // Two horses can reach this square, and the tap does not say which.
            [(_, Focus::Move(a)), (_, Focus::Move(b)), ..]
                if a != b && self.moves[a].to == self.moves[b].to && aims[0].0 == aims[1].0 =>
            {
                Focus::All
            }
            [(_, nearest), ..] => nearest,
            [] => Focus::All,
        }
    }
}
