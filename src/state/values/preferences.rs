//! What this device remembers of how its owners like to play.

use cangua_records::{GameId, PlayerId};
use serde::{Deserialize, Serialize};

use super::lineup::Lineup;
use super::option_control::OptionControl;
use super::outfit::Outfit;
use super::system::System;
use crate::table::{Options, Speed};
use crate::words::Language;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub settings: Settings,
    /// The last setup, which the next game starts from.
    pub lineup: Lineup,
    /// The device's own player, if they had a name when that setup was made. Its guests are then
    /// other people.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub named_own: Option<PlayerId>,
    /// A game has been started here, or the lesson taken, so Home no longer offers to teach.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub has_played: bool,
    /// A game that has been won, whose results have not been seen yet.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unseen: Option<GameId>,
    /// Who last played on this device in a room.
    #[serde(skip_serializing_if = "is_empty")]
    pub riders: Riders,
    #[serde(skip_serializing_if = "Outfit::is_plain")]
    pub outfit: Outfit,
    /// Who was last picked to solve the puzzles.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solver: Option<PlayerId>,
    /// Who was last picked to make the journey.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub traveller: Option<PlayerId>,
}

/// The most people who play on this device in a room, since that has another device too.
pub const MAX_RIDERS: usize = 3;

pub type Riders = [Option<PlayerId>; MAX_RIDERS];

/// A change to one of the [`Preferences`].
#[derive(Clone, Copy, Debug)]
pub enum Preference {
    Settings(Settings),
    Lineup(Lineup),
    HasPlayed,
    Unseen(Option<GameId>),
    Riders(Riders),
    Outfit(Outfit),
    Solver(Option<PlayerId>),
    Traveller(Option<PlayerId>),
}

impl Preference {
    /// These riders, with `rider` in the place of the one at `place`.
    pub fn riders(now: &[PlayerId], place: usize, rider: Option<PlayerId>) -> Preference {
        Preference::Riders(std::array::from_fn(|at| {
            if at == place { rider } else { now.get(at).copied() }
        }))
    }
}

impl Preferences {
    /// `named_own` is the device's own player, if they have a name now.
    pub fn with(self, change: Preference, named_own: Option<PlayerId>) -> Preferences {
        match change {
            Preference::Settings(settings) => Preferences { settings, ..self },
            Preference::Lineup(lineup) => Preferences { lineup, named_own, ..self },
            Preference::HasPlayed => Preferences { has_played: true, ..self },
            Preference::Unseen(unseen) => Preferences { unseen, ..self },
            Preference::Riders(riders) => Preferences { riders, ..self },
            Preference::Solver(solver) => Preferences { solver, ..self },
            Preference::Traveller(traveller) => Preferences { traveller, ..self },
            Preference::Outfit(outfit) => Preferences { outfit, ..self },
        }
    }
}

fn is_empty(riders: &Riders) -> bool {
    riders.iter().all(Option::is_none)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Look {
    System,
    Light,
    Dark,
}

/// Screens show settings by the group.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    General,
    Sound,
    /// Those that decide how long a game takes.
    Pace,
    Care,
    /// Those that change what the table shows.
    Table,
    /// Those that a table across devices settles for itself.
    Alone,
    Together,
}

/// Each entry is `field: type = default, in group [if offered] => control;`, in the screen's order.
macro_rules! settings {
    ($system:ident; $(
        $field:ident: $type:ty = $default:expr, in $group:ident $(if $offered:expr)? => $control:expr;
    )+) => {
        /// `None` follows the system. Volumes are in tenths.
        #[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(default)]
        pub struct Settings {
            $(pub $field: $type,)+
        }

        impl Default for Settings {
            fn default() -> Settings {
                Settings { $($field: $default,)+ }
            }
        }

        impl Settings {
            pub fn controls(self, groups: &[Group], $system: &System) -> Vec<OptionControl<Settings>> {
                let Settings { $($field,)+ } = self;
                let mut controls = Vec::new();
                $(if groups.contains(&Group::$group) $(&& $offered)? {
                    controls.push($control.map(|$field| Settings { $field, ..self }));
                })+
                controls
            }
        }
    };
}

settings! {
    system;

    language: Option<Language> = None, in General => {
        let languages = Language::ALL.map(|language| (language, language.own_name().into()));
        OptionControl::one_of(tr!("Language"), language.unwrap_or(system.language), languages).map(Some)
    };
    look: Look = Look::System, in General => OptionControl::one_of(tr!("Look"), look, [
        (Look::System, tr!("System")),
        (Look::Light, tr!("Light")),
        (Look::Dark, tr!("Dark")),
    ]);
    reduced_motion: Option<bool> = None, in General =>
        OptionControl::switch(tr!("Reduced motion"), reduced_motion.unwrap_or(system.prefers_reduced_motion))
            .explained(tr!("Horses slide, and nothing bounces or spins."))
            .map(Some);

    music: u8 = 4, in Sound => OptionControl::slider(tr!("Music"), music);
    effects: u8 = 8, in Sound => OptionControl::slider(tr!("Effects"), effects);
    vibration: bool = true, in Sound if system.can_vibrate =>
        OptionControl::switch(tr!("Vibrate on a kick"), vibration);

    speed: Speed = Speed::Trot, in Pace => OptionControl::one_of(tr!("Speed"), speed, [
        (Speed::Walk, tr!("Walk")),
        (Speed::Trot, tr!("Trot")),
        (Speed::Gallop, tr!("Gallop")),
    ]);
    auto_roll: bool = false, in Pace => OptionControl::switch(tr!("Auto-roll"), auto_roll)
        .explained(tr!("The dice are thrown for you."));
    auto_move: bool = true, in Pace => OptionControl::switch(tr!("Auto-move"), auto_move)
        .explained(tr!("When there is only one move, it is played for you."));

    confirm_moves: bool = false, in Care => OptionControl::switch(tr!("Confirm moves"), confirm_moves)
        .explained(tr!("One tap shows a move, and a second plays it."));

    table_mode: bool = false, in Table => OptionControl::switch(tr!("Table mode"), table_mode)
        .explained(tr!("For a device lying flat: the dice and the prompt face each player."));
    hints: bool = false, in Alone => OptionControl::switch(tr!("Hints"), hints)
        .explained(tr!("A lamp asks the coach. Games with hints are marked in the statistics."));
    chances: bool = false, in Table => OptionControl::switch(tr!("Winning chances"), chances)
        .explained(tr!("Shows everyone's chance of winning as the game goes."));

    cheers: bool = true, in Together => OptionControl::switch(tr!("Cheers and taunts"), cheers)
        .explained(tr!("Shows what the horses on other devices call out."));
}

impl Settings {
    pub fn table_options(&self) -> Options {
        let &Settings { speed, auto_roll, auto_move, confirm_moves, .. } = self;
        Options { speed, auto_roll, auto_move, confirm_moves }
    }
}
