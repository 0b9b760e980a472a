//! Devices with no seat.

use cangua_engine::Seat;
use cangua_together::{Cheer, Heard, MAX_WATCHERS, Refusal, RoomStatus};

use crate::room::Room;

#[test]
fn a_watcher_that_comes_in_mid_game_keeps_up_through_a_gap_and_the_hosts_leaving() {
    let mut room = Room::playing(3);
    room.play_turns(0, 20);
    let watcher = room.watch();
    assert_eq!(room.ledger(watcher).game(), room.ledger(0).game());
    room.play_turns(0, 5);
    assert_eq!(room.ledger(watcher).game(), room.ledger(0).game());

    room.off.push(watcher);
    room.play_turns(0, 20);
    room.devices[0].leave();
    room.seconds(4);
    room.restart(watcher);
    assert_eq!(room.ledger(watcher).game(), room.ledger(1).game());
    room.finish(&[1, 2, watcher]);
    assert!(!room.devices[watcher].has_sat() && room.devices[watcher].task().is_none());
}

#[test]
fn a_watcher_is_answered_though_the_first_device_has_only_just_died() {
    let mut room = Room::playing(3);
    room.off.push(0);
    let watcher = room.watch();
    room.seconds(4);
    assert_eq!(room.devices[watcher].status(), RoomStatus::Playing);
}

#[test]
fn sixteen_watch_and_cheer_and_the_next_is_told_that_there_is_no_room() {
    let mut room = Room::playing(2);
    let watchers: Vec<usize> = (0..=MAX_WATCHERS).map(|_| room.watch()).collect();
    room.seconds(2);
    let (&last, rest) = watchers.split_last().unwrap();
    assert_eq!(room.devices[last].status(), RoomStatus::Refused(Refusal::TooManyWatchers));
    let cheer = Cheer { seat: Seat::Red, call: 1 };
    for at in [rest[0], rest[0], last] {
        room.devices[at].cheer(cheer);
        room.talk();
    }
    assert_eq!(room.devices[1].take_heard(), [Heard::WatchersCheer("Ánh".into(), cheer)]);
    room.devices[rest[0]].leave();
    room.seconds(21);
    room.finish(&[&[0, 1], &watchers[1..]].concat());
}

#[test]
fn a_host_with_no_seat_is_the_board_and_cannot_hold_the_game_up() {
    let mut room = Room::open(2000);
    room.devices[0].set_host_plays(false);
    room.devices[0].set_admits_all(true);
    let guests = [room.ask_to_join(1), room.ask_to_join(1)];
    room.devices[0].start(0);
    room.talk();
    room.play_turns(1, 10);
    assert_eq!((room.devices[0].me(), room.ledger(0).game()), (None, room.ledger(1).game()));
    let watcher = room.watch();
    room.seconds(1);
    assert_eq!(room.ledger(watcher).game(), room.ledger(1).game());
    room.off.extend([0, watcher]);
    room.finish(&guests);
    room.restart(0);
    assert!(room.ledger(0).is_over());

    room.devices.iter_mut().for_each(|device| device.rematch());
    room.talk();
    room.devices[0].start(0);
    room.talk();
    assert!(!room.ledger(0).is_over());
    room.finish(&[0, 1, 2]);
}
