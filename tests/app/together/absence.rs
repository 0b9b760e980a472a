use cangua_engine::Seat;
use cangua_records::{Storage, StorageError};
use cangua_ui::TableAdapter;
use slint::Model;
use slint::platform::Key;

use super::*;

#[test]
fn a_phone_that_was_killed_returns_by_itself_and_one_that_left_returns_from_continue() {
    let family = family();
    let [host, guest] = family.seated(["Bà", "Tí"], Rules::QUICK);
    play_until(&[&host, &guest], || guest.choices().len() > 1);
    let (choices, storage) = (guest.choices(), kill(guest));
    host.wait(12_000);
    assert_eq!(host.prompt(), "Tí has dropped out");
    assert!(host.control("Let the computer stand in").is_none(), "two devices need each other");

    let guest = family.open(storage);
    guest.wait(1000);
    guest.tap("Roll").wait(1000);
    assert_eq!(guest.choices(), choices, "the roll is the same");

    host.tap("Pause").press(Key::Back);
    host.wait(1500);
    assert!(!host.network.is_hub_open.get());
    let host = family.open(kill(host));
    host.wait(3000);
    assert!(host.screen() == Screen::Home && host.network.contacted.take().is_empty());
    host.tap("Continue");
    assert!(host.network.is_hub_open.get());
    play_to_the_end(&[&host, &guest]);
    assert_eq!(history(&host)[0].game(), history(&guest)[0].game());

    let guest = family.open(kill(guest));
    guest.wait(1000);
    assert_eq!((guest.screen(), history(&guest).len()), (Screen::Results, 1));
}

#[test]
fn the_computer_stands_in_for_a_sleeping_phone_until_it_wakes() {
    let family = family();
    let phones = family.seated(["Bà", "Tí", "Tèo"], Rules::SHORT);
    let all: Vec<&Phone> = phones.iter().collect();
    let (sleeper, awake) = in_turn(&all);
    sleeper.handle.suspend();
    sleeper.wait(100);
    sleeper.network.set_offline(true);
    awake[0].wait(12_000);
    let plates = || awake[1].adapter::<TableAdapter>().get_seats();
    let seat = plates().iter().position(|plate| plate.absent).unwrap();
    assert!(awake[1].prompt().ends_with("has dropped out"));
    awake[0].tap("Let the computer stand in");
    assert!(plates().row_data(seat).unwrap().computer);
    let steps = std::cell::Cell::new(0);
    play_until(&awake, || steps.replace(steps.get() + 1) > 200);

    sleeper.network.set_offline(false);
    sleeper.handle.resume();
    play_until(&all, || sleeper.is_asked() && !plates().row_data(seat).unwrap().computer);
    play_to_the_end(&all);
    for phone in &phones {
        let marks = Seat::ALL.map(|seat| history(phone)[0].used_autopilot(seat));
        assert_eq!(marks, std::array::from_fn(|at| at == seat));
    }
}

#[test]
fn a_move_made_offline_gives_way_to_the_computers() {
    let family = family();
    let phones = family.seated(["Bà", "Tí", "Tèo"], Rules::QUICK);
    let all: Vec<&Phone> = phones.iter().collect();
    for last in [true, false] {
        play_until(&all, || phones[1].choices().len() > 1);
        phones[1].network.set_offline(true);
        phones[1].wait(400);
        let choices = phones[1].choices();
        phones[1].tap(&choices[if last { choices.len() - 1 } else { 0 }]).wait(12_000);
        phones[0].tap("Let the computer stand in").wait(3000);
        phones[1].network.set_offline(false);
        phones[1].wait(12_000);
        let horses = |phone: &Phone| -> Vec<_> {
            phone.adapter::<TableAdapter>().get_seats().iter().map(|plate| plate.horses).collect()
        };
        assert_eq!(horses(&phones[1]), horses(&phones[0]));
    }
}

