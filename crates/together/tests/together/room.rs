//! The life of a room, over a broker that loses nothing.

use std::collections::BTreeMap;

use cangua_engine::{Level, Rules, Seat};
use cangua_together::{
    Cheer, Controller, Device, GameOptions, Heard, Ledger, Presence, Refusal, Rider, RoomStatus,
    Unreadable, Visibility, Wish,
};

pub fn riders(count: usize) -> Vec<Rider> {
    vec![Rider { name: "Ánh".into(), id: Some(5) }; count]
}

pub struct Room {
    pub devices: Vec<Device>,
    pub saved: Vec<String>,
    pub topics: Vec<Vec<String>>,
    pub off: Vec<usize>,
    pub retained: BTreeMap<String, Vec<u8>>,
}

impl Room {
    pub fn open(rolls: u32) -> Room {
        let terms = GameOptions { rules: Rules::QUICK, rolls, ..GameOptions::default() };
        let host = Device::host([0; 32], "ws://broker".parse().unwrap(), terms, riders(1));
        let (saved, topics) = (vec![String::new(); 24], vec![Vec::new(); 24]);
        Room { devices: vec![host], saved, topics, off: Vec::new(), retained: BTreeMap::new() }
    }

    pub fn of(count: usize) -> Room {
        let mut room = Room::open(2000);
        (1..count).for_each(|_| room.admit(1));
        room
    }

    pub fn playing(count: usize) -> Room {
        let mut room = Room::of(count);
        room.devices[0].start(0);
        room.talk();
        room
    }

    pub fn ask_to_join(&mut self, count: usize) -> usize {
        let (at, invitation) = (self.devices.len(), self.devices[0].invitation().clone());
        self.devices.push(Device::join([at as u8; 32], invitation, riders(count)));
        self.talk();
        at
    }

    pub fn watch(&mut self) -> usize {
        let (at, invitation) = (self.devices.len(), self.devices[0].invitation().clone());
        self.devices.push(Device::join([at as u8; 32], invitation, riders(1)));
        self.devices[at].set_wish(Wish::Watch);
        self.talk();
        at
    }

    pub fn admit(&mut self, count: usize) {
        let at = self.ask_to_join(count);
        let tag = self.devices[at].tag();
        self.devices[0].admit(tag);
        self.seconds(4);
    }

    pub fn talk(&mut self) {
        let on: Vec<usize> = (0..self.devices.len()).filter(|at| !self.off.contains(at)).collect();
        for &from in on.iter().cycle().take(12 * on.len()) {
            let device = &mut self.devices[from];
            for topic in device.topics() {
                if !self.topics[from].contains(&topic) {
                    self.retained.get(&topic).inspect(|payload| device.receive(payload));
                    self.topics[from].push(topic);
                }
            }
            if let Some(unsaved) = device.unsaved() {
                device.saved(unsaved.mark);
                self.saved[from] = unsaved.text;
            }
            for post in device.posts() {
                for &to in on.iter().filter(|&&to| self.topics[to].contains(&post.topic)) {
                    self.devices[to].receive(&post.payload);
                }
                if post.retain {
                    self.retained.insert(post.topic, post.payload);
                    self.retained.retain(|_, payload| !payload.is_empty());
                }
            }
        }
    }

    pub fn seconds(&mut self, count: u32) {
        for _ in 0..count {
            self.devices.iter_mut().for_each(Device::tick);
            self.talk();
        }
    }

    pub fn restart(&mut self, at: usize) {
        self.devices[at] = Device::restore(&self.saved[at]).unwrap();
        self.topics[at].clear();
        self.off.retain(|&off| off != at);
        self.seconds(4);
    }

    #[track_caller]
    pub fn ledger(&self, at: usize) -> &Ledger {
        self.devices[at].play().unwrap().ledger().unwrap()
    }

    /// Plays while any device that is on has a turn to play, and `goes_on` holds.
    pub fn play_while(&mut self, goes_on: impl Fn(&Room) -> bool) {
        while goes_on(self)
            && let Some((at, task)) = (0..self.devices.len())
                .filter(|at| !self.off.contains(at))
                .find_map(|at| Some((at, self.devices[at].task()?)))
        {
            let choice = Level::Normal.choose(self.ledger(at).game().position(), task.roll);
            assert!(self.devices[at].choose(choice.map(|choice| choice.leg()), false));
            self.talk();
        }
    }

    pub fn author(&self, at: usize) -> usize {
        self.ledger(at).author().unwrap().into()
    }

