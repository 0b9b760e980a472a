//! Why a setup, position or turn is refused.

use crate::{Die, Leg, Place, Seat};

/// Something that the rules do not allow. Its message names the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each variant's message is its description")]
pub enum Error {
    #[error("{0:?} is not a place: write P, 0 to 55, or S1 to S6")]
    UnknownPlace(String),
    #[error("a die cannot show {0}")]
    UnknownFace(u8),
    #[error("a roll has at most two dice, not {0}")]
    TooManyDice(usize),
    #[error("the rule {key} is {allowed}, not {value}")]
    RuleValue { key: &'static str, allowed: &'static str, value: i64 },
    #[error("a game needs at least two seats")]
    TooFewSeats,
    #[error("{0} is seated twice")]
    SeatedTwice(Seat),
    #[error("{0} is not in this game")]
    NotSeated(Seat),
    #[error("teams need all four seats")]
    TeamsNeedFour,
    #[error("horses are given for {found} seats, and the game has {expected}")]
    SeatCount { found: usize, expected: usize },
    #[error("{seat} has {found} horses, and the rules give each player {expected}")]
    HorseCount { seat: Seat, found: usize, expected: u8 },
    #[error("{seat}'s horse on {place} shares its square with another horse")]
    SharedSquare { seat: Seat, place: Place },
    #[error("{0} has finished and takes no more turns")]
    AlreadyFinished(Seat),
    #[error("{0} cannot hold thầu mạ: that takes the rule on and a horse on S6")]
    CannotHoldThauMa(Seat),
    #[error("the game is over")]
    GameOver,
    #[error("the table cannot stop before someone has finished")]
    NobodyFinished,
    #[error("a team game cannot stop before its end")]
    TeamsPlayOn,
    #[error("the roll has {found} dice, and the rules have {expected}")]
    DiceCount { found: usize, expected: u8 },
    #[error("a throw cannot spill unless the spill rule is on")]
    NoSpills,
    #[error("the dice have already shown another roll")]
    AlreadyRolled,
    #[error("{0} has a legal move and must play one")]
    MustMove(Seat),
    #[error("only a turn with the dice apart has a second move")]
    NotApart,
    #[error("with the dice apart, a move names the die that it spends")]
    DieNotNamed,
    #[error("the roll has no {0}")]
    NoSuchDie(Die),
    #[error("{0} has no second move in this turn")]
    NoSecondMove(Seat),
    #[error("{seat} cannot go {leg} with this roll")]
    IllegalMove { seat: Seat, leg: Leg },
    /// `turn` counts from 1.
    #[error("turn {turn}: {cause}")]
    AtTurn { turn: usize, cause: Box<Error> },
}
