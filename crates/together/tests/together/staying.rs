//! The three ways in which those who stay can finish: absences, new tables and autopilot.

use cangua_engine::{BySeat, Seat};
use cangua_together::{
    Controller, Device, GameKey, GameSoFar, Heard, Occupant, Presence, Refusal, RoomStatus,
    Visibility, Wish,
};

use crate::room::{Room, riders};

/// Every order of leaver and sleeper, at each device's turn.
#[test]
fn after_one_of_four_has_left_two_go_on_without_a_sleeper_and_without_a_new_table() {
    for (leaver, sleeper, author) in
        (0..64).map(|n| (n % 4, n / 4 % 4, n / 16)).filter(|(a, b, _)| a != b)
    {
        let mut room = Room::playing(4);
        room.play_while(|room| room.author(0) != author);
        room.off.push(sleeper);
        room.devices[leaver].leave();
        room.seconds(11);
        let awake: Vec<usize> = (0..4).filter(|at| ![leaver, sleeper].contains(at)).collect();
        room.play_turns(awake[0], 12);
        room.devices[awake[0]].stand_in(sleeper as u8);
        room.talk();
        let turns = room.ledger(awake[1]).game().plies().len();
        room.play_turns(awake[1], 12);
        assert_eq!(
            room.ledger(awake[1]).game().plies().len(),
            turns + 12,
            "{leaver} {sleeper} {author}"
        );
    }
}

#[test]
fn a_silent_device_can_be_marked_away_on_anothers_turn() {
    let mut room = Room::playing(4);
    let silent = (room.author(0) + 2) % 4;
    room.off.push(silent);
    room.seconds(11);
    let asker = (silent + 1) % 4;
    assert!(!room.ledger(asker).is_away(silent as u8), "nobody has asked");
    room.devices[asker].stand_in(silent as u8);
    room.talk();
    assert!(
        room.ledger(asker).is_away(silent as u8) && room.ledger(asker).game().plies().is_empty()
    );
}

#[test]
fn a_patient_device_agrees_to_a_stand_in_only_after_its_own_time() {
    let mut room = Room::playing(3);
    let silent = room.author(0);
    let [hasty, patient] = [1, 2].map(|step| (silent + step) % 3);
    room.devices[patient].set_patience(30);
    room.off.push(silent);
    for is_away in [false, true] {
        room.seconds(17);
        room.devices[hasty].stand_in(silent as u8);
        room.talk();
        assert_eq!(room.ledger(hasty).is_away(silent as u8), is_away);
    }
}

#[test]
fn a_farewell_made_offline_is_sent_after_a_restart_until_the_broker_has_it() {
    let mut room = Room::playing(3);
    room.devices[2].leave();
    room.saved[2] = room.devices[2].unsaved().unwrap().text;
    room.off.push(2);
    room.seconds(20);
    assert!(!room.devices[2].has_said_farewell());
    room.restart(2);
    assert!(room.devices[2].has_said_farewell());
    room.retained.clear();
    room.restart(0);
    assert_eq!(room.devices[0].presence(room.devices[0].plan().unwrap(), 2), Presence::Gone);
    room.finish(&[0, 1]);
}

#[test]
fn two_of_four_reseat_and_a_latecomer_is_pointed_to_their_table_and_let_in() {
    let mut room = Room::playing(4);
    room.play_while(|room| room.ledger(0).game().plies().len() < 20 || room.author(0) != 0);
    room.seconds(4);
    let (before, roll) = (room.ledger(2).game().clone(), room.devices[2].play().unwrap().roll());
    let key = room.devices[2].plan().unwrap().game_key();
    room.off = vec![0, 1];
    room.seconds(11);
    assert!(room.devices[2].awaited() == [0] && !room.devices[2].can_stand_in(0));
    room.devices[2].reseat();
    room.talk();
    room.devices[2].start(5);
    room.talk();
    let play = room.devices[3].play().unwrap();
    assert_eq!((play.plan().device_count(), play.plan().game_key()), (2, key));
    assert_eq!((room.ledger(3).game(), play.roll()), (&before, roll));
    room.play_turns(3, 20);

    room.restart(1);
    assert!(room.devices[1].later_table().is_some());
    room.devices[1].agree();
    room.seconds(2);
    assert_eq!(room.ledger(1).game(), room.ledger(3).game(), "it watches meanwhile");
    let request = room.devices[3].join_requests().remove(0);
    assert_eq!(request.seats, [Seat::Yellow]);
    room.devices[3].admit(request.tag);
    room.talk();
    room.devices[3].start(9);
    room.talk();
    assert_eq!(room.ledger(1).player(Seat::Yellow), Controller::Person);
    room.finish(&[1, 2, 3]);
    assert!(room.ledger(1).game().plies().starts_with(before.plies()) && room.devices[1].has_sat());
}

#[test]
fn a_new_table_starts_from_the_furthest_copy_whoever_hosts_it() {
    let mut room = Room::playing(3);
    room.off.push(0);
    room.seconds(11);
    room.devices[1].stand_in(0);
    room.talk();
    room.play_turns(1, 30);
    let before = room.ledger(1).game().clone();
    room.devices[0].reseat();
    room.off.clear();
    room.seconds(4);
    room.devices[0].start(0);
    room.talk();
    assert!(
        (0..3)
            .all(|at| room.ledger(at).game() == &before
                && room.devices[at].plan().unwrap().round == 1)
    );
    room.finish(&[0, 1, 2]);
}

