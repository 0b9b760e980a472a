//! The mascots and their gags, and what they must never get in the way of.

use std::collections::BTreeSet;

use cangua_engine::{Rules, Seat};
use cangua_records::{Memory, Sitter};
use cangua_ui::{BoardAdapter, Home, MarkKind, Screen, Sprite, TableAdapter};
use i_slint_core::input::TouchPhase::{Ended, Moved, Started};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use slint::{LogicalPosition, Model, ModelRc, VecModel};

use crate::support::{FakePlatform, SIDEWAYS, TestApp, arrange, games};
use crate::{CHOICE, STUCK, open, seated, turns};

const MUST_KICK: ([&str; 2], &[u8]) = (["12 P P P", "1 P P P"], &[3, 2]);

fn home(app: &TestApp, seat: Seat) -> Vec<Sprite> {
    app.adapter::<BoardAdapter>()
        .get_homes()
        .row_data(seat.index())
        .unwrap()
        .sprites
        .iter()
        .collect()
}

/// The name of a mascot's picture.
fn mascot(app: &TestApp, seat: Seat) -> String {
    let horse = home(app, seat).into_iter().find(|sprite| sprite.art.starts_with("horses/"));
    horse.map(|horse| horse.art.into()).unwrap_or_default()
}

fn close_up(app: &TestApp) -> Vec<Sprite> {
    app.adapter::<BoardAdapter>().get_close_up().iter().collect()
}

/// One person at `seat` among computers, with `horses` counted from there.
fn alone_at(
    seat: Seat,
    mut horses: [&str; 4],
    rolls: &[&[u8]],
    settings: Value,
) -> (TestApp, Memory) {
    let mut sitters = [games::COMPUTER; 4];
    sitters[seat.index()] = games::GUEST;
    horses.rotate_right(seat.index());
    let storage = games::stored(arrange::game(Rules::TRADITIONAL, &sitters, &horses, seat, rolls));
    games::set(&storage, settings);
    let app = open(&storage);
    app.tap("Continue").wait_for_person();
    (app, storage)
}

/// For how many milliseconds the next close-up stays, under a drumming finger.
fn close_up_lasts(app: &TestApp) -> usize {
    let bowl = app.locate("Roll");
    let mut frames = std::iter::repeat_with(|| {
        app.touch(bowl);
        app.wait(0);
        !close_up(app).is_empty()
    });
    assert!(frames.by_ref().take(1000).any(|is_on| is_on), "there is no close-up");
    16 * (1 + frames.take_while(|&is_on| is_on).count())
}

#[test]
fn a_kick_that_a_person_gives_or_takes_is_a_close_up_that_no_tap_skips() {
    for (speed, lasts) in [("trot", 1370..1430), ("gallop", 610..670)] {
        for sitters in [[games::GUEST, games::COMPUTER], [games::COMPUTER, games::GUEST]] {
            let game =
                arrange::game(Rules::TRADITIONAL, &sitters, &MUST_KICK.0, Seat::Red, &[&[3]]);
            let storage = games::stored(game);
            games::set(&storage, json!({ "speed": speed }));
            let app = open(&storage);
            app.touch(app.locate("Continue"));
            app.wait(0);
            let length = close_up_lasts(&app);
            assert!(lasts.contains(&length), "{length} ms at a {speed}");
        }
    }
}

#[test]
fn through_a_game_no_gag_comes_twice_running_and_at_rest_only_pieces_are_on_the_track() {
    let storage = games::stored(games::record(Rules::TRADITIONAL, &[games::GUEST; 4], 7));
    games::set(&storage, json!({ "speed": "gallop", "auto_roll": true }));
    let mut app = open(&storage);
    app.tap("Continue");
    // For each horse, as the kicker and as the victim: the pictures that it had in each kick.
    let mut acted: [[Vec<Vec<String>>; 2]; 4] = Default::default();
    let (mut pictures, mut lengths, mut frames) = (Vec::new(), Vec::new(), 0);
    while acted.iter().flatten().any(|kicks| kicks.len() < 3) {
        app.wait(0);
        assert_eq!(app.screen(), Screen::Table, "the game ended first");
        let shown = close_up(&app);
        frames += usize::from(!shown.is_empty());
        // A gag is told by its first pose, and its pose as the hoof lands.
        if frames == 1 || shown.iter().any(|sprite| sprite.art == "gags/bop") && pictures.len() < 2
        {
            pictures.push(shown.iter().map(|sprite| sprite.art.to_string()).collect::<Vec<_>>());
        } else if shown.is_empty() && frames > 0 {
            let game = games::latest(&storage);
            let kick = game
                .game()
                .history()
                .filter_map(|(_, turn)| turn.moved?.kicks.map(|prey| [turn.seat, prey.seat]))
                .last();
            for (role, seat) in kick.unwrap().into_iter().enumerate() {
                let own = pictures
                    .iter()
                    .flatten()
                    .filter(|name| name.contains(&format!("horses/{seat}-")));
                let (own, kicks): (Vec<_>, _) =
                    (own.cloned().collect(), &mut acted[seat.index()][role]);
                assert_ne!(kicks.last(), Some(&own), "{seat}");
                kicks.push(own);
            }
            lengths.push(std::mem::take(&mut frames));
            pictures.clear();
            // What has been acted is known again after a restart.
            if lengths.len() % 7 == 0 {
                drop(app);
                app = open(&storage);
                app.touch(app.locate("Continue"));
            }
        } else if !app.choices().is_empty() {
            let pieces: Vec<_> = app.adapter::<BoardAdapter>().get_sprites().iter().collect();
            let is_still = |piece: &Sprite| {
                (piece.fills, piece.dx, piece.dy, piece.wide) == (true, 0.0, 0.0, 1.0)
            };
            assert!(pieces.len() == 16 && pieces.iter().all(is_still) && shown.is_empty());
            let kick = app.choices().into_iter().position(|title| title.contains("Kick"));
            app.wait(320);
            app.adapter::<TableAdapter>().invoke_choose(kick.unwrap_or(0) as i32);
        }
    }
    assert!(lengths.last().unwrap() * 10 < lengths[0] * 8, "{lengths:?}");
}

