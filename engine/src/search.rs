//! Expectimax over the dice. Depth is counted in rolls, so an extra roll is searched like any other.

use arrayvec::ArrayVec;

use crate::network::Network;
use crate::outlook::Outlook;
use crate::{Leg, Move, Position, Roll};

/// Which moves are searched one roll deeper.
struct Sieve {
    /// How far behind the best a move may be.
    margin: f32,
    /// How many may pass, which bounds the time that a decision takes.
    most: usize,
}

/// One for each roll of depth.
const SIEVES: [Sieve; 4] = [
    Sieve { margin: 0.05, most: usize::MAX },
    Sieve { margin: 0.02, most: 4 },
    Sieve { margin: 0.01, most: 3 },
    Sieve { margin: 0.004, most: 2 },
];

/// Moves with what they lead to, the best for the mover first.
pub(crate) type Ranking = ArrayVec<(Move, Outlook), 13>;

/// What a roll is measured against, and what it came to. Both assume the best move.
#[derive(Clone, Copy, Debug)]
pub struct Throw {
    /// The outlook before the roll: the mean over every roll.
    pub expected: Outlook,
    /// The outlook after this roll.
    pub rolled: Outlook,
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
    pub const MAX_DEPTH: u8 = SIEVES.len() as u8;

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

    /// Every legal move, best first. Those that fell behind keep their shallower outlook.
    pub(crate) fn rank(self, roll: Roll, depth: u8) -> Ranking {
        let position = self.root;
        let judge = |choice, depth| self.outlook(&after(position, roll, Some(choice)), depth);
        let mut ranking: Ranking =
            position.moves(roll).into_iter().map(|choice| (choice, judge(choice, 0))).collect();
        let Some(seat) = position.turn() else { return ranking };
        // Ties go by the places, since horses' numbers are not part of a position as it is written.
        let sort = |ranking: &mut [(Move, Outlook)]| {
            ranking.sort_unstable_by(|(a, a_leads_to), (b, b_leads_to)| {
                let by_worth = b_leads_to.worth[seat].total_cmp(&a_leads_to.worth[seat]);
                by_worth.then((b.to, b.from).cmp(&(a.to, a.from)))
            });
        };
        sort(&mut ranking);
        let mut contenders = &mut ranking[..];
        for (depth, Sieve { margin, most }) in (1..=depth).zip(SIEVES) {
            let Some((_, best)) = contenders.first() else { break };
            let bar = best.worth[seat] - margin;
            let count = contenders.partition_point(|(_, outlook)| outlook.worth[seat] >= bar);
            if count < 2 {
                break;
            }
            contenders = &mut contenders[..count.min(most)];
            for (choice, outlook) in contenders.iter_mut() {
                *outlook = judge(*choice, depth);
            }
            sort(contenders);
        }
        ranking
    }

    /// The outlook before a roll, averaged over the next `depth` rolls.
    pub fn outlook(self, position: &Position, depth: u8) -> Outlook {
        if depth == 0 || position.turn().is_none() {
            return Outlook::new(self.network, position, self.root);
        }
        let (mut glances, mut deeper) = (Memo::default(), Memo::default());
        let mut mean = Outlook::default();
        for (roll, odds) in position.rules().bowl().odds() {
            let moves = position.moves(roll);
            let outlook = if depth == 1 {
                self.reply(position, roll, &moves, &mut glances).1
            } else {
                // Replies are picked at a glance, so the tree branches on the dice alone.
                let reply = match moves[..] {
                    [] | [_] => moves.first().copied(),
                    _ => self.reply(position, roll, &moves, &mut glances).0,
                };
                deeper.recall(position, roll, reply, |next| self.outlook(next, depth - 1))
            };
            mean.add(&outlook, odds as f32);
        }
        mean
    }

    /// Sets `roll` beside the other rolls that could have come. The difference is luck.
    pub fn throw(self, position: &Position, roll: Roll) -> Throw {
        let mut glances = Memo::default();
        let mut reply = |roll| self.reply(position, roll, &position.moves(roll), &mut glances);
        let mut expected = Outlook::default();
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
        glances: &mut Memo,
    ) -> (Option<Move>, Outlook) {
        let seat = position.turn().expect("only a game that is on has replies");
        let mut glance =
            |choice| (choice, glances.recall(position, roll, choice, |next| self.outlook(next, 0)));
        (moves.iter().map(|&choice| glance(Some(choice))))
            .max_by(|(a, a_leads_to), (b, b_leads_to)| {
                let places = |choice: &Option<Move>| choice.map(|choice| (choice.to, choice.from));
                let by_worth = a_leads_to.worth[seat].total_cmp(&b_leads_to.worth[seat]);
                by_worth.then(places(a).cmp(&places(b)))
            })
            .unwrap_or_else(|| glance(None))
    }
}

/// Outlooks already worked out from one position: many rolls lead to the same next one.
#[derive(Default)]
struct Memo(ArrayVec<(Option<Leg>, bool, Outlook), 64>);

impl Memo {
    fn recall(
        &mut self,
        position: &Position,
        roll: Roll,
        choice: Option<Move>,
        judge: impl FnOnce(&Position) -> Outlook,
    ) -> Outlook {
        let (leg, again) =
            (choice.map(|choice| choice.leg()), position.rules().earns_another(roll));
        if let Some(known) = self.0.iter().find(|known| (known.0, known.1) == (leg, again)) {
            return known.2;
        }
        let outlook = judge(&after(position, roll, choice));
        // A full memo only costs repeated work.
        let _ = self.0.try_push((leg, again, outlook));
        outlook
    }
}

/// The position that a legal choice leads to.
pub(crate) fn after(position: &Position, roll: Roll, choice: Option<Move>) -> Position {
    let mut next = *position;
    next.play_unchecked(roll, choice);
    next
}
