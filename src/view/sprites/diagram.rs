//! The pictures of How to play, which are six squares wide and two high.

use cangua_engine::Seat;
use cangua_ui::{Cell, Sprite};

use super::placing::sprite;
use crate::view::art::{self, Pose};

pub struct Diagram {
    pub squares: Vec<Cell>,
    pub sprites: Vec<Sprite>,
}

impl Diagram {
    pub fn bare(sprites: impl IntoIterator<Item = Sprite>) -> Diagram {
        Diagram { squares: Vec::new(), sprites: sprites.into_iter().collect() }
    }

    pub fn track(sprites: impl IntoIterator<Item = Sprite>) -> Diagram {
        let square = |index| Cell { x: middle(index), label: "".into(), seat: -1 };
        Diagram { squares: (0..6).map(square).collect(), ..Diagram::bare(sprites) }
    }

    pub fn stable(sprites: impl IntoIterator<Item = Sprite>) -> Diagram {
        let step = |step: u8| Cell { x: middle(step - 1), label: step.to_string().into(), seat: 0 };
        Diagram { squares: (1..=6).map(step).collect(), ..Diagram::bare(sprites) }
    }
}

fn middle(square: u8) -> f32 {
    f32::from(square) + 0.5
}

/// A horse on square 0 to 5.
pub fn horse(seat: Seat, pose: Pose, square: u8) -> Sprite {
    sprite(art::horse(seat, pose), middle(square), 0.85, 1.6)
}

/// One that faces the other way.
pub fn rival(seat: Seat, pose: Pose, square: u8) -> Sprite {
    Sprite { mirrored: true, ..horse(seat, pose, square) }
}

/// A horse standing on step 1 to 6, clear of its number.
pub fn on_step(pose: Pose, step: u8) -> Sprite {
    Sprite { y: 0.56, size: 1.15, ..horse(Seat::Red, pose, step - 1) }
}

pub fn above(art: impl AsRef<str>, square: u8) -> Sprite {
    sprite(art, middle(square), 0.5, 0.75)
}
