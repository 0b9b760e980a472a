//! The dice apart, at the table.

use cangua_engine::{Die, Level, Roll, Rules, Seat, coach};
use cangua_records::{Memory, Record};
use cangua_ui::{BoardAdapter, MarkKind, ResultsAdapter, ReviewAdapter, Screen, TableAdapter};
use serde_json::json;
use slint::Model;
use slint::platform::Key;

use crate::open;
use crate::records::open_latest_result;
use crate::support::{TestApp, games, positions};

pub fn apart(mut rules: Rules) -> Rules {
    (rules.dice, rules.apart) = (Rules::TWO_DICE.dice, true);
    rules
}

fn rolled(game: Record, settings: serde_json::Value) -> (TestApp, Memory) {
    let storage = games::stored(game);
    games::set(&storage, settings);
    let app = open(&storage);
    app.tap("Continue").wait_for_person();
    app.tap("Roll").wait_for_person();
    (app, storage)
}

/// Red has four horses out, and has thrown 1 and 4.
fn four_horses(settings: serde_json::Value) -> (TestApp, Memory) {
    rolled(positions::apart(&[games::GUEST; 4], Seat::Red, false), settings)
}

fn bowl(app: &TestApp) -> Vec<String> {
    app.adapter::<TableAdapter>().get_dice().iter().map(|die| die.art.into()).collect()
}

fn die_left(storage: &Memory) -> Option<u8> {
    games::latest(storage).game().position().die_left().map(Die::face)
}

#[test]
fn a_horse_is_picked_and_then_its_die_which_dims() {
    let (app, storage) = four_horses(json!({}));
    let horses = ["A. The leader", "B. Second horse", "C. Third horse", "D. The last horse"];
    assert_eq!(
        (app.choices(), bowl(&app)),
        (horses.map(String::from).into(), vec!["dice/1".into(), "dice/4".into()])
    );
    // Someone who takes their time is heard too, once the table has come to rest.
    app.wait(10_000);
    assert_eq!(app.tap(horses[3]).choices(), ["A. Run 4", "B. Run 1", "C. Another horse"]);
    assert_eq!(app.tap("C. Another horse").choices(), horses);

    app.tap(horses[3]).tap("A. Run 4").wait_for_person();
    assert_eq!(
        (bowl(&app), die_left(&storage)),
        (vec!["dice/1".into(), "dice/4#faded".into()], Some(1))
    );
    let choices = app.adapter::<TableAdapter>().get_choices();
    assert!(choices.iter().all(|choice| choice.detail.starts_with("With the 1")));
    assert!(app.sees("The 1 is left to play."));
    app.take_a_step();
    assert_eq!(
        (bowl(&app), die_left(&storage)),
        (vec!["dice/1#faded".into(), "dice/4#faded".into()], None)
    );
}

#[test]
fn a_double_tap_on_a_horse_spends_no_die_and_a_tap_on_a_square_needs_no_horse() {
    let (app, storage) = four_horses(json!({}));
    let button = app.locate("A. The leader");
    for _ in 0..2 {
        app.touch(button);
        app.wait(80);
    }
    app.wait(1000);
    assert_eq!((die_left(&storage), app.choices().len()), (None, 3));
    let marks = app.tap("C. Another horse").adapter::<BoardAdapter>().get_marks();
    let square =
        marks.iter().find(|mark| mark.kind == MarkKind::Target && mark.label == "D").unwrap();
    app.tap_board(square.x, square.y);
    assert!(die_left(&storage).is_some());
}

#[test]
fn a_game_closed_between_the_moves_comes_back_there_and_undo_takes_one_move() {
    let (app, storage) = four_horses(json!({}));
    let first = app.choices();
    app.tap("D. The last horse").tap("B. Run 1").wait_for_person();
    let between = (app.choices(), bowl(&app));
    drop(app);

    let app = open(&storage);
    app.tap("Continue").wait_for_person();
    assert_eq!((app.choices(), bowl(&app)), between);
    app.take_a_step();
    app.wait_for_person();
    app.tap("Undo").wait_for_person();
    assert_eq!(((app.choices(), bowl(&app)), die_left(&storage)), (between, Some(4)));
    app.tap("Undo").wait_for_person();
    assert_eq!((app.choices(), bowl(&app)), (first, vec!["dice/1".into(), "dice/4".into()]));
}

#[test]
fn following_the_hint_plays_the_coachs_horse_and_die() {
    let (app, storage) = four_horses(json!({ "hints": true }));
    let game = games::latest(&storage);
    let best = coach::advise(game.game().position(), game.pending().unwrap()).unwrap().choices[0].0;
    assert!(app.tap("Hint").sees(&format!("is best, with the {}.", best.die.unwrap())));
    for _ in 0..2 {
        let choices = app.adapter::<TableAdapter>().get_choices();
        app.tap(&app.choices()[choices.iter().position(|choice| choice.best).unwrap()]);
    }
    assert_eq!(games::latest(&storage).game().plies()[game.game().plies().len()].leg, Some(best));
}

#[test]
fn two_moves_that_come_to_the_same_in_either_order_need_no_tap() {
    for (auto_move, plies) in [(true, 2), (false, 0)] {
        let mut game = games::record(apart(Rules::SHORT), &[games::GUEST; 2], 1);
        game.script([Roll::new(&[2, 3]).unwrap()]);
        let (_, storage) = rolled(game, json!({ "auto_move": auto_move }));
        assert_eq!(games::latest(&storage).game().plies().len(), plies);
    }
}

#[test]
fn the_rule_is_set_up_explained_and_played_to_the_end_with_the_keyboard() {
    let storage = Memory::new();
    let lineup = json!({ "seats": [games::GUEST, null, games::COMPUTER, null], "rules": { "horses": 2, "dice": 2 } });
    games::library(&storage)
        .set_preferences(&json!({ "lineup": lineup, "settings": { "speed": "gallop" } }));
    let app = open(&storage);
    app.reach("Play here")
        .tap("House rules")
        .tap("Dice apart")
        .tap("On a lucky roll")
        .press(Key::Back);
    app.tap("Start").wait_for_person();
    app.tap("Pause").reach("How to play");
    assert!(app.sees("Dice apart · ") || app.sees(" · Dice apart"));
    (0..2).for_each(|_| _ = app.press(Key::Escape));
    for _ in 0..3000 {
        app.wait_for_person();
        if app.screen() == Screen::Table {
            app.press(" ");
        }
    }
    assert_eq!(app.screen(), Screen::Results);
}

#[test]
fn results_the_dice_page_and_the_review_count_a_roll_once() {
    let mut game = games::record(apart(Rules::QUICK), &[games::GUEST; 2], 4);
    game.play_out(Level::Easy);
    let (rolls, plies) = (game.game().turn_count(), game.game().plies().len());
    let dice: u32 = game.fairness().seats.iter().map(|seat| seat.dice).sum();
    assert!(rolls < plies && dice as usize == 2 * rolls);
    let app = open(&games::stored(game));
    open_latest_result(&app);
    let facts = app.adapter::<ResultsAdapter>().get_story();
    assert_eq!(facts.row_data(0).unwrap().detail, format!("{rolls} rolls"));
    app.tap("Luck or skill?");
    while app.adapter::<ReviewAdapter>().get_seats().row_count() == 0 {
        app.wait(0);
    }
    app.press(Key::Back);
    assert!(app.tap("Watch the replay").sees(" and "));
}
