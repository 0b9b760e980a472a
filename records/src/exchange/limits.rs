//! Refusing a file that is too deep or too long, before anything is built from it.

use std::cell::Cell;
use std::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::{ImportError, MAX_DEPTH, MAX_ITEMS};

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
            // The lists at the top of the file hold its players, rule sets and games.
            if self.depth == 2 && self.items.replace(self.items.get() + 1) == MAX_ITEMS {
                return Err(self.stop(ImportError::TooManyItems));
            }
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<(), A::Error> {
        let inside = self.inside()?;
        while object.next_key::<IgnoredAny>()?.is_some() {
            object.next_value_seed(inside)?;
        }
        Ok(())
    }
}
