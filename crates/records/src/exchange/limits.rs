//! Refusing what is too deep or too long, before anything is built from it.

use std::cell::Cell;
use std::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::ImportError;
use crate::Damage;
use crate::storage::game_file::GameFile;

/// The largest file that is imported. Check a file's size against it before reading it.
pub const MAX_IMPORT_BYTES: usize = 128 << 20;
pub(super) const MAX_DEPTH: usize = 16;
/// Of players, rule sets, games and days of puzzles together.
pub(super) const MAX_ITEMS: usize = 100_000;
/// Of one player, rule set or game. A game within the limits below is exported smaller than this.
pub(super) const MAX_ITEM_BYTES: usize = 8 << 20;
/// Each version of a game is compared with all the others, so their number and length are bounded.
pub(super) const MAX_COPIES: usize = 100;
/// Hundreds of times a long game.
const MAX_TURN_CHARS: usize = 1_000_000;
const MAX_LISTED: usize = 50_000;

/// Checks a game's size, with the `copies` of it that came earlier, before any turn is played.
pub(super) fn check_game<'a>(
    game: &GameFile,
    copies: impl Iterator<Item = &'a GameFile> + Clone,
) -> Result<(), Damage> {
    let turns = game.turns.len() + copies.clone().map(|copy| copy.turns.len()).sum::<usize>();
    if copies.count() >= MAX_COPIES {
        Err(too_many_copies())
    } else if turns > MAX_TURN_CHARS {
        let whose = if turns > game.turns.len() { " of its copies together" } else { "" };
        Err(Damage::malformed(format_args!(
            "the turns{whose} are longer than {MAX_TURN_CHARS} characters"
        )))
    } else if game.listed() > MAX_LISTED {
        Err(Damage::malformed(format_args!("its lists have more than {MAX_LISTED} items")))
    } else {
        Ok(())
    }
}

pub(super) fn too_many_copies() -> Damage {
    Damage::malformed(format_args!("it has more than {MAX_COPIES} copies"))
}

/// Parses `text` and keeps nothing. Within the limits, it returns whether that is JSON.
pub(super) fn check(text: &str) -> Result<serde_json::Result<()>, ImportError> {
    let (items, broken) = (Cell::new(0), Cell::new(None));
    let whole = Walk { depth: 1, items: &items, broken: &broken };
    let parsed = whole.deserialize(&mut serde_json::Deserializer::from_str(text));
    broken.take().map_or(Ok(parsed), Err)
}

#[derive(Clone, Copy)]
struct Walk<'a> {
    depth: usize,
    items: &'a Cell<usize>,
    /// The limit that stopped the walk, since serde's errors carry only words.
    broken: &'a Cell<Option<ImportError>>,
}

impl Walk<'_> {
    fn inside<E: de::Error>(self) -> Result<Self, E> {
        if self.depth > MAX_DEPTH {
            return Err(self.stop(ImportError::TooDeep));
        }
        Ok(Walk { depth: self.depth + 1, ..self })
    }

    /// What is at the top of the file holds its players, rule sets, games and days of puzzles.
    fn count_item<E: de::Error>(self) -> Result<(), E> {
        if self.depth == 2 && self.items.replace(self.items.get() + 1) == MAX_ITEMS {
            return Err(self.stop(ImportError::TooManyItems));
        }
        Ok(())
    }

    fn stop<E: de::Error>(self, limit: ImportError) -> E {
        let error = E::custom(&limit);
        self.broken.set(Some(limit));
        error
    }
}

impl<'de> DeserializeSeed<'de> for Walk<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

macro_rules! accept {
    ($($method:ident($($type:ty)?)),+) => {
        $(fn $method<E>(self $(, _: $type)?) -> Result<(), E> {
            Ok(())
        })+
    };
}

impl<'de> Visitor<'de> for Walk<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("JSON")
    }

    accept!(
        visit_unit(),
        visit_bool(bool),
        visit_i64(i64),
        visit_u64(u64),
        visit_f64(f64),
        visit_str(&str)
    );

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        let inside = self.inside()?;
        while list.next_element_seed(inside)?.is_some() {
            self.count_item()?;
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<(), A::Error> {
        let inside = self.inside()?;
        while object.next_key::<IgnoredAny>()?.is_some() {
            object.next_value_seed(inside)?;
            self.count_item()?;
        }
        Ok(())
    }
}