#[test]
fn nothing_is_sent_while_it_cannot_be_saved() {
    let family = family();
    let [host, guest] = family.seated(["Bà", "Tí"], Rules::QUICK);
    play_until(&[&host, &guest], || guest.choices().len() > 1);
    guest.wait(2000);
    guest.storage.fail_with(Some(StorageError::Full));
    guest.tap(&guest.choices()[0]).wait(3000);
    assert_eq!(host.prompt(), "Tí is thinking…");
    guest.tap("Roll");
    assert!(guest.sees("Nothing is sent until it is saved: there is no space left"));
    guest.storage.fail_with(None);
    play_to_the_end(&[&host, &guest]);
}

#[test]
fn a_device_that_plays_a_turn_twice_is_named_and_the_game_can_be_finished_alone() {
    let family = family();
    let [host, guest] = family.seated(["Bà", "Tí"], Rules::QUICK);
    play_until(&[&host, &guest], || guest.choices().len() > 1);
    guest.wait(2000);
    let (before, choices) = (guest.storage.read("table.json").unwrap().unwrap(), guest.choices());
    let retained = family.broker.retained.borrow().clone();
    guest.tap(&choices[0]).wait(1000);
    // Its storage and the broker both go back, so nothing reminds it of the move.
    let storage = kill(guest);
    storage.write("table.json", &before).unwrap();
    family.broker.retained.replace(retained);
    host.network.set_offline(true);
    let cheat = family.open(storage);
    cheat.wait(1000);
    cheat.tap("Roll").wait(1000);
    cheat.tap(&choices[1]);
    host.network.set_offline(false);
    play_until(&[&host], || host.sees("Tí's device sent two moves for one turn"));

    host.wait(400);
    host.tap("Finish on this device").tap("Finish here");
    assert_eq!(games::library(&host.storage).saved_room(), None);
    play_to_the_end(&[&host]);
    let copy = &history(&host)[0];
    assert!(copy.id().is_copy() && !copy.is_shared() && copy.used_autopilot(Seat::Yellow));
    assert!(host.reach("Fair dice").sees("2 devices checked the first rolls"));
    (0..2).for_each(|_| _ = host.press(Key::Back));
    assert!(host.reach("Games").sees("Begun on 2 devices, continued on one"));
}

#[test]
fn a_seat_is_given_up_only_once_another_table_has_given_one_and_its_game_is_kept() {
    let family = family();
    let [host, guest] = family.seated(["Bà", "Tí"], Rules::QUICK);
    let other = family.phone("Cô", sprint());
    other.tap("Play on several devices").tap("At home");
    let knock = |guest: &Phone| {
        guest.join(&other);
        assert_eq!(guest.dialog().unwrap(), "Leave your other table?");
        guest.tap("Go on").wait(400);
    };
    knock(&guest);
    other.tap("Turn Tí away");
    let guest = family.open(kill(guest));
    guest.tap("Continue");
    play_until(&[&host, &guest], || guest.choices().len() > 1);

    knock(&guest);
    other.let_in();
    host.wait(1000);
    assert_eq!(host.prompt(), "Tí has left");
    assert!(games::library(&guest.storage).unfinished()[0].went_on_alone);
}

#[test]
fn a_second_window_takes_the_seat_over_and_the_first_says_so() {
    let family = family();
    let [host, first] = family.seated(["Bà", "Tí"], sprint());
    let second = family.open(first.storage.clone());
    second.wait(5000);
    assert_eq!(first.dialog().unwrap(), "The table is open in another window");
    play_to_the_end(&[&host, &second]);
}

#[test]
fn a_seats_secrets_are_never_exported() {
    let family = family();
    let [host, _guest] = family.seated(["Bà", "Tí"], sprint());
    let library = games::library(&host.storage);
    let (secrets, export) = (library.saved_room().unwrap().device, library.export_text());
    assert!(export.contains("Bà") && !export.contains(&secrets[..20]));
}
