use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use cangua_records::Memory;
use cangua_ui::VIETNAMESE;
use skrifa::MetadataProvider;
use slint::platform::Key;

use crate::support::{FakePlatform, TestApp, games};

/// The text of every source file under `folder` of the project.
fn sources(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    let read = |path: &Path| match path.extension().and_then(|extension| extension.to_str()) {
        Some("rs" | "slint") => vec![fs::read_to_string(path).unwrap()],
        _ if path.is_dir() => sources(path),
        _ => Vec::new(),
    };
    entries.flat_map(|entry| read(&entry.unwrap().path())).collect()
}

fn blanks(sentence: &str) -> BTreeSet<&str> {
    sentence.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0)).collect()
}

#[test]
fn every_sentence_is_translated_and_every_translation_is_used() {
    let mut sentences = BTreeSet::new();
    for (folder, marker) in [("src", "tr!("), ("ui", "@tr(")] {
        for source in sources(Path::new(folder)) {
            let source = source.replace("_str!(", "");
            let quoted =
                source.split(marker).skip(1).filter_map(|rest| rest.trim_start().strip_prefix('"'));
            sentences
                .extend(quoted.map(|rest| rest.split('"').next().unwrap().replace("\\n", "\n")));
        }
    }
    let translated = VIETNAMESE.iter().filter(|(_, vietnamese)| !vietnamese.is_empty());
    let translated: BTreeSet<_> = translated.map(|(english, _)| english.to_string()).collect();
    let odd: Vec<_> = sentences.symmetric_difference(&translated).collect();
    assert!(odd.is_empty(), "untranslated or unused: {odd:#?}");
    for (english, vietnamese) in VIETNAMESE {
        assert_eq!(blanks(english), blanks(vietnamese), "{english}");
    }
}

/// This catches a sentence that was never marked for translation.
#[test]
fn no_screen_says_the_same_in_both_languages() {
    let tour = |locale| {
        let storage = games::stored(games::record(Default::default(), &[games::GUEST; 2], 1));
        games::family(&storage, 2);
        let app = TestApp::open(storage, (600, 6000), FakePlatform::new(locale));
        let mut labels = BTreeSet::from_iter(app.labels());
        let visits = [
            "How to play",
            "Games",
            "Players",
            "Statistics",
            "Badges",
            "Skill",
            "Wardrobe",
            "Fair dice",
            "Settings",
            "Credits",
            "Privacy",
            "The Tết cup",
            "The journey",
        ];
        for label in visits {
            labels.extend(app.reach(label).labels());
            app.press(Key::Back);
        }
        for label in ["Play here", "House rules", "Done", "Back", "Continue", "Pause"] {
            labels.extend(app.reach(label).labels());
        }
        labels
    };
    let (english, vietnamese) = (tour("en-GB"), tour("vi-VN"));
    assert!(english.len() > 200);
    let names = [
        "Cờ Cá Ngựa",
        "Ánh",
        "Bà Ngoại",
        "Minh",
        "Thầu mạ",
        "Sập hầm",
        "Nón",
        "Khăn",
        "Bánh chưng",
        "English",
        "Tiếng Việt",
        "Slint",
        "slint",
    ];
    let is_words = |label: &&String| {
        label.chars().any(char::is_alphabetic) && !names.iter().any(|name| label.contains(name))
    };
    assert_eq!(english.intersection(&vietnamese).find(is_words), None);
}

#[test]
fn the_language_follows_the_system_until_it_is_switched_on_the_first_screen() {
    let storage = Memory::new();
    let open = || TestApp::open(storage.clone(), (360, 640), FakePlatform::new("vi_VN.UTF-8"));
    assert!(open().sees("Chơi trên máy này"));
    assert!(open().tap("English").sees("Play here"));
    assert!(open().sees("Play here"));
}

#[test]
fn both_fonts_have_every_vietnamese_letter_and_all_that_the_game_says() {
    let vowels = "aàảãáạăằẳẵắặâầẩẫấậeèẻẽéẹêềểễếệiìỉĩíịoòỏõóọôồổỗốộơờởỡớợuùủũúụưừửữứựyỳỷỹýỵđ";
    let said: String =
        VIETNAMESE.iter().flat_map(|(english, vietnamese)| [*english, vietnamese]).collect();
    let policy = include_str!("../../assets/privacy/vi.txt");
    let letters = format!("{vowels}{}{said}{policy}·−–×", vowels.to_uppercase()).replace('\n', "");
    for file in ["Baloo2-ExtraBold.ttf", "Nunito-SemiBold.ttf"] {
        let bytes =
            fs::read(format!("{}/assets/fonts/{file}", env!("CARGO_MANIFEST_DIR"))).unwrap();
        let map = skrifa::FontRef::new(&bytes).unwrap().charmap();
        assert_eq!(letters.chars().find(|&letter| map.map(letter).is_none()), None, "{file}");
    }
}
