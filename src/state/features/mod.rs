//! The features. Each owns its state and its messages, and none imports another.

mod computer;
pub mod cups;
pub mod display;
pub mod editing;
pub mod exchange;
pub mod puzzles;
pub mod room;
pub mod skill;
mod sounds;
pub mod table;
pub mod toasts;
pub mod updates;
pub mod viewer;

use super::feature::Context;

#[derive(Default)]
pub struct Features {
    pub tables: table::Tables,
    pub rooms: room::Rooms,
    pub puzzles: puzzles::Puzzles,
    pub cups: cups::Cups,
    pub viewer: viewer::Viewer,
    pub editing: editing::Editing,
    pub exchange: exchange::Exchange,
    pub ratings: skill::Ratings,
    pub toasts: toasts::Toasts,
    pub updates: updates::Updates,
    pub display: display::Display,
}

impl Features {
    /// Whether anything in view is being animated.
    pub(super) fn is_moving(&self, cx: &Context) -> bool {
        self.tables.is_moving(cx) || self.viewer.is_moving(cx) || self.cups.is_moving(cx)
    }
}
