use cangua_engine::{Rules, Seat, coach};
use cangua_records::Memory;
use cangua_ui::{BoardAdapter, MarkKind, ReviewAdapter, Screen, SeatPlate, TableAdapter};
use serde_json::json;
use slint::Model;

use crate::records::open_latest_result;
use crate::support::{arrange, games};
use crate::{CHOICE, open, seated};

#[test]
fn the_coach_is_absent_until_asked_for() {
    let (app, storage) = seated(json!({}), CHOICE);
    app.tap("Roll").wait_for_person();
    app.press("h");
    assert!(app.control("Hint").is_none() && !app.sees("%"));
    assert!(!games::latest(&storage).used_hints(Seat::Red));
}

#[test]
fn a_hint_marks_the_best_move_gives_every_chance_and_is_recorded() {
    let (app, storage) = seated(json!({ "hints": true }), CHOICE);
    app.tap("Roll").wait_for_person();
    assert!(app.tap("Hint").sees("is best."));
    let choices: Vec<_> = app.adapter::<TableAdapter>().get_choices().iter().collect();
    assert!(choices.iter().all(|choice| choice.detail.starts_with("Chance: ")));

    let game = games::latest(&storage);
    let advice = coach::advise(game.game().position(), game.pending().unwrap()).unwrap();
    app.tap(&app.choices()[choices.iter().position(|choice| choice.best).unwrap()]);
    let game = games::latest(&storage);
    assert_eq!(game.game().plies().last().unwrap().leg, Some(advice.choices[0].0));
    assert!(game.used_hints(Seat::Red));
}

#[test]
fn live_chances_add_up_and_a_teams_stands_once() {
    for (teams, plates) in [(false, 4), (true, 2)] {
        let mut rules = Rules::TRADITIONAL;
        rules.teams = teams;
        let storage = games::stored(games::record(rules, &[games::GUEST; 4], 1));
        games::set(&storage, json!({ "chances": true }));
        let app = open(&storage);
        app.tap("Continue");
        for _ in 0..20 {
            let seats = app.adapter::<TableAdapter>().get_seats();
            let percent =
                |seat: SeatPlate| seat.chance.trim_matches(|c: char| !c.is_numeric()).parse().ok();
            let shares: Vec<u32> = seats.iter().filter_map(percent).collect();
            assert_eq!((shares.len(), shares.iter().sum()), (plates, 100));
            app.take_a_step();
        }
    }
}

#[test]
fn after_first_place_a_hint_says_that_its_chances_are_of_second() {
    let horses = ["12 P P P", "20 P P P", "S6 S5 S4 S3"];
    let game = arrange::game(Rules::TRADITIONAL, &[games::GUEST; 3], &horses, Seat::Red, &[&[6]]);
    let storage = games::stored(game);
    games::set(&storage, json!({ "hints": true }));
    let app = open(&storage);
    app.tap("Continue").tap("Roll").wait_for_person();
    let choices = app.tap("Hint").adapter::<TableAdapter>().get_choices();
    assert!(choices.iter().all(|choice| choice.detail.starts_with("Second place: ")));
}

#[test]
fn the_review_can_be_left_and_opens_a_mistake_beside_the_better_move() {
    let storage = Memory::new();
    games::family(&storage, 1);
    let app = open(&storage);
    let review = app.adapter::<ReviewAdapter>();
    open_latest_result(&app);
    app.platform.is_busy.set(true);
    assert!(app.tap("Luck or skill?").sees("Going over every roll"));
    app.tap("Back").platform.is_busy.set(false);
    app.wait(1000);
    assert_eq!((app.screen(), app.platform.waiting_jobs()), (Screen::Results, 0));

    app.tap("Luck or skill?").wait(3000);
    assert_eq!((review.get_progress(), review.get_seats().row_count()), (1.0, 4));
    let mistakes = review.get_seats().row_data(0).unwrap().mistakes;
    assert_eq!(mistakes.row_count(), 3);
    assert!(app.tap(&mistakes.row_data(0).unwrap().title).sees("B, better"));
    let marks = app.adapter::<BoardAdapter>().get_marks();
    let targets =
        marks.iter().filter(|mark| matches!(mark.kind, MarkKind::Target | MarkKind::Kick));
    assert_eq!(targets.map(|mark| mark.label).collect::<Vec<_>>(), ["A", "B"]);
}
