//! A history that counts every win, tells the truth about help, and can be put right.

use cangua_engine::{HorseCount, Level, Rules, Seat};
use cangua_records::{Memory, Storage};
use cangua_ui::{Dialog, ResultsAdapter, ReviewAdapter, Screen, StatisticsAdapter};
use serde_json::json;
use slint::Model;
use slint::platform::Key;

use crate::records::open_latest_result;
use crate::support::{Shorthand, TestApp, arrange, games};
use crate::{open, seated};

fn file(name: &str) -> Vec<u8> {
    std::fs::read(format!(
        "{}/crates/records/tests/fixtures/imports/{name}.json",
        env!("CARGO_MANIFEST_DIR")
    ))
    .unwrap()
}

fn holding(name: &str) -> Memory {
    let storage = Memory::new();
    games::library(&storage).import_bytes(&file(name)).unwrap();
    storage
}

fn titles(rows: Vec<cangua_ui::Entry>) -> Vec<String> {
    rows.into_iter().map(|row| row.title.into()).collect()
}

/// The leaderboard, from the home screen and back.
fn leaders(app: &TestApp) -> Vec<String> {
    let leaders = app.reach("Statistics").adapter::<StatisticsAdapter>().get_leaders();
    let lines = leaders.iter().map(|bar| format!("{} {}", bar.label, bar.value)).collect();
    app.tap("Back");
    lines
}

fn standings(app: &TestApp) -> Vec<String> {
    let standings = app.adapter::<ResultsAdapter>().get_standings();
    standings.iter().map(|line| format!("{} {}", line.entry.detail, line.carrots)).collect()
}

#[test]
fn the_first_to_finish_raises_the_question_and_stopping_then_or_in_pause_counts_the_win() {
    for is_put_off in [false, true] {
        let mut rules = Rules::TRADITIONAL;
        rules.horses = HorseCount::One;
        let game = arrange::game(rules, &[games::GUEST; 3], &["55", "3", "3"], Seat::Red, &[&[6]]);
        let storage = games::stored(game);
        let app = open(&storage);
        assert!(app.tap("Continue").tap("Pause").control("Stop, and keep the win").is_none());
        app.tap("Play on").tap("Roll").wait(5000);
        assert!(app.sees("Dandy is first! Play on for the other places?"));
        if is_put_off {
            assert!(app.tap("Play on").sees("Munch, your roll!"));
            app.tap("Pause").tap("Stop, and keep the win");
        }
        assert_eq!(app.tap("Stop here").screen(), Screen::Results);
        assert_eq!(
            standings(&app),
            ["First place +2", "Second place, shared −1", "Second place, shared −1"]
        );
        assert_eq!(games::library(&storage).statistics().games(), 1);
    }
}

#[test]
fn ending_a_game_that_is_already_won_from_the_list_counts_the_win() {
    let app = open(&holding("already-won"));
    let title = app.reach("Games").section("Unfinished").remove(0).action_label;
    assert!(title.starts_with("Stop the game of") && app.tap(&title).sees("win counts"));
    assert!(app.tap("Stop here").sees("wins!") && app.sees("Stopped"));
}

#[test]
fn a_player_with_no_name_has_statistics_and_keeps_them_on_taking_one() {
    let storage = Memory::new();
    games::set(&storage, json!({ "speed": "gallop", "auto_roll": true }));
    let app = open(&storage);
    app.reach("Play here")
        .tap("Green seat")
        .tap("Empty")
        .tap("Blue seat")
        .tap("Empty")
        .tap("Quick");
    app.tap("Start").play_until(|app| app.screen() == Screen::Results);
    app.wait(1000);
    let before = leaders(app.tap("Back"));
    assert!(matches!(&before[..], [you] if you.starts_with("1. You") && you.ends_with("/ 1")));
    assert!(app.reach("Badges").sees("You") && !app.sees("0 of"));

    app.tap("Back").reach("Play here").tap("Red seat").tap("New player").type_text("Ánh");
    app.tap("Save").tap("Yes, keep them").tap("Back");
    assert_eq!(leaders(&app), [before[0].replace("You", "Ánh")]);
}

#[test]
fn a_lone_guests_earlier_games_are_the_devices_own_players() {
    let mut game = games::record(Rules::QUICK, &[games::GUEST, games::COMPUTER], 1);
    game.play_out(Level::Easy);
    let leaders = leaders(&open(&games::stored(game)));
    assert!(matches!(&leaders[..], [you] if you.starts_with("1. You") && you.ends_with("/ 1")));
}

