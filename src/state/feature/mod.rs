//! What a feature is: it owns some state, reads a [`Context`], and fills an [`Outbox`].

mod context;
mod outbox;

pub use context::Context;
pub use outbox::{Outbox, Output, Pending};

use crate::state::values::News;

/// No feature imports another. They meet only in [`News`].
pub trait Feature {
    /// What a person can ask of it.
    type Message: 'static;

    fn handle(&mut self, message: Self::Message, cx: &Context, out: &mut Outbox<Self::Message>);

    fn hear(&mut self, news: &News, cx: &Context, out: &mut Outbox<Self::Message>);
}