    pub fn play_turns(&mut self, at: usize, count: usize) {
        let until = self.ledger(at).game().plies().len() + count;
        self.play_while(|room| room.ledger(at).game().plies().len() < until);
    }

    /// Checks that these devices play to the end, and hold the same game.
    #[track_caller]
    pub fn finish(&mut self, devices: &[usize]) {
        self.play();
        self.seconds(4);
        let game = self.ledger(devices[0]).game();
        assert!(
            devices.iter().all(|&at| self.ledger(at).is_over() && self.ledger(at).game() == game)
        );
    }

    pub fn play(&mut self) {
        self.play_while(|_| true);
    }
}

#[test]
fn each_device_without_a_seat_is_told_why() {
    let mut room = Room::open(2000);
    let refusal = |room: &Room, at: usize| match room.devices[at].status() {
        RoomStatus::Refused(refusal) => refusal,
        status => panic!("{status:?}"),
    };
    room.admit(2);
    let too_many = room.ask_to_join(2);
    assert_eq!(refusal(&room, too_many), Refusal::Full);
    assert_eq!(room.devices[0].join_requests(), []);

    let unwanted = room.ask_to_join(1);
    assert_eq!(room.devices[unwanted].status(), RoomStatus::AskingToJoin);
    let tag = room.devices[0].join_requests()[0].tag;
    room.devices[0].decline(tag);
    room.talk();
    assert_eq!(refusal(&room, unwanted), Refusal::Declined);

    room.devices[0].start(0);
    room.seconds(4);
    let late = room.ask_to_join(1);
    assert_eq!(refusal(&room, late), Refusal::Started);

    for at in [0, 1] {
        room.devices[at].leave();
        room.talk();
    }
    assert_eq!(refusal(&room, late), Refusal::Closed);
    assert!(room.retained.is_empty(), "the last to leave clears the topics");
    let much_later = room.ask_to_join(1);
    assert_eq!(room.devices[much_later].status(), RoomStatus::Looking);
    room.seconds(8);
    assert_eq!(refusal(&room, much_later), Refusal::NoTable);
}

#[test]
fn guests_take_empty_seats_then_computers_and_give_them_back() {
    let mut room = Room::open(2000);
    room.devices[0].set_computer(Seat::Yellow, Some(Level::Hard));
    room.devices[0].set_computer(Seat::Red, Some(Level::Hard));
    room.admit(2);
    room.admit(1);
    let seated =
        |room: &Room, at: usize| Seat::ALL.map(|s| room.devices[at].plan().unwrap().device_of(s));
    assert_eq!(seated(&room, 1), [Some(0), Some(1), Some(2), Some(1)]);
    room.devices[1].leave();
    room.devices[0].swap(Seat::Red, Seat::Blue);
    room.talk();
    assert_eq!(seated(&room, 2), [None, None, Some(1), Some(0)]);
    room.devices[0].dismiss(1);
    room.talk();
    assert_eq!(room.devices[2].status(), RoomStatus::Refused(Refusal::Declined));
    assert!(!room.devices[0].can_start());
}

#[test]
fn a_start_that_a_device_sleeps_through_can_be_called_off() {
    let mut room = Room::of(3);
    room.off.push(2);
    room.devices[0].start(0);
    room.seconds(12);
    assert_eq!(room.devices[1].status(), RoomStatus::Dealing);
    room.devices[0].reopen();
    assert!(!room.devices[0].can_start(), "a device is silent");
    room.devices[0].dismiss(2);
    room.devices[0].start(1);
    room.talk();
    assert_eq!(room.devices[1].status(), RoomStatus::Playing);
    assert!(!room.devices[0].can_reopen());
}

#[test]
fn the_computer_stands_in_for_a_device_until_it_is_back() {
    let mut room = Room::playing(3);
    let seat = room.devices[0].plan().unwrap().riders(0).next().unwrap().0;
    room.off.push(0);
    room.seconds(11);
    room.play();
    assert!(room.devices[1].can_stand_in(0));
    room.devices[1].stand_in(0);
    room.talk();
    assert_eq!(room.ledger(2).player(seat), Controller::StandIn);
    let from = room.ledger(1).game().plies().len();
    room.play_while(|room| room.ledger(1).game().plies().len() < from + 12);
    let moves = room.ledger(2).game().history().enumerate().skip(from);
    let marks = moves.filter(|(_, (_, turn))| turn.moved.is_some());
    assert!({ marks }.all(|(at, (_, turn))| room.ledger(2).stood_in(at) == (turn.seat == seat)));

    room.restart(0);
    assert_eq!(room.ledger(2).player(seat), Controller::Person);
    room.play();
    assert!(room.ledger(0).is_over() && room.ledger(0).game() == room.ledger(2).game());
}

