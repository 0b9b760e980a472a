//! The plain values that features, screens and the runner share.

mod cup_draft;
mod effect;
mod entrance;
mod licences;
mod lineup;
mod new_player;
mod news;
mod option_control;
mod outfit;
mod preferences;
mod question;
mod route;
mod shared_game;
mod storage;
mod story;
mod system;

pub use cup_draft::*;
pub use effect::*;
pub use entrance::*;
pub use licences::*;
pub use lineup::*;
pub use new_player::*;
pub use news::*;
pub use option_control::*;
pub use outfit::*;
pub use preferences::*;
pub use question::*;
pub use route::*;
pub use shared_game::*;
pub use storage::*;
pub use story::*;
pub use system::*;
