//! Chances, hints and the review.

use cangua_engine::coach::{Advice, Reason, advise, assess, chances};
use cangua_engine::*;

use crate::support::*;

#[test]
fn chances_add_up_in_every_position() {
    for seed in 0..30 {
        let game = any_game(seed);
        let setup = game.setup();
        for position in game.history().map(|(before, _)| before).chain([*game.position()]) {
            let chances = chances(&position);
            let total: f32 = setup.seats().map(|seat| chances[seat]).sum();
            assert!((total - if setup.rules().teams { 2.0 } else { 1.0 }).abs() < 1e-5);
            for (seat, &chance) in chances.iter() {
                assert!((0.0..=1.0).contains(&chance) && (setup.is_seated(seat) || chance == 0.0));
                assert!(!setup.rules().teams || chance == chances[seat.opposite()]);
                assert!(position.rank(seat) != Some(1) || chance == 1.0);
            }
        }
    }
}

#[test]
fn a_race_for_the_last_step_has_the_odds_worked_out_on_paper() {
    // Each needs a 3. A turn wins 1/6 of the time and repeats 1/3, so 1 in 4; red has 1 / (2 - 1/4).
    let chance = chances(&position("", "red S2 S4 S5 S6, yellow S2 S4 S5 S6"))[Seat::Red];
    assert!((chance - 4.0 / 7.0).abs() < 0.02, "{chance}");
}

#[test]
fn there_is_no_advice_without_a_move() {
    assert_eq!(advise(&position("", "red 53, green"), roll(&[5])), None);
    assert_eq!(
        advise(&position("", "red 53, green"), roll(&[2])).unwrap().reason,
        Reason::OnlyMove
    );
}