#[test]
fn a_tap_anywhere_on_a_mascot_gets_a_gag_and_plays_nothing() {
    let mut random = ChaCha8Rng::seed_from_u64(20);
    for own in Seat::ALL {
        let horses = ["5 P P P", "P P P P", "P P P P", "P P P P"];
        let (app, storage) = alone_at(own, horses, &[&[6]], json!({}));
        for has_rolled in [false, true] {
            let stored = storage.entries();
            for (quarter, (x, y)) in
                [(12.0, 12.0), (12.0, 3.0), (3.0, 3.0), (3.0, 12.0)].into_iter().enumerate()
            {
                let seat = Seat::ALL[(own.index() + quarter) % 4];
                for _ in 0..3 {
                    app.wait(3100);
                    let resting = home(&app, seat);
                    app.tap_board(
                        x + random.random_range(-2.6..2.6),
                        y + random.random_range(-2.0..1.7),
                    );
                    assert_ne!(home(&app, seat), resting, "{seat}");
                }
            }
            assert!(storage.entries() == stored && app.choices().is_empty() != has_rolled);
            app.tap("Roll").wait_for_person();
        }
    }
}

#[test]
fn a_flick_from_the_bowl_throws_and_wherever_it_ends_never_chooses() {
    let mut random = ChaCha8Rng::seed_from_u64(21);
    for (size, table_mode) in [((320, 568), false), (SIDEWAYS, false), ((412, 915), true)] {
        let (app, storage) = seated(json!({ "table_mode": table_mode }), CHOICE);
        app.resize(size);
        let (bowl, before) = (app.locate("Roll"), turns(&storage));
        let flick = |from, to| {
            [(Started, from), (Moved, to), (Ended, to)]
                .into_iter()
                .for_each(|(phase, at)| app.finger(0, phase, at));
            app.wait(400);
        };
        flick(app.on_board(7.5, 7.5), bowl);
        assert!(app.adapter::<TableAdapter>().get_awaits_roll());
        flick(bowl, LogicalPosition::new(bowl.x - 10.0, bowl.y - 90.0));
        app.wait_for_person();
        let (offered, stored) = (app.choices(), storage.entries());
        assert_eq!((offered.len(), turns(&storage)), (2, before));
        let anywhere = |_| {
            LogicalPosition::new(
                random.random_range(0.0..size.0 as f32),
                random.random_range(0.0..size.1 as f32),
            )
        };
        let marks = app.adapter::<BoardAdapter>().get_marks();
        let aimed = offered
            .iter()
            .map(|label| app.locate(label))
            .chain(marks.iter().map(|mark| app.on_board(mark.x, mark.y)));
        aimed
            .collect::<Vec<_>>()
            .into_iter()
            .chain((0..20).map(anywhere))
            .for_each(|to| flick(bowl, to));
        assert!(storage.entries() == stored && app.choices() == offered);
    }
}

#[test]
fn one_person_has_the_nearest_paddock_a_flag_and_a_tray_that_asks_for_their_throw() {
    for seat in Seat::ALL {
        let horses = ["12 3 P P", "P P P P", "P P P P", "P P P P"];
        let (app, storage) = alone_at(seat, horses, &[&[2], &[4], &[4], &[4]], json!({}));
        let has_flag =
            Seat::ALL.map(|at| home(&app, at).iter().any(|sprite| sprite.art == "props/flag"));
        assert_eq!(has_flag, Seat::ALL.map(|at| at == seat));
        app.tap("Roll").wait_for_person();
        let marks = app.adapter::<BoardAdapter>().get_marks();
        let horses = marks.iter().filter(|mark| mark.kind == MarkKind::Horse);
        assert_eq!(
            horses.map(|mark| (mark.x, mark.y)).collect::<Vec<_>>(),
            [(14.5, 8.5), (8.5, 11.5)]
        );
        app.tap_board(8.5, 11.5);
        let position = *games::latest(&storage).game().position();
        assert_eq!(position.horses(seat)[1], "5".parse().unwrap());

        app.wait_for_person();
        let tray = app.adapter::<TableAdapter>();
        assert_eq!(
            (tray.get_title(), tray.get_detail()),
            ("Your turn!".into(), "Tap or flick the bowl.".into())
        );
        assert_eq!(tray.get_dice().row_data(0).unwrap().art, "dice/ready");
    }
}

