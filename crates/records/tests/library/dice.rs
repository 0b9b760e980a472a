use cangua_engine::{Dice, Level, Rules, Seat};
use cangua_records::{Memory, Sitter, Verdict};
use serde_json::json;

use crate::support::*;

#[test]
fn fair_dice_seldom_raise_an_alarm() {
    let (mut library, mut alarms, mut dry_alarms, mut typical) = (library(), 0, 0, 0);
    for seed in 0..400 {
        let mut record = game(any_rules(&mut rng(seed)), &[Sitter::default(); 4], false, seed);
        record.play_out(Level::Easy);
        let fairness = record.fairness();
        let dry_run = fairness.dry_run.unwrap();
        assert!(fairness.verdict.max(dry_run.verdict) < Verdict::Suspicious, "seed {seed}");
        alarms += u32::from(fairness.verdict == Verdict::Unusual);
        dry_alarms += u32::from(dry_run.verdict == Verdict::Unusual);
        typical += u32::from(dry_run.length >= dry_run.typical);
        if seed < 50 {
            library.keep(&mut record, 0);
        }
    }
    // At 1 in 100, more than 10 of 400 would happen 3 times in 1,000.
    assert!(alarms <= 10 && dry_alarms <= 10, "{alarms} and {dry_alarms}");
    assert!((170..=280).contains(&typical), "{typical}");
    assert_eq!(library.fairness().verdict, Verdict::Ordinary);
}

#[test]
fn loaded_dice_are_caught_and_few_rolls_are_not_judged() {
    let report = |turns: &str| {
        let mut library = library();
        import_script(&mut library, 1, json!({}), Sitter::default(), turns);
        library.fairness()
    };
    assert_eq!(library().fairness().verdict, Verdict::TooFewRolls);
    assert_eq!(report(&"23".repeat(29)).verdict, Verdict::TooFewRolls);
    let fairness = report(&"22334455".repeat(40));
    let red = &fairness.seats[0];
    assert_eq!((red.seat, red.dice, red.faces), (Seat::Red, 160, [0, 40, 40, 40, 40, 0]));
    assert!(red.range.contains(&27) && !red.range.contains(&0));
    assert_eq!(fairness.verdict, Verdict::Suspicious);
    assert_eq!(fairness.dry_run.unwrap().verdict, Verdict::Suspicious);
}

#[test]
fn thirty_dry_rolls_are_odd_in_one_game_and_ordinary_in_a_long_history() {
    let mut library = library();
    import_script(&mut library, 1, json!({}), Sitter::default(), &"23".repeat(30));
    assert!(library.fairness().dry_run.unwrap().verdict > Verdict::Ordinary);
    for seed in 0..20 {
        let mut record = game(Rules::TRADITIONAL, &[Sitter::default(); 4], false, seed);
        finish(&mut record);
        library.keep(&mut record, 0);
    }
    let run = library.fairness().dry_run.unwrap();
    assert_eq!((run.length, run.verdict), (30, Verdict::Ordinary));
}

#[test]
fn unfinished_and_abandoned_games_count_for_the_dice() {
    let library = family(&Memory::new());
    let dice: u32 = library.fairness().seats.iter().map(|seat| seat.dice).sum();
    assert_eq!(dice as usize, library.finished()[0].turns + 12 + 12);
}

#[test]
fn rolls_are_uniform_and_independent_of_the_last() {
    let mut dice = Dice::new(1, Rules::TRADITIONAL.bowl());
    let mut pairs = [0_u32; 36];
    for _ in 0..360_000 {
        pairs[usize::from(dice.roll().total() * 6 + dice.roll().total() - 7)] += 1;
    }
    let chi_square: f64 = pairs.iter().map(|&count| (f64::from(count) - 1e4).powi(2) / 1e4).sum();
    // With 35 degrees of freedom, fair dice pass 66.6 once in 1,000 times.
    assert!(chi_square < 66.6, "{chi_square}");
}
