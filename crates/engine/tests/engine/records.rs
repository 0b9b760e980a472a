//! Games as records, and the values that files hold.

use cangua_engine::*;

use crate::support::*;

#[test]
fn a_replay_names_the_impossible_turn() {
    let setup = *position("", "red, green").setup();
    let error = Game::replay(setup, [turn(&[6], "P-0"), turn(&[2], "0-3")]).unwrap_err();
    assert_eq!(error.to_string(), "turn 2: red cannot go from 0 to 3 with this roll");
}

#[test]
fn nothing_is_played_after_the_end() {
    let mut game = any_game(1);
    assert_eq!(game.play(turn(&[2], "")), Err(Error::GameOver));
}

#[test]
fn a_place_has_one_spelling() {
    for place in Place::all() {
        assert_eq!(place.to_string().parse(), Ok(place));
    }
    for text in ["", "p", "56", "-1", "+1", "07", " 7", "7.0", "S0", "S7", "S", "S10", "٣"] {
        assert_eq!(text.parse::<Place>(), Err(Error::UnknownPlace(text.into())));
    }
}

#[test]
fn the_presets_are_what_their_names_say() {
    assert_eq!(Rules::TRADITIONAL, rules(""));
    assert_eq!(Rules::TWO_DICE, rules(r#""dice":2"#));
    assert_eq!(Rules::QUICK, rules(r#""horses":2,"head_start":true,"climb":"jump","fly":true"#));
}

#[test]
fn a_typical_length_is_near_the_mean_of_many_games() {
    for rules in [Rules::TRADITIONAL, Rules::QUICK, rules(r#""teams":true,"dice":2"#)] {
        let setup = Setup::new(rules, &Seat::ALL, Seat::Red, Passes::Right).unwrap();
        let to_first_winner = |seed| {
            let game = play_out(setup, seed, |position, roll| Level::Normal.choose(position, roll));
            game.history().take_while(|(before, _)| before.winner().is_none()).count()
        };
        let mean = (0..400).map(to_first_winner).sum::<usize>() as f64 / 400.0;
        let length = typical_length(&setup);
        assert!((f64::from(length.rolls) / mean - 1.0).abs() < 0.12, "{length:?} against {mean}");
        assert!(length.choices < length.moves && length.moves < length.rolls.min(length.hops));
    }
}