#[test]
fn plain_cases_get_the_plain_reason() {
    let check = |rules, horses, face, best, reason| {
        let advice = advise(&position(rules, horses), roll(&[face])).unwrap();
        assert_eq!((advice.choices[0].0, advice.reason), (leg(best), reason));
    };
    check("", "red 10 30, green 55 S4 S5 S6", 3, "10-13", Reason::Kicks(Seat::Green));
    check(r#""thau_ma":3"#, "red 55, green", 6, "55-S6", Reason::ThauMa);
    check(r#""sap_ham":true,"horses":2"#, "red 55 20, yellow 25", 1, "20-21", Reason::AvoidsSapHam);
    // Yellow's 20 is red's 48, two behind red's leader, which gets seven away.
    check(r#""horses":2"#, "red 50 3, yellow 20 S6", 5, "50-55", Reason::Escapes(Seat::Yellow));
}

#[test]
fn a_hint_lists_every_move_in_order_and_its_reason_is_true() {
    let mut kinds = std::collections::HashSet::new();
    for (before, roll) in (0..80).flat_map(|seed| any_choices(seed, 8)) {
        let advice = advise(&before, roll).unwrap();
        let moves = before.moves(roll);
        assert_eq!(advice.choices.len(), moves.len());
        let has_side_bets = before.rules().sap_ham || before.rules().thau_ma != ThauMa::Off;
        assert!(has_side_bets || advice.choices.is_sorted_by(|a, b| a.1 >= b.1));
        let best = moves.iter().find(|legal| legal.leg() == advice.choices[0].0).unwrap();
        assert!(is_true(advice.reason, &before, roll, *best), "{advice:?} in {before:?}");
        kinds.insert(std::mem::discriminant(&advice.reason));
        let text = serde_json::to_string(&advice).unwrap();
        assert_eq!(serde_json::from_str::<Advice>(&text).unwrap(), advice);
    }
    assert!(kinds.len() >= 11, "only {} kinds of reason came up", kinds.len());
}

/// Checks a reason by setting the board up afresh for each seat and trying its rolls.
fn is_true(reason: Reason, before: &Position, roll: Roll, best: Move) -> bool {
    let play = |choice| {
        let mut after = *before;
        (after.play(Ply::new(roll, Some(choice))).unwrap(), after)
    };
    let ((outcome, after), horse) = (play(best), best.horse);
    let options = |position: &Position, seat| -> Vec<Move> {
        let horses: Vec<_> =
            position.setup().seats().map(|seat| (seat, position.horses(seat))).collect();
        let turn = Position::arranged(*position.rules(), &horses, seat, Passes::Right);
        let rolls = position.rules().bowl().odds();
        let Ok(turn) = turn else { return vec![] };
        let mut options = Vec::new();
        for (roll, _) in rolls {
            for first in turn.moves(roll) {
                let mut next = turn;
                if next.play(Ply::new(roll, Some(first))).unwrap().has_second {
                    options.extend(next.moves(roll));
                }
                options.push(first);
            }
        }
        options
    };
    let hits =
        |position, seat, horse| options(position, seat).iter().any(|m| m.kicks == Some(horse));
    let is_exposed = |position: &Position, horse| {
        Seat::ALL.iter().any(|&seat| options(position, seat).iter().any(|m| m.kicks == Some(horse)))
    };
    let aims_at = |position, seat| {
        let own = options(position, horse.seat).into_iter().filter(|next| next.horse == horse);
        own.filter_map(|next| next.kicks).any(|prey| prey.seat == seat)
    };
    let freedom =
        |position, seat| options(position, seat).iter().filter(|m| m.horse != horse).count();
    let moves = before.moves(roll);
    match reason {
        Reason::OnlyMove => moves.len() == 1,
        Reason::Finishes => outcome.finished,
        Reason::ThauMa => outcome.thau_ma,
        Reason::Kicks(seat) => before.horses(seat) != after.horses(seat) && seat != horse.seat,
        Reason::AvoidsSapHam => {
            !outcome.sap_ham && moves.iter().any(|&other| play(other).0.sap_ham)
        }
        Reason::EntersStable => best.from <= Place::DOOR && best.to.step().is_some(),
        Reason::Climbs => best.from.step().is_some(),
        Reason::Escapes(seat) => hits(before, seat, horse) && !is_exposed(&after, horse),
        Reason::ReachesDoor => best.to == Place::DOOR,
        Reason::Launches => best.from == Place::PADDOCK,
        Reason::Threatens(seat) => aims_at(&after, seat) && !aims_at(before, seat),
        Reason::Blocks(seat) => freedom(&after, seat) < freedom(before, seat),
        Reason::Unblocks => (Seat::ALL.into_iter())
            .filter(|&seat| !before.rules().are_rivals(horse.seat, seat))
            .any(|seat| freedom(&after, seat) > freedom(before, seat)),
        Reason::StaysSafe => {
            !is_exposed(&after, horse) && moves.iter().any(|&m| is_exposed(&play(m).1, m.horse))
        }
        Reason::Advances => best.to > best.from,
    }
}

#[test]
fn luck_averages_zero_over_the_rolls() {
    for (before, _) in (0..10).flat_map(|seed| any_choices(seed, 1)) {
        let mut mean = BySeat::<f64>::default();
        for (roll, odds) in before.rules().bowl().odds() {
            let luck = assess(&before, Ply::new(roll, before.moves(roll).first().copied())).luck;
            luck.iter().for_each(|(seat, &luck)| mean[seat] += odds * f64::from(luck));
        }
        assert!(mean.iter().all(|(_, mean)| mean.abs() < 1e-5), "{mean:?}");
    }
}

#[test]
fn a_missed_kick_is_good_luck_and_a_costly_choice() {
    let before = position(r#""horses":2"#, "red 10 30, green 55 S6");
    let (taken, missed) =
        (assess(&before, turn(&[3], "10-13")), assess(&before, turn(&[3], "30-33")));
    assert_eq!((taken.cost, taken.best, missed.best), (0.0, Some(leg("10-13")), taken.best));
    assert_eq!(taken.luck, missed.luck);
    assert!(taken.luck[Seat::Red] > 0.1 && taken.luck[Seat::Green] < -0.1);
    assert!(missed.cost > 0.1 && missed.chances[Seat::Red] < taken.chances[Seat::Red] - 0.1);
}

#[test]
fn a_review_ends_with_the_winner_and_never_charges_a_forced_move() {
    let setup = Setup::new(Rules::QUICK, &Seat::ALL, Seat::Red, Passes::Right).unwrap();
    let game = play_out(setup, 3, |position, roll| Level::Easy.choose(position, roll));
    let mut last = BySeat::default();
    for ((before, _), &turn) in game.history().zip(game.plies()) {
        let assessment = assess(&before, turn);
        assert!(assessment.cost >= 0.0 && assessment.best.is_some() == turn.leg.is_some());
        assert!(before.moves(turn.roll).len() > 1 || assessment.cost == 0.0);
        last = assessment.chances;
    }
    assert_eq!(last[game.position().winner().unwrap()], 1.0);
}

#[test]
fn a_refused_turn_is_assessed_as_nothing() {
    let before = position("", "red 3, green");
    let assessment = assess(&before, turn(&[2], "3-9"));
    assert_eq!(
        (assessment.chances, assessment.cost, assessment.best),
        (chances(&before), 0.0, None)
    );
}
