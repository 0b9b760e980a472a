use cangua_engine::{Rules, Seat};
use cangua_records::{Memory, StorageError};

use super::rig::{GUEST, Rig};
use crate::state::{
    Alarm, Command, Edit, Effect, Event, Extent, Naming, Reply, Request, Route, Settings, Sound,
    Tab,
};
use crate::table::Intent;

#[test]
fn a_move_is_saved_before_it_is_drawn_or_heard() {
    let mut rig = Rig::choosing(false, Settings::default());
    let effects = rig.state.handle(Event::Table(Command::Act(Intent::Choose(0))));
    let first = |is_it: fn(&Effect) -> bool| effects.iter().position(is_it).unwrap();
    let save = first(|effect| matches!(effect, Effect::Store(Request::Save(_))));
    assert!(save < first(|effect| matches!(effect, Effect::Draw(_))));
    assert!(save < first(|effect| matches!(effect, Effect::Sound(Sound::Play(_)))));
}

#[test]
fn a_save_says_whether_it_reached_the_disk_and_a_failed_one_is_tried_again() {
    let mut rig = Rig::seated([GUEST; 2], false, Settings::default());
    rig.storage.fail_with(Some(StorageError::Full));
    let game = rig.throw(&[6]).state.game_in_hand().cloned().unwrap();
    let reply = rig.serve(Request::Save(Box::new(game))).reply;
    assert!(matches!(reply, Reply::Saved(Err(StorageError::Full))));
    assert_eq!(rig.state.banners.trouble(), Some(&StorageError::Full));
    assert_eq!(rig.horses(Seat::Red), "P P P P");
    rig.storage.fail_with(None);
    assert_eq!(rig.send(Event::Rang(Alarm::Retry)).horses(Seat::Red), "0 P P P");
    assert_eq!(rig.state.banners.trouble(), None);
}

#[test]
fn the_history_is_loaded_when_first_wanted_and_again_only_after_a_change() {
    let mut rig = Rig::open(Memory::new());
    let loads = |rig: &Rig| -> Vec<Extent> {
        let load = |effect: &Effect| match effect {
            Effect::Store(Request::Load(extent)) => Some(*extent),
            _ => None,
        };
        rig.effects.iter().filter_map(load).collect()
    };
    assert_eq!(loads(&rig), [Extent::InProgress]);
    rig.send(Event::Open(Route::Statistics { tab: Tab::Family, pages: 1 }));
    rig.send(Event::Open(Route::Badges(None))).send(Event::Back);
    assert_eq!(loads(&rig), [Extent::InProgress, Extent::Whole]);
    rig.send(Event::Edit(Edit::Name(Naming::NewPlayer(None), "Ánh".into())));
    assert_eq!(loads(&rig), [Extent::InProgress, Extent::Whole, Extent::Whole]);
    assert_eq!(rig.state.archive.roster.players()[0].name, "Ánh");
}

#[test]
fn a_name_that_is_refused_is_asked_for_again() {
    let mut rig = Rig::open(Memory::new());
    rig.send(Event::Edit(Edit::Name(Naming::NewPlayer(None), " ".into())));
    assert_eq!(rig.dialog(), Some("Type a name first"));
}

#[test]
fn storage_is_warned_of_only_once_it_refuses() {
    for (limit, trouble) in [(10_000, None), (0, Some(&StorageError::Full))] {
        let storage = Memory::new();
        storage.limit_to(limit);
        let mut rig = Rig::open(storage);
        rig.start(Rules::TRADITIONAL, [GUEST; 2], false);
        assert_eq!((rig.dialog(), rig.state.banners.trouble()), (None, trouble));
    }
}
