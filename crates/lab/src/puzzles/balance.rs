//! How well rules of thumb do on a book, which is how well it can be solved without looking.

use std::cmp::Reverse;
use std::fmt;

use cangua_engine::{Gait, Idea, Move, Place, Puzzle};

/// The share of puzzles whose obvious move is right.
const OBVIOUS: f64 = 1.0 / 3.0;
/// The share that has a house rule.
const WITH_HOUSE_RULE: f64 = 0.2;

/// A puzzle's moves in the order of their letters, and the obvious one.
struct Offer {
    moves: Vec<Move>,
    obvious: Move,
}

impl Offer {
    fn of(puzzle: &Puzzle) -> Offer {
        let mut moves = puzzle.position().moves(puzzle.roll()).to_vec();
        moves.sort_by_key(|legal| Reverse((legal.from, legal.to)));
        Offer { moves, obvious: puzzle.obvious() }
    }

    fn starts(&self) -> impl DoubleEndedIterator<Item = Place> {
        self.moves.iter().map(|legal| legal.from)
    }

    fn on_track(&self) -> impl DoubleEndedIterator<Item = Place> {
        self.starts().filter(|place| place.distance().is_some())
    }
}

/// A name, and whether the rule would play a move. Of several, it plays one at random.
type RuleOfThumb = (&'static str, fn(&Offer, &Move) -> bool);

const RULES_OF_THUMB: [RuleOfThumb; 14] = [
    ("to the door", |_, legal| legal.to == Place::DOOR),
    ("kick", |_, legal| legal.kicks.is_some()),
    ("launch", |_, legal| legal.gait == Gait::Launch),
    ("into the stable", |_, legal| legal.gait == Gait::Enter),
    ("into or up the stable", |_, legal| legal.to > Place::DOOR),
    ("the leader", |offer, legal| offer.on_track().next() == Some(legal.from)),
    ("the last horse", |offer, legal| offer.on_track().next_back() == Some(legal.from)),
    ("the obvious move", |offer, legal| *legal == offer.obvious),
    ("anything but the obvious move", |offer, legal| *legal != offer.obvious),
    ("letter A", |offer, legal| offer.moves.first() == Some(legal)),
    ("letter B", |offer, legal| offer.moves.get(1) == Some(legal)),
    ("letter C", |offer, legal| offer.moves.get(2) == Some(legal)),
    ("letter D", |offer, legal| offer.moves.get(3) == Some(legal)),
    ("the last letter", |offer, legal| offer.moves.last() == Some(legal)),
];

/// Puzzles of one kind do much the same to a balance: they have one idea, a house rule or none, and
/// the same rules of thumb solve them and fail on them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Kind {
    pub idea: Idea,
    has_house_rule: bool,
    solved_by: [Option<bool>; RULES_OF_THUMB.len()],
}

impl Kind {
    pub fn of(puzzle: &Puzzle) -> Kind {
        let offer = Offer::of(puzzle);
        let solved_by = RULES_OF_THUMB.map(|(_, plays)| {
            offer
                .moves
                .iter()
                .any(|legal| plays(&offer, legal))
                .then(|| plays(&offer, &puzzle.best()))
        });
        Kind { idea: puzzle.idea(), has_house_rule: puzzle.house_rule().is_some(), solved_by }
    }
}

/// Over the puzzles where a rule applies: how many, and how many it and a random pick get right.
#[derive(Clone, Copy, Default)]
struct Score {
    applies: f64,
    right: f64,
    by_chance: f64,
}

#[derive(Clone, Copy, Default)]
pub struct Balance {
    puzzles: usize,
    scores: [Score; RULES_OF_THUMB.len()],
    /// For each of a day's puzzles: how far the count of right obvious moves is from its share.
    obvious: [f64; Puzzle::A_DAY],
    house_rules: [usize; Puzzle::HOUSE_RULES.len()],
    ideas: [usize; Idea::ALL.len()],
}

