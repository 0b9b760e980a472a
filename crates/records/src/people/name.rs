//! Tidying the names people type, and telling when two are the same.

use std::collections::{HashMap, HashSet};

use icu_properties::CodePointSetData;
use icu_properties::props::DefaultIgnorableCodePoint;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// The most characters in the name of a player or a rule set.
pub const MAX_NAME_CHARS: usize = 40;

const BLANK_BRAILLE: char = '\u{2800}';

/// Why a name is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    /// Nothing visible was typed.
    #[error("the name is empty")]
    Empty,
    /// It has more than [`MAX_NAME_CHARS`] characters.
    #[error("the name is longer than {MAX_NAME_CHARS} characters")]
    TooLong,
}

/// The name as it is kept: composed, with single spaces and nothing that cannot be seen.
pub(crate) fn tidy(typed: &str) -> Result<String, NameError> {
    let spaced = typed.chars().map(|c| if c == BLANK_BRAILLE { ' ' } else { c });
    let visible: String = spaced.filter(|&c| !is_invisible(c)).nfc().collect();
    let name = visible.split_whitespace().collect::<Vec<_>>().join(" ");
    if name.chars().count() > MAX_NAME_CHARS {
        Err(NameError::TooLong)
    } else if key(&name).chars().all(|c| c == ' ' || is_combining_mark(c)) {
        Err(NameError::Empty)
    } else {
        Ok(name)
    }
}

/// A name that another device gave, tidied like one typed here, or `None` if nothing of it shows.
pub fn from_elsewhere(name: &str) -> Option<String> {
    tidy(&name.nfc().take(MAX_NAME_CHARS).collect::<String>()).ok()
}

/// A stored name as it is shown. The first release kept some that show nothing.
pub(crate) fn shown(stored: &str) -> String {
    match tidy(stored) {
        Ok(name) => name,
        Err(NameError::TooLong) => stored.chars().take(MAX_NAME_CHARS).collect(),
        Err(_) => "?".to_owned(),
    }
}

/// Hands out names that are not taken, as "Name", "Name (2)" and so on.
#[derive(Default)]
pub(crate) struct Numbering {
    taken: HashSet<String>,
    last_number: HashMap<String, usize>,
}

impl Numbering {
    /// Takes `name`, and returns whether it was free.
    pub fn take(&mut self, name: &str) -> bool {
        self.taken.insert(key(name))
    }

    /// Takes `name` with the first number that is free.
    pub fn take_numbered(&mut self, name: &str) -> String {
        let stem = without_number(name);
        loop {
            let number = self.last_number.entry(key(&stem)).or_insert(1);
            *number += 1;
            let name = format!("{stem} ({number})");
            if self.take(&name) {
                return name;
            }
        }
    }
}

/// What a name shares with those that [`Numbering`] makes from it.
pub(crate) fn without_number(name: &str) -> String {
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|c| c.is_ascii_digit());
    let mut stem = name;
    while let Some((rest, number)) = stem.strip_suffix(')').and_then(|it| it.rsplit_once(" ("))
        && is_number(number)
    {
        stem = rest;
    }
    let stem: String = stem.chars().take(MAX_NAME_CHARS - " (100000)".len()).collect();
    stem.trim_end().to_owned()
}

/// Numbers each name that is the same as an earlier one.
pub(crate) fn number_repeats(mut names: Vec<&mut String>) {
    let mut numbering = Numbering::default();
    names.retain(|name| !numbering.take(name));
    for name in names {
        *name = numbering.take_numbered(name);
    }
}

/// What two tidy names share exactly when they are the same name.
pub(crate) fn key(name: &str) -> String {
    let mut letters: Vec<char> = (name.to_lowercase().nfd())
        .filter(|&c| !is_joiner(c))
        // The Icelandic Ð looks like Đ, and some keyboards send it.
        .map(|c| if c == 'ð' { 'đ' } else { c })
        .collect();
    // Keyboards disagree on which vowel takes the tone: Hòa and Hoà, Thúy and Thuý.
    for at in 2..letters.len() {
        let is_pair = matches!((letters[at - 2], letters[at]), ('o', 'a' | 'e') | ('u', 'y'));
        if is_pair && is_tone(letters[at - 1]) {
            letters.swap(at - 1, at);
        }
    }
    letters.into_iter().collect()
}

/// Sorts names as a Vietnamese list does, near enough: by letter, then by mark.
pub(crate) fn sort_key(name: &str) -> (String, String) {
    let key = key(name);
    let bare = key.chars().filter(|&c| !is_combining_mark(c));
    (bare.collect::<String>().replace('đ', "d~"), key)
}

fn is_tone(c: char) -> bool {
    matches!(c, '\u{300}' | '\u{301}' | '\u{303}' | '\u{309}' | '\u{323}')
}

/// What holds an emoji or a word of some scripts together. It is kept, and makes no other name.
fn is_joiner(c: char) -> bool {
    matches!(c, '\u{200c}' | '\u{200d}' | '\u{fe0f}')
}

/// Controls, and all that Unicode says is not drawn, such as fillers and marks of direction.
fn is_invisible(c: char) -> bool {
    (c.is_control() && !c.is_whitespace())
        || (CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(c) && !is_joiner(c))
}
