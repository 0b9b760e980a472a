//! Strict JSON: serde alone would keep the last of two equal keys, or read a list as an object.

use std::fmt;

use anyhow::{Context, Result, anyhow, bail};
use serde::de::{self, Deserialize, DeserializeOwned, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value};

/// Parses one value, and refuses a key that an object repeats.
pub fn parse(text: &str) -> Result<Value> {
    serde_json::from_str::<Unrepeated>(text).context("malformed JSON")?;
    Ok(serde_json::from_str(text)?)
}

/// An object whose keys are taken one by one.
pub struct Object(pub Map<String, Value>);

impl Object {
    pub fn new(value: Value) -> Result<Object> {
        match value {
            Value::Object(fields) => Ok(Object(fields)),
            _ => bail!("expected a JSON object"),
        }
    }

    /// Refuses any other key, so that a misspelt one is never ignored.
    pub fn with_only(self, keys: &[&str]) -> Result<Object> {
        match self.0.keys().find(|key| !keys.contains(&key.as_str())) {
            Some(key) => bail!("unknown key {key:?}: expected one of {}", keys.join(", ")),
            None => Ok(self),
        }
    }

    /// Reads a key that may be left out, or `null`.
    pub fn optional<T>(
        &mut self,
        key: &str,
        read: impl FnOnce(Value) -> Result<T>,
    ) -> Result<Option<T>> {
        let value = self.0.remove(key).filter(|value| !value.is_null());
        value.map(read).transpose().with_context(|| key.to_owned())
    }

    pub fn required<T>(&mut self, key: &str, read: impl FnOnce(Value) -> Result<T>) -> Result<T> {
        self.optional(key, read)?.ok_or_else(|| anyhow!("the key {key:?} is missing"))
    }
}

/// Reads a word, a number, a flag or a list of those.
pub fn plain<T: DeserializeOwned>(value: Value) -> Result<T> {
    // serde would take {"red":null} for "red".
    if value.is_object() || value.as_array().is_some_and(|list| list.iter().any(Value::is_object)) {
        bail!("an object is not expected here");
    }
    Ok(serde_json::from_value(value)?)
}

/// Any JSON in which no object repeats a key.
struct Unrepeated;

impl<'de> Deserialize<'de> for Unrepeated {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Unrepeated)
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

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self, A::Error> {
        while list.next_element::<Unrepeated>()?.is_some() {}
        Ok(self)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Self, A::Error> {
        let mut seen = std::collections::BTreeSet::new();
        while let Some((key, Unrepeated)) = object.next_entry::<String, _>()? {
            if let Some(key) = seen.replace(key) {
                return Err(de::Error::custom(format!("the key {key:?} appears twice")));
            }
        }
        Ok(self)
    }
}
