use cangua_engine::{Rules, Seat};
use cangua_records::{Memory, StorageError};

use super::runner::{GUEST, TestRunner};
use crate::state::{
    Alarm, Command, EditMessage, Effect, Event, Extent, NewPlayer, News, Request, Route, Settings,
    Sound, Tab,
};
use crate::table::Intent;

#[test]
fn a_move_is_saved_before_it_is_drawn_or_heard() {
    let mut runner = TestRunner::choosing(false, Settings::default());
    let effects = runner.state.handle(Event::from(Command::Act(Intent::Choose(0))));
    let first = |is_it: fn(&Effect) -> bool| effects.iter().position(is_it).unwrap();
    let save = first(|effect| matches!(effect, Effect::Store(_, Request::SaveGame(_))));
    assert!(save < first(|effect| matches!(effect, Effect::Draw(_))));
    assert!(save < first(|effect| matches!(effect, Effect::Sound(Sound::Play(_)))));
}

#[test]
fn a_failed_save_is_told_of_and_tried_again() {
    let mut runner = TestRunner::seated([GUEST; 2], false, Settings::default());
    runner.storage.fail_with(Some(StorageError::Full));
    runner.throw(&[6]);
    assert_eq!(runner.state.library.trouble.as_ref(), Some(&StorageError::Full));
    assert_eq!(runner.horses(Seat::Red), "P P P P");
    runner.storage.fail_with(None);
    assert_eq!(runner.send(Event::News(News::Rang(Alarm::Retry))).horses(Seat::Red), "0 P P P");
    assert_eq!(runner.state.library.trouble.as_ref(), None);
}

#[test]
fn the_history_is_loaded_when_first_wanted_and_again_only_after_a_change() {
    let mut runner = TestRunner::open(Memory::new());
    let loads = |runner: &TestRunner| -> Vec<Extent> {
        let load = |effect: &Effect| match effect {
            Effect::Store(_, Request::Load(extent)) => Some(*extent),
            _ => None,
        };
        runner.effects.iter().filter_map(load).collect()
    };
    assert_eq!(loads(&runner), [Extent::InProgress]);
    runner.send(Event::from(Route::Statistics { tab: Tab::Family, pages: 1 }));
    runner.send(Event::from(Route::Badges(None))).send(Event::Back);
    assert_eq!(loads(&runner), [Extent::InProgress, Extent::Whole]);
    runner.send(Event::Edit(EditMessage::AddPlayer(NewPlayer::Listed, "Ánh".into())));
    assert_eq!(loads(&runner), [Extent::InProgress, Extent::Whole, Extent::Whole]);
    assert_eq!(runner.state.library.view.roster.players()[0].name, "Ánh");
}

#[test]
fn a_name_that_is_refused_is_asked_for_again() {
    let mut runner = TestRunner::open(Memory::new());
    runner.send(Event::Edit(EditMessage::AddPlayer(NewPlayer::Listed, " ".into())));
    assert_eq!(runner.dialog(), Some("Type a name first"));
}

#[test]
fn storage_is_warned_of_only_once_it_refuses() {
    for (limit, trouble) in [(10_000, None), (0, Some(&StorageError::Full))] {
        let storage = Memory::new();
        storage.limit_to(limit);
        let mut runner = TestRunner::open(storage);
        runner.start(Rules::TRADITIONAL, [GUEST; 2], false);
        assert_eq!((runner.dialog(), runner.state.library.trouble.as_ref()), (None, trouble));
    }
}
