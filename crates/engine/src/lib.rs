//! The rules of Cờ Cá Ngựa, with no interface, files, clock or threads.
//!
//! A [`Game`] is a [`Setup`] and the [`Turn`]s played since. A turn is one [`Ply`], or two with the
//! dice apart. The game's [`Position`] lists the legal [`Move`]s for a [`Roll`], and playing one
//! returns an [`Outcome`] that says what happened.
//!
//! ```
//! use cangua_engine::{Dice, Game, Passes, Ply, Rules, Seat, Setup};
//!
//! let setup = Setup::new(Rules::QUICK, &[Seat::Red, Seat::Yellow], Seat::Red, Passes::Right)?;
//! let mut game = Game::new(setup);
//! let mut dice = Dice::new(7, setup.rules().bowl());
//! while game.position().turn().is_some() {
//!     let roll = game.position().next_roll(&mut dice);
//!     let choice = game.position().moves(roll).first().copied();
//!     game.play(Ply::new(roll, choice))?;
//! }
//! assert_eq!(game.position().finished().len(), 1);
//! # Ok::<(), cangua_engine::Error>(())
//! ```

pub mod coach;
mod dice;
mod error;
mod evaluation;
mod game;
mod habits;
pub mod journey;
#[doc(hidden)]
pub mod lab;
mod length;
mod level;
mod movegen;
mod moves;
mod network;
mod place;
mod play;
mod position;
mod puzzle;
mod roll;
mod rules;
mod search;
mod seat;
mod setup;

pub use dice::{Bowl, Dice, roll_off};
pub use error::Error;
pub use game::{Game, Ply, Turn};
pub use length::{Length, typical_length, typical_length_to_the_end};
pub use level::Level;
pub use moves::{Gait, Hindrance, Horse, Leg, Move, Moves};
pub use place::Place;
pub use play::Outcome;
pub use position::Position;
pub use puzzle::{Idea, Puzzle};
pub use roll::{Die, Roll};
pub use rules::{Again, Blocking, Climb, DiceCount, HorseCount, Lucky, Rule, Rules, ThauMa};
pub use seat::{BySeat, Passes, Seat};
pub use setup::Setup;
