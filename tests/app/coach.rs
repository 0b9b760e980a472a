use cangua_engine::{Seat, coach};
use cangua_records::Memory;
use cangua_ui::{BoardAdapter, MarkKind, ReviewAdapter, Screen, TableAdapter};
use serde_json::json;
use slint::Model;

use crate::records::open_latest_result;
use crate::support::games;
use crate::{CHOICE, open, seated};

#[test]
fn the_coach_is_absent_until_asked_for() {
    let (twin, storage) = seated(json!({}), CHOICE);
    twin.tap("Roll").wait_for_person();
    twin.press("h");
    assert!(twin.control("Hint").is_none() && !twin.sees("%"));
    assert!(!games::latest(&storage).used_hints(Seat::Red));
}

#[test]
fn a_hint_marks_the_best_move_gives_every_chance_and_is_recorded() {
    let (twin, storage) = seated(json!({ "hints": true }), CHOICE);
    twin.tap("Roll").wait_for_person();
    assert!(twin.tap("Hint").sees("is best."));
    let choices: Vec<_> = twin.adapter::<TableAdapter>().get_choices().iter().collect();
    assert!(choices.iter().all(|choice| choice.detail.starts_with("Chance: ")));

    let game = games::latest(&storage);
    let advice = coach::advise(game.game().position(), game.pending().unwrap()).unwrap();
    twin.tap(&twin.choices()[choices.iter().position(|choice| choice.best).unwrap()]);
    let game = games::latest(&storage);
    assert_eq!(game.game().turns().last().unwrap().leg, Some(advice.choices[0].0));
    assert!(game.used_hints(Seat::Red));
}

#[test]
fn live_chances_add_up() {
    let (twin, _) = seated(json!({ "chances": true }), CHOICE);
    let seats = twin.adapter::<TableAdapter>().get_seats();
    let percent =
        |seat| seats.row_data(seat).unwrap().chance.trim_end_matches('%').parse::<i32>().unwrap();
    assert!((percent(0) + percent(1) - 100).abs() <= 1);
}

#[test]
fn the_review_can_be_left_and_opens_a_mistake_beside_the_better_move() {
    let storage = Memory::new();
    games::family(&storage, 1);
    let twin = open(&storage);
    let review = twin.adapter::<ReviewAdapter>();
    open_latest_result(&twin);
    twin.device.is_busy.set(true);
    assert!(twin.tap("Luck or skill?").sees("Going over every roll"));
    twin.tap("Back").device.is_busy.set(false);
    twin.wait(1000);
    assert_eq!((twin.screen(), twin.device.waiting_jobs()), (Screen::Results, 0));

    twin.tap("Luck or skill?").wait(3000);
    assert_eq!((review.get_progress(), review.get_seats().row_count()), (1.0, 4));
    let mistakes = review.get_seats().row_data(0).unwrap().mistakes;
    assert_eq!(mistakes.row_count(), 3);
    assert!(twin.tap(&mistakes.row_data(0).unwrap().title).sees("B, better"));
    let marks = twin.adapter::<BoardAdapter>().get_marks();
    let targets =
        marks.iter().filter(|mark| matches!(mark.kind, MarkKind::Target | MarkKind::Kick));
    assert_eq!(targets.map(|mark| mark.label).collect::<Vec<_>>(), ["A", "B"]);
}