#[test]
fn a_device_that_another_still_hears_is_not_stood_in_for() {
    let mut room = Room::playing(3);
    let author = usize::from(room.ledger(0).author().unwrap());
    let deaf = (author + 1) % 3;
    // It misses the author's messages for long enough to think it gone.
    for _ in 0..12 {
        room.devices.iter_mut().for_each(Device::tick);
        room.off = vec![deaf];
        room.talk();
        room.off = vec![author];
        room.talk();
    }
    assert!(room.devices[deaf].can_stand_in(author as u8));
    room.devices[deaf].stand_in(author as u8);
    room.talk();
    assert!(!room.ledger(deaf).is_away(author as u8));
    room.off.clear();
    room.seconds(4);
    room.play();
    assert!(room.ledger(deaf).is_over());
}

/// A quick device signs another's turn and plays its own, and sends both in one message.
#[test]
fn no_move_waits_for_a_clock() {
    for count in 2..=4 {
        let mut room = Room::playing(count);
        room.seconds(4);
        for at in (0..count).cycle().take(3000) {
            let device = &mut room.devices[at];
            if let Some((task, ledger)) =
                device.task().zip(device.play().and_then(|play| play.ledger()))
            {
                let choice = Level::Normal.choose(ledger.game().position(), task.roll);
                device.choose(choice.map(|choice| choice.leg()), false);
            }
            device.saved(device.mark());
            for post in device.posts() {
                room.devices.iter_mut().for_each(|device| device.receive(&post.payload));
            }
        }
        assert!((0..count).all(|at| room.ledger(at).is_over()), "at a table of {count}");
    }
}

#[test]
fn two_devices_need_each_other() {
    let mut room = Room::playing(2);
    room.devices[1].set_visibility(Visibility::Parked);
    room.talk();
    assert_eq!(room.devices[0].presence(room.devices[0].plan().unwrap(), 1), Presence::Silent);
    room.off.push(1);
    room.play();
    assert!(!room.devices[0].can_stand_in(1));
    assert_eq!(room.ledger(0).game().plies(), []);
}

#[test]
fn the_table_stops_once_all_who_still_race_have_asked() {
    let mut room = Room::playing(3);
    room.play_while(|room| room.ledger(0).game().position().winner().is_none());
    let racing: Vec<usize> = (0..3).filter(|&at| room.ledger(0).is_racing(at as u8)).collect();
    for at in racing {
        assert!(!room.ledger(0).is_over());
        room.devices[at].wish_to_stop();
        room.talk();
    }
    assert!((0..3).all(|at| room.ledger(at).game().position().is_stopped()));
}

#[test]
fn a_rematch_keeps_the_room_waits_for_everyone_and_has_new_dice() {
    let mut room = Room::playing(2);
    room.play();
    let (first, id) = (room.ledger(0).game().clone(), room.devices[0].play().unwrap().id());
    room.devices[0].rematch();
    room.talk();
    assert_eq!((room.devices[1].status(), room.devices[0].can_start()), (RoomStatus::Lobby, false));
    assert_eq!([0, 1].map(|at| room.devices[at].rematch_asked_by()), [None, Some(Some(0))]);
    room.admit(1);
    room.devices[1].rematch();
    room.talk();
    room.devices[0].start(0);
    room.seconds(1);
    room.play();
    assert!(room.ledger(2).is_over() && room.devices[1].play().unwrap().id() != id);
    let rolls =
        |game: &cangua_engine::Game| game.plies()[..20].iter().map(|t| t.roll).collect::<Vec<_>>();
    assert_ne!(rolls(room.ledger(1).game()), rolls(&first));
}

#[test]
fn a_device_that_slept_through_the_end_finds_it_after_the_others_have_left() {
    let mut room = Room::playing(3);
    room.off.push(2);
    room.seconds(11);
    room.play();
    room.devices[0].stand_in(2);
    room.talk();
    room.play();
    room.devices[..2].iter_mut().for_each(Device::leave);
    room.talk();
    room.off = vec![0, 1, 2];
    room.restart(2);
    assert!(room.ledger(2).is_over() && room.ledger(2).game() == room.ledger(0).game());
    room.devices[2].leave();
    room.talk();
    assert!(room.retained.is_empty());
}

