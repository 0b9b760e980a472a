//! Play across devices, through each device's real screens.

mod absence;
mod calling;
mod joining;
mod playing;
mod reseating;
mod watching;

use cangua_engine::{HorseCount, Rules};
use cangua_records::{Memory, Record};
use cangua_ui::Screen;

use crate::support::family::{Family, Phone, play_until};
use crate::support::{Shorthand, games};

fn family() -> Family {
    Family::new("en", 1.0, "light")
}

fn sprint() -> Rules {
    let mut rules = Rules::QUICK;
    rules.horses = HorseCount::One;
    rules
}

/// All that is left of a phone whose app has been killed.
fn kill(phone: Phone) -> Memory {
    phone.storage.clone()
}

fn play_to_the_end(phones: &[&Phone]) {
    play_until(phones, || phones.iter().all(|phone| phone.screen() == Screen::Results));
    phones[0].wait(1000);
}

/// The finished games on a phone, which has none in progress.
fn history(phone: &Phone) -> Vec<Record> {
    let library = games::library(&phone.storage);
    assert_eq!(library.unfinished(), []);
    library.finished().iter().map(|game| library.load(game.id).unwrap()).collect()
}

/// Plays until one of the phones is asked to roll, and returns it and the rest.
fn in_turn<'a>(phones: &[&'a Phone]) -> (&'a Phone, Vec<&'a Phone>) {
    let is_to_roll = |phone: &&Phone| phone.is_asked() && phone.choices().is_empty();
    play_until(phones, || phones.iter().any(is_to_roll));
    phones[0].wait(2000);
    let (awaited, rest): (Vec<&Phone>, _) = phones.iter().copied().partition(is_to_roll);
    (awaited[0], rest)
}
