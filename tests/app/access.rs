//! Anyone can play.

use cangua_records::Memory;
use cangua_ui::{Look, Theme};
use i_slint_backend_testing::{AccessibleRole, ElementHandle, ElementQuery};
use slint::platform::Key;
use slint::{Color, Model};

use crate::open;
use crate::support::{FakePlatform, SMALL_PHONE, TestApp, games};

/// As WCAG 2 defines it.
fn contrast(a: Color, b: Color) -> f32 {
    let linear = |byte: u8| match f32::from(byte) / 255.0 {
        low @ ..=0.04045 => low / 12.92,
        high => ((high + 0.055) / 1.055).powf(2.4),
    };
    let light = |c: Color| {
        0.2126 * linear(c.red()) + 0.7152 * linear(c.green()) + 0.0722 * linear(c.blue()) + 0.05
    };
    light(a).max(light(b)) / light(a).min(light(b))
}

#[test]
fn all_text_meets_wcag_aa_in_light_and_dark() {
    let app = open(&Memory::new());
    let theme = app.adapter::<Theme>();
    for look in [Look::Light, Look::Dark] {
        theme.set_look(look);
        let seats = theme.get_seats();
        let paints = seats.iter().chain([theme.get_lacquer(), theme.get_gold(), theme.get_plain()]);
        let mut pairs: Vec<_> = paints.map(|paint| (paint.ink, paint.fill)).collect();
        for ground in [theme.get_paper(), theme.get_card(), theme.get_well()] {
            pairs.extend(
                [theme.get_ink(), theme.get_faint(), theme.get_accent()].map(|ink| (ink, ground)),
            );
        }
        for (ink, ground) in pairs {
            assert!(contrast(ink, ground) >= 4.5, "{ink} on {ground} in {look:?}");
        }
    }
}

#[test]
fn a_page_with_nothing_to_focus_scrolls_by_keyboard() {
    let app = open(&Memory::new());
    assert!(!app.reach("How to play").sees("Meet the horses"));
    for _ in 0..4 {
        app.press(Key::PageDown);
    }
    assert!(app.sees("The worrier."));
}

/// Text that is given too little room runs into whatever comes next.
fn assert_no_text_overlaps(app: &TestApp) {
    let is_text = |element: &ElementHandle| {
        element.type_name().is_some_and(|name| {
            ["Label", "Note", "Strong", "Heading", "Fitted"].contains(&name.as_str())
        })
    };
    let texts = ElementQuery::from_root(app.handle.ui()).match_predicate(is_text).find_all();
    let bounds = |text: &ElementHandle| {
        let (corner, size) = (text.absolute_position(), text.size());
        [corner.x, corner.y, corner.x + size.width - 3.0, corner.y + size.height - 3.0]
    };
    let texts: Vec<_> = texts.iter().map(|text| (bounds(text), text.accessible_label())).collect();
    assert!(texts.len() > 2);
    for (index, (a, label)) in texts.iter().enumerate() {
        let meets = |b: &[f32; 4]| a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];
        assert_eq!(
            texts[..index].iter().find(|(b, _)| meets(b)),
            None,
            "under {label:?} on {:?}",
            app.screen()
        );
    }
}

#[test]
fn controls_are_named_and_finger_sized_and_text_has_room_at_any_text_size() {
    for scale in [1.0, 2.0] {
        let storage = games::stored(games::record(Default::default(), &[games::GUEST; 2], 1));
        games::family(&storage, 1);
        let device = FakePlatform::new("vi");
        device.text_scale.set(scale);
        let app = TestApp::open(storage, (SMALL_PHONE.0, 12_000), device);
        let check = |app: &TestApp| {
            use AccessibleRole::*;
            let controls = ElementQuery::from_root(app.handle.ui())
                .match_predicate(|element| {
                    matches!(element.accessible_role(), Some(Button | RadioButton | Slider))
                })
                .find_all();
            assert!(!controls.is_empty());
            assert_no_text_overlaps(app);
            for control in controls {
                let (label, size) =
                    (control.accessible_label().unwrap_or_default(), control.size());
                let right = control.absolute_position().x + size.width;
                assert!(!label.is_empty(), "on {:?}", app.screen());
                assert!(size.width.min(size.height) >= 48.0, "{label} is {size:?}");
                assert!(right <= SMALL_PHONE.0 as f32, "{label} ends at {right}");
            }
        };
        check(&app);
        for label in [
            "How to play",
            "Games",
            "Players",
            "Statistics",
            "Badges",
            "Fair dice",
            "Settings",
            "The journey",
            "The Tết cup",
        ] {
            check(app.reach(label));
            app.press(Key::Back);
        }
        for label in ["Play here", "House rules", "Done", "Back", "Continue", "Pause"] {
            check(app.reach(label));
        }
    }
}

#[test]
fn credits_opens_the_third_party_notices() {
    let app = open(&Memory::new());
    app.reach("Credits").tap("Third-party notices").tap("The font Nunito");
    assert!(app.sees("SIL OPEN FONT LICENSE Version 1.1"));
    app.press(Key::Back);
    assert!(app.tap("Rust libraries").sees(": MIT OR Apache-2.0; by "));
}
