//! What the table and the results show of a roll, a kick and a finish.

use cangua_engine::{HorseCount, Rules, Seat};
use cangua_records::{Memory, Record};
use cangua_ui::{BoardAdapter, MarkKind, ResultsAdapter, Screen, TableAdapter};
use serde_json::json;
use slint::Model;

use crate::support::{PHONE, TestApp, arrange, games, positions};
use crate::{STUCK, open, seated};

fn bowl(app: &TestApp) -> Vec<String> {
    app.adapter::<TableAdapter>().get_dice().iter().map(|die| die.art.into()).collect()
}

/// For how many milliseconds the scene called `title` stays, under a drumming finger.
fn held(app: &TestApp, title: &str) -> u32 {
    let (board, spot) = (app.adapter::<BoardAdapter>(), app.locate("Roll"));
    let is_on = || app.screen() == Screen::Table && board.get_scene().title == title;
    let mut frames = std::iter::repeat_with(|| {
        app.touch(spot);
        app.wait(0);
        is_on()
    });
    assert!(frames.by_ref().take(1000).any(|is_on| is_on), "there is no {title}");
    16 * (1 + frames.take_while(|&is_on| is_on).count() as u32)
}

/// Red's one horse is on its door, and the 6 that wins comes next.
fn about_to_win(seats: usize) -> Record {
    let mut rules = Rules::TRADITIONAL;
    rules.horses = HorseCount::One;
    let horses = ["55", "3", "3"];
    arrange::game(rules, &[games::GUEST; 3][..seats], &horses[..seats], Seat::Red, &[&[6]])
}

fn at_a_gallop(game: Record) -> (TestApp, Memory) {
    let storage = games::stored(game);
    games::set(&storage, json!({ "speed": "gallop" }));
    let app = open(&storage);
    app.tap("Continue").wait_for_person();
    (app, storage)
}

#[test]
fn a_roll_stays_in_the_bowl_until_the_next_throw_is_wanted() {
    let (app, _) = seated(json!({}), (STUCK.0, &[3, 5]));
    app.tap("Roll").wait(400);
    assert_eq!(bowl(&app), ["dice/3"]);
    app.wait(20_000);
    assert_eq!(bowl(&app), ["dice/ready"]);
}

#[test]
fn a_kicks_print_stays_until_its_victim_rolls() {
    let (app, _) = seated(json!({ "speed": "gallop" }), (["12 P P P", "1 P P P"], &[3, 2]));
    let prints = || {
        let marks = app.adapter::<BoardAdapter>().get_marks();
        marks
            .iter()
            .filter(|mark| matches!(mark.kind, MarkKind::Hoofprint | MarkKind::Bruise))
            .count()
    };
    app.tap("Roll").wait(200);
    assert!(app.sees("Dandy kicked Munch!"));
    app.wait(20_000);
    assert_eq!(prints(), 2);
    app.tap("Roll");
    assert_eq!(prints(), 0);
}

#[test]
fn whether_to_stop_is_asked_until_it_is_answered() {
    let (app, storage) = at_a_gallop(about_to_win(3));
    app.tap("Roll").wait(5000);
    app.touch(slint::LogicalPosition::new(4.0, 4.0));
    app.wait(1000);
    app.press(slint::platform::Key::Back);
    assert!(app.sees("Play on for the other places?"));
    drop(app);
    let app = open(&storage);
    app.tap("Continue").wait(1000);
    assert!(app.sees("Play on for the other places?"));
    app.tap("Play on").tap("Roll").wait(5000);
    drop(app);
    assert!(!open(&storage).tap("Continue").sees("Play on for the other places?"));
}

#[test]
fn undo_asks_before_it_takes_back_a_place() {
    let (app, storage) = at_a_gallop(about_to_win(3));
    app.tap("Roll").wait_for_person();
    app.tap("Undo");
    let placed = || games::latest(&storage).game().position().finished().len();
    assert!(app.sees("Dandy's place is not won yet") && placed() == 1);
    app.tap("Take it back");
    assert_eq!(placed(), 0);
}

#[test]
fn a_finish_is_celebrated_for_two_seconds_announced_and_crowned() {
    let (app, _) = at_a_gallop(about_to_win(3));
    assert!((1980..2040).contains(&held(&app, "First place")));
    assert!(app.platform.announced.borrow().contains(&"Dandy has every horse home.".into()));
    let crowns: Vec<_> =
        app.adapter::<TableAdapter>().get_seats().iter().map(|seat| seat.crowned).collect();
    assert_eq!(crowns, [true, false, false, false]);
}