#[test]
fn help_is_marked_in_the_results_and_the_list_and_the_review_leaves_out_the_computers_moves() {
    let (app, storage) = seated(json!({ "speed": "gallop" }), (["12 P P P", "P P P P"], &[6]));
    app.tap("Pause").tap("The computer plays for Munch").tap("The computer plays for Munch");
    app.tap("Play on").tap("Roll").wait_for_person();
    assert!(!games::latest(&storage).used_autopilot(Seat::Green));
    app.tap(&app.choices()[0]).wait_for_person();
    app.tap("Undo")
        .tap("Pause")
        .tap("The computer plays for Munch")
        .tap("The computer plays for Dandy");
    app.tap("Play on").tap("Skip to the result").wait(20_000);
    let marks = standings(&app).join("\n");
    assert_eq!(
        (marks.matches("With undo").count(), marks.matches("by the computer").count()),
        (1, 2)
    );

    app.tap("Luck or skill?").wait(5000);
    let green = app.adapter::<ReviewAdapter>().get_seats().row_data(1).unwrap();
    assert!(green.entry.detail.contains("left out") && green.mistakes.row_count() == 0);
    assert!(
        app.tap("Back")
            .tap("Back")
            .reach("Games")
            .sees("With undo · Partly played by the computer")
    );
}

#[test]
fn a_game_given_up_is_listed_counted_apart_and_can_be_watched() {
    let app = open(&holding("streak"));
    let game = app.reach("Games").section("Unfinished").remove(0);
    app.tap(&game.action_label).tap("Give up");
    assert_eq!(app.tap("Given up").screen(), Screen::Replay);
    assert!(app.tap("Back").tap("Back").reach("Statistics").sees("Games given up: 1"));
}

#[test]
fn a_game_is_deleted_and_restored_and_each_says_what_it_will_do() {
    let app = open(&holding("other-family"));
    let before = leaders(&app);
    let game = app.reach("Games").section("Finished").remove(0);
    assert!(app.tap(&game.action_label).sees("It can be restored"));
    assert!(leaders(app.tap("Delete").tap("Back")).iter().all(|line| line.ends_with("0 / 0")));
    assert!(app.reach("Games").tap(&game.title).sees("It counts again"));
    assert_eq!(leaders(app.tap("Restore").tap("Back")), before);
}

#[test]
fn players_are_merged_parted_deleted_and_restored_and_no_game_is_lost() {
    let app = open(&holding("other-family"));
    let before = leaders(&app);
    assert!(
        app.reach("Players")
            .tap("Merge two players")
            .tap("Binh")
            .tap("An")
            .sees("Merge Binh into An?")
    );
    app.tap("Merge");
    assert_eq!(
        (titles(app.section("")), titles(app.section("Merged"))),
        (vec!["An".into()], vec!["Binh".into()])
    );
    assert!(app.tap("Binh").sees("the games that they brought (1)"));
    assert!(app.tap("Part").tap("Delete An").sees("Their games (1) stay"));
    app.tap("Delete");
    assert_eq!(titles(app.section("Deleted")), ["An"]);
    assert_eq!(leaders(app.tap("An").tap("Restore").tap("Back")), before);
}

#[test]
fn a_namesake_is_asked_about_before_anything_changes_and_a_renaming_offers_to_merge() {
    for (answer, names) in [("The same person", 3), ("Someone else", 4)] {
        let storage = holding("streak");
        let (app, stored) = (open(&storage), storage.entries());
        app.platform.file.replace(Some(file("other-family")));
        assert!(app.reach("Games").tap("Import").sees("Is the file's An the one here?"));
        assert!(!app.tap("Cancel").adapter::<Dialog>().get_open() && storage.entries() == stored);
        assert!(app.tap("Import").tap(answer).sees("New games: 1"));
        assert_eq!(app.sees("can be parted"), names == 3);
        assert_eq!(games::library(&storage).players().len(), names);

        app.tap("Close").tap("Back").reach("Players").tap("Binh").type_text("Bình");
        assert!(app.tap("Save").sees("Merge Binh into Bình?"));
        app.tap("Merge");
        assert_eq!(games::library(&storage).players().len(), names - 1);
    }
}