#[test]
fn a_mascots_mood_follows_the_race_and_is_told_to_a_screen_reader() {
    let moods = |app: &TestApp| {
        app.wait(6000);
        let plates = app.adapter::<TableAdapter>().get_seats();
        [Seat::Red, Seat::Green].map(|seat| {
            format!("{} {}", mascot(app, seat), plates.row_data(seat.index()).unwrap().mood)
        })
    };
    let (app, _) = seated(json!({}), (["26 12 P P", "1 P P P"], &[3]));
    let [red, green] = moods(&app);
    assert!(red.contains("shades Smug") && green.contains("worried Sweating"), "{red}, {green}");
    app.tap("Roll").wait_for_person();
    app.tap("B. Kick!");
    assert!(moods(&app)[1].contains("bandaged"));

    let (app, _) = seated(json!({}), (STUCK.0, &[3; 16]));
    let mut seen: Vec<_> = (0..16).map(|_| moods(app.tap("Roll"))[0].clone()).collect();
    seen.dedup();
    let faces: Vec<_> = seen.iter().map(|mood| mood.split(['/', ' ']).nth(2).unwrap()).collect();
    assert_eq!(faces, ["", "bored", "pleading", "crying"]);
}

#[test]
fn both_mascots_react_to_a_near_miss_and_a_block() {
    for (face, expected) in [(&[2], ["cross", "shocked"]), (&[5], ["cross", "sly"])] {
        let (app, _) = seated(json!({}), (MUST_KICK.0, face));
        app.tap("Roll");
        let reacts = |_| {
            app.wait(0);
            [Seat::Red, Seat::Green]
                .into_iter()
                .zip(expected)
                .all(|(seat, face)| mascot(&app, seat).contains(face))
        };
        assert!((0..150).any(reacts), "{expected:?}");
        let told = app.platform.announced.borrow().join(" ");
        assert_eq!(told.contains("It just misses Munch's horse."), face == &[2]);
    }
}

#[test]
fn with_reduced_motion_a_kick_is_the_same_story_and_nothing_flies() {
    let watch = |reduced: bool| {
        let (app, _) = seated(json!({ "reduced_motion": reduced }), MUST_KICK);
        app.tap("Roll");
        let (mut pictures, mut places) = (BTreeSet::new(), BTreeSet::new());
        for _ in 0..400 {
            app.wait(0);
            for sprite in close_up(&app).into_iter().chain(home(&app, Seat::Green)) {
                pictures.insert(sprite.art.to_string());
                if sprite.art.starts_with("horses/green") {
                    places.insert([sprite.x + sprite.dx, sprite.y + sprite.dy].map(f32::to_bits));
                }
            }
        }
        let told = app.platform.announced.borrow().clone();
        (pictures, told, places.len())
    };
    let (moving, calm) = (watch(false), watch(true));
    assert_eq!((&moving.0, &moving.1), (&calm.0, &calm.1));
    assert!(
        moving
            .1
            .iter()
            .any(|said| said.contains("Kicks Munch's horse! The kicker") && said.contains(". It "))
    );
    assert!(moving.2 > 50 && calm.2 == 2, "{} and {} places", moving.2, calm.2);
}

#[test]
fn on_a_phone_every_mascot_is_110_px_tall_and_the_bowl_is_the_largest_control() {
    let sitters: [Sitter; 4] = [games::GUEST; 4];
    let storage = games::stored(games::record(Rules::TRADITIONAL, &sitters, 1));
    let app = TestApp::open(storage, (390, 844), FakePlatform::new("en"));
    app.tap("Continue").wait(4000);
    let board = app.adapter::<BoardAdapter>();
    for seat in Seat::ALL {
        let only = |sprites: Vec<Sprite>| {
            board.get_homes().set_row_data(
                seat.index(),
                Home { sprites: ModelRc::new(VecModel::from(sprites)) },
            );
            app.display.frame()
        };
        let horse = home(&app, seat).into_iter().filter(|sprite| sprite.art.starts_with("horses/"));
        let (with, without) = (only(horse.collect()), only(Vec::new()));
        let rows =
            with.chunks(390 * 3).zip(without.chunks(390 * 3)).filter(|(a, b)| a != b).count();
        assert!(rows >= 110, "{seat} is {rows} px tall");
    }
    for size in [(320, 568), (390, 844), SIDEWAYS, (1920, 1080)] {
        app.resize(size);
        let bowl = app.control("Roll").unwrap().size();
        assert!(bowl.width.min(bowl.height) >= 110.0, "{bowl:?} at {size:?}");
    }
}

#[test]
fn the_table_goes_still_after_a_kick_and_its_line() {
    let (app, _) = seated(json!({}), MUST_KICK);
    app.tap("Roll").wait_for_person();
    app.wait(5000);
    app.display.draw();
    app.wait(10_000);
    assert!(!app.display.draw());
}
