use cangua_engine::Rules;

use super::*;

const GAME: Hash = [7; 32];

/// Device `me` of three, whose chains end in 1s, 2s and 3s.
fn dice_of(me: u8, game: Hash, rules: Rules, rolls: u32) -> Rolls {
    let mut tips = [1, 2, 3].map(|byte| Tip { reach: rolls, link: [byte; 32] });
    let lacked = &mut tips[usize::from(me)];
    *lacked = Tip { reach: 0, link: Chain::new(ChainId { game, number: me }, *lacked).link(0) };
    Rolls::new(game, &GameOptions { rules, rolls, ..GameOptions::default() }, Vec::new(), &tips)
}

fn all_rolls(game: Hash, rules: Rules, count: u32) -> Rolls {
    let mut dice = dice_of(0, game, rules, count);
    dice.learn(Some(1), &dice_of(1, game, rules, count).reveal(Some(1), count as usize)).unwrap();
    dice
}

fn written(dice: &Rolls) -> String {
    let faces = |roll: &Roll| roll.dice().iter().map(u8::to_string).collect::<String>();
    let word = |roll: &Roll| if roll.is_spilled() { "-".into() } else { faces(roll) };
    dice.rolls.iter().map(word).collect::<Vec<_>>().join(" ")
}

fn spilling() -> Rules {
    let mut rules = Rules::TWO_DICE;
    rules.spill = true;
    rules
}

/// Worked out from `docs/together.md` with Python's hashlib.
#[test]
fn the_rolls_match_their_test_vectors() {
    let anchor = dice_of(1, GAME, Rules::TRADITIONAL, 40).anchor(0);
    assert_eq!(
        anchor.map(|byte| format!("{byte:02x}")).concat(),
        "26062065bda342f4c9e038cdd7cfd232db6ba196a74961e58dcfab1644111070"
    );
    let one = all_rolls(GAME, Rules::TRADITIONAL, 40);
    assert_eq!(
        written(&one),
        "4 5 3 2 2 3 6 4 2 1 3 3 6 5 5 2 2 1 3 5 1 6 2 2 6 5 4 2 4 5 3 6 6 6 5 3 5 2 6 5"
    );
    assert_eq!(
        written(&all_rolls(GAME, spilling(), 40)),
        "54 35 26 24 61 15 22 51 45 43 31 44 52 45 11 14 36 43 66 35 \
         64 52 36 52 41 65 31 16 62 36 64 16 23 64 33 44 16 66 54 34"
    );
    let (rounds, _) = one.roll_off(&Seat::ALL).unwrap();
    assert_eq!(rounds[0].iter().map(|throw| throw.1).collect::<Vec<_>>(), [6, 2, 3, 4]);
}

#[test]
fn any_two_devices_work_out_the_same_rolls_in_any_steps() {
    let expected = all_rolls(GAME, Rules::TRADITIONAL, 100).rolls;
    for (me, other) in [(0, 2), (1, 0), (1, 2), (2, 0), (2, 1)] {
        let mut dice = dice_of(me, GAME, Rules::TRADITIONAL, 100);
        let theirs = dice_of(other, GAME, Rules::TRADITIONAL, 100);
        for (reach, known) in [(1, 1), (33, 33), (5, 33), (33, 33), (64, 64), (500, 100)] {
            dice.learn(Some(other), &theirs.reveal(Some(other), reach)).unwrap();
            assert_eq!(dice.known(), known);
        }
        assert_eq!(dice.rolls, expected);
        let terms = GameOptions { rolls: 100, ..GameOptions::default() };
        assert_eq!(Rolls::new(GAME, &terms, Vec::new(), &dice.tips()).rolls, expected);
    }
}

fn chi_square(counts: &[u32]) -> f64 {
    let expected = f64::from(counts.iter().sum::<u32>()) / counts.len() as f64;
    counts.iter().map(|&count| (f64::from(count) - expected).powi(2) / expected).sum()
}

/// Each limit is passed by fair dice one time in a thousand.
#[test]
fn faces_pairs_successions_spills_and_first_turns_are_uniform() {
    let rolls = |rules| (0..4).flat_map(move |game| all_rolls([game; 32], rules, 30_000).rolls);
    let singles: Vec<usize> =
        rolls(Rules::TRADITIONAL).map(|r| usize::from(r.total()) - 1).collect();
    let (mut faces, mut successions, mut pairs, mut spills) = ([0; 6], [0; 36], [0; 36], 0.0);
    singles.iter().for_each(|&face| faces[face] += 1);
    singles.chunks(2).for_each(|two| successions[two[0] * 6 + two[1]] += 1);
    for roll in rolls(spilling()) {
        match *roll.dice() {
            [a, b] => pairs[usize::from((a - 1) * 6 + b - 1)] += 1,
            _ => spills += 1.0,
        }
    }
    assert!(chi_square(&faces) < 20.5, "{faces:?}");
    assert!(chi_square(&successions) < 66.6, "{successions:?}");
    assert!(chi_square(&pairs) < 66.6, "{pairs:?}");
    let expected = 120_000.0 / 36.0_f64;
    assert!((spills - expected).abs() < 3.3 * expected.sqrt(), "{spills}");

    let mut firsts = [0; 4];
    for game in 0..4000_u32 {
        let dice = all_rolls(hash("test", &[&game.to_be_bytes()]), Rules::TRADITIONAL, 1);
        firsts[dice.roll_off(&Seat::ALL).unwrap().1.index()] += 1;
    }
    assert!(chi_square(&firsts) < 16.3, "{firsts:?}");
}

#[test]
fn the_bytes_that_would_bias_a_draw_are_passed_over() {
    let mut bytes = [252; 32];
    bytes[30] = 251;
    let mut draws = Draws::new(bytes);
    assert_eq!((draws.below(6), draws.used), (5, 31));
    draws.below(6);
    assert_eq!(draws.bytes, hash("more", &[&bytes]));
}
