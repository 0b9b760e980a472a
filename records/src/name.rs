//! Tidying the names people type, and telling when two are the same.

use unicode_normalization::UnicodeNormalization;

/// The most characters in the name of a player or a rule set.
pub const MAX_NAME_CHARS: usize = 40;

/// Why a name is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    /// Nothing visible was typed.
    #[error("the name is empty")]
    Empty,
    /// It has more than [`MAX_NAME_CHARS`] characters.
    #[error("the name is longer than {MAX_NAME_CHARS} characters")]
    TooLong,
    /// Another player has it.
    #[error("another player has that name")]
    Taken,
    /// The player to be renamed has been deleted.
    #[error("there is no such player")]
    NoSuchPlayer,
}

/// The name as it is kept: composed, with single spaces and no control characters.
pub(crate) fn tidy(typed: &str) -> Result<String, NameError> {
    let visible: String = typed.chars().filter(|&c| !is_invisible(c)).nfc().collect();
    let name = visible.split_whitespace().collect::<Vec<_>>().join(" ");
    if name.chars().count() > MAX_NAME_CHARS {
        Err(NameError::TooLong)
    } else if key(&name).trim().is_empty() {
        Err(NameError::Empty)
    } else {
        Ok(name)
    }
}

/// What two tidy names share exactly when they are the same name.
pub(crate) fn key(name: &str) -> String {
    let mut letters: Vec<char> = (name.to_lowercase().nfd())
        .filter(|c| !matches!(c, '\u{200c}' | '\u{200d}' | '\u{fe0f}'))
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
    let bare = key.chars().filter(|&c| !unicode_normalization::char::is_combining_mark(c));
    (bare.collect::<String>().replace('đ', "d~"), key)
}

fn is_tone(c: char) -> bool {
    matches!(c, '\u{300}' | '\u{301}' | '\u{303}' | '\u{309}' | '\u{323}')
}

/// Controls, zero-width spaces, and the marks that would reverse the text around a name.
fn is_invisible(c: char) -> bool {
    (c.is_control() && !c.is_whitespace())
        || matches!(c, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
        || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
}
