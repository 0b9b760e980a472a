//! Strict JSON: serde alone would keep the last of two equal keys, or read a list as an object.
//!
//! Values stay as text until they are asked for, since a tree of them takes 90 times the memory.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::de::{self, Deserialize, DeserializeOwned, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::Value;
use serde_json::value::RawValue;

/// The most keys in an object, and the most values in anything but the list of turns.
const MAX_VALUES: usize = 1000;

/// Checks that `text` is one value, in which no object repeats a key.
pub fn parse(text: &str) -> Result<&RawValue> {
    serde_json::from_str::<Unrepeated>(text).context("malformed JSON")?;
    Ok(serde_json::from_str(text)?)
}

/// An object whose keys are taken one by one.
pub struct Object<'a>(pub BTreeMap<String, &'a RawValue>);

impl<'a> Object<'a> {
    pub fn new(value: &'a RawValue) -> Result<Object<'a>> {
        ensure!(value.get().starts_with('{'), "expected a JSON object");
        Ok(Object(serde_json::from_str(value.get())?))
    }

    /// Refuses any other key, so that a misspelt one is never ignored.
    pub fn with_only(self, keys: &[&str]) -> Result<Self> {
        match self.0.keys().find(|key| !keys.contains(&key.as_str())) {
            Some(key) => bail!("unknown key {key:?}: expected one of {}", keys.join(", ")),
            None => Ok(self),
        }
    }

    /// Reads a key that may be left out, or `null`.
    pub fn optional<T>(
        &mut self,
        key: &str,
        read: impl FnOnce(&'a RawValue) -> Result<T>,
    ) -> Result<Option<T>> {
        let value = self.0.remove(key).filter(|value| value.get() != "null");
        value.map(read).transpose().with_context(|| key.to_owned())
    }

    pub fn required<T>(
        &mut self,
        key: &str,
        read: impl FnOnce(&'a RawValue) -> Result<T>,
    ) -> Result<T> {
        self.optional(key, read)?.ok_or_else(|| anyhow!("the key {key:?} is missing"))
    }
}

/// Reads a word, a number, a flag or a list of those.
pub fn plain<T: DeserializeOwned>(value: &RawValue) -> Result<T> {
    let Unrepeated(size) = serde_json::from_str(value.get())?;
    ensure!(size <= MAX_VALUES, "there are more than {MAX_VALUES} values here");
    let value: Value = serde_json::from_str(value.get())?;
    // serde would take {"red":null} for "red".
    if value.is_object() || value.as_array().is_some_and(|list| list.iter().any(Value::is_object)) {
        bail!("an object is not expected here");
    }
    Ok(serde_json::from_value(value)?)
}

/// Shows each element of a list to `visit`, until it fails.
pub fn for_each(list: &RawValue, visit: impl FnMut(&RawValue) -> Result<()>) -> Result<()> {
    struct Each<F>(F);

    impl<'de, F: FnMut(&RawValue) -> Result<()>> Visitor<'de> for Each<F> {
        type Value = Result<()>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a sequence")
        }

        fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<Result<()>, A::Error> {
            let mut result = Ok(());
            // serde wants a list read to its end.
            while let Some(element) = list.next_element()? {
                result = result.and_then(|()| self.0(element));
            }
            Ok(result)
        }
    }

    list.deserialize_seq(Each(visit))?
}

/// Any JSON in which no object repeats a key, as the number of values in it.
struct Unrepeated(usize);

impl<'de> Deserialize<'de> for Unrepeated {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Unrepeated(1))
    }
}

macro_rules! accept {
    ($($method:ident($($type:ty)?)),+) => {
        $(fn $method<E>(self $(, _: $type)?) -> Result<Self, E> {
            Ok(self)
        })+
    };
}

impl<'de> Visitor<'de> for Unrepeated {
    type Value = Self;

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

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<Self, A::Error> {
        while let Some(Unrepeated(size)) = list.next_element()? {
            self.0 += size;
        }
        Ok(self)
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut object: A) -> Result<Self, A::Error> {
        let mut seen = BTreeSet::new();
        while let Some((key, Unrepeated(size))) = object.next_entry::<String, _>()? {
            if let Some(key) = seen.replace(key) {
                return Err(de::Error::custom(format!("the key {key:?} appears twice")));
            } else if seen.len() > MAX_VALUES {
                return Err(de::Error::custom(format!("an object has over {MAX_VALUES} keys")));
            }
            self.0 += size;
        }
        Ok(self)
    }
}
