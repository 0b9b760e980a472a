//! Each seat's plate: who sits there, their last roll and move, and how they stand.

use cangua_engine::{BySeat, Position, Roll, Seat, coach};
use cangua_ui::SeatPlate;
use slint::{Model, ModelRc};

use super::props::Props;
use crate::acting::Mood;
use crate::view::art;
use crate::view::models::refill;
use crate::words::{self, moves};

pub fn plates(
    props: &Props<'_>,
    position: &Position,
    old: ModelRc<SeatPlate>,
) -> ModelRc<SeatPlate> {
    let Props { session, names, settings, .. } = props;
    // Once first place is taken, the chances of it say nothing more.
    let is_asked =
        settings.chances && session.source.record().is_some() && position.winner().is_none();
    let chances = if is_asked { chances(position) } else { BySeat::default() };
    let plate = |seat: Seat| {
        let is_home = position.has_finished(seat);
        let last = session.table.recent().last_turn(seat).filter(|_| !is_home);
        let roll = last.map_or(Roll::SPILLED, |last| last.outcome.roll);
        let summary = match (last, position.rank(seat)) {
            (Some(last), _) => moves::brief(last),
            (None, Some(rank)) => words::rank(rank),
            (None, None) if is_home => tr!("All home!"),
            (None, None) => String::new(),
        };
        let dice = old.row_data(seat.index()).unwrap_or_default().dice;
        let carrots = position.rules().sap_ham.then(|| words::signed(position.carrots(seat)));
        SeatPlate {
            seated: position.setup().is_seated(seat),
            name: names[seat].as_str().into(),
            full_name: names.full(seat).into(),
            emblem: art::emblem(seat).into(),
            computer: session.source.is_computer(seat),
            absent: session.source.is_absent(seat),
            active: position.turn() == Some(seat) && !session.table.is_rolling_off(),
            crowned: is_home,
            dice: refill(dice, roll.dice().iter().map(|&face| art::die(face).into())),
            last: summary.into(),
            horses: moves::whereabouts(position.horses(seat)).into(),
            mood: Mood::of(seat, position, session.table.recent()).told().into(),
            chance: chances[seat].as_str().into(),
            carrots: carrots.unwrap_or_default().into(),
        }
    };
    let plates = Seat::ALL.map(plate);
    refill(old, plates)
}

/// Whole percentages that add up to 100. A team's stands once, on the nearer of its two plates.
fn chances(position: &Position) -> BySeat<String> {
    let (chances, teams) = (coach::chances(position), position.rules().teams);
    let is_shown = |seat: &Seat| !teams || matches!(seat, Seat::Red | Seat::Blue);
    let seats: Vec<_> = position.setup().seats().filter(is_shown).collect();
    let shares: Vec<_> = seats.iter().map(|&seat| chances[seat]).collect();
    let mut labels = BySeat::default();
    for (seat, share) in seats.into_iter().zip(words::hundredths(&shares)) {
        labels[seat] = if teams { tr!("Team {share}%", share) } else { format!("{share}%") };
    }
    labels
}
