//! The screens that show players and their history.

use cangua_engine::{Level, Roll, Rules, Seat};
use cangua_records::{Memory, Subject};
use cangua_ui::{BadgesAdapter, DiceAdapter, ReplayAdapter, Screen, StatisticsAdapter};
use slint::Model;
use slint::platform::Key;

use crate::open;
use crate::support::{SMALL_PHONE, Shorthand, TestApp, games, middle};

pub fn open_latest_result(app: &TestApp) {
    app.reach("Games");
    // Older games may have the same title.
    let title = app.section("Finished").remove(0).title;
    let row = app.elements().into_iter().find(|row| row.accessible_label().unwrap() == title);
    app.touch(middle(&row.unwrap()));
    app.wait(300);
}

#[test]
fn players_are_added_once_renamed_and_deleted() {
    let storage = Memory::new();
    let names = || {
        games::library(&storage).players().into_iter().map(|player| player.name).collect::<Vec<_>>()
    };
    let app = open(&storage);
    app.reach("Players");
    for (name, is_taken) in [("Ân", false), (" a\u{302}N ", true), ("An", false)] {
        app.tap("New player").type_text(name);
        assert_eq!(app.tap("Save").sees("Ân is already a player"), is_taken);
        if is_taken {
            app.tap("Close");
        }
    }
    assert_eq!(names(), ["An", "Ân"]);

    app.tap("An").type_text("ân");
    assert!(app.tap("Save").sees("Another player has that name"));
    app.tap("Cancel").tap("An").type_text("<b>{name}</b>");
    app.tap("Save").tap("Delete Ân").tap("Delete");
    assert_eq!(names(), ["<b>{name}</b>"]);
    assert!(app.sees("<b>{name}</b>"));
}

#[test]
fn the_longest_name_pushes_no_control_off_a_small_phone() {
    let app = open(&Memory::new());
    let fits = |app: &TestApp| {
        for element in app.elements() {
            let right = element.absolute_position().x + element.size().width;
            assert!(
                right <= SMALL_PHONE.0 as f32,
                "{:?} on {:?}",
                element.accessible_label(),
                app.screen()
            );
        }
    };
    app.reach("Play here").tap("Red seat").tap("New player");
    app.type_text(&"W".repeat(cangua_records::MAX_NAME_CHARS));
    fits(app.tap("Save"));
    app.tap("Start").wait_for_person();
    fits(&app);
    fits(app.tap("Pause").tap("Home"));
    for screen in ["Players", "Statistics", "Games", "Badges"] {
        fits(app.reach(screen));
        app.press(Key::Back);
    }
}

#[test]
fn the_leaderboard_and_a_career_show_the_stored_games() {
    let storage = Memory::new();
    games::family(&storage, 6);
    let statistics = games::library(&storage).statistics();
    let (leader, tally) = statistics.leaderboard()[0];
    let app = open(&storage);
    app.reach("Statistics").tap(&format!("1. {}", leader.name));
    let page = app.adapter::<StatisticsAdapter>();
    let figures: Vec<_> = page.get_figures().iter().map(|figure| figure.value).collect();
    assert_eq!(figures[..2], ["6".into(), tally.wins.to_string()]);
    assert_eq!(page.get_charts().row_count(), 5 + usize::from(!tally.partners.is_empty()));
    app.tap("Back").tap("Horses");
    assert_eq!(page.get_leaders().row_count(), 4);
    assert!(app.tap("Partners").sees(" and "));
}

#[test]
fn badges_show_each_owners_progress() {
    let storage = Memory::new();
    games::family(&storage, 3);
    let app = open(&storage);
    app.reach("Badges").tap("Ánh").tap("Dandy");
    let badges: Vec<_> = app.adapter::<BadgesAdapter>().get_badges().iter().collect();
    let progress = games::library(&storage).achievements().of(Subject::Colour(Seat::Red));
    let earned = progress.iter().filter(|progress| progress.unlocked.is_some()).count();
    assert!(badges.len() >= 24 && earned > 0);
    assert_eq!(badges.iter().filter(|badge| badge.share == 1.0).count(), earned);
}

