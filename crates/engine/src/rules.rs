//! House rules. Each is a type of its own, so every value of [`Rules`] can be played.
//! A type lists its traditional value first.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::{Bowl, Error, Roll, Seat};

/// An enum that files write as a small number.
macro_rules! numbered {
    ($(#[$doc:meta])* $name:ident, $key:literal, $allowed:literal,
     { $($(#[$variant_doc:meta])* $variant:ident = $number:literal,)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[serde(try_from = "i64", into = "u8")]
        pub enum $name {
            $($(#[$variant_doc])* $variant = $number,)+
        }

        impl $name {
            /// Every value, the traditional one first.
            pub const ALL: &[$name] = &[$($name::$variant),+];

            /// The number that this stands for.
            #[inline]
            pub const fn get(self) -> u8 {
                self as u8
            }
        }

        impl TryFrom<i64> for $name {
            type Error = Error;

            fn try_from(value: i64) -> Result<Self, Error> {
                match value {
                    $($number => Ok($name::$variant),)+
                    _ => Err(Error::RuleValue { key: $key, allowed: $allowed, value }),
                }
            }
        }

        impl From<$name> for u8 {
            fn from(value: $name) -> u8 {
                value.get()
            }
        }
    };
}

numbered!(
    /// How many dice are thrown.
    DiceCount, "dice", "1 or 2", {
        /// One die.
        One = 1,
        /// Two dice.
        Two = 2,
    }
);

numbered!(
    /// How many horses each player has.
    HorseCount, "horses", "1, 2, 3 or 4", {
        /// Four horses.
        Four = 4,
        /// Three horses.
        Three = 3,
        /// Two horses.
        Two = 2,
        /// One horse.
        One = 1,
    }
);

numbered!(
    /// What the first player to go from the door straight to step 6 collects from each one below.
    ThauMa, "thau_ma", "1, 2 or 3", {
        /// One carrot, like anyone else.
        Off = 1,
        /// Two carrots.
        Double = 2,
        /// Three carrots.
        Triple = 3,
    }
);

/// Which rolls of a single die are lucky.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum Lucky {
    /// A 1 or a 6.
    OneOrSix,
    /// Only a 6.
    Six,
}

/// Which rolls earn another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum Again {
    /// Those that launch a horse.
    Lucky,
    /// A 6 with one die, and a double with two.
    SixOrDouble,
}

/// Whose horses cannot be passed on the track.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "lowercase")]
pub enum Blocking {
    /// Everyone's.
    All,
    /// Rivals' only.
    Rivals,
    /// Nobody's.
    None,
}

/// How a horse goes up the stable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "lowercase")]
pub enum Climb {
    /// One step at a time.
    Step,
    /// To any higher step that is rolled.
    Jump,
    /// One step on any lucky roll.
    Lucky,
}

/// The values of a rule that is off or on.
const SWITCH: &[bool] = &[false, true];

/// Makes [`Rules`] and [`Rule`] from one list: a rule's field, its variant, and its values with the
/// traditional one first.
macro_rules! house_rules {
    ($($(#[$doc:meta])* $field:ident: $variant:ident($kind:ty) in $values:expr,)+) => {
        /// A full set of house rules. Start from a preset and change its fields.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        #[non_exhaustive]
        pub struct Rules {
            $($(#[$doc])* pub $field: $kind,)+
        }

        /// One house rule with its value. It is exhaustive, and so no promise: whatever matches on
        /// it must fail to compile when a rule is added.
        #[doc(hidden)]
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Rule {
            $($(#[$doc])* $variant($kind),)+
        }

        impl Rules {
            /// One die, four horses and no extras.
            pub const TRADITIONAL: Rules = Rules { $($field: $values[0],)+ };

            /// Every rule with the value that it has here.
            #[doc(hidden)]
            pub fn each(&self) -> impl Iterator<Item = Rule> + use<> {
                [$(Rule::$variant(self.$field),)+].into_iter()
            }

            /// Serialises as only the rules that are not traditional, so that a program which lacks
            /// a rule can read every game played without it.
            #[doc(hidden)]
            pub fn departures(self) -> impl Serialize {
                #[derive(Serialize)]
                struct Departures {
                    $(#[serde(skip_serializing_if = "Option::is_none")] $field: Option<$kind>,)+
                }
                Departures { $($field: Some(self.$field).filter(|value| *value != $values[0]),)+ }
            }

            /// These rules with one changed.
            #[doc(hidden)]
            #[must_use]
            pub fn with(self, rule: Rule) -> Rules {
                match rule {
                    $(Rule::$variant($field) => Rules { $field, ..self },)+
                }
            }
        }

        impl Rule {
            /// Every value of the same rule, the traditional one first.
            pub fn alternatives(self) -> Vec<Rule> {
                match self {
                    $(Rule::$variant(_) => $values.iter().copied().map(Rule::$variant).collect(),)+
                }
            }
        }
    };
}

house_rules! {
    /// Dice in the bowl.
    dice: Dice(DiceCount) in DiceCount::ALL,
    /// Horses for each player.
    horses: Horses(HorseCount) in HorseCount::ALL,
    /// Each player begins with one horse on the start square.
    head_start: HeadStart(bool) in SWITCH,
    /// The lucky rolls of a single die.
    lucky: Lucky(Lucky) in Lucky::VARIANTS,
    /// Whose horses cannot be passed on the track.
    blocking: Blocking(Blocking) in Blocking::VARIANTS,
    /// How a horse goes up the stable.
    climb: Climb(Climb) in Climb::VARIANTS,
    /// *Bay*: a die showing 1 may take a horse to the next door.
    fly: Fly(bool) in SWITCH,
    /// *Đá hậu*: a horse may go backwards to kick.
    back_kick: BackKick(bool) in SWITCH,
    /// One throw in 36 bounces out of the bowl and loses the turn.
    spill: Spill(bool) in SWITCH,
    /// *Thầu mạ*: the prize for the first leap from the door to step 6.
    thau_ma: ThauMa(ThauMa) in ThauMa::ALL,
    /// *Sập hầm*: entering on step 1 costs a carrot to each rival.
    sap_ham: SapHam(bool) in SWITCH,
    /// Opposite seats are partners.
    teams: Teams(bool) in SWITCH,
    /// Which rolls earn another.
    again: Again(Again) in Again::VARIANTS,
    /// With two dice, a roll that shows a 6 is lucky too.
    any_six: AnySix(bool) in SWITCH,
    /// A run may carry on past the door, up the stable.
    run_in: RunIn(bool) in SWITCH,
    /// With two dice, each is a move of its own.
    apart: Apart(bool) in SWITCH,
}

impl Rules {
    /// The traditional game with two dice.
    pub const TWO_DICE: Rules = Rules { dice: DiceCount::Two, ..Rules::TRADITIONAL };

    /// Two horses, one already out.
    pub const SHORT: Rules =
        Rules { horses: HorseCount::Two, head_start: true, ..Rules::TRADITIONAL };

    /// Two horses, one already out, that fly and jump.
    pub const QUICK: Rules = Rules { climb: Climb::Jump, fly: true, ..Rules::SHORT };

    /// Whether a roll is two moves, one for each die.
    #[inline]
    pub fn plays_apart(&self) -> bool {
        self.apart & (self.dice == DiceCount::Two)
    }

    /// How many dice make one move.
    #[inline]
    pub fn dice_in_a_move(&self) -> DiceCount {
        if self.apart { DiceCount::One } else { self.dice }
    }

    /// Whether `roll` can launch a horse: it is lucky, or one of its dice is where they play apart.
    #[inline]
    pub fn launches(&self, roll: Roll) -> bool {
        match self.plays_apart() {
            true => roll.distinct_dice().any(|die| self.is_lucky(die.alone())),
            false => self.is_lucky(roll),
        }
    }

    /// Whether `roll` is lucky as a whole. By tradition it [earns another](Rules::earns_another).
    #[inline]
    pub fn is_lucky(&self, roll: Roll) -> bool {
        match *roll.dice() {
            [die] => (die == 6) | (die == 1) & (self.lucky == Lucky::OneOrSix),
            [a, b] => a == b || a.abs_diff(b) == 5 || (self.any_six && a.max(b) == 6),
            _ => false,
        }
    }

    /// Whether the seat that threw `roll` throws again, unless it has just finished.
    #[inline]
    pub fn earns_another(&self, roll: Roll) -> bool {
        match (self.again, roll.dice()) {
            (Again::Lucky, _) => self.is_lucky(roll),
            (Again::SixOrDouble, &[a, b]) => a == b,
            (Again::SixOrDouble, faces) => faces == [6],
        }
    }

    /// Whether some other value of `rule` would change a game under these rules.
    #[doc(hidden)]
    pub fn depends_on(&self, rule: Rule) -> bool {
        let one_die = self.dice == DiceCount::One;
        match rule {
            Rule::Lucky(_) => one_die || self.apart,
            Rule::AnySix(_) => !one_die && (!self.apart || self.again == Again::Lucky),
            Rule::Apart(_) => !one_die,
            Rule::Again(_) => !(one_die && self.lucky == Lucky::Six),
            _ => true,
        }
    }

    /// Whether two seats play against each other.
    #[inline]
    pub fn are_rivals(&self, a: Seat, b: Seat) -> bool {
        a != b && !(self.teams && a == b.opposite())
    }

    /// All that the dice may know of the rules.
    pub fn bowl(&self) -> Bowl {
        Bowl { dice: self.dice, spills: self.spill }
    }
}

impl Default for Rules {
    fn default() -> Rules {
        Rules::TRADITIONAL
    }
}
