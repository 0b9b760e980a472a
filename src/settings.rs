//! What this device remembers of how its owners like to play.

use serde::{Deserialize, Serialize};

use crate::language::Language;
use crate::lineup::Lineup;
use crate::table::Speed;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub settings: Settings,
    /// The last setup, which the next game starts from.
    pub lineup: Lineup,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Look {
    System,
    Light,
    Dark,
}

/// `None` follows the system.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub language: Option<Language>,
    pub look: Look,
    pub reduced_motion: Option<bool>,
    pub speed: Speed,
    pub auto_roll: bool,
    pub auto_move: bool,
    pub confirm_moves: bool,
    pub table_mode: bool,
    pub hints: bool,
    pub chances: bool,
    /// In tenths.
    pub music: u8,
    /// In tenths.
    pub effects: u8,
    pub vibration: bool,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            language: None,
            look: Look::System,
            reduced_motion: None,
            speed: Speed::Trot,
            auto_roll: false,
            auto_move: true,
            confirm_moves: false,
            table_mode: false,
            hints: false,
            chances: false,
            music: 4,
            effects: 8,
            vibration: true,
        }
    }
}
