//! Heats for every number of people: who plays, whom they meet, and what they score.

use std::collections::BTreeSet;

use cangua_engine::{Level, Seat};
use cangua_records::{CupChange, CupNews, Fate, Fixture, Format, Next, PlayerId, Round};

use crate::evening::{Evening, people};

/// For 5 to 12 people, the fewest tables of four at which all can meet: the covering numbers.
const ALL_MEET_IN: [usize; 8] = [3, 3, 5, 6, 8, 9, 11, 12];
/// The most at which none meet twice: the packing numbers.
const NONE_TWICE_IN: [usize; 8] = [1, 1, 2, 2, 3, 5, 6, 9];

fn spread(counts: impl Iterator<Item = usize> + Clone) -> usize {
    counts.clone().max().unwrap() - counts.min().unwrap()
}

fn pairs(heats: &[Vec<PlayerId>]) -> usize {
    let pairs = heats
        .iter()
        .flat_map(|heat| heat.iter().flat_map(move |a| heat.iter().map(move |b| (a, b))));
    pairs.filter(|(a, b)| a < b).collect::<BTreeSet<_>>().len()
}

fn planned(evening: &Evening) -> Vec<Vec<PlayerId>> {
    let Next::Play(first, later) = evening.standings().next else { panic!("a heat is next") };
    [vec![people(&first)], later].concat()
}

#[test]
fn everyone_plays_equally_often_and_meets_as_many_as_can_be() {
    for (count, seed) in (5..=12).flat_map(|count| (0..3).map(move |seed| (count, seed))) {
        let (all_meet, none_twice) = (ALL_MEET_IN[count - 5], NONE_TWICE_IN[count - 5]);
        for heats in Format::fewest_heats(count) as usize..=12 {
            let evening = Evening::new(count, Format::Heats(heats as u8), None, seed);
            let (plan, case) =
                (planned(&evening), format!("{count} people, {heats} heats, seed {seed}"));
            let games = |player| plan.iter().filter(|heat| heat.contains(player)).count();
            assert!(
                plan.len() == heats && spread(evening.family[..count].iter().map(games)) <= 1,
                "{case}"
            );
            if heats >= all_meet {
                assert_eq!(pairs(&plan), count * (count - 1) / 2, "{case}");
            } else if heats <= none_twice {
                assert_eq!(pairs(&plan), 6 * heats, "{case}");
            }
        }
    }
}

#[test]
fn a_cup_is_played_as_planned_while_colours_and_first_throws_go_round() {
    for (count, heats) in (3..=12).flat_map(|count| [3, 7, 12].map(|heats| (count, heats))) {
        let computers = (heats == 7).then_some(Level::Easy);
        let mut evening = Evening::new(count, Format::Heats(heats), computers, heats.into());
        let (plan, case) = (planned(&evening), format!("{count} people, {heats} heats"));
        let mut played = evening.play_out();
        let last = played.pop().unwrap();
        let sorted = |people: &Vec<PlayerId>| BTreeSet::from_iter(people.clone());
        assert!(played.iter().map(|it| sorted(&people(it))).eq(plan.iter().map(sorted)), "{case}");

        let family = evening.family[..count].iter();
        let sat = |player, seat: &dyn Fn(&Fixture) -> Seat| {
            played.iter().filter(|it| it.people[seat(it)] == Some(player)).count()
        };
        assert!(
            spread(family.clone().map(|&player| sat(player, &|it| it.setup.first()))) <= 1,
            "{case}"
        );
        for &player in family {
            assert!(spread(Seat::ALL.iter().map(|&seat| sat(player, &|_| seat))) <= 2, "{case}");
        }

        let (standings, finalists) = (evening.standings(), (count - 1).min(4));
        assert_eq!((last.round, last.setup.seats().count()), (Round::Final, finalists), "{case}");
        let (top, rest) = standings.entrants.split_at(finalists);
        assert!(
            top.iter().all(|it| people(&last).contains(&it.player) && it.score >= rest[0].score),
            "{case}"
        );
    }
}

#[test]
fn a_table_of_any_size_averages_six_points_and_so_does_a_heat_not_played() {
    let mut evening = Evening::new(5, Format::Heats(9), None, 1);
    for (leaver, points) in
        [&[12, 8, 4, 0][..], &[12, 8, 4, 0], &[12, 6, 0], &[12, 0]].into_iter().enumerate()
    {
        evening.play_next();
        let standings = evening.standings();
        let Some(CupNews::Game(.., Fate::Counted { scores, .. })) = standings.news.last() else {
            panic!()
        };
        assert_eq!(scores, points);
        let most = standings.entrants.iter().map(|it| it.games).max().unwrap() as i32;
        assert_eq!(standings.entrants.iter().map(|it| it.score).sum::<i32>(), 6 * 5 * most);
        evening.change(CupChange::Leave(evening.family[leaver]));
    }
    assert_eq!(evening.standings().next, Next::People);
}

#[test]
fn the_heats_and_the_final_fit_the_time_or_there_is_no_plan() {
    assert_eq!(Format::heats_within(120, 20, 12), Some(Format::Heats(5)));
    assert_eq!(Format::heats_within(80, 20, 12), Some(Format::Heats(3)));
    assert_eq!(Format::heats_within(79, 20, 12), None);
    assert_eq!(Format::heats_within(480, 5, 3), Some(Format::Heats(12)));
}
