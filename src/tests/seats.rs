//! Who the last setup seats, after the players have changed.

use cangua_engine::{Level, Rules, Seat};
use cangua_records::{Change, Memory, PlayerId, Sitter};

use super::rig::{GUEST, Rig, lineup};
use crate::state::{Edit, Event, Naming};

const COMPUTER: Sitter = Sitter::Computer(Level::Easy);

fn person(id: PlayerId) -> Sitter {
    Sitter::Person(Some(id))
}

fn add(rig: &mut Rig, name: &str) -> PlayerId {
    rig.send(Event::Edit(Edit::Name(Naming::NewPlayer(None), name.into())));
    rig.state.archive.roster.find(name).unwrap()
}

fn change(rig: &mut Rig, change: Change) {
    rig.send(Event::Edit(Edit::Change(change)));
}

#[test]
fn the_own_player_keeps_their_seat_however_they_get_a_name_until_a_guest_is_given_it() {
    for is_renamed in [true, false] {
        let mut rig = Rig::open(Memory::new());
        rig.send(Event::Lineup(lineup(Rules::QUICK, [COMPUTER, GUEST], false)));
        rig.send(Event::Start(rig.state.lineup())).send(Event::Home);
        let own = rig.state.archive.roster.own().unwrap();
        if is_renamed {
            rig.send(Event::Edit(Edit::Name(Naming::Player(own), "Lan".into())));
        } else {
            add(&mut rig, "Lan");
            rig.accept();
        }
        let mut rig = Rig::open(rig.storage);
        let lan = rig.state.archive.roster.find("Lan").unwrap();
        rig.send(Event::Start(rig.state.lineup()));
        assert_eq!(rig.stored().sitters()[Seat::Green], person(lan));

        rig.send(Event::Home);
        rig.send(Event::Lineup(rig.state.lineup().seating(Seat::Green, Some(GUEST))));
        assert_eq!(Rig::open(rig.storage).state.lineup().seats[Seat::Green], Some(GUEST));
    }
}

#[test]
fn a_game_stays_with_the_player_who_was_shown_and_nobody_sits_twice() {
    for is_rival in [false, true] {
        let mut rig = Rig::open(Memory::new());
        let [from, into] = ["Lan", "Mẹ"].map(|name| add(&mut rig, name));
        let green = if is_rival { person(into) } else { COMPUTER };
        let before = lineup(Rules::QUICK, [person(from), green], false);
        rig.send(Event::Lineup(before)).send(Event::Start(before));
        let earlier = rig.stored();
        change(rig.send(Event::Home), Change::MergePlayers { from, into });

        let rematch = before.rematch(&earlier, &rig.state.archive.roster);
        for start in [rig.state.lineup(), rematch] {
            let sitters = *rig.send(Event::Start(start)).stored().sitters();
            let green = if is_rival { GUEST } else { COMPUTER };
            assert_eq!([sitters[Seat::Red], sitters[Seat::Green]], [person(into), green]);
            rig.send(Event::Home);
        }
    }
}
