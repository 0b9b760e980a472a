//! What is said to the traveller in a stage. The first stage teaches the game as it goes.

use cangua_engine::journey::{Goal, Stage, TRAVELLER};
use cangua_engine::{Gait, Game, Move, Place, Position};

use crate::table::Phase;
use crate::words::stages;

pub fn commentary(stage: &Stage, game: &Game, phase: &Phase) -> Option<String> {
    let teaches = stage.index() == 0;
    match phase {
        Phase::Roll if teaches => Some(before_throw(game.position())),
        Phase::Choice(choice) if teaches && choice.advice.is_none() => {
            Some(on_moves(&choice.moves))
        }
        Phase::Roll if game.plies().is_empty() => {
            Some(format!("{} {}", stages::task(stage), tr!("Tap or flick the bowl.")))
        }
        Phase::Roll => {
            let Goal::Kick(goal) = stage.goal else { return None };
            let turns = game.history().filter(|(_, outcome)| outcome.seat == TRAVELLER);
            let count = turns.filter_map(|(_, outcome)| outcome.moved?.kicks).count();
            Some(tr!("Kicks so far: {count} of {goal}.", count, goal))
        }
        _ => None,
    }
}

/// The best thing that the next throw could bring.
fn before_throw(position: &Position) -> String {
    let throws = position.rules().bowl().odds().map(|(roll, _)| roll);
    let moves: Vec<(u8, Move)> = throws
        .flat_map(|roll| position.moves(roll).into_iter().map(move |legal| (roll.dice()[0], legal)))
        .collect();
    let face_for = |is_it: fn(&Move) -> bool| moves.iter().rfind(|it| is_it(&it.1)).map(|it| it.0);
    if let Some(face) = face_for(|legal| legal.kicks.is_some()) {
        tr!("Throw a {face}, and you land on a rival and kick it home!", face)
    } else if face_for(|legal| legal.gait == Gait::Enter).is_some() {
        tr!("From the door, a horse goes to the step that you roll.")
    } else if let Some(face) = face_for(|legal| legal.to == Place::DOOR) {
        tr!("A horse must stop right on its door. Throw a {face}!", face)
    } else if let Some(face) = face_for(|legal| legal.from.step().is_some()) {
        tr!("A horse climbs one step at a time. Step {face} needs a {face}.", face)
    } else if moves.iter().all(|(_, legal)| legal.gait == Gait::Launch) {
        tr!("Horses wait in the paddock for a 1 or a 6. Tap the bowl.")
    } else {
        tr!("Race once round the board, and up your stable. A 1 or a 6 throws again.")
    }
}

fn on_moves(moves: &[Move]) -> String {
    if moves.iter().any(|legal| legal.kicks.is_some()) {
        tr!("You can kick! The rival has to start again.")
    } else if moves.iter().any(|legal| legal.gait == Gait::Launch) {
        tr!("A 1 or a 6 brings a horse out. Tap a horse or a button.")
    } else {
        tr!("No horse may pass another, and one that is landed on goes home. Tap a horse.")
    }
}
