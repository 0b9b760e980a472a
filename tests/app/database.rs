//! The app on storage that answers later, as it is in a browser.

use cangua_records::Memory;
use cangua_ui::Shell;
use i_slint_backend_testing::AccessibleRole;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use slint::platform::Key;

use crate::support::database::SlowDatabase;
use crate::support::family::{Family, play_until};
use crate::support::network::FakeNetwork;
use crate::support::{FakePlatform, Shorthand, TestApp, fixtures, games, middle};
use crate::{CHOICE, game};

fn warning(app: &TestApp) -> String {
    app.adapter::<Shell>().get_warning().into()
}

fn at_a_choice() -> (SlowDatabase, TestApp) {
    let database = SlowDatabase::holding(games::stored(game(games::GUEST, CHOICE)).entries());
    let app = database.open(FakePlatform::new("en"));
    app.tap("Continue").wait_for_person();
    (database, app)
}

fn turns(database: &SlowDatabase) -> usize {
    database.library().unfinished()[0].turns
}

#[test]
fn a_roll_and_a_move_are_shown_only_once_they_are_committed() {
    let (database, app) = at_a_choice();
    let before = turns(&database);
    for _ in 0..2 {
        let (stored, choices) = (database.entries.borrow().clone(), app.choices());
        app.platform.announced.take();
        database.is_held.set(true);
        app.take_a_step();
        app.wait(5000);
        assert_eq!((app.choices(), app.platform.announced.take()), (choices.clone(), vec![]));
        database.is_held.set(false);
        app.wait(5000);
        assert!(app.choices() != choices && *database.entries.borrow() != stored);
    }
    assert_eq!(turns(&database), before + 1);
}

#[test]
fn a_move_at_a_shared_table_is_sent_only_once_it_is_committed() {
    let family = Family::new("en", 1.0, "light");
    let host = family.phone("Bà", cangua_engine::Rules::QUICK);
    host.tap("Play on several devices").tap("At home");
    let (database, mut device) = (SlowDatabase::default(), FakePlatform::new("en"));
    device.network = Some(FakeNetwork::new(&family.broker));
    device.typed_name.replace(Some("Tí".into()));
    let guest = database.open(device);
    guest.handle.join(&host.link());
    guest.wait(400);
    guest.tap("Join").wait(400);
    host.let_in();
    host.tap("Start").wait(3000);
    play_until(&[&host], || guest.control("Roll").is_some_and(|_| guest.sees("Your turn")));
    guest.wait(4000);

    let sent = family.broker.retained.borrow().clone();
    database.is_held.set(true);
    guest.take_a_step();
    guest.wait(2000);
    guest.press("a");
    guest.wait(2000);
    assert!(*family.broker.retained.borrow() == sent);
    database.is_held.set(false);
    guest.wait(4000);
    assert!(*family.broker.retained.borrow() != sent);
}

#[test]
fn a_refused_save_is_told_of_and_made_up_for_and_a_refused_import_changes_nothing() {
    let (database, app) = at_a_choice();
    let before = turns(&database);
    database.is_full.set(true);
    (0..2).for_each(|_| app.take_a_step());
    app.wait(3000);
    assert_eq!((warning(&app).is_empty(), turns(&database)), (false, before));
    database.is_full.set(false);
    app.wait(30_000);
    assert_eq!((warning(&app), turns(&database)), (String::new(), before + 1));

    let app = database.open(FakePlatform::new("en"));
    app.platform.file.replace(std::fs::read(fixtures::path("desktop-export.json")).ok());
    database.is_full.set(true);
    app.reach("Games").tap("Import").wait(1000);
    assert!(app.sees("Nothing has changed"), "{:?}", app.labels());
    database.is_full.set(false);
    app.tap("Close").tap("Export").wait(30_000);
    assert_eq!(app.platform.file.take().unwrap(), database.library().export_text().into_bytes());
    assert_eq!(database.library().finished(), []);
}

#[test]
fn starting_reads_no_ended_game_and_the_history_has_them_all() {
    let storage = Memory::new();
    games::family(&storage, 3);
    let mut library = games::library(&storage);
    // More than two pages of them.
    for seed in 0..600 {
        let mut game = games::record(cangua_engine::Rules::QUICK, &[games::GUEST; 2], seed);
        library.keep(&mut game, games::TODAY);
        library.abandon(game.id(), games::TODAY);
    }
    let database = SlowDatabase::holding(storage.entries());
    let app = database.open(FakePlatform::new("en"));
    app.wait(5000);
    assert!(!database.reads.borrow().iter().any(|name| name.contains("ended/")));
    app.reach("Games").tap("Export").wait(1000);
    assert_eq!(app.platform.file.take().unwrap(), library.export_text().into_bytes());
}

/// A request that read an ended game without having it fetched would be told of as trouble.
#[test]
fn no_taps_reach_for_a_game_that_has_not_been_fetched() {
    let mut seen = Vec::new();
    for seed in 0..24 {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut entries = fixtures::desktop();
        entries.remove("table.json");
        let database = SlowDatabase::holding(entries);
        let app = database.open(FakePlatform::new("en"));
        app.platform.typed_name.replace(Some("Tí".into()));
        app.tap(["Album", "Album", "Continue", "The Tết cup", "The journey"][seed as usize % 5]);
        for _ in 0..14 {
            let mut buttons = app.elements();
            buttons.retain(|own| own.accessible_role() == Some(AccessibleRole::Button));
            match buttons.choose(&mut rng).filter(|_| rng.random_bool(0.9)) {
                Some(button) => app.touch(middle(button)),
                None => _ = app.press(Key::Back),
            }
            app.wait(500);
            let told = [warning(&app), app.labels().join("\n")].concat();
            assert!(!told.contains("not been read"), "seed {seed}: {told}");
            seen.push(app.page());
        }
    }
    assert!(["table", "games", "players"].map(String::from).iter().all(|one| seen.contains(one)));
}
