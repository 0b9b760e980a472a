use cangua_engine::Seat;
use cangua_records::Sitter;
use cangua_ui::{BoardAdapter, ResultsAdapter, TableAdapter};
use slint::Model;
use slint::platform::Key;

use super::*;

#[test]
fn a_whole_game_enters_each_history_once_and_a_rematch_keeps_the_room() {
    let family = family();
    let [host, guest] = family.gather(["Bà", "Tí"], Rules::QUICK);
    host.tap("Green seat").tap("Normal computer").tap("Start").wait(400);
    play_to_the_end(&[&host, &guest]);
    let ([ours], [theirs]) = (&history(&host)[..], &history(&guest)[..]) else {
        panic!("one game each")
    };
    assert_eq!(
        (ours.id(), ours.game(), ours.sitters()),
        (theirs.id(), theirs.game(), theirs.sitters())
    );
    assert!(ours.is_shared() && matches!(ours.sitters()[Seat::Green], Sitter::Computer(_)));
    for (phone, own, other) in [(&host, "Bà", "Tí"), (&guest, "Tí", "Bà")] {
        let badges: String = phone
            .adapter::<ResultsAdapter>()
            .get_badges()
            .iter()
            .map(|b| b.detail.to_string())
            .collect();
        assert!(phone.sees(other) && badges.contains(own) && !badges.contains(other), "{badges}");
    }
    assert!(guest.reach("Fair dice").sees("2 devices checked every roll"));
    guest.press(Key::Back);

    assert!(guest.tap("Rematch").sees("Waiting for the host to want a rematch"));
    host.wait(1000);
    assert_eq!(host.dialog().unwrap(), "Tí would like a rematch");
    host.tap("Rematch").tap("Start").wait(400);
    play_to_the_end(&[&host, &guest]);
    assert_eq!((history(&host).len(), history(&guest).len()), (2, 2));

    for phone in [&host, &guest] {
        phone.press(Key::Back);
        assert_eq!(games::library(&phone.storage).saved_room(), None);
    }
    assert!(family.broker.retained.borrow().is_empty());
    let mut library = games::library(&host.storage);
    library.import_bytes(games::library(&guest.storage).export_text().as_bytes()).unwrap();
    assert_eq!((library.finished().len(), library.players().len()), (2, 2));
    assert!(host.reach("Games").sees("On 2 devices"));
}

#[test]
fn the_others_are_told_who_wants_no_rematch_and_an_offer_goes_with_whoever_made_it() {
    let family = family();
    let [host, asker, decliner] = family.seated(["Bà", "Tí", "Tèo"], sprint());
    play_to_the_end(&[&host, &asker, &decliner]);
    asker.tap("Rematch").wait(2000);
    decliner.tap("No, thank you");
    play_until(&[&asker], || asker.sees("Tèo wants no rematch"));
    assert_eq!(host.dialog().unwrap(), "Tí would like a rematch");
    asker.press(Key::Back);
    asker.tap("Leave the table");
    play_until(&[&host], || host.sees("Tí has left"));
    assert_eq!(host.dialog(), None);
}

#[test]
fn only_the_device_in_turn_can_roll_and_the_others_see_it_choose() {
    let family = family();
    let [host, guest] = family.seated(["Bà", "Tí"], Rules::QUICK);
    let (awaited, rest) = in_turn(&[&host, &guest]);
    let (waiting, before) = (rest[0], awaited.prompt());
    assert!(waiting.prompt().starts_with("Waiting for"));
    waiting.tap("Roll").tap_board(7.5, 7.5);
    assert_eq!(awaited.prompt(), before);

    play_until(&[&host, &guest], || !host.choices().is_empty());
    host.wait(2000);
    let dice = |phone: &Phone| phone.adapter::<TableAdapter>().get_dice().row_data(0).unwrap().art;
    assert_eq!((guest.prompt().as_str(), dice(&guest)), ("Bà is thinking…", dice(&host)));
    assert!(guest.choices().is_empty());
}

