//! Who the last setup seats, after the players have changed.

use cangua_engine::{Level, Rules, Seat};
use cangua_records::{Change, Memory, PlayerId, Sitter};

use super::runner::{GUEST, TestRunner, lineup};
use crate::state::{EditMessage, Event, Go, NewPlayer, TableMessage};

const COMPUTER: Sitter = Sitter::Computer(Level::Easy);

fn person(id: PlayerId) -> Sitter {
    Sitter::Person(Some(id))
}

fn add(runner: &mut TestRunner, name: &str) -> PlayerId {
    runner.send(Event::Edit(EditMessage::AddPlayer(NewPlayer::Listed, name.into())));
    runner.state.library.view.roster.find(name).unwrap()
}

fn change(runner: &mut TestRunner, change: Change) {
    runner.send(Event::Edit(EditMessage::Apply(change)));
}

#[test]
fn the_own_player_keeps_their_seat_however_they_get_a_name_until_a_guest_is_given_it() {
    for is_renamed in [true, false] {
        let mut runner = TestRunner::open(Memory::new());
        runner.send(Event::from(lineup(Rules::QUICK, [COMPUTER, GUEST], false)));
        runner
            .send(Event::Table(TableMessage::Start(runner.state.context().lineup())))
            .send(Event::Go(Go::Home));
        let own = runner.state.library.view.roster.own().unwrap();
        if is_renamed {
            runner.send(Event::Edit(EditMessage::rename(own, "Lan".into())));
        } else {
            add(&mut runner, "Lan");
            runner.accept();
        }
        let mut runner = TestRunner::open(runner.storage);
        let lan = runner.state.library.view.roster.find("Lan").unwrap();
        runner.send(Event::Table(TableMessage::Start(runner.state.context().lineup())));
        assert_eq!(runner.stored().sitters()[Seat::Green], person(lan));

        runner.send(Event::Go(Go::Home));
        runner.send(Event::from(runner.state.context().lineup().seating(Seat::Green, Some(GUEST))));
        assert_eq!(
            TestRunner::open(runner.storage).state.context().lineup().seats[Seat::Green],
            Some(GUEST)
        );
    }
}

#[test]
fn a_game_stays_with_the_player_who_was_shown_and_nobody_sits_twice() {
    for is_rival in [false, true] {
        let mut runner = TestRunner::open(Memory::new());
        let [from, into] = ["Lan", "Mẹ"].map(|name| add(&mut runner, name));
        let green = if is_rival { person(into) } else { COMPUTER };
        let before = lineup(Rules::QUICK, [person(from), green], false);
        runner.send(Event::from(before)).send(Event::Table(TableMessage::Start(before)));
        let earlier = runner.stored();
        change(runner.send(Event::Go(Go::Home)), Change::MergePlayers { from, into });

        let rematch = before.rematch(&earlier, &runner.state.library.view.roster);
        for start in [runner.state.context().lineup(), rematch] {
            let sitters = *runner.send(Event::Table(TableMessage::Start(start))).stored().sitters();
            let green = if is_rival { GUEST } else { COMPUTER };
            assert_eq!([sitters[Seat::Red], sitters[Seat::Green]], [person(into), green]);
            runner.send(Event::Go(Go::Home));
        }
    }
}
