//! What a page does to the app: a tap that it kept, and a newer version.

use cangua_engine::Rules;
use cangua_records::Memory;
use cangua_ui::Screen;
use serde_json::json;
use slint::platform::Key;

use crate::support::TestApp;
use crate::support::family::Family;
use crate::{CHOICE, open, seated};

#[test]
fn a_new_version_waits_until_the_game_is_left_and_is_taken_with_one_tap() {
    let (app, _) = seated(json!({}), CHOICE);
    let is_offered = |app: &TestApp| app.control("Update").is_some();
    app.handle.offer_update();
    app.wait(1000);
    assert!(!is_offered(&app) && !is_offered(app.tap("Pause")));
    assert!(is_offered(app.tap("Home")));
    app.tap("Not now").tap("Settings").press(Key::Back);
    assert!(!is_offered(&app) && !app.platform.has_restarted.get());
    app.tap("Continue").tap("Pause").tap("Home").tap("Update");
    assert!(app.platform.has_restarted.get());
}

#[test]
fn one_that_was_put_off_is_offered_again_at_the_door_of_a_room() {
    let family = Family::new("en", 1.0, "light");
    let ([host], guest) =
        (family.gather(["Ánh"], Rules::QUICK), family.phone("Minh", Rules::QUICK));
    guest.handle.offer_update();
    guest.wait(400);
    guest.tap("Not now");
    guest.join(&host);
    assert_eq!(guest.dialog().as_deref(), Some("A new version is ready"));
}

#[test]
fn each_button_of_the_pages_home_screen_does_what_the_real_one_of_that_name_does() {
    let page = include_str!("../../web/page/index.html");
    let buttons: Vec<_> = page.split("name=\"way\" value=\"").skip(1).collect();
    assert_eq!(buttons.len(), 9);
    for button in buttons {
        let after = |mark| button.split_once(mark).unwrap().1.split('<').next().unwrap();
        let (english, vietnamese) = (after("lang=\"en\">"), after("lang=\"vi\">"));
        assert!(cangua_ui::VIETNAMESE.contains(&(english, vietnamese)), "{vietnamese}");
        let storage =
            || if english == "Continue" { seated(json!({}), CHOICE).1 } else { Memory::new() };
        let tapped = open(&storage()).tap(english).page();
        let app = open(&storage());
        app.handle.pick_on_home(button[..1].parse().unwrap());
        app.wait(400);
        assert!(app.screen() != Screen::Home && app.page() == tapped, "{english}");
    }
}
