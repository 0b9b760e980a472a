//! Letters for names in any script. The game's own fonts have Latin and Vietnamese only.

use std::cell::RefCell;
use std::collections::BTreeSet;

use cangua_ui::{AppWindow, Art};
use slint::ComponentHandle;
use slint::fontique_011::fontique::{
    Blob, Collection, FamilyId, GenericFamily, QueryFamily, QueryStatus, SourceCache,
};
use slint::fontique_011::shared_collection;

use super::art::Typesetter;

const OWN: [&str; 2] = ["Baloo 2", "Nunito"];
/// Where Slint and the typesetter look for what the game's own fonts lack.
const FALLBACK: GenericFamily = GenericFamily::SansSerif;

/// Emoji as outlines, which unlike the system's can be tinted, turned and drawn without a GPU.
#[cfg(not(target_arch = "wasm32"))]
pub fn add_emoji() {
    static FILE: &[u8] = include_bytes!("../../assets/fonts/NotoEmoji-SemiBold.ttf");
    register(Blob::new(std::sync::Arc::new(FILE)));
}

/// Puts these font files before every other fallback, the last one first.
pub fn add(ui: &AppWindow, files: Vec<Vec<u8>>) {
    for file in files {
        register(file.into());
        set_text_afresh(ui);
    }
}

/// The names that the game's own fonts cannot spell, one to a line.
pub fn unspelt(mut names: Vec<String>) -> Option<String> {
    let letters = names.iter().flat_map(|name| name.chars());
    let letters: BTreeSet<_> = letters.filter(|letter| !letter.is_ascii()).collect();
    if letters.is_empty() {
        return None;
    }
    let lacks = OWN.map(|family| lacking(&mut shared_collection(), family.into(), &letters));
    names.retain(|name| name.chars().any(|letter| lacks.iter().any(|set| set.contains(&letter))));
    (!names.is_empty()).then(|| names.join("\n"))
}

/// Searches the system's fonts for letters that its own fallback misses. On Android, that is all
/// of Korean, and before Android 12 every script.
pub fn borrow_from_system(ui: &AppWindow, text: &str) {
    thread_local! {
        /// A search opens every font, so a letter that none has is looked for only once.
        static SOUGHT: RefCell<BTreeSet<char>> = const { RefCell::new(BTreeSet::new()) };
    }
    let (mut fonts, mut missing) = (shared_collection(), Typesetter::new().undrawn(text));
    SOUGHT.with_borrow_mut(|sought| missing.retain(|&letter| sought.insert(letter)));
    let names: BTreeSet<String> = fonts.family_names().map(Into::into).collect();
    for name in names {
        if missing.is_empty() {
            break;
        }
        let rest = lacking(&mut fonts, name.as_str().into(), &missing);
        if std::mem::replace(&mut missing, rest) != missing {
            let family = fonts.family_id(&name);
            fonts.append_generic_families(FALLBACK, family.into_iter());
            set_text_afresh(ui);
        }
    }
}

fn lacking(
    fonts: &mut Collection,
    family: QueryFamily<'_>,
    letters: &BTreeSet<char>,
) -> BTreeSet<char> {
    let (mut lacking, mut files) = (letters.clone(), SourceCache::default());
    let mut query = fonts.query(&mut files);
    query.set_families([family]);
    query.matches_with(|font| {
        if let Some(map) = font.charmap() {
            lacking.retain(|&letter| map.map(letter).is_none_or(|glyph| glyph == 0));
        }
        QueryStatus::Stop
    });
    lacking
}

fn register(file: Blob<u8>) {
    let mut fonts = shared_collection();
    let added = fonts.register_fonts(file, None).into_iter().map(|(family, _)| family);
    let order: Vec<FamilyId> = added.chain(fonts.generic_families(FALLBACK)).collect();
    fonts.set_generic_families(FALLBACK, order.into_iter());
}

fn set_text_afresh(ui: &AppWindow) {
    let art = ui.global::<Art>();
    art.set_arrivals(art.get_arrivals() + 1);
}
