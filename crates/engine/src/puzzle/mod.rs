//! The daily puzzles: positions where one move is clearly best.

mod idea;

use std::sync::OnceLock;

pub use idea::Idea;

use crate::coach::Reason;
use crate::{
    Blocking, Climb, Level, Lucky, Move, Passes, Place, Position, Roll, Rule, Rules, Seat,
};

/// In the book, an empty seat's horses.
const NOBODY: u8 = u8::MAX;

static BOOK: OnceLock<Vec<Puzzle>> = OnceLock::new();

/// A choice for red, under the traditional rules or one house rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    position: Position,
    roll: Roll,
    best: Move,
}

impl Puzzle {
    /// How many there are each day.
    pub const A_DAY: usize = 5;
    /// The house rules that one may have. The book numbers them from 1, in this order.
    pub const HOUSE_RULES: [Rule; 7] = [
        Rule::Fly(true),
        Rule::BackKick(true),
        Rule::Climb(Climb::Jump),
        Rule::Climb(Climb::Lucky),
        Rule::Blocking(Blocking::Rivals),
        Rule::RunIn(true),
        Rule::Lucky(Lucky::Six),
    ];
    /// In the book: sixteen places, the house rule, the face, and the best move's two places.
    const BYTES: usize = 20;

    /// The puzzles of a date, given in days since 1970. After a year, the book begins again.
    pub fn of_day(day: i64) -> [Puzzle; Puzzle::A_DAY] {
        let days = Puzzle::book().as_chunks().0;
        days[day.rem_euclid(days.len() as i64) as usize]
    }

    /// Every day's puzzles.
    pub fn book() -> &'static [Puzzle] {
        BOOK.get_or_init(|| {
            if cfg!(feature = "late-weights") {
                panic!("the puzzles have not been supplied");
            }
            Puzzle::read_book(include_bytes!("book.bin")).expect("the book holds whole days")
        })
    }

    /// Makes this the book, unless there is one.
    #[cfg(feature = "late-weights")]
    pub fn supply(book: Vec<Puzzle>) {
        BOOK.get_or_init(|| book);
    }

    /// Where the horses stand.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// What red has rolled.
    pub fn roll(&self) -> Roll {
        self.roll
    }

    /// The answer.
    pub fn best(&self) -> Move {
        self.best
    }

    /// The move of a casual player: the stable first, then a kick, then a launch, then the leader.
    pub fn obvious(&self) -> Move {
        Level::Normal.choose(&self.position, self.roll).unwrap_or(self.best)
    }

    /// Its one departure from the traditional rules, if it has one.
    pub fn house_rule(&self) -> Option<Rule> {
        let is_in_force = |&rule: &Rule| Rules::TRADITIONAL.with(rule) == *self.position.rules();
        Puzzle::HOUSE_RULES.into_iter().find(is_in_force)
    }

    /// Something true of the answer that is not true of `other`.
    pub fn reason_over(&self, other: Move) -> Option<Reason> {
        Reason::over(&self.position, self.roll, self.best, other, &[other])
    }
}

/// For `cangua-lab`, which writes the book.
#[doc(hidden)]
impl Puzzle {
    pub fn new(position: Position, roll: Roll, best: Move) -> Puzzle {
        Puzzle { position, roll, best }
    }

    pub fn to_bytes(self) -> Vec<u8> {
        let herd = |seat| match self.position.horses(seat) {
            [] => vec![NOBODY; 4],
            places => places.iter().map(|place| place.index() as u8).collect(),
        };
        let rule = Puzzle::HOUSE_RULES.iter().position(|&rule| Some(rule) == self.house_rule());
        let [from, to] = [self.best.from, self.best.to].map(|place| place.index() as u8);
        let answer = [rule.map_or(0, |at| at as u8 + 1), self.roll.total(), from, to];
        Seat::ALL.into_iter().flat_map(herd).chain(answer).collect()
    }

    /// Reads one or more whole days.
    pub fn read_book(bytes: &[u8]) -> Option<Vec<Puzzle>> {
        let is_whole =
            !bytes.is_empty() && bytes.len().is_multiple_of(Puzzle::BYTES * Puzzle::A_DAY);
        is_whole.then(|| bytes.as_chunks().0.iter().map(Puzzle::read).collect())?
    }

    fn read(&[ref places @ .., rule, face, from, to]: &[u8; Puzzle::BYTES]) -> Option<Puzzle> {
        let place = |&index: &u8| Place::all().nth(index.into());
        let seated =
            Seat::ALL.into_iter().zip(places.chunks(4)).filter(|(_, herd)| herd[0] != NOBODY);
        let herds: Vec<(Seat, Vec<Place>)> = seated
            .map(|(seat, herd)| Some((seat, herd.iter().map(place).collect::<Option<_>>()?)))
            .collect::<Option<_>>()?;
        let herds: Vec<_> = herds.iter().map(|(seat, herd)| (*seat, &herd[..])).collect();
        let rules = match usize::from(rule).checked_sub(1) {
            Some(at) => Rules::TRADITIONAL.with(*Puzzle::HOUSE_RULES.get(at)?),
            None => Rules::TRADITIONAL,
        };
        let position = Position::arranged(rules, &herds, Seat::Red, Passes::Right).ok()?;
        let roll = Roll::new(&[face]).ok()?;
        let answer = (place(&from)?, place(&to)?);
        let best =
            position.moves(roll).into_iter().find(|legal| (legal.from, legal.to) == answer)?;
        Some(Puzzle { position, roll, best })
    }
}