#[test]
fn every_achievement_has_a_badge_of_its_own() {
    let badge = |achievement: &cangua_records::Achievement| {
        let art = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/late-art/badges");
        std::fs::read(format!("{art}/{}.svg", achievement.key())).unwrap()
    };
    let all = cangua_records::Achievement::ALL;
    assert_eq!(all.iter().map(badge).collect::<std::collections::BTreeSet<_>>().len(), all.len());
}

#[test]
fn the_dice_page_counts_this_game_and_all_games() {
    let storage = Memory::new();
    games::family(&storage, 3);
    let app = open(&storage);
    let counted = || -> usize {
        let seats = app.adapter::<DiceAdapter>().get_seats();
        let columns = seats.iter().flat_map(|seat| seat.columns.iter().collect::<Vec<_>>());
        columns.map(|column| column.count.parse::<usize>().unwrap()).sum()
    };
    let finished = games::library(&storage).finished();
    open_latest_result(&app);
    app.reach("Fair dice");
    assert_eq!(counted(), finished[0].turns);
    app.tap("All games");
    assert_eq!(counted(), finished.iter().map(|game| game.turns).sum::<usize>());
    assert!(app.adapter::<DiceAdapter>().get_drought().detail.contains("Chance explains it."));
}

#[test]
fn the_dice_page_tells_even_dice_from_loaded_ones() {
    // Each seat throws these faces over and over.
    let cases = [
        ([1, 2, 3, 4, 5, 6], "Just what fair dice do", [12, 12, 12, 12, 12, 12]),
        ([5, 5, 5, 5, 5, 2], "Hard to put down to chance", [0, 12, 0, 0, 60, 0]),
    ];
    for (faces, verdict, counts) in cases {
        let mut game = games::record(Rules::TRADITIONAL, &[games::GUEST; 2], 1);
        let mut thrown = [0; 2];
        while thrown[1] < 72 {
            let position = *game.game().position();
            let count = &mut thrown[position.turn().unwrap().index()];
            let roll = Roll::new(&[faces[*count % 6]]).unwrap();
            *count += 1;
            game.receive(roll).unwrap();
            game.play(Level::Normal.choose(&position, roll)).unwrap();
        }
        let app = open(&games::stored(game));
        assert!(app.reach("Fair dice").sees(verdict), "{:?}", app.labels());
        let green = app.adapter::<DiceAdapter>().get_seats().row_data(1).unwrap().columns;
        let shown: Vec<u32> = green.iter().map(|column| column.count.parse().unwrap()).collect();
        assert_eq!(shown, counts);
    }
}

#[test]
fn going_back_returns_to_the_same_place_in_a_list() {
    let storage = Memory::new();
    games::family(&storage, 20);
    let app = open(&storage);
    app.reach("Games");
    let top = app.labels();
    app.scroll(-900.0);
    let rows = |app: &TestApp| app.elements().iter().map(middle).collect::<Vec<_>>();
    let far_down = rows(&app);
    assert_ne!(app.labels(), top);
    app.touch(far_down[far_down.len() / 2]);
    app.wait(400);
    assert_eq!(app.screen(), Screen::Results);
    assert_eq!(rows(app.tap("Back")), far_down);
    assert_eq!(app.tap("Back").reach("Games").labels(), top);
}

#[test]
fn a_replay_jumps_to_kicks_scrubs_and_plays() {
    let storage = Memory::new();
    games::family(&storage, 1);
    let app = open(&storage);
    open_latest_result(&app);
    app.tap("Watch the replay");
    let replay = app.adapter::<ReplayAdapter>();
    assert!(app.tap("Next kick").sees("Kicks"));
    let first_kick = replay.get_ply();
    app.tap("Next kick").tap("Previous kick");
    assert_eq!(replay.get_ply(), first_kick);
    app.tap("Roll number");
    let middle = replay.get_ply();
    assert!((middle - replay.get_plies() / 2).abs() < 5);
    app.tap("Play").wait(5000);
    assert!(replay.get_ply() > middle + 2);
}

#[test]
fn a_game_given_up_cannot_be_continued_and_is_no_win() {
    let storage = games::stored(games::record(Default::default(), &[games::GUEST; 2], 1));
    let app = open(&storage);
    app.reach("Games")
        .tap("Give up the game of Dandy, Munch")
        .tap("Give up")
        .tap("Back")
        .tap("Back");
    assert!(app.screen() == Screen::Home && app.control("Continue").is_none());
    assert_eq!(games::library(&storage).statistics().games(), 0);
}
