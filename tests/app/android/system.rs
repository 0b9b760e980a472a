use cangua_engine::Rules;
use cangua_records::{Memory, Storage};
use cangua_ui::Screen;
use serde_json::json;
use slint::platform::Key;

use super::report;
use crate::support::family::{Family, play_until};

fn family() -> Family {
    Family::new("en", 1.0, "light")
}

#[test]
fn a_phone_stays_connected_while_others_need_it_and_no_longer() {
    let (family, mut rules) = (family(), Rules::QUICK);
    rules.horses = cangua_engine::HorseCount::One;
    assert!(
        !family.phone("Tí", rules).tap("Play on several devices").platform.is_kept_connected.get()
    );
    let [host, guest] = family.gather(["Ánh", "Minh"], rules);
    let are_kept = || [&host, &guest].map(|phone| phone.platform.is_kept_connected.get());
    host.handle.suspend();
    host.wait(5000);
    assert_eq!(are_kept(), [true, true]);
    host.handle.resume();
    host.wait(4000);
    host.tap("Start").wait(3000);
    play_until(&[&host, &guest], || {
        [&host, &guest].iter().all(|it| it.screen() == Screen::Results)
    });
    host.wait(2000);
    assert_eq!(are_kept(), [true, false]);
    host.press(Key::Back);
    assert_eq!((host.screen(), are_kept()), (Screen::Home, [false, false]));
}

#[test]
fn an_invitation_opens_from_a_link_or_a_shared_message() {
    let family = family();
    let [host] = family.gather(["Ánh"], Rules::QUICK);
    let link = host.link();
    let code = link.split_once('#').unwrap().1;
    for text in [format!("cangua://join/{code}"), link.clone(), format!("Vào chơi nhé!\n{link} 🐴")]
    {
        let guest = family.phone("Minh", Rules::QUICK);
        report(&guest, json!({ "kind": "invitation", "text": text }));
        guest.wait(400);
        assert!(guest.page() == "invitation" && guest.sees("Ánh"), "{text}");
        assert!(guest.network.contacted.borrow().is_empty());
    }
}

#[test]
fn an_address_is_not_typed_as_a_name() {
    let phone = family().phone("Ánh", Rules::QUICK);
    let is_address = |app: &crate::support::TestApp| app.platform.asked_for_address.get();
    assert!(!is_address(phone.tap("Play on several devices").tap("Your name")));
    phone.press(Key::Back);
    phone.types("wss://example.org/mqtt");
    assert!(is_address(
        phone.tap("Settings").tap("Server for playing far apart").tap("Type an address")
    ));
}

#[test]
fn no_backup_holds_the_secrets_of_a_seat() {
    let family = family();
    let [host, guest] = family.seated(["Ánh", "Minh"], Rules::QUICK);
    guest.network.set_offline(true);
    guest.tap("Pause").tap("Leave the table").tap("Leave the table");
    let damaged: Memory = host.storage.clone();
    drop(host);
    let whole = damaged.entries();
    let seat = &whole["table.json"];
    damaged.write("table.json", &seat[..seat.len() - 9]).unwrap();
    family.open(damaged.clone());

    let entries = [whole, damaged.entries(), guest.storage.entries()].into_iter().flatten();
    let secret = entries
        .filter(|(_, bytes)| String::from_utf8_lossy(bytes).contains("\"device\":"))
        .map(|(name, _)| name);
    // On disk an entry has a spare, and is in the draft while it is being written.
    let with_spare = |name: String| {
        let spare = (!name.starts_with("damaged/")).then(|| format!("spare/{name}"));
        [name].into_iter().chain(spare)
    };
    let secret: Vec<_> = secret.flat_map(with_spare).chain(["draft.tmp".into()]).collect();
    assert!(secret.len() >= 6, "{secret:?}");
    let older = include_str!("../../../android/res/xml/backup.xml");
    let newer = include_str!("../../../android/res/xml/extraction.xml");
    let (cloud, transfer) = newer.split_once("<device-transfer>").unwrap();
    for (rules, name) in
        [older, cloud, transfer].iter().flat_map(|it| secret.iter().map(move |name| (it, name)))
    {
        let is_excluded =
            |path| rules.contains(&format!("<exclude domain=\"file\" path=\"{path}\" />"));
        assert!(is_excluded(&**name) || is_excluded(name.split('/').next().unwrap()), "{name}");
    }
}
