//! Whoever is still at the table can finish the game.

use cangua_engine::{Level, Seat};
use cangua_records::Sitter;
use slint::platform::Key;

use super::*;
use crate::support::DESKTOP;

/// Plays `steps` tenths of a second.
fn play_a_while(phones: &[&Phone], steps: u32) {
    let taken = std::cell::Cell::new(0);
    play_until(phones, || taken.replace(taken.get() + 1) > steps);
}

#[test]
fn three_phones_and_a_watching_desktop_finish_though_one_leaves_and_one_changes_browser() {
    let family = family();
    let [host, leaver, mover] = family.gather(["Bà", "Tí", "Tèo"], Rules::QUICK);
    let link = host.link();
    host.tap("Start").wait(3000);
    play_a_while(&[&host, &leaver, &mover], 60);

    let desktop = family.phone("Ông", sprint());
    desktop.resize(DESKTOP);
    desktop.open_link(&link).tap("Only watch").wait(3000);
    assert_eq!(desktop.screen(), Screen::Table);

    leaver.tap("Pause").tap("Leave the table").tap("Leave the table").wait(1000);
    assert!(host.sees("Tí has left") && desktop.sees("Tí has left"));
    play_a_while(&[&host, &mover], 60);

    drop(mover);
    let browser = family.phone("Tèo", sprint());
    browser.open_link(&link).tap("Join").wait(3000);
    assert!(browser.sees("The game has started without you"));
    browser.tap("I am Tèo").wait(2000);
    assert_eq!(host.dialog().unwrap(), "Tèo would like to play on from another device");
    host.tap("Let them in").wait(2000);
    host.tap("Start").wait(3000);

    play_until(&[&host, &browser, &desktop], || {
        assert!(!desktop.is_asked());
        [&host, &browser, &desktop].iter().all(|device| device.screen() == Screen::Results)
    });
    host.wait(1000);
    let ([ours], [theirs]) = (&history(&host)[..], &history(&browser)[..]) else {
        panic!("one game each")
    };
    assert_eq!((ours.id(), ours.game()), (theirs.id(), theirs.game()));
    let marked = Seat::ALL.into_iter().filter(|&seat| ours.used_autopilot(seat));
    assert_eq!(marked.count(), 1);
    assert!(host.reach("Fair dice").sees("The game went to a new table after"));
    assert!(history(&desktop).is_empty(), "a game that was only watched is not kept");
    assert!(games::library(&leaver.storage).unfinished()[0].went_on_alone);
}

#[test]
fn two_who_are_awake_go_on_without_two_who_sleep_and_a_late_sleeper_is_pointed_there() {
    let family = family();
    let phones = family.seated(["Bà", "Tí", "Tèo", "Út"], Rules::QUICK);
    let all: Vec<&Phone> = phones.iter().collect();
    play_a_while(&all, 30);
    let (sleeper, rest) = in_turn(&all);
    [sleeper, rest[0]].iter().for_each(|phone| phone.network.set_offline(true));
    let awake = &rest[1..];
    awake[0].wait(12_000);
    assert!(awake[0].control("Let the computer stand in").is_none());
    awake[0].tap("Start a new table").tap("Start a new table").wait(2000);
    assert!(awake[1].sees("A new table, after"));
    assert!(awake[0].sees("If you start now, the computer plays for"));
    awake[0].tap("Start").wait(3000);
    play_a_while(awake, 50);

    sleeper.network.set_offline(false);
    sleeper.wait(12_000);
    assert!(sleeper.sees("has started a new table"));
    sleeper.tap("Go to the new table").wait(3000);
    awake[0].tap("Let them in").wait(2000);
    awake[0].tap("Start").wait(3000);
    play_until(awake, || sleeper.is_asked());
    play_to_the_end(&[awake[0], awake[1], sleeper]);
    assert_eq!(history(awake[1])[0].game(), history(sleeper)[0].game());
}

#[test]
fn a_game_on_one_phone_goes_on_with_several_and_counts_once() {
    let family = family();
    let host = family.phone("Bà", Rules::QUICK);
    let mut library = games::library(&host.storage);
    let players = ["Bà", "Tí"].map(|name| Sitter::Person(library.add_player(name, 1).ok()));
    let mut record = games::record(Rules::QUICK, &players, 5);
    for _ in 0..20 {
        let roll = record.roll();
        record.play(Level::Normal.choose(record.game().position(), roll)).unwrap();
    }
    library.keep(&mut record, games::TODAY);

    let host = family.open(kill(host));
    host.types("Bà").tap("Continue").tap("Pause").tap("Go on with several devices").tap("At home");
    let guest = family.phone("Tí", sprint());
    guest.join(&host);
    guest.tap("I am Tí").wait(1000);
    host.tap("Let them in").wait(1000);
    host.tap("Start").wait(3000);
    play_until(&[&host], || guest.is_asked());
    play_to_the_end(&[&host, &guest]);
    let [ours] = &history(&host)[..] else { panic!("one game") };
    assert_eq!((ours.id(), ours.game()), (record.id(), history(&guest)[0].game()));
    assert!(ours.game().plies().starts_with(record.game().plies()));
}

#[test]
fn guests_come_back_by_the_new_link_when_the_hubs_address_has_changed() {
    let family = family();
    let [host, guest] = family.seated(["Bà", "Tí"], Rules::QUICK);
    play_a_while(&[&host, &guest], 30);
    host.tap("Pause").press(Key::Back);
    host.network.addresses.replace(vec!["10.0.0.7:8377"]);
    host.tap("Continue").tap("Pause").tap("Show the invitation");
    guest.network.contacted.take();
    guest.open_link(&host.link()).wait(2000);
    assert_eq!(guest.network.contacted.take(), ["ws://10.0.0.7:8377/"]);
    (0..2).for_each(|_| _ = host.press(Key::Escape));
    play_to_the_end(&[&host, &guest]);
}

#[test]
fn the_last_one_at_a_table_is_told_and_finishes_alone() {
    let family = family();
    let [host, guest] = family.seated(["Bà", "Tí"], Rules::QUICK);
    play_until(&[&host, &guest], || guest.is_asked());
    // Its farewell waits for a signal, and outlives the app.
    guest.network.set_offline(true);
    guest.tap("Pause").tap("Leave the table").tap("Leave the table");
    let _guest = family.open(kill(guest));
    host.wait(5000);
    assert_eq!(host.prompt(), "Tí has left");
    host.tap("Finish on this device").tap("Finish here");
    play_to_the_end(&[&host]);
}
