//! Reading JSON, and saying what is wrong with it in words that need no knowledge of the parser.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Error;
use serde_json::value::RawValue;

use crate::Damage;

/// How the parser's own messages about a value begin. Any other message is one of ours.
const PARSERS_OWN: [&str; 3] = ["invalid ", "duplicate ", "data did not"];
/// A key or a word is quoted up to this many characters.
const MOST_QUOTED: usize = 40;

pub(crate) fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Damage> {
    serde_json::from_str(text).map_err(|error| explain(text, &error))
}

/// What is wrong with a text that is not JSON at all.
pub(crate) fn broken(error: &Error) -> Damage {
    match error.is_eof() {
        true => Damage::CutShort,
        false => Damage::Garbled { line: error.line(), column: error.column() },
    }
}

fn explain(text: &str, error: &Error) -> Damage {
    if let Err(error) = serde_json::from_str::<IgnoredAny>(text) {
        return broken(&error);
    }
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
    let lines = text.split_inclusive('\n').take(error.line().saturating_sub(1));
    let at = lines.map(str::len).sum::<usize>() + error.column();
    let quoted = |text: &str, mark| {
        text.split(mark).nth(1).unwrap_or_default().chars().take(MOST_QUOTED).collect()
    };
    if cause.starts_with("missing field") {
        Damage::MissingKey(quoted(cause, '`'))
    } else if cause.starts_with("unknown ") {
        Damage::UnknownWord(quoted(cause, '`'))
    } else if let Some(rest) = second_key(text, at).filter(|_| cause == "expected value") {
        Damage::ExtraKey(quoted(rest, '"'))
    } else if error.is_syntax() || PARSERS_OWN.iter().any(|start| cause.starts_with(start)) {
        Damage::WrongValue(key_at(text, at).map(|key| key.chars().take(MOST_QUOTED).collect()))
    } else {
        Damage::malformed(cause)
    }
}

/// What follows the comma at which the parser stopped, in an object that may have only one key.
fn second_key(text: &str, at: usize) -> Option<&str> {
    let after = |at: usize| text.get(at..)?.trim_start().strip_prefix(',');
    after(at).or_else(|| after(at.checked_sub(1)?))
}

/// The innermost key whose value holds the byte `at`, or begins or ends there.
fn key_at(text: &str, at: usize) -> Option<String> {
    let fields: BTreeMap<String, &RawValue> = serde_json::from_str(text).ok()?;
    fields.into_iter().find_map(|(key, value)| {
        let value = value.get();
        let inside = at.checked_sub(value.as_ptr().addr() - text.as_ptr().addr())?;
        (inside <= value.len()).then(|| key_at(value, inside).unwrap_or(key))
    })
}
