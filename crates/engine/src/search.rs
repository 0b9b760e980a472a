//! Expectimax over the dice. Depth is counted in rolls, so an extra roll is searched like any other.

use arrayvec::ArrayVec;

use crate::evaluation::Evaluation;
use crate::network::Network;
use crate::{Leg, Move, Position, Roll};

/// Which moves are searched one roll deeper.
struct Cutoff {
    /// How far behind the best a move may be.
    margin: f32,
    /// How many may pass, which bounds the time that a decision takes.
    most: usize,
}

/// One for each roll of depth.
const CUTOFFS: [Cutoff; 4] = [
    Cutoff { margin: 0.05, most: usize::MAX },
    Cutoff { margin: 0.02, most: 4 },
    Cutoff { margin: 0.01, most: 3 },
    Cutoff { margin: 0.004, most: 2 },
];

/// Moves with what they lead to, the best for the mover first.
pub(crate) type Ranking = ArrayVec<(Move, Evaluation), 13>;

/// What a roll is measured against, and what it came to. Both assume the best move.
#[derive(Clone, Copy, Debug)]
pub struct Throw {
    /// The evaluation before the roll: the mean over every roll.
    pub expected: Evaluation,
    /// The evaluation after this roll.
    pub rolled: Evaluation,
    /// The best move for this roll.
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

    /// The best move, looking up to `depth` rolls ahead while it has close contenders.
    pub fn choose(self, roll: Roll, depth: u8) -> Option<Move> {
        let moves = self.root.moves(roll);
        if moves.len() < 2 {
            return moves.first().copied();
        }
        Some(self.rank(roll, depth)[0].0)
    }

    /// Every legal move, best first. Those that fell behind keep their shallower evaluation.
    pub(crate) fn rank(self, roll: Roll, depth: u8) -> Ranking {
        let position = self.root;
        let judge = |choice, depth| self.evaluation(&after(position, roll, Some(choice)), depth);
        let mut ranking: Ranking =
            position.moves(roll).into_iter().map(|choice| (choice, judge(choice, 0))).collect();
        let Some(seat) = position.turn() else { return ranking };
        // Ties go by the places, since horses' numbers are not part of a position as it is written.
        let sort = |ranking: &mut [(Move, Evaluation)]| {
            ranking.sort_unstable_by(|(a, a_leads_to), (b, b_leads_to)| {
                let by_worth = b_leads_to.worth[seat].total_cmp(&a_leads_to.worth[seat]);
                by_worth.then((b.to, b.from).cmp(&(a.to, a.from)))
            });
        };
        sort(&mut ranking);
        let mut contenders = &mut ranking[..];
        for (depth, Cutoff { margin, most }) in (1..=depth).zip(CUTOFFS) {
            let Some((_, best)) = contenders.first() else { break };
            let bar = best.worth[seat] - margin;
            let count = contenders.partition_point(|(_, evaluation)| evaluation.worth[seat] >= bar);
            if count < 2 {
                break;
            }
            contenders = &mut contenders[..count.min(most)];
            for (choice, evaluation) in contenders.iter_mut() {
                *evaluation = judge(*choice, depth);
            }
            sort(contenders);
        }
        ranking
    }

    /// The evaluation before a roll, averaged over the next `depth` rolls.
    pub fn evaluation(self, position: &Position, depth: u8) -> Evaluation {
        if depth == 0 || position.turn().is_none() {
            return Evaluation::new(self.network, position, self.root);
        }
        let (mut glances, mut deeper) = (EvaluationCache::default(), EvaluationCache::default());
        let mut mean = Evaluation::default();
        for (roll, odds) in position.rules().bowl().odds() {
            let moves = position.moves(roll);
            let evaluation = if depth == 1 {
                self.reply(position, roll, &moves, &mut glances).1
            } else {
                // Replies are picked at a glance, so the tree branches on the dice alone.
                let reply = match moves[..] {
                    [] | [_] => moves.first().copied(),
                    _ => self.reply(position, roll, &moves, &mut glances).0,
                };
                deeper.recall(position, roll, reply, |next| self.evaluation(next, depth - 1))
            };
            mean.add(&evaluation, odds as f32);
        }
        mean
    }

    /// Sets `roll` beside the other rolls that could have come. The difference is luck.
    pub fn throw(self, position: &Position, roll: Roll) -> Throw {
        let mut glances = EvaluationCache::default();
        let mut reply = |roll| self.reply(position, roll, &position.moves(roll), &mut glances);
        let mut expected = Evaluation::default();
        for (roll, odds) in position.rules().bowl().odds() {
            expected.add(&reply(roll).1, odds as f32);
        }
        let (best, rolled) = reply(roll);
        Throw { expected, rolled, best }
    }

    /// The move that looks best with no search.
    fn reply(
        self,
        position: &Position,
        roll: Roll,
        moves: &[Move],
        glances: &mut EvaluationCache,
    ) -> (Option<Move>, Evaluation) {
        let seat = position.turn().expect("only a game that is on has replies");
        let mut glance = |choice| {
            (choice, glances.recall(position, roll, choice, |next| self.evaluation(next, 0)))
        };
        (moves.iter().map(|&choice| glance(Some(choice))))
            .max_by(|(a, a_leads_to), (b, b_leads_to)| {
                let places = |choice: &Option<Move>| choice.map(|choice| (choice.to, choice.from));
                let by_worth = a_leads_to.worth[seat].total_cmp(&b_leads_to.worth[seat]);
                by_worth.then(places(a).cmp(&places(b)))
            })
            .unwrap_or_else(|| glance(None))
    }
}

/// Evaluations already worked out from one position: many rolls lead to the same next one.
#[derive(Default)]
struct EvaluationCache(ArrayVec<(Option<Leg>, bool, Evaluation), 64>);

impl EvaluationCache {
    fn recall(
        &mut self,
        position: &Position,
        roll: Roll,
        choice: Option<Move>,
        judge: impl FnOnce(&Position) -> Evaluation,
    ) -> Evaluation {
        let (leg, again) =
            (choice.map(|choice| choice.leg()), position.rules().earns_another(roll));
        if let Some(known) = self.0.iter().find(|known| (known.0, known.1) == (leg, again)) {
            return known.2;
        }
        let evaluation = judge(&after(position, roll, choice));
        // A full memo only costs repeated work.
        let _ = self.0.try_push((leg, again, evaluation));
        evaluation
    }
}

/// The position that a legal choice leads to.
pub(crate) fn after(position: &Position, roll: Roll, choice: Option<Move>) -> Position {
    let mut next = *position;
    next.play_unchecked(roll, choice);
    next
}
