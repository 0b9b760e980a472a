//! What a person asks of the table.

use crate::geometry::{Orientation, Point};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    Roll,
    Choose(usize),
    /// A point of the board, as it lay on the screen.
    Tap(Orientation, Point),
    /// Finishes the animation.
    Skip,
    /// The keyboard's main key: rolls, plays the move in focus, or skips.
    Confirm,
    StepFocus {
        forward: bool,
    },
    Hover(usize, bool),
    /// Plays on unseen, for as long as only computers remain.
    Rush,
}