impl Balance {
    pub fn of(book: &[Puzzle]) -> Balance {
        let numbered = book.iter().zip((0..Puzzle::A_DAY).cycle());
        numbered.fold(Balance::default(), |so_far, (puzzle, number)| so_far.with(puzzle, number))
    }

    /// The balance with one more puzzle, which is a day's `number`, from 0.
    pub fn with(mut self, puzzle: &Puzzle, number: usize) -> Balance {
        let offer = Offer::of(puzzle);
        for ((_, plays), score) in RULES_OF_THUMB.iter().zip(&mut self.scores) {
            let count = offer.moves.iter().filter(|legal| plays(&offer, legal)).count();
            if count > 0 {
                score.applies += 1.0;
                score.right += f64::from(plays(&offer, &puzzle.best())) / count as f64;
                score.by_chance += 1.0 / offer.moves.len() as f64;
            }
        }
        self.puzzles += 1;
        self.obvious[number] += f64::from(puzzle.best() == offer.obvious) - OBVIOUS;
        for (&rule, count) in Puzzle::HOUSE_RULES.iter().zip(&mut self.house_rules) {
            *count += usize::from(puzzle.house_rule() == Some(rule));
        }
        self.ideas[puzzle.idea() as usize] += 1;
        self
    }

    /// A sum of squares, which is zero where no rule of thumb does better or worse than chance,
    /// and the ideas and house rules have their shares.
    pub fn error(&self) -> f64 {
        let beyond = |count: usize, share: f64| count as f64 - share * self.puzzles as f64;
        // A rule that seldom applies is thrown further off by one puzzle.
        let weight = |score: &Score| ((self.puzzles as f64 + 10.0) / (score.applies + 10.0)).sqrt();
        let thumbs =
            self.scores.iter().map(|score| (score.right - score.by_chance) * weight(score));
        let rules = (self.house_rules.iter())
            .map(|&count| beyond(count, WITH_HOUSE_RULE / self.house_rules.len() as f64) / 2.0);
        let ideas =
            self.ideas.iter().map(|&count| beyond(count, 1.0 / Idea::ALL.len() as f64) / 3.0);
        thumbs.chain(self.obvious).chain(rules).chain(ideas).map(|gap| gap * gap).sum()
    }
}

impl fmt::Display for Balance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{:30} applies   right  at random", "rule of thumb")?;
        for ((name, _), score) in RULES_OF_THUMB.iter().zip(self.scores) {
            let share = |count: f64| 100.0 * count / score.applies.max(1.0);
            let (right, by_chance) = (share(score.right), share(score.by_chance));
            writeln!(f, "{name:30} {:7} {right:6.1}% {by_chance:9.1}%", score.applies)?;
        }
        let ideas =
            Idea::ALL.iter().zip(self.ideas).map(|(idea, count)| format!("{idea:?} {count}"));
        writeln!(f, "Ideas: {}.", ideas.collect::<Vec<_>>().join(", "))?;
        write!(f, "With a house rule: {}.", self.house_rules.iter().sum::<usize>())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn most_above_chance(book: &[Puzzle]) -> f64 {
        let above = |score: Score| (score.right - score.by_chance) / score.applies.max(1.0);
        Balance::of(book).scores.map(above).into_iter().fold(0.0, f64::max)
    }

    #[test]
    fn no_rule_of_thumb_solves_the_shipped_book_though_one_solves_a_slanted_one() {
        let book = Puzzle::book();
        assert!(most_above_chance(book) < 0.1, "{}", Balance::of(book));
        let obvious = book.iter().filter(|puzzle| puzzle.best() == puzzle.obvious()).count();
        assert!((0.3..0.37).contains(&(obvious as f64 / book.len() as f64)), "{obvious}");

        let is_kept = |puzzle: &Puzzle| {
            puzzle.best().gait != Gait::Launch && puzzle.best() != puzzle.obvious()
        };
        assert!(most_above_chance(&Vec::from_iter(book.iter().copied().filter(is_kept))) > 0.1);
    }
}
