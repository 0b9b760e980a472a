//! An imported file as text, in whichever encoding an editor left it.
//!
//! The crates that do this go by the byte-order mark alone, and would refuse the unmarked UTF-16
//! that the first release read.

use std::borrow::Cow;

use crate::Damage;

/// Decodes UTF-8 or UTF-16, with or without a byte-order mark.
pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Damage> {
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        // JSON starts with ASCII, so a zero byte gives unmarked UTF-16 away.
        [1..=127, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0, 1..=127, ..] => utf16(bytes, u16::from_be_bytes),
        _ => match str::from_utf8(bytes) {
            Ok(text) => Ok(text.trim_start_matches('\u{feff}').into()),
            Err(error) => Err(Damage::of_text(error)),
        },
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<Cow<'_, str>, Damage> {
    let (pairs, odd) = bytes.as_chunks();
    let mut text = String::new();
    for letter in char::decode_utf16(pairs.iter().copied().map(unit)) {
        text.push(letter.map_err(|_| Damage::NotText(2 * text.encode_utf16().count()))?);
    }
    if odd.is_empty() { Ok(text.into()) } else { Err(Damage::CutShort) }
}
