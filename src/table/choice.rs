//! The moves on offer, and what a tap on the board means.
//!
//! Each move has a button. With the dice apart there would be too many, so a horse that has several
//! moves has one button, and its moves get theirs once it is picked.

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

/// What an intent has settled.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Decision {
    Play(Move),
    /// A horse has been picked or let go, so there are other buttons.
    Buttons,
}

#[derive(Clone, Debug)]
pub struct Choice {
    pub roll: Roll,
    /// The leading horse's moves come first.
    pub moves: Moves,
    pub focus: Focus,
    /// The horse whose moves have the buttons.
    pub picked: Option<Place>,
    /// The button that is under the mouse.
    pub hovered: Option<usize>,
    pub advice: Option<Advice>,
}

impl Choice {
    pub fn new(roll: Roll, mut moves: Moves) -> Choice {
        moves.sort_by_key(|legal| Reverse((legal.from, legal.to, legal.die)));
        Choice { roll, moves, focus: Focus::All, picked: None, hovered: None, advice: None }
    }

    /// Buttons go by letters, since the board and the dice are full of numbers.
    pub fn letter(button: usize) -> String {
        char::from(b'A' + button as u8).into()
    }

    /// What each button stands for: a move, a horse, or all the horses again.
    pub fn buttons(&self) -> Vec<Focus> {
        let moves = (0..self.moves.len()).filter(|&index| self.is_open(index));
        let button = |index: usize| match self.moves[index].from {
            horse if self.picked.is_none() && self.is_picked_first(horse) => Focus::Horse(horse),
            _ => Focus::Move(index),
        };
        let mut buttons: Vec<_> = moves.map(button).collect();
        buttons.dedup();
        buttons.extend(self.picked.map(|_| Focus::All));
        buttons
    }

    /// The button of move `index`, or of its horse. Once a horse is picked, the others have none.
    pub fn button_of(&self, index: usize) -> Option<usize> {
        let own = [Focus::Move(index), Focus::Horse(self.moves[index].from)];
        self.buttons().iter().position(|button| own.contains(button))
    }

    /// The moves that a button stands for.
    pub fn moves_of(&self, button: usize) -> impl Iterator<Item = &Move> {
        let own = (0..self.moves.len()).filter(move |&index| self.button_of(index) == Some(button));
        own.map(|index| &self.moves[index])
    }

    /// The horse that all the buttons are about, where the question is which die it spends.
    pub fn only_horse(&self) -> Option<&Move> {
        let mut open = (0..self.moves.len())
            .filter(|&index| self.is_open(index))
            .map(|index| &self.moves[index]);
        let first = open.next().filter(|first| first.die.is_some())?;
        open.all(|other| other.from == first.from).then_some(first)
    }

    /// Whether move `index` has its path on the board.
    pub fn shows(&self, index: usize) -> bool {
        let hovered = self.hovered.and_then(|button| self.buttons().get(button).copied());
        match hovered.unwrap_or(self.focus) {
            Focus::All | Focus::Stuck(_) => self.is_open(index),
            Focus::Horse(place) => self.moves[index].from == place,
            Focus::Destination(place) => self.moves[index].to == place && self.is_open(index),
            Focus::Move(focused) => focused == index,
        }
    }

    pub fn is_focused(&self, button: usize) -> bool {
        let is_meant = |legal: &Move| match self.focus {
            Focus::Move(index) => self.moves[index] == *legal,
            Focus::Horse(place) => legal.from == place && self.picked.is_none(),
            Focus::Destination(place) => legal.to == place,
            Focus::All | Focus::Stuck(_) => false,
        };
        self.buttons()[button] == self.focus || self.moves_of(button).any(is_meant)
    }

    pub fn is_best(&self, legal: &Move) -> bool {
        let best = self.advice.as_ref().and_then(|advice| advice.choices.first());
        best.is_some_and(|&(leg, _)| leg == legal.leg())
    }

    /// A move's chance, once the coach has given them.
    pub fn chance(&self, legal: &Move) -> Option<f32> {
        let mut choices = self.advice.iter().flat_map(|advice| &advice.choices);
        choices.find(|(leg, _)| *leg == legal.leg()).map(|&(_, chance)| chance)
    }

    pub fn advise(&mut self, advice: Advice) {
        self.advice = Some(advice);
        let best = self.moves.iter().find(|legal| self.is_best(legal)).map(|best| best.from);
        // The buttons stay as they are, unless the best move has none.
        self.picked = self.picked.filter(|&horse| Some(horse) == best);
        self.focus = self.picked.map_or(Focus::All, Focus::Horse);
    }

    pub fn act(&mut self, position: &Position, intent: Intent, confirm: bool) -> Option<Decision> {
        let buttons = self.buttons();
        let aim = match (intent, self.focus) {
            (Intent::Choose(button), _) => *buttons.get(button)?,
            (Intent::Tap(board, point), _) if board.mascot_at(point).is_none() => {
                self.aim(position, board, point)
            }
            (Intent::Confirm, focus @ Focus::Move(_)) => focus,
            (Intent::Confirm, focus) if buttons.contains(&focus) => focus,
            (Intent::Confirm, _) if self.moves.len() == 1 => Focus::Move(0),
            (Intent::Confirm | Intent::StepFocus { .. }, _) => {
                self.step_focus(&buttons, intent != Intent::StepFocus { forward: false });
                return None;
            }
            (Intent::Hover(button, over), _) => {
                let is_new = over && button < buttons.len();
                self.hovered =
                    is_new.then_some(button).or(self.hovered.filter(|&old| old != button));
                return None;
            }
            _ => return None,
        };
        let repeated = std::mem::replace(&mut self.focus, aim) == aim;
        let horse = match aim {
            Focus::Move(index) if repeated || !confirm => {
                return Some(Decision::Play(self.moves[index]));
            }
            Focus::Move(index) => Some(self.moves[index].from),
            Focus::Horse(place) => Some(place),
            Focus::Destination(_) => self.picked,
            Focus::All | Focus::Stuck(_) => None,
        };
        let picked = horse.filter(|&horse| self.is_picked_first(horse));
        (std::mem::replace(&mut self.picked, picked) != picked).then(|| {
            self.hovered = None;
            Decision::Buttons
        })
    }

    /// Whether a horse has one button for all its moves.
    fn is_picked_first(&self, horse: Place) -> bool {
        let own = self.moves.iter().filter(|legal| legal.from == horse && legal.die.is_some());
        (2..self.moves.len()).contains(&own.count())
    }

    fn is_open(&self, index: usize) -> bool {
        self.picked.is_none_or(|horse| self.moves[index].from == horse)
    }

    fn step_focus(&mut self, buttons: &[Focus], forward: bool) {
        let count = buttons.len();
        self.hovered = None;
        self.focus = buttons[match buttons.iter().position(|&button| button == self.focus) {
            Some(at) => (at + if forward { 1 } else { count - 1 }) % count,
            None if forward => 0,
            None => count - 1,
        }];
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
            // Either die may take one horse to one square.
            let mut starts = (0..self.moves.len()).filter(|&index| ends_there(index));
            let first = self.moves[starts.next()?].from;
            let is_one_horse = starts.all(|index| self.moves[index].from == first);
            let several = if is_one_horse { Focus::Horse(first) } else { Focus::Destination(to) };
            let meaning = one_of(&ends_there, several)?;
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