#[test]
fn an_export_names_what_it_left_out_and_a_browsers_is_not_called_written() {
    let storage = holding("other-family");
    let ended = storage.list("ended").unwrap().remove(0);
    storage.write(&ended, br#"{"version":99}"#).unwrap();
    let app = open(&storage);
    app.reach("Games").tap("Close").tap("Export");
    assert!(app.sees("Exported in part") && app.sees(&ended));

    app.platform.is_browser.set(true);
    app.handle.resume();
    assert!(app.tap("Close").tap("Export").sees("Handed to the browser") && !app.sees("Exported"));
}

#[test]
fn a_game_is_listed_at_the_hour_it_was_played_with_its_sets_name_and_as_a_copy() {
    let storage = holding("streak");
    let mut library = games::library(&storage);
    let rules = *library.finished()[0].position.rules();
    library.save_rule_set("Nhà mình", rules, 1).unwrap();
    let begun = games::record(Rules::QUICK, &[games::GUEST; 2], 1);
    for level in [Level::Easy, Level::Master] {
        let mut version = begun.clone();
        version.play_out(level);
        games::library(&storage).keep(&mut version, games::TODAY);
    }
    let app = open(&storage);
    app.platform.is_in_los_angeles.set(true);
    let rows = app.reach("Games").section("Finished");
    let details: String = rows.iter().map(|row| row.detail.to_string()).collect();
    assert!(details.contains("2026-07-15, 10:30 · Nhà mình"), "{details}");
    assert_eq!(details.matches("A copy, not counted").count(), 1);
}

#[test]
fn continue_opens_the_game_last_played_here_whatever_the_clocks_say() {
    let storage = holding("future-game");
    let app = open(&storage);
    app.reach("Play here").tap("Start");
    (0..2).for_each(|_| _ = app.press(Key::Back));
    assert!(!app.sees("Future") && !app.tap("Continue").sees("Future"));
}

#[test]
fn charts_say_what_they_draw() {
    let storage = Memory::new();
    games::family(&storage, 2);
    let app = open(&storage);
    let leader = app
        .reach("Statistics")
        .labels()
        .into_iter()
        .find(|label| label.ends_with(". Bà Ngoại"))
        .unwrap();
    let charts: Vec<_> =
        app.tap(&leader).adapter::<StatisticsAdapter>().get_charts().iter().collect();
    let note = |title| charts.iter().find(|chart| chart.title == title).unwrap().note.clone();
    assert!(note("Carrots").contains("running total") && note("Carrots").contains("the top +"));
    assert!(note("Head to head").contains("as rivals") && note("Partners").contains("same team"));

    open_latest_result(app.tap("Back").tap("Back"));
    app.tap("Luck or skill?").wait(3000);
    let seats = app.adapter::<ReviewAdapter>().get_seats();
    let bars: Vec<_> = seats.iter().flat_map(|seat| seat.bars.iter().collect::<Vec<_>>()).collect();
    assert!(bars.iter().any(|bar| bar.is_loss));
    assert!(
        bars.iter()
            .filter(|bar| bar.value != "0%")
            .all(|bar| bar.is_loss == bar.value.starts_with('−'))
    );
}

#[test]
fn a_folder_of_the_first_release_opens_whole_and_is_upgraded_meanwhile() {
    let (storage, root) = (
        Memory::new(),
        concat!(env!("CARGO_MANIFEST_DIR"), "/crates/records/tests/fixtures/v1/data"),
    );
    let old = cangua_records::Files::new(root);
    for name in
        ["players", "playing", "ended", "rules"].iter().flat_map(|folder| old.list(folder).unwrap())
    {
        storage.write(&name, &old.read(&name).unwrap().unwrap()).unwrap();
    }
    let app = open(&storage);
    app.reach("Games").wait(2000);
    assert_eq!((app.section("Unfinished").len(), app.section("Finished").len()), (2, 3));
    assert!(storage.entries().values().all(|entry| entry.starts_with(br#"{"version":3,"#)));
    assert!(!app.adapter::<Dialog>().get_open());
}

#[test]
fn an_export_asks_about_deleted_players_until_their_names_are_erased() {
    let app = open(&holding("other-family"));
    let exported = || String::from_utf8(app.platform.file.take().unwrap()).unwrap();
    app.reach("Players").tap("Delete Binh").tap("Delete").tap("Back");
    assert!(app.reach("Games").tap("Export").sees("these deleted players: Binh."));
    assert!(app.platform.file.borrow().is_none());
    assert!(app.tap("Export").sees("Deleted players: 1") && exported().contains("Binh"));

    app.tap("Close").tap("Back").reach("Players").tap("Erase the name Binh");
    assert!(app.sees("never be restored") && !app.tap("Erase").sees("Tap to restore"));
    assert!(app.tap("Back").reach("Games").tap("Export").sees("Exported"));
    assert!(!exported().contains("Binh"));
}

#[test]
fn a_game_in_teams_is_listed_with_its_rules_and_its_partners() {
    let mut rules = Rules::QUICK;
    rules.teams = true;
    let app = open(&games::stored(games::record(rules, &[games::GUEST; 4], 1)));
    let row = app.reach("Games").section("Unfinished").remove(0);
    assert_eq!(row.title, "Dandy and Snooze against Munch and Jitters");
    assert!(row.detail.contains("Quick, in teams"), "{}", row.detail);
}
