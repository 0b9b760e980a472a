//! A stored game is its turns, so a set position is reached by scripting the dice that lead to it.

use cangua_engine::{Gait, Move, Place, Position, Roll, Rules, Seat};
use cangua_records::{Record, Sitter};

use super::games;

/// A game that stands at `horses`, such as `["12 P P P", "49 P P P"]`, with `turn` about to throw
/// `rolls`. Its rules allow spills, which is how a seat with nothing to do passes on the way.
pub fn game(
    mut rules: Rules,
    sitters: &[Sitter],
    horses: &[&str],
    turn: Seat,
    rolls: &[&[u8]],
) -> Record {
    rules.spill = true;
    let goals: Vec<Vec<Place>> = horses.iter().map(|places| parse(places)).collect();
    let mut game = games::record(rules, sitters, 1);
    // Horses set out so as to arrive together, and then none ever has to pass another.
    for to_go in (0..=Place::TOP.index() * 5).rev() {
        while let Some((seat, roll, step)) = next_step(game.game().position(), &goals, to_go) {
            pass_to(&mut game, seat);
            game.receive(roll).unwrap();
            game.play(Some(step)).unwrap();
        }
    }
    for (seat, goal) in Seat::ALL.into_iter().zip(goals) {
        assert_eq!(game.game().position().horses(seat), goal, "{seat} cannot get there");
    }
    pass_to(&mut game, turn);
    game.script(rolls.iter().map(|faces| Roll::new(faces).unwrap()));
    game
}

/// The leader first, which is the order in which horses are launched.
fn parse(places: &str) -> Vec<Place> {
    let mut places: Vec<Place> = places.split(' ').map(|place| place.parse().unwrap()).collect();
    places.sort_by(|a, b| b.cmp(a));
    places
}

fn next_step(now: &Position, goals: &[Vec<Place>], to_go: usize) -> Option<(Seat, Roll, Move)> {
    let horses: Vec<_> = now.setup().seats().map(|seat| (seat, now.horses(seat))).collect();
    let seats = now.setup().seats().filter(|&seat| !now.has_finished(seat));
    let mut steps = seats.flat_map(|seat| {
        let position = Position::arranged(*now.rules(), &horses, seat, now.setup().passes());
        let (position, rolls) = (position.unwrap(), now.rules().bowl().odds());
        rolls.flat_map(move |(roll, _)| {
            position.moves(roll).into_iter().map(move |step| (seat, roll, step))
        })
    });
    steps.find(|(seat, _, step)| {
        let (number, goal) = (usize::from(step.horse.number), &goals[seat.index()]);
        let goal = goal[number];
        // Those bound for the stable go ahead of the rest, a lap apart.
        let lead = if goal.step().is_some() { (4 - number) * Place::TOP.index() } else { 0 };
        let is_due = step.to.index() + to_go <= goal.index() + lead && step.to <= goal;
        // Two dice cannot run a single square, and a horse enters straight on its step.
        let is_short = now.rules().dice.get() == 2 && step.to.index() + 1 == goal.index();
        let is_astray = step.to.step().is_some() && step.to != goal;
        let is_plain = step.kicks.is_none() && step.gait != Gait::Fly;
        is_due && is_plain && !is_astray && !(is_short && goal < Place::DOOR)
    })
}

fn pass_to(game: &mut Record, seat: Seat) {
    while game.game().position().turn() != Some(seat) {
        game.receive(Roll::SPILLED).unwrap();
        game.play(None).unwrap();
    }
}