#[test]
fn of_two_new_tables_started_at_once_everyone_goes_to_one() {
    let mut room = Room::playing(4);
    room.devices[1..3].iter_mut().for_each(Device::reseat);
    room.talk();
    room.devices.iter_mut().for_each(|device| device.start(0));
    room.talk();
    assert_eq!(room.devices[0].play().unwrap().plan().device_count(), 4);
    room.finish(&[0, 1, 2, 3]);
}

#[test]
fn someone_who_changes_browser_takes_their_seat_over_with_the_first_link() {
    let mut room = Room::playing(2);
    room.play_turns(0, 10);
    room.devices[1].set_visibility(Visibility::Hidden);
    let other = room.ask_to_join(1);
    assert_eq!(room.devices[other].status(), RoomStatus::Refused(Refusal::Started));
    room.devices[other].set_wish(Wish::Seats(vec![Seat::Yellow]));
    room.seconds(1);
    let tag = room.devices[0].join_requests()[0].tag;
    room.devices[0].admit(tag);
    room.talk();
    room.devices[0].start(0);
    room.talk();
    assert!(room.devices[1].later_table().is_some());
    room.finish(&[0, other]);
}

#[test]
fn a_game_from_one_device_goes_on_with_several() {
    let mut room = Room::playing(3);
    room.play_turns(0, 20);
    let (game, plan) = (room.ledger(0).game().clone(), room.devices[0].plan().unwrap().clone());
    let seats = BySeat::from_fn(|seat| {
        plan.device_of(seat).map(|_| Occupant::Person(0, riders(1).remove(0)))
    });
    let so_far = GameSoFar::new(GameKey { origin: 7, copy: 0 }, 3, &game, None, |_| false);

    let mut room = Room::open(1);
    let broker = "ws://broker".parse().unwrap();
    room.devices[0] =
        Device::host_game([0; 32], broker, plan.terms, riders(1), (seats, so_far)).unwrap();
    room.devices[0].set_admits_all(true);
    let guest = room.watch();
    room.devices[guest].set_wish(Wish::Seats(vec![Seat::Green]));
    room.seconds(1);
    room.devices[0].start(0);
    room.talk();
    assert_eq!(room.devices[0].plan().unwrap().riders(0).count(), 2);
    room.finish(&[0, guest]);
    assert!(room.ledger(guest).game().plies().starts_with(game.plies()));
}

#[test]
fn a_countdown_hands_a_seat_to_its_own_computer_unless_the_phone_is_touched() {
    let mut room = Room::playing(2);
    let (idle, other) = (room.author(0), 1 - room.author(0));
    let player = |room: &Room| room.devices[idle].task().unwrap().player;
    room.devices[other].start_countdown();
    room.seconds(19);
    assert_eq!(room.devices[other].countdown(), Some(2));
    room.devices[idle].touch();
    room.devices[other].start_countdown();
    room.seconds(30);
    assert_eq!((room.devices[other].countdown(), player(&room)), (None, Controller::Person));

    room.devices[other].start_countdown();
    room.seconds(21);
    assert_eq!(player(&room), Controller::StandIn);
    room.finish(&[0, 1]);
    let seat = room.devices[0].plan().unwrap().riders(idle as u8).next().unwrap().0;
    let moves = room
        .ledger(other)
        .game()
        .history()
        .enumerate()
        .filter(|(_, (_, turn))| turn.moved.is_some());
    assert!(
        { moves }.all(|(at, (_, turn))| room.ledger(other).stood_in(at) == (turn.seat == seat))
    );
}

#[test]
fn only_the_device_in_turn_is_nudged_and_not_too_often() {
    let mut room = Room::playing(4);
    let author = room.author(0);
    for second in 0..15 {
        room.devices[(author + 1 + second % 3) % 4].nudge();
        room.seconds(1);
    }
    for (at, device) in room.devices.iter_mut().enumerate() {
        assert_eq!(device.take_heard(), vec![Heard::Nudge; if at == author { 2 } else { 0 }]);
    }
}

#[test]
fn a_rematch_is_not_on_offer_from_one_who_has_gone_and_goes_ahead_without_one_who_declined() {
    let mut room = Room::playing(4);
    room.finish(&[0, 1, 2, 3]);
    room.devices[3].rematch();
    room.talk();
    assert_eq!(room.devices[1].rematch_asked_by(), Some(Some(3)));
    room.devices[3].leave();
    room.talk();
    assert_eq!(room.devices[1].rematch_asked_by(), None);
    room.devices[2].decline_rematch();
    room.devices[..2].iter_mut().for_each(Device::rematch);
    room.talk();
    assert!(room.devices[0].has_declined(room.devices[0].plan().unwrap(), 2));
    room.devices[0].start(0);
    room.talk();
    assert_eq!(room.devices[1].play().unwrap().plan().device_count(), 2);
    assert!(room.ledger(2).is_over());
}

#[test]
fn a_guest_who_was_sent_away_cannot_follow_the_rematch_and_one_who_slept_can() {
    let mut room = Room::of(3);
    let old = room.devices[0].invitation().clone();
    room.devices[0].dismiss(2);
    room.devices[0].start(0);
    let snoop = room.watch();
    room.seconds(2);
    room.finish(&[0, 1, snoop]);
    room.off.push(1);
    room.devices[0].rematch();
    room.talk();
    room.retained.clear();
    room.restart(0);
    room.restart(1);
    room.devices[1].rematch();
    room.seconds(4);
    room.devices[0].start(0);
    room.seconds(4);
    assert!(!room.ledger(1).is_over() && room.devices[1].invitation().room() != old.room());
    assert!(
        room.ledger(snoop).is_over() && room.devices[snoop].refusal() == Some(Refusal::Replaced)
    );
}
