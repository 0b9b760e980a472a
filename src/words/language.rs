//! The language in use, and `tr!`, which reads the same catalogue as Slint's `@tr`.

use std::cell::Cell;
use std::fmt::{Display, Write};

use cangua_ui::VIETNAMESE;
use serde::{Deserialize, Serialize};

/// Translates a sentence and fills in its `{named}` blanks. `name` alone means `name = name`.
macro_rules! tr {
    ($english:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::words::translate($english, &[$((stringify!($name), &tr!(@ $name $($value)?))),*])
    };
    (@ $name:ident) => { $name };
    (@ $name:ident $value:expr) => { $value };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[serde(rename = "vi")]
    Vietnamese,
    #[serde(rename = "en")]
    English,
}

thread_local! {
    static CURRENT: Cell<Language> = const { Cell::new(Language::English) };
}

impl Language {
    pub const ALL: [Language; 2] = [Language::Vietnamese, Language::English];

    pub fn of_locale(locale: &str) -> Language {
        let primary = locale.split(['-', '_', '.']).next().unwrap_or_default();
        if primary.eq_ignore_ascii_case("vi") { Language::Vietnamese } else { Language::English }
    }

    pub fn current() -> Language {
        CURRENT.get()
    }

    /// Makes `tr!` speak this language.
    pub fn select(self) {
        CURRENT.set(self);
    }

    pub fn code(self) -> &'static str {
        if self == Language::Vietnamese { "vi" } else { "en" }
    }

    pub fn other(self) -> Language {
        if self == Language::English { Language::Vietnamese } else { Language::English }
    }

    pub fn own_name(self) -> &'static str {
        if self == Language::Vietnamese { "Tiếng Việt" } else { "English" }
    }
}

/// Blanks are filled in one pass, so a player called `{name}` stays so.
pub fn translate(english: &str, values: &[(&str, &dyn Display)]) -> String {
    let mut rest = match VIETNAMESE.binary_search_by_key(&english, |&(english, _)| english) {
        Ok(index) if Language::current() == Language::Vietnamese => VIETNAMESE[index].1,
        _ => english,
    };
    let mut sentence = String::with_capacity(rest.len());
    while let Some((before, blank)) = rest.split_once('{')
        && let Some((key, after)) = blank.split_once('}')
        && let Some((_, value)) = values.iter().find(|(name, _)| *name == key)
    {
        write!(sentence, "{before}{value}").expect("a string takes any text");
        rest = after;
    }
    sentence + rest
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_that_looks_like_a_blank_stays_text() {
        let sentence = translate("{a} kicks {b}", &[("a", &"{b}"), ("b", &"{")]);
        assert_eq!(sentence, "{b} kicks {");
    }

    #[test]
    fn only_vietnamese_locales_choose_vietnamese() {
        for locale in ["vi", "vi-VN", "vi_VN.UTF-8", "VI"] {
            assert_eq!(Language::of_locale(locale), Language::Vietnamese, "{locale}");
        }
        for locale in ["", "en-US", "vic", "en-VI"] {
            assert_eq!(Language::of_locale(locale), Language::English, "{locale}");
        }
    }
}
