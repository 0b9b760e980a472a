//! Positions that crowd the board and the tray.

use cangua_engine::{Blocking, Rules, Seat};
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
