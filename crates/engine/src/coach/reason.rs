//! Why a move is good, in terms that can be checked on the board.

use serde::{Deserialize, Serialize};

use crate::search::after;
use crate::{Gait, Horse, Move, Place, Position, Roll, Seat};

/// Something true of a move. A seat names the rival concerned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// No other move is legal.
    OnlyMove,
    /// It brings the last horse home.
    Finishes,
    /// It wins *thầu mạ*.
    ThauMa,
    /// It kicks this rival's horse.
    Kicks(Seat),
    /// Another move would fall into *sập hầm*, and this one does not.
    AvoidsSapHam,
    /// It takes a horse from the door into the stable.
    EntersStable,
    /// It takes a horse up the stable.
    Climbs,
    /// This rival could kick the horse with one roll, and afterwards nobody can.
    Escapes(Seat),
    /// It brings a horse to its door.
    ReachesDoor,
    /// It brings a horse out of the paddock.
    Launches,
    /// The horse could then kick this rival with one roll, and before it could not.
    Threatens(Seat),
    /// It leaves this rival's horses fewer rolls to move with.
    Blocks(Seat),
    /// It gives the mover's other horses, or the partner's, more rolls to move with.
    Unblocks,
    /// Another move would leave its horse within one roll of a kick, and this one does not.
    StaysSafe,
    /// It takes a horse forward.
    Advances,
}

impl Reason {
    /// The weightiest fact about `best` that sets it apart from the first of `others`, or failing
    /// that its weightiest fact.
    pub(super) fn of(position: &Position, roll: Roll, best: Move, others: &[Move]) -> Reason {
        let Some(&runner_up) = others.first() else { return Reason::OnlyMove };
        Reason::over(position, roll, best, runner_up, others)
            .or_else(|| facts(position, roll, best, others).first().copied())
            // Only a back kick does not advance, and that has a fact.
            .unwrap_or(Reason::Advances)
    }

    /// The weightiest fact about `best` that is not true of `rival`, which is one of `others`.
    pub(crate) fn over(
        position: &Position,
        roll: Roll,
        best: Move,
        rival: Move,
        others: &[Move],
    ) -> Option<Reason> {
        let shared = facts(position, roll, rival, &[best]);
        facts(position, roll, best, others).into_iter().find(|fact| !shared.contains(fact))
    }
}

/// All that is true of `choice`, the weightiest first.
fn facts(before: &Position, roll: Roll, choice: Move, others: &[Move]) -> Vec<Reason> {
    let now = &after(before, roll, Some(choice));
    let (horse, seat) = (choice.horse, choice.horse.seat);
    let is_safe = threat(now, horse).is_none();
    let ends_exposed =
        |other: &Move| threat(&after(before, roll, Some(*other)), other.horse).is_some();
    let falls = |choice: &Move| before.falls_into_sap_ham(choice);
    let can_kick = |position, rival| {
        options(position, seat).any(|next| next.horse == horse && next.victim() == Some(rival))
    };
    let freedom =
        |position, seat| options(position, seat).filter(|next| next.horse != horse).count();
    let is_unblocked = |friend| freedom(now, friend) > freedom(before, friend);
    let (rivals, friends): (Vec<_>, Vec<_>) =
        before.setup().seats().partition(|&other| before.rules().are_rivals(seat, other));
    let rival_with =
        |test: &dyn Fn(Seat) -> bool| rivals.iter().copied().find(|&rival| test(rival));
    let is_quiet_run = choice.kicks.is_none() && choice.gait != Gait::Launch;
    [
        now.has_finished(seat).then_some(Reason::Finishes),
        before.wins_thau_ma(&choice).then_some(Reason::ThauMa),
        choice.kicks.map(|victim| Reason::Kicks(victim.seat)),
        (!falls(&choice) && others.iter().any(falls)).then_some(Reason::AvoidsSapHam),
        (choice.gait == Gait::Enter).then_some(Reason::EntersStable),
        (choice.gait == Gait::Climb).then_some(Reason::Climbs),
        threat(before, horse).filter(|_| is_safe).map(Reason::Escapes),
        (choice.to == Place::DOOR).then_some(Reason::ReachesDoor),
        (choice.gait == Gait::Launch).then_some(Reason::Launches),
        (is_safe && others.iter().any(ends_exposed)).then_some(Reason::StaysSafe),
        rival_with(&|rival| can_kick(now, rival) && !can_kick(before, rival))
            .map(Reason::Threatens),
        rival_with(&|rival| is_quiet_run && freedom(now, rival) < freedom(before, rival))
            .map(Reason::Blocks),
        (is_quiet_run && friends.into_iter().any(is_unblocked)).then_some(Reason::Unblocks),
    ]
    .into_iter()
    .flatten()
    .collect()
}

/// The moves of every roll, second ones too, were it `seat`'s turn.
pub(crate) fn options(position: &Position, seat: Seat) -> impl Iterator<Item = Move> {
    let own_turn = position.with_turn(seat);
    let with_seconds = move |roll, first| {
        let next = after(&own_turn, roll, Some(first));
        let seconds = next.die_left().map(|_| next.moves(roll));
        seconds.unwrap_or_default().into_iter().chain([first])
    };
    position.rules().bowl().odds().flat_map(move |(roll, _)| {
        own_turn.moves(roll).into_iter().flat_map(move |first| with_seconds(roll, first))
    })
}

/// A rival that could kick `horse` with one roll.
pub fn threat(position: &Position, horse: Horse) -> Option<Seat> {
    let mut seats = position.setup().seats();
    seats.find(|&seat| options(position, seat).any(|choice| choice.kicks == Some(horse)))
}
