use cangua_engine::{HorseCount, Rules};
use cangua_records::{Achievement, Memory};

use super::rig::{GUEST, Rig, lineup};
use crate::state::{Alarm, Archive, Event, Route, Settings};
use crate::table::Intent;

fn toast(rig: &Rig) -> Option<Achievement> {
    rig.state.banners.toast().map(|unlock| unlock.achievement)
}

/// Green launches, and red runs 14 to land on it.
fn kick(rig: &mut Rig) {
    rig.throw(&[6, 5, 2, 5, 2]);
    rig.throw(&[2, 6, 2]).throw(&[4]);
}

#[test]
fn a_first_kick_is_toasted_once_and_the_toast_goes() {
    let mut rig = Rig::seated([GUEST; 2], false, Settings::default());
    kick(&mut rig);
    assert_eq!(toast(&rig), Some(Achievement::FirstKick));
    assert_eq!(toast(rig.send(Event::Rang(Alarm::Toast))), None);

    let mut rig = Rig::open(rig.storage);
    let mut rules = Rules::TRADITIONAL;
    rules.horses = HorseCount::Three;
    rig.start(rules, [GUEST; 2], false);
    kick(&mut rig);
    assert_eq!(toast(&rig), None);
}

#[test]
fn the_badges_of_the_last_turn_go_to_the_results() {
    let (mut rig, mut rules) = (Rig::open(Memory::new()), Rules::TRADITIONAL);
    rules.horses = HorseCount::One;
    rig.start(rules, [GUEST; 2], false);
    rig.throw(&[6; 10]).throw(&[1]).dice.push_back(6);
    rig.act(Intent::Roll);
    let Route::Results(story) = rig.state.route() else { panic!() };
    assert!(story.game.is_finished());
    let Archive { history, roster, .. } = &rig.state.archive;
    let unlocks = history.unlocks_of(roster, story.game.id());
    assert!(unlocks.iter().any(|unlock| unlock.achievement == Achievement::FirstWin));
    rig.send(Event::Rang(Alarm::Toast));
    assert_eq!(toast(&rig), None);
}

#[test]
fn with_auto_roll_a_badge_waits_until_its_kick_has_been_seen() {
    let mut rig = Rig::open(Memory::new());
    rig.send(Event::Settings(Settings { auto_roll: true, ..Settings::default() }));
    rig.dice.extend([6, 5, 2, 5, 2, 2, 6, 2, 4]);
    rig.send(Event::Start(lineup(Rules::TRADITIONAL, [GUEST; 2], false)));
    assert_eq!(toast(&rig), None);
    assert!((0..1000).any(|_| toast(rig.send(Event::Tick(16))).is_some()));
    let shown = rig.state.session.as_ref().unwrap().table.memory().latest().unwrap();
    assert!(shown.outcome.moved.unwrap().kicks.is_some());
}
