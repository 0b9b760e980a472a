//! What the device says of itself. It is asked again whenever the app resumes.

use crate::network::{Broker, Hosting};
use crate::words::Language;

#[derive(Clone, Debug, PartialEq)]
pub struct System {
    pub language: Language,
    pub text_scale: f32,
    pub prefers_reduced_motion: bool,
    pub can_vibrate: bool,
    pub confirms_saving: bool,
    pub has_weights: bool,
    pub hosting: Hosting,
    /// The broker of the site that the page came from.
    pub site_broker: Option<Broker>,
}
