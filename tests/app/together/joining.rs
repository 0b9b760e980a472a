use cangua::network::Hosting;
use slint::platform::Key;

use super::*;

const SENT: &str = "Bà invites you to play Cờ Cá Ngựa! http://192.168.1.20:8377/#table-";

#[test]
fn nothing_is_contacted_and_nothing_listens_until_it_is_asked_for() {
    let family = family();
    let [host, guest] = ["Bà", "Tí"].map(|name| family.phone(name, sprint()));
    host.tap("Play on several devices").wait(5000);
    assert!(host.network.contacted.take().is_empty() && !host.network.is_hub_open.get());
    host.tap("At home").tap("Share the invitation").tap("Close");
    assert!(host.network.is_hub_open.get() && host.platform.screen_on.get());
    assert!(host.platform.clipboard.borrow().starts_with(SENT));

    guest.handle.join(&host.platform.clipboard.borrow());
    guest.wait(5000);
    assert!(guest.network.contacted.take().is_empty());
    guest.tap("Join").wait(400);
    assert_eq!(guest.network.contacted.take(), ["ws://192.168.1.20:8377/"]);
    assert!(guest.sees("Waiting for the host to let you in") && guest.sees("Bà"));

    host.tap("Let Tí in").press(Key::Back);
    host.tap("Leave the table").wait(1500);
    assert!(!host.network.is_hub_open.get() && guest.sees("The host has closed the table"));
}

#[test]
fn a_table_far_apart_uses_the_public_server_only_once_it_is_picked() {
    let family = family();
    let host = family.phone("Bà", sprint());
    host.tap("Play on several devices").tap("Far apart").wait(400);
    assert!(host.sees("slow or down") && host.network.contacted.take().is_empty());
    host.tap("Use it");
    assert_eq!(host.network.contacted.take(), ["wss://test.mosquitto.org:8081/"]);
    host.press(Key::Back);
    host.tap("Leave the table").reach("Settings").tap("Server for playing far apart");

    host.platform.typed_name.take();
    host.tap("Type an address").type_text("mqtt://nha.example");
    assert!(host.tap("Save").sees("starts with wss:// or ws://"));
    host.tap("Cancel").tap("Server for playing far apart").tap("Type an address");
    host.type_text("foo");
    assert!(host.tap("Save").sees("A server's address looks like"));
    host.tap("Cancel");
    host.types(" Nha.example:8884 ")
        .tap("Server for playing far apart")
        .tap("Type an address")
        .press(Key::Back);
    let host = family.open(host.storage.clone());
    host.tap("Play on several devices").tap("Far apart");
    assert_eq!(host.network.contacted.take(), ["wss://nha.example:8884/"]);
    assert!(host.link().starts_with("table-") && host.sees("to paste into their game"));
}

#[test]
fn each_thing_that_keeps_a_guest_out_is_named() {
    let family = family();
    let host = family.phone("Bà", sprint());
    host.tap("Play on several devices").tap("At home");
    let link = host.link();
    let try_with = |text: &str| {
        let guest = family.phone("Út", sprint());
        if guest.open_link(text).page() == "invitation" {
            guest.tap("Join").wait(400);
        }
        guest
    };
    assert!(try_with("hello").sees("That is not an invitation"));
    assert!(try_with(&link[..70]).sees("cut short or mistyped"));
    let unwanted = try_with(&link);
    host.tap("Turn Út away");
    assert!(unwanted.sees("The host has not let you in"));
    unwanted.network.set_offline(true);

    let guests = [(); 3].map(|()| {
        let guest = try_with(&link);
        host.let_in();
        guest
    });
    let late = try_with(&link);
    assert!(late.sees("The table is full"));
    host.tap("Start").wait(4000);
    assert!(late.sees("The game has started without you"));

    drop((host, guests));
    family.broker.retained.take();
    let later = try_with(&link);
    later.wait(9000);
    assert!(later.sees("The invitation is old"));
    later.network.set_offline(true);
    later.wait(400);
    assert!(later.sees("192.168.1.20:8377 cannot be reached (no signal)"));
    assert!(later.sees("turn mobile data off"));
}

#[test]
fn a_host_who_merely_opens_another_link_keeps_the_table() {
    let family = family();
    let [host, guest] = family.gather(["Bà", "Tí"], sprint());
    let [other] = family.gather(["Cô"], sprint());
    assert!(host.open_link(&other.link()).sees("Cô invites you"));
    host.press(Key::Back);
    host.tap("Start").wait(3000);
    assert_eq!(guest.screen(), Screen::Table);
}

#[test]
fn a_knock_takes_the_place_of_start_wherever_the_host_has_scrolled() {
    let family = family();
    let [host, _guest] = family.gather(["Bà", "Tí"], sprint());
    host.scroll(-2000.0);
    family.phone("Út", sprint()).join(&host);
    assert!(host.sees("Út is at the door") && host.control("Start").is_none());
}

#[test]
fn a_host_can_copy_the_link_and_pick_another_address() {
    let family = family();
    let host = family.phone("Bà", sprint());
    host.network.addresses.borrow_mut().push("192.168.68.4:8377");
    host.tap("Play on several devices").tap("At home");
    host.tap("Try another address").tap("192.168.68.4:8377").tap("Copy the link");
    let copied = host.platform.clipboard.take();
    assert!(copied == host.link() && copied.starts_with("http://192.168.68.4:8377/#table-"));
}

#[test]
fn a_device_says_when_it_cannot_host_at_home() {
    let phone = family().phone("Bà", sprint());
    let open_with = |hosting| {
        phone.network.hosting.set(hosting);
        phone.handle.resume();
        phone.wait(0);
    };
    phone.tap("Play on several devices");
    open_with(Hosting::No);
    assert!(phone.sees("someone with the Android or desktop app"));
    open_with(Hosting::WithoutSite);
    assert!(phone.sees("This build has no web version"));
    phone.network.set_offline(true);
    phone.tap("At home").wait(400);
    assert!(phone.sees("turn this device's hotspot on"));
}

#[test]
fn a_pasted_message_joins_and_one_phone_can_seat_two() {
    let family = family();
    let [host, guest] = ["Bà", "Tí"].map(|name| family.phone(name, sprint()));
    host.tap("Play on several devices").tap("At home");
    guest.tap("Play on several devices").tap("Your name");
    guest.types("Tèo").tap("Another player here");
    guest
        .types(&format!("Vào chơi nhé {} nhanh lên", host.link()))
        .tap("Paste an invitation")
        .wait(400);
    guest.tap("Join").wait(400);
    host.tap("Let Tí, Tèo in")
        .tap("Blue seat")
        .tap("Hard computer")
        .tap("House rules")
        .tap("Two dice");
    assert!(["Tèo", "Hard computer", "Two dice", "No hints"].iter().all(|text| guest.sees(text)));
}

#[test]
fn a_name_from_elsewhere_stays_text() {
    let family = family();
    let name = "{name} <b>@tr(\"x\")</b> ../x";
    let [host, guest] = family.seated(["Bà", name], sprint());
    play_to_the_end(&[&host, &guest]);
    assert!(host.sees(name));
    assert!(games::library(&host.storage).roster().find(name).is_some());
}
