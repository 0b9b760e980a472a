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

use super::feature::{Context, Feature, Outbox, Output};
use super::values::News;

macro_rules! features {
    ($($name:ident: $type:ty,)+) => {
        #[derive(Default)]
        pub struct Features {
            $(pub $name: $type,)+
        }

        impl Features {
            /// Has each feature hear the news, in the order listed.
            pub(super) fn hear<E>(&mut self, news: &News, cx: &Context, out: &mut Outbox<E>)
            where
                $(E: From<<$type as Feature>::Message>,)+
            {$(
                let mut own = Outbox::default();
                self.$name.hear(news, cx, &mut own);
                out.0.extend(own.0.into_iter().map(Output::widen));
            )+}
        }
    };
}

features! {
    display: display::Display,
    tables: table::Tables,
    rooms: room::Rooms,
    puzzles: puzzles::Puzzles,
    cups: cups::Cups,
    viewer: viewer::Viewer,
    editing: editing::Editing,
    exchange: exchange::Exchange,
    ratings: skill::Ratings,
    toasts: toasts::Toasts,
    updates: updates::Updates,
}

impl Features {
    /// Whether anything in view is being animated.
    pub(super) fn is_moving(&self, cx: &Context) -> bool {
        self.tables.is_moving(cx) || self.viewer.is_moving(cx) || self.cups.is_moving(cx)
    }
}