#[test]
fn hints_are_the_tables_to_allow_and_are_marked_on_every_device() {
    let family = family();
    let [host, guest] = family.gather(["Bà", "Tí"], Rules::QUICK);
    games::set(&guest.storage, serde_json::json!({ "hints": true, "speed": "gallop" }));
    let guest = family.open(kill(guest));
    guest.wait(4000);
    host.tap("Start").wait(400);
    assert!(guest.screen() == Screen::Table && guest.control("Hint").is_none());

    let [host, guest] = family.gather(["Bà", "Tí"], Rules::QUICK);
    host.tap("Allow hints").tap("Start").wait(400);
    play_until(&[&host, &guest], || guest.choices().len() > 1);
    guest.wait(400);
    assert!(guest.tap("Hint").sees("is best"));
    play_to_the_end(&[&host, &guest]);
    assert_eq!(
        [Seat::Red, Seat::Yellow].map(|seat| history(&host)[0].used_hints(seat)),
        [false, true]
    );
}

#[test]
fn a_cheer_reaches_the_other_horses_unless_it_is_muted() {
    let family = family();
    let [host, guest] = family.seated(["Bà", "Tí"], sprint());
    let bubble = || host.adapter::<BoardAdapter>().get_bubble();
    guest.tap("Cheer").tap("Mind that tail!");
    assert_eq!(
        (bubble().text.as_str(), bubble().seat),
        ("Mind that tail!", Seat::Yellow.index() as i32)
    );
    host.tap("Pause").tap("Cheers and taunts").press(Key::Escape);
    host.wait(3000);
    guest.tap("Cheer").tap("Good game!");
    assert_eq!(bubble().text, "");
}

#[test]
fn the_table_stops_after_the_winner_once_those_still_racing_agree() {
    let family = family();
    let phones = family.seated(["Bà", "Tí", "Tèo"], sprint());
    let all: Vec<&Phone> = phones.iter().collect();
    let is_won =
        |phone: &Phone| phone.adapter::<TableAdapter>().get_seats().iter().any(|seat| seat.crowned);
    play_until(&all, || is_won(&phones[0]));
    phones[0].wait(4000);
    let winner = phones[0].dialog().unwrap();
    let racing: Vec<&Phone> = (all.iter().zip(["Bà", "Tí", "Tèo"]))
        .filter_map(|(phone, name)| (!winner.starts_with(name)).then_some(*phone))
        .collect();
    racing[0].tap("Play on");
    racing[1].tap("Stop here").wait(1000);
    assert!(racing[0].dialog().unwrap().ends_with("would like to stop here"));
    racing[0].tap("Stop here").wait(1000);
    for phone in &phones {
        assert_eq!((phone.screen(), phone.dialog()), (Screen::Results, None));
        assert!(history(phone)[0].game().position().is_stopped());
    }
}

#[test]
fn a_newcomer_with_the_name_of_a_player_here_is_asked_about() {
    let family = family();
    let [host, guest] = family.seated(["Bà", "Tí"], sprint());
    games::library(&host.storage).add_player("tí", 1).unwrap();
    play_to_the_end(&[&host, &guest]);
    assert_eq!((host.dialog().as_deref(), guest.dialog()), (Some("Is that the same tí?"), None));
    assert_eq!(games::library(&host.storage).players().len(), 3);
    host.tap("The same person");
    assert_eq!(games::library(&host.storage).players().len(), 2);
}

#[test]
fn with_the_dice_apart_both_phones_and_their_computer_keep_one_game_through_a_kill() {
    let family = family();
    let [host, guest] = family.gather(["Bà", "Tí"], crate::apart::apart(Rules::SHORT));
    host.tap("Green seat").tap("Normal computer").tap("Start").wait(400);
    play_until(&[&host, &guest], || guest.sees("is left to play."));
    let between = guest.choices();
    let guest = family.open(kill(guest));
    guest.wait(3000);
    assert_eq!(guest.choices(), between);
    play_to_the_end(&[&host, &guest]);
    let [ours, theirs] = [&host, &guest].map(|phone| history(phone)[0].game().clone());
    assert!(ours == theirs && ours.turn_count() < ours.plies().len());
}
