//! An imported file as text. The usual crate would put its tables of every East Asian encoding
//! into the web version's first download.

use std::borrow::Cow;

use crate::Damage;

/// Decodes UTF-8, or the UTF-16 that a byte-order mark names.
pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Damage> {
    let utf16 = |rest: &[u8], unit: fn([u8; 2]) -> u16| match rest.as_chunks() {
        (pairs, []) => String::from_utf16(&Vec::from_iter(pairs.iter().copied().map(unit)))
            .map_or(Err(Damage::NotText), |text| Ok(text.into())),
        _ => Err(Damage::CutShort),
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        // JSON has no zero bytes, and UTF-16 with no mark is full of them.
        _ if bytes.contains(&0) => Err(Damage::NotText),
        _ => Ok(str::from_utf8(bytes)
            .map_err(Damage::of_text)?
            .trim_start_matches('\u{feff}')
            .into()),
    }
}
