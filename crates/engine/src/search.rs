//! Expectimax over the dice. Depth is counted in rolls, so an extra roll is searched like any other.
//!
//! A *plan* is one way to play out a roll: a move, or two with the dice apart. The network sees
//! only the positions that plans end in.

use std::cmp::Ordering;

use crate::evaluation::Evaluation;
use crate::network::Network;
use crate::{BySeat, Move, Position, Roll, Seat};

/// Which plans are searched one roll deeper.
struct Cutoff {
    /// How far behind the best a plan may be.
    margin: f32,
    /// How many may pass, which bounds the time that a decision takes.
    most: usize,
}

/// One for each roll of depth.
const CUTOFFS: [Cutoff; 4] = [
    Cutoff { margin: 0.05, most: 13 },
    Cutoff { margin: 0.02, most: 4 },
    Cutoff { margin: 0.01, most: 3 },
    Cutoff { margin: 0.004, most: 2 },
];

/// A plan by its first move, with where it ends and what that is worth.
#[derive(Clone, Copy)]
struct Plan {
    first: Option<Move>,
    end: Position,
    evaluation: Evaluation,
}

impl Plan {
    /// The greater is the better for `seat`.
    fn compare(&self, other: &Plan, seat: Seat) -> Ordering {
        let by_worth = self.evaluation.worth[seat].total_cmp(&other.evaluation.worth[seat]);
        let precedence = |plan: &Plan| plan.first.map(|first| first.precedence());
        // Two plans with one first move part ways in the mover's horses.
        let horses = |plan: &Plan| plan.end.occupied[seat];
        by_worth
            .then_with(|| (precedence(self), horses(self)).cmp(&(precedence(other), horses(other))))
    }
}

/// What a roll is measured against, and what it came to. Both assume the best move.
#[derive(Clone, Copy, Debug)]
pub struct Throw {
    /// The evaluation before the roll: the mean over every roll.
    pub expected: Evaluation,
    /// The evaluation after this roll.
    pub rolled: Evaluation,
    /// The best move for this roll, or the first of the best two.
    pub best: Option<Move>,
}

/// Looks ahead with a network, for the best place that is open where the search starts.
#[derive(Clone, Copy)]
pub struct Search<'a> {
    network: &'a Network,
    root: &'a Position,
}

impl<'a> Search<'a> {
    /// The most rolls that [`Search::choose`] looks ahead.
    pub const MAX_DEPTH: u8 = CUTOFFS.len() as u8;

