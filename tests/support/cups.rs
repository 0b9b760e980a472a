//! Cups to open the app on.

use cangua_engine::{Level, Rules};
use cangua_records::{Cup, CupId, CupTerms, Format, Library, Memory, Next, Standings};
use cangua_ui::ListAdapter;
use slint::Model;
use slint::platform::Key;

use super::{Shorthand, TestApp, games};

pub const FAMILY: [&str; 12] = [
    "Bà Ngoại",
    "Ông Nội",
    "Ánh",
    "Minh",
    "Chú Tư",
    "Cô Út",
    "Tí",
    "Tèo",
    "Bé Na",
    "Dì Sáu",
    "Hùng",
    "Thảo",
];

pub fn begin(library: &mut Library, names: &[&str], format: Format, now: i64) -> CupId {
    let people = names.iter().map(|name| library.add_player(name, 1).unwrap()).collect();
    let cup = Cup::new(CupTerms { people, rules: Rules::QUICK, format, computers: None }, 1, now)
        .unwrap();
    library.add_cup(cup.clone());
    cup.id()
}

pub fn standings(library: &Library, id: CupId) -> Standings {
    let cup = library.cups().into_iter().find(|cup| cup.id() == id).unwrap();
    library.history_of(&Vec::from_iter(cup.games())).standings(&cup, &library.roster())
}

/// Plays up to `count` more of its games, a second apart.
pub fn play(library: &mut Library, id: CupId, count: i64, from: i64) {
    for now in from..from + count {
        let Next::Play(fixture, _) = standings(library, id).next else { return };
        let mut game = library.begin_in_cup(id, fixture, now as u64, now).unwrap();
        game.play_out(Level::Easy);
        library.keep(&mut game, now);
    }
}

/// A cup that `names` have finished, and another that they are half-way through.
pub fn two(storage: &Memory, names: &[&str]) {
    let mut library = games::library(storage);
    for (games, now) in [(9, games::TODAY - 90_000), (2, games::TODAY - 900)] {
        let cup = begin(&mut library, names, Format::Heats(5), now);
        play(&mut library, cup, games, now);
    }
}

impl TestApp {
    /// Goes through [`two`] cups and the setup of a third, from the home screen and back.
    pub fn tour_cups(&self, mut look: impl FnMut(&TestApp, &str)) {
        let row = |number| {
            let rows = self.adapter::<ListAdapter>().get_rows();
            rows.row_data(number).unwrap().entry.title
        };
        look(self.tap("The Tết cup"), "cups");
        look(self.tap(&row(1)), "cup");
        look(self.tap("Someone leaves"), "cup-leaving");
        self.press(Key::Back);
        self.scroll(-400.0);
        look(self, "cup-more");
        self.press(Key::Back);
        self.tap(&row(3)).wait(6000);
        look(self, "cup-ceremony");
        self.press(Key::Back);
        self.tap("New cup");
        (1..=3).for_each(|person| _ = self.tap(&row(person)));
        look(self, "cup-setup");
        look(self.tap("Computers fill empty seats"), "cup-setup-wins");
        look(self.tap("Heats"), "cup-setup-heats");
        (0..2).for_each(|_| _ = self.press(Key::Back));
    }
}
