//! What a person asks of the table.

use crate::geometry::Point;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    Roll,
    Choose(usize),
    Tap(Point),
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