#[test]
fn a_device_whose_storage_lost_its_latest_writes_catches_up() {
    let mut room = Room::playing(2);
    let early = room.saved[1].clone();
    room.restart(1);
    room.restart(1);
    room.play_while(|room| room.ledger(0).game().plies().len() < 20);
    room.saved[1] = early;
    room.restart(1);
    room.seconds(8);
    room.play();
    assert!(room.ledger(1).is_over() && room.ledger(1).game() == room.ledger(0).game());
}

#[test]
fn a_game_that_outlasts_its_rolls_says_so() {
    let mut room = Room::open(5);
    room.admit(1);
    room.devices[0].start(0);
    room.talk();
    room.play();
    assert!(room.devices.iter().all(|device| device.play().unwrap().is_out_of_rolls()));
}

#[test]
fn a_device_cheers_only_for_its_own_horses_and_not_too_often() {
    let mut room = Room::playing(2);
    let own = Cheer { seat: Seat::Yellow, call: 1 };
    for cheer in [own, Cheer { call: 2, ..own }] {
        room.devices[1].cheer(cheer);
        room.talk();
    }
    assert_eq!(room.devices[0].take_heard(), [Heard::Cheer(own)]);
    room.seconds(2);
    room.devices[1].cheer(Cheer { seat: Seat::Red, call: 1 });
    room.talk();
    assert_eq!(room.devices[0].take_heard(), []);
}

#[test]
fn a_damaged_save_is_refused() {
    let saved = Room::playing(2).saved[1].clone();
    for text in [&saved[..saved.len() / 2], "", &saved.replacen('A', "B", 1)] {
        assert_eq!(Device::restore(text).err(), Some(Unreadable::Damaged));
    }
}

/// Two devices of the first version of the protocol, saved after twelve turns.
#[test]
fn devices_saved_by_the_first_version_keep_their_turns_and_go_on_by_reseating() {
    let mut room = Room::playing(2);
    room.retained.clear();
    room.saved = include_str!("format-1.txt").lines().map(String::from).collect();
    room.off = vec![0, 1];
    (0..2).for_each(|at| room.restart(at));
    let before = room.ledger(1).game().plies().to_vec();
    assert!(before.len() == 12 && room.devices[1].play().unwrap().is_out_of_rolls());
    room.restart(1);
    room.devices[1].reseat();
    room.talk();
    room.devices[1].start(0);
    room.talk();
    room.finish(&[0, 1]);
    assert!(room.ledger(0).game().plies().starts_with(&before));
}

#[test]
fn a_device_whose_storage_lost_a_move_that_it_sent_makes_the_same_one_again() {
    let mut room = Room::playing(2);
    let choices = |room: &Room| {
        let at = usize::from(room.ledger(0).author().unwrap());
        let task = room.devices[at].task().unwrap();
        (at, room.ledger(0).game().position().moves(task.roll))
    };
    room.play_while(|room| choices(room).1.len() < 2);
    let ((at, moves), turn) = (choices(&room), room.ledger(0).game().plies().len());
    let early = room.saved[at].clone();
    room.off.push(1 - at);
    room.devices[at].choose(Some(moves[0].leg()), false);
    room.talk();
    let sent = room.retained.clone();

    room.saved[at] = early;
    room.restart(at);
    room.devices[at].choose(Some(moves[1].leg()), false);
    room.talk();
    // The other wakes to both messages.
    sent.values().for_each(|message| room.devices[1 - at].receive(message));
    room.off.clear();
    room.seconds(4);
    assert_eq!([0, 1].map(|at| room.devices[at].fault()), [None, None]);
    assert_eq!(room.ledger(at).game().plies()[turn].leg, Some(moves[0].leg()));
}

#[test]
fn a_move_reaches_a_device_that_missed_it_when_its_author_and_the_brokers_copy_are_gone() {
    let mut room = Room::playing(4);
    let author = |room: &Room| usize::from(room.ledger(0).author().unwrap());
    room.play_while(|room| author(room) != 0);
    room.off.push(3);
    room.play_while(|room| author(room) == 0);
    // Devices 1 and 2 play on, so the last entry has their signatures alone.
    room.off.push(0);
    room.seconds(11);
    room.play();
    room.retained.clear();
    room.restart(3);
    room.seconds(8);
    assert_eq!(room.ledger(3).game(), room.ledger(1).game());
    assert!(room.devices[3].task().is_some());
}
