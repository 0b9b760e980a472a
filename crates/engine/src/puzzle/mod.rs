//! The daily puzzles: positions where one move is clearly best, and the obvious one is not.

use std::sync::OnceLock;

use crate::coach::Reason;
use crate::{Level, Move, Passes, Place, Position, Roll, Rules, Seat};

/// In the book, an empty seat's horses.
const NOBODY: u8 = u8::MAX;

static BOOK: OnceLock<Vec<Puzzle>> = OnceLock::new();

/// A choice for red, under the traditional rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    position: Position,
    roll: Roll,
    best: Move,
}

impl Puzzle {
    /// How many there are each day.
    pub const A_DAY: usize = 5;
    /// In the book: sixteen places, the face, and the place that the best move starts from.
    const BYTES: usize = 18;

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

    /// Something true of the answer that is not true of the obvious move.
    pub fn reason(&self) -> Option<Reason> {
        let obvious = self.obvious();
        Reason::over(&self.position, self.roll, self.best, obvious, &[obvious])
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
        let answer = [self.roll.total(), self.best.from.index() as u8];
        Seat::ALL.into_iter().flat_map(herd).chain(answer).collect()
    }

    /// Reads one or more whole days.
    pub fn read_book(bytes: &[u8]) -> Option<Vec<Puzzle>> {
        let is_whole =
            !bytes.is_empty() && bytes.len().is_multiple_of(Puzzle::BYTES * Puzzle::A_DAY);
        is_whole.then(|| bytes.as_chunks().0.iter().map(Puzzle::read).collect())?
    }

    fn read(&[ref places @ .., face, from]: &[u8; Puzzle::BYTES]) -> Option<Puzzle> {
        let place = |&index: &u8| Place::all().nth(index.into());
        let seated =
            Seat::ALL.into_iter().zip(places.chunks(4)).filter(|(_, herd)| herd[0] != NOBODY);
        let herds: Vec<(Seat, Vec<Place>)> = seated
            .map(|(seat, herd)| Some((seat, herd.iter().map(place).collect::<Option<_>>()?)))
            .collect::<Option<_>>()?;
        let herds: Vec<_> = herds.iter().map(|(seat, herd)| (*seat, &herd[..])).collect();
        let position =
            Position::arranged(Rules::TRADITIONAL, &herds, Seat::Red, Passes::Right).ok()?;
        let roll = Roll::new(&[face]).ok()?;
        let best =
            position.moves(roll).into_iter().find(|legal| Some(legal.from) == place(&from))?;
        Some(Puzzle { position, roll, best })
    }
}
