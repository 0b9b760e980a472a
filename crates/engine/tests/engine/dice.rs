//! The dice are fair, and know nothing of the game.

use cangua_engine::*;

use crate::support::*;

fn rolls(seed: u64, rules: Rules) -> impl Iterator<Item = Roll> {
    let mut dice = Dice::new(seed, rules.bowl());
    std::iter::repeat_with(move || dice.roll())
}

fn faces(seed: u64) -> impl Iterator<Item = usize> {
    rolls(seed, Rules::TRADITIONAL).map(|roll| usize::from(roll.total() - 1))
}

/// Pearson's statistic, where each of `cells` outcomes should be as likely as the next.
fn chi_squared(cells: usize, outcomes: impl Iterator<Item = usize>) -> f64 {
    let mut counts = vec![0.0; cells];
    outcomes.for_each(|outcome| counts[outcome] += 1.0);
    let expected = counts.iter().sum::<f64>() / cells as f64;
    counts.iter().map(|count| (count - expected) * (count - expected) / expected).sum()
}

// Fair dice pass these 999 times in 1,000, with 5, 35 and 215 degrees of freedom.
const LIMIT_6: f64 = 20.5;
const LIMIT_36: f64 = 66.6;
const LIMIT_216: f64 = 284.8;

#[test]
fn a_million_rolls_favour_no_face() {
    assert!(chi_squared(6, faces(1).take(1_000_000)) < LIMIT_6);
}

#[test]
fn a_roll_says_nothing_of_later_ones() {
    let faces: Vec<_> = faces(2).take(1_200_000).collect();
    for lag in 1..=8 {
        let pairs = faces.chunks_exact(lag + 1).map(|run| 6 * run[0] + run[lag]);
        assert!(chi_squared(36, pairs) < LIMIT_36, "lag {lag}");
    }
    let triples = faces.chunks_exact(3).map(|run| 36 * run[0] + 6 * run[1] + run[2]);
    assert!(chi_squared(216, triples) < LIMIT_216);
}

#[test]
fn neighbouring_seeds_are_unrelated() {
    let first = |seed| faces(seed).next().unwrap();
    let pairs = (0..30_000).map(|seed| 6 * first(2 * seed) + first(2 * seed + 1));
    assert!(chi_squared(36, pairs) < LIMIT_36);
}

#[test]
fn two_dice_are_independent_and_one_throw_in_36_spills() {
    let thrown = rolls(3, rules(r#""dice":2,"spill":true"#)).take(720_000);
    let (spilled, kept): (Vec<_>, Vec<_>) = thrown.partition(|roll| roll.is_spilled());
    // 20,000 are expected, with a standard deviation of 139.
    assert!(spilled.len().abs_diff(20_000) < 460, "{} spills", spilled.len());
    let pairs = kept.iter().map(|roll| usize::from(6 * roll.dice()[0] + roll.dice()[1] - 7));
    assert!(chi_squared(36, pairs) < LIMIT_36);
}

#[test]
fn the_listed_odds_are_those_of_the_dice() {
    for keys in ["", r#""spill":true"#, r#""dice":2"#, r#""dice":2,"spill":true"#] {
        let thrown: Vec<_> = rolls(4, rules(keys)).take(100_000).collect();
        let odds = rules(keys).bowl().odds();
        assert!((odds.clone().map(|(_, odds)| odds).sum::<f64>() - 1.0).abs() < 1e-12);
        for (listed, odds) in odds {
            let is_listed =
                |roll: &&Roll| **roll == listed || roll.dice().iter().rev().eq(listed.dice());
            let share = thrown.iter().filter(is_listed).count() as f64 / 100_000.0;
            assert!((share - odds).abs() < 0.004, "{listed:?} came {share}, not {odds}");
        }
    }
}

#[test]
fn a_seed_gives_the_same_rolls_whoever_plays_and_whatever_they_choose() {
    let tables: [(&[Seat], _); 3] = [
        (&Seat::ALL, Level::Easy),
        (&Seat::ALL, Level::Normal),
        (&[Seat::Blue, Seat::Green], Level::Master),
    ];
    for (seats, level) in tables {
        let setup = Setup::new(Rules::QUICK, seats, seats[0], Passes::Right).unwrap();
        let game = play_out(setup, 5, |position, roll| level.choose(position, roll));
        let thrown = game.plies().iter().map(|turn| turn.roll);
        assert!(thrown.eq(rolls(5, Rules::TRADITIONAL).take(game.plies().len())));
    }
}

#[test]
fn reopening_a_game_cannot_change_a_roll() {
    let rules = rules(r#""dice":2,"spill":true"#);
    for (thrown, roll) in rolls(6, rules).take(300).enumerate() {
        assert_eq!(Dice::resumed(6, rules.bowl(), thrown).roll(), roll);
    }
}

/// If an upgrade of `rand` changes these, it changes the next roll of every unfinished game.
#[test]
fn a_seed_has_its_rolls_for_good() {
    let first = |keys| format!("{:?}", rolls(2024, rules(keys)).take(10).collect::<Vec<_>>());
    assert_eq!(first(""), "[[5], [2], [6], [6], [5], [5], [3], [6], [2], [5]]");
    assert_eq!(
        first(r#""dice":2,"spill":true"#),
        "[[2, 6], [5, 5], [6, 2], [2, 3], [1, 4], [5, 3], [6, 2], [4, 4], [5, 5], [4, 5]]"
    );
}

#[test]
fn a_roll_off_goes_to_the_highest_and_favours_no_seat() {
    let mut dice = Dice::new(7, Rules::TRADITIONAL.bowl());
    assert_eq!(dice.roll_off(&[]), None);
    let winners = (0..40_000).map(|_| {
        let (rounds, winner) = dice.roll_off(&Seat::ALL).unwrap();
        for round in rounds {
            let own = round.iter().find(|throw| throw.0 == winner).unwrap().1;
            assert!(round.iter().all(|throw| throw.1 <= own));
        }
        winner.index()
    });
    // The same odds with 3 degrees of freedom.
    assert!(chi_squared(4, winners) < 16.3);
}