#[test]
fn the_last_move_offers_no_skip_and_drumming_on_does_not_leave_the_results() {
    let (app, _) = at_a_gallop(about_to_win(2));
    let rematch = slint::LogicalPosition::new(180.0, 600.0);
    app.tap("Roll");
    for _ in 0..20 {
        assert!(!app.sees("Skip to the result"));
        app.touch(rematch);
        app.wait(350);
    }
    assert_eq!(app.screen(), Screen::Results);
    app.wait(1000);
    app.touch(rematch);
    assert_eq!(app.screen(), Screen::Table);
}

#[test]
fn drumming_through_first_place_does_not_answer_whether_to_stop() {
    let (app, _) = at_a_gallop(about_to_win(3));
    let bowl = app.locate("Roll");
    for _ in 0..20 {
        app.touch(bowl);
        app.wait(350);
    }
    assert!(app.sees("Play on for the other places?"));
}

#[test]
fn a_game_closed_during_the_winning_move_opens_on_its_results_once() {
    let (app, storage) = at_a_gallop(about_to_win(2));
    assert_eq!(app.tap("Roll").screen(), Screen::Table);
    drop(app);
    assert!(open(&storage).sees("Dandy wins!"));
    assert_eq!(open(&storage).screen(), Screen::Home);
}

#[test]
fn results_list_each_badge_once_tell_the_story_and_are_shared_as_a_picture() {
    let mut rules = Rules::TRADITIONAL;
    (rules.horses, rules.sap_ham) = (HorseCount::One, true);
    // Green falls through step 1, and red wins.
    let game =
        arrange::game(rules, &[games::GUEST; 2], &["55", "55"], Seat::Green, &[&[1], &[4], &[6]]);
    let (app, _) = at_a_gallop(game);
    app.tap("Roll").wait_for_person();
    let carrots: Vec<_> =
        app.adapter::<TableAdapter>().get_seats().iter().map(|seat| seat.carrots).collect();
    assert_eq!(carrots[..2], ["+1", "−1"]);
    app.play_until(|app| app.screen() == Screen::Results);

    let page = app.adapter::<ResultsAdapter>();
    let firsts: Vec<_> =
        page.get_badges().iter().filter(|badge| badge.title == "Saddled up").collect();
    assert!(matches!(&firsts[..], [one] if one.detail.starts_with("Dandy, Munch:")));
    let story: Vec<_> = page.get_story().iter().map(|fact| fact.title).collect();
    assert_eq!(story, ["More than one sitting", "Horses kicked: 0", "Sập hầm: Munch 1"]);
    assert!(page.get_standings().row_data(1).unwrap().entry.detail.contains("Sập hầm ×1"));

    let file = app.tap("Share as a picture").platform.file.take().unwrap();
    let picture = png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap();
    assert_eq!(picture.info().width, 1080);
    assert_eq!(app.tap(&page.get_turning_point().title).screen(), Screen::Replay);
}

#[test]
fn a_move_into_sap_ham_says_what_it_costs() {
    let app = open(&games::stored(positions::full(&[games::GUEST; 4], Seat::Red, 13)));
    app.tap("Continue").tap("Roll").wait_for_person();
    assert!(app.choices().contains(&"C. Sập hầm: carrots −3".into()));
}

#[test]
fn every_racing_horse_fills_its_own_square_and_the_board_takes_a_tall_phones_height() {
    let (app, _) = seated(json!({}), (["S6 S5 S4 12", "20 19 18 17"], &[]));
    app.resize(PHONE);
    let sprites = app.adapter::<BoardAdapter>().get_sprites();
    assert_eq!(sprites.row_count(), 8);
    for horse in sprites.iter() {
        assert_eq!(
            (horse.fills, horse.size, horse.x.fract(), horse.y.fract()),
            (true, 1.0, 0.5, 0.5)
        );
    }
    assert!(app.control("Board").unwrap().size().height > 0.6 * PHONE.1 as f32);
    app.resize((360, 400));
    assert!(app.control("Board").unwrap().size().height >= 270.0);
}

#[test]
fn two_long_names_show_their_given_names_on_the_cards_and_the_plates() {
    let app = open(&Memory::new());
    app.reach("Play here");
    for (seat, name) in [("Red seat", "Nguyễn Thị Ánh"), ("Green seat", "Nguyễn Văn Bình")]
    {
        app.tap(seat).tap("New player").type_text(name);
        app.tap("Save");
    }
    assert!(["Ánh", "Bình"].iter().all(|name| app.labels().contains(&name.to_string())));
    let plates = app.tap("Start").adapter::<TableAdapter>().get_seats();
    assert_eq!(plates.iter().take(2).map(|plate| plate.name).collect::<Vec<_>>(), ["Ánh", "Bình"]);
}