    /// A search from `root`.
    pub fn new(network: &'a Network, root: &'a Position) -> Search<'a> {
        Search { network, root }
    }

    /// The best move, looking up to `depth` rolls ahead while its plan has close contenders.
    pub fn choose(self, roll: Roll, depth: u8) -> Option<Move> {
        let moves = self.root.moves(roll);
        let (Some(seat), [_, _, ..]) = (self.root.turn(), &moves[..]) else {
            return moves.first().copied();
        };
        let (mut plans, mut glances) = (Vec::new(), EvaluationCache::default());
        for_each_plan(self.root, roll, |first, end| {
            plans.push(self.plan(first, end, &mut glances));
        });
        let sort = |plans: &mut [Plan]| plans.sort_unstable_by(|a, b| b.compare(a, seat));
        sort(&mut plans);
        // Two moves in either order often come to the same.
        let mut ends = Vec::new();
        plans.retain(|plan| {
            let end = Standing::of(&plan.end);
            !ends.contains(&end) && {
                ends.push(end);
                true
            }
        });
        let mut contenders = &mut plans[..];
        for (depth, Cutoff { margin, most }) in (1..=depth).zip(CUTOFFS) {
            let bar = contenders[0].evaluation.worth[seat] - margin;
            let count = contenders.partition_point(|plan| plan.evaluation.worth[seat] >= bar);
            contenders = &mut contenders[..count.min(most)];
            if contenders.iter().all(|plan| plan.first == contenders[0].first) {
                break;
            }
            for plan in contenders.iter_mut() {
                plan.evaluation = self.evaluation(&plan.end, depth);
            }
            sort(contenders);
        }
        plans[0].first
    }

    /// The evaluation before a ply, averaged over the next `depth` new rolls.
    pub fn evaluation(self, position: &Position, depth: u8) -> Evaluation {
        let (mut glances, mut deeper) = (EvaluationCache::default(), EvaluationCache::default());
        if let Some(roll) = position.unfinished_roll() {
            return self.evaluation(&self.likely_end(position, roll, &mut glances), depth);
        }
        if depth == 0 || position.turn().is_none() {
            return Evaluation::new(self.network, position, self.root);
        }
        let mut mean = Evaluation::default();
        for (roll, odds) in position.rules().bowl().odds() {
            let evaluation = if depth == 1 {
                self.reply(position, roll, &mut glances).evaluation
            } else {
                // Replies are picked at a glance, so the tree branches on the dice alone.
                let end = self.likely_end(position, roll, &mut glances);
                deeper.recall(&end, || self.evaluation(&end, depth - 1))
            };
            mean.add(&evaluation, odds as f32);
        }
        mean
    }

    /// Sets `roll` beside the other rolls that could have come. The difference is luck, of which
    /// the second move of a turn has none.
    pub fn throw(self, position: &Position, roll: Roll) -> Throw {
        let mut glances = EvaluationCache::default();
        let Plan { first: best, evaluation: rolled, .. } = self.reply(position, roll, &mut glances);
        if position.die_left().is_some() {
            return Throw { expected: rolled, rolled, best };
        }
        let mut expected = Evaluation::default();
        for (roll, odds) in position.rules().bowl().odds() {
            expected.add(&self.reply(position, roll, &mut glances).evaluation, odds as f32);
        }
        Throw { expected, rolled, best }
    }

    /// The plan that looks best with no search.
    fn reply(self, position: &Position, roll: Roll, glances: &mut EvaluationCache) -> Plan {
        let seat = position.turn().expect("only a game that is on has replies");
        let mut best: Option<Plan> = None;
        for_each_plan(position, roll, |first, end| {
            let plan = self.plan(first, end, glances);
            if best.as_ref().is_none_or(|best| plan.compare(best, seat).is_gt()) {
                best = Some(plan);
            }
        });
        best.expect("every roll has a plan")
    }

    /// Where that plan ends. An only plan needs no glance.
    fn likely_end(
        self,
        position: &Position,
        roll: Roll,
        glances: &mut EvaluationCache,
    ) -> Position {
        let (mut count, mut last) = (0, *position);
        for_each_plan(position, roll, |_, end| (count, last) = (count + 1, *end));
        if count == 1 { last } else { self.reply(position, roll, glances).end }
    }

    fn plan(self, first: Option<Move>, end: &Position, glances: &mut EvaluationCache) -> Plan {
        let evaluation = glances.recall(end, || Evaluation::new(self.network, end, self.root));
        Plan { first, end: *end, evaluation }
    }
}

/// Calls `visit` with the first move and the end of each way to play out `roll`. There is always one.
#[inline]
pub fn for_each_plan(
    position: &Position,
    roll: Roll,
    mut visit: impl FnMut(Option<Move>, &Position),
) {
    let moves = position.moves(roll);
    if moves.is_empty() {
        visit(None, &after(position, roll, None));
    }
    for first in moves.into_iter().map(Some) {
        let next = after(position, roll, first);
        if next.die_left().is_none() {
            visit(first, &next);
            continue;
        }
        for second in next.moves(roll) {
            visit(first, &after(&next, roll, Some(second)));
        }
    }
}

impl Position {
    /// Whether it matters what is played. With the dice apart, either order may come to the same.
    pub fn offers_a_choice(&self, roll: Roll) -> bool {
        let (mut first, mut differs) = (None, false);
        for_each_plan(self, roll, |_, end| {
            differs |= *first.get_or_insert(Standing::of(end)) != Standing::of(end);
        });
        differs
    }
}

/// What can differ between the ends of one position's plans, however the horses are numbered.
#[derive(Clone, Copy, PartialEq)]
struct Standing(BySeat<u64>, Option<Seat>, BySeat<i8>, Option<Seat>);

impl Standing {
    fn of(position: &Position) -> Standing {
        Standing(position.occupied, position.turn, position.carrots, position.thau_ma)
    }
}

/// Evaluations already worked out from one position: many rolls lead to the same next one.
#[derive(Default)]
struct EvaluationCache(Vec<(Standing, Evaluation)>);

impl EvaluationCache {
    fn recall(&mut self, end: &Position, judge: impl FnOnce() -> Evaluation) -> Evaluation {
        let standing = Standing::of(end);
        if let Some((_, known)) = self.0.iter().find(|(known, _)| *known == standing) {
            return *known;
        }
        let evaluation = judge();
        self.0.push((standing, evaluation));
        evaluation
    }
}

/// The position that a legal choice leads to.
pub(crate) fn after(position: &Position, roll: Roll, choice: Option<Move>) -> Position {
    let mut next = *position;
    next.play_unchecked(roll, choice);
    next
}
