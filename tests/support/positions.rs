//! Positions that crowd the board and the tray.

use cangua_engine::{Blocking, Level, Place, Position, Roll, Rules, Seat};
use cangua_records::{Memory, Record, Sitter};

use super::{arrange, games};

pub const LONG_NAMES: [&str; 4] = [
    "Nguyễn Thị Ánh",
    "Bà ngoại Tôn Nữ Hoàng Nguyễn Thị Phương",
    "Trần Ngọc Ánh",
    "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW",
];

pub fn long_named(storage: &Memory) -> [Sitter; 4] {
    let mut library = games::library(storage);
    LONG_NAMES.map(|name| Sitter::Person(Some(library.add_player(name, 1).unwrap())))
}

/// `seat` is about to throw 1 and 2, which gives it `moves` moves: 4, 8, or the most possible, 13.
pub fn full(sitters: &[Sitter; 4], seat: Seat, moves: usize) -> Record {
    let mut rules = Rules::TWO_DICE;
    (rules.blocking, rules.sap_ham) = (Blocking::None, true);
    (rules.fly, rules.back_kick) = (moves > 4, moves > 8);
    let own = if moves > 8 { "55 33 19 5" } else { "47 33 19 5" };
    let mut horses = [own, "44 38 16 2", "S6 S5 11 P", "S6 35 P P"];
    horses.rotate_right(seat.index());
    arrange::game(rules, sitters, &horses, seat, &[&[1, 2]])
}

/// `seat` is about to throw 1 and 4 with the dice apart, and each of its four horses has a choice.
/// With `is_fullest` they may fly and kick backwards too, and its leader has four moves or more.
pub fn apart(sitters: &[Sitter; 4], seat: Seat, is_fullest: bool) -> Record {
    let mut rules = Rules::TWO_DICE;
    (rules.apart, rules.blocking) = (true, Blocking::None);
    (rules.fly, rules.back_kick) = (is_fullest, is_fullest);
    let wanted = Roll::new(&[1, 4]).unwrap();
    let is_ready = |now: &Position| {
        let moves_from =
            |&place: &Place| now.moves(wanted).iter().filter(|it| it.from == place).count();
        let leader = now.horses(seat).iter().max().unwrap();
        (now.turn(), now.die_left()) == (Some(seat), None)
            && now.horses(seat).iter().all(|place| moves_from(place) > 1)
            && (!is_fullest || moves_from(leader) > 3)
    };
    let played = (0..1000).find_map(|seed| {
        let mut game = games::record(rules, sitters, seed);
        while !is_ready(game.game().position()) {
            let roll = game.roll();
            game.play(Level::Easy.choose(game.game().position(), roll)).ok()?;
        }
        Some(game).filter(|game| game.game().position().winner().is_none())
    });
    let mut game = played.expect("some game has such a moment");
    game.script([wanted]);
    game
}
