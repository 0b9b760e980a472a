//! The plain values that features, screens and the runner share.

pub mod cup_draft;
pub mod effect;
pub mod licences;
pub mod lineup;
pub mod news;
pub mod option_control;
pub mod outfit;
pub mod preferences;
pub mod question;
pub mod route;
pub mod shared_game;
pub mod storage;
pub mod story;
pub mod system;
