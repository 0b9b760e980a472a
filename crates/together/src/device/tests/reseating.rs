use cangua_engine::{Game, Ply, Roll};

use super::*;
use crate::hash::encode;
use crate::{Doubt, GameSoFar};

/// What an honest device makes of a new table whose host has changed the game so far.
fn doubt_after(change: impl FnOnce(&mut Game, &mut Option<Roll>)) -> (Option<Doubt>, RoomStatus) {
    let (mut table, author, _) = Table::at_a_choice(2);
    let cheat = 1 - author;
    let (mut game, mut roll) = (table.ledger(cheat).game().clone(), Some(table.task().1.roll));
    change(&mut game, &mut roll);
    table.devices[cheat].reseat();
    let mut plan = table.devices[cheat].plan().unwrap().clone();
    plan.so_far = Some(GameSoFar::new(plan.game_key(), plan.began(), &game, roll, |_| false));
    let message = table.forge(cheat, |snapshot, _| snapshot.plan = Some(encode(&plan)));
    table.devices[author].receive(&message);
    (table.devices[author].doubt(), table.devices[author].status())
}

fn play(game: &mut Game, roll: Roll) {
    game.play(Ply::new(roll, game.position().moves(roll).first().copied())).unwrap();
}

fn another(roll: Roll) -> Roll {
    Roll::new(&roll.dice().iter().map(|face| face % 6 + 1).collect::<Vec<_>>()).unwrap()
}

#[test]
fn a_device_agrees_by_itself_only_to_the_game_that_it_can_check() {
    assert_eq!(doubt_after(|_, _| {}), (None, RoomStatus::Lobby));
    let asks = (Some(Doubt::Unchecked(1)), RoomStatus::Playing);
    assert_eq!(doubt_after(|_, roll| *roll = roll.map(another)), asks, "another roll in hand");
    assert_eq!(
        doubt_after(|game, roll| play(game, roll.take().unwrap())),
        asks,
        "a move in its name"
    );

    let behind = (Some(Doubt::Behind), RoomStatus::Lobby);
    assert_eq!(doubt_after(|_, roll| *roll = None), behind, "the roll in hand is left out");
    assert_eq!(doubt_after(|game, _| game.truncate(game.plies().len() - 1)), behind);
    let rewritten = doubt_after(|game, _| {
        let first = game.plies()[0].roll;
        game.truncate(0);
        play(game, another(first));
    });
    assert_eq!(rewritten, (Some(Doubt::Differs), RoomStatus::Playing));
}
