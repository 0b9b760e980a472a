//! A traveller who is part of the way down the map.

use cangua_engine::Level;
use cangua_engine::journey::Stage;
use cangua_records::{Memory, Record};
use cangua_ui::{ListAdapter, Screen};
use slint::platform::Key;

use super::{Shorthand, TestApp, games};

/// The device's own player has played the first `count` stages, as Hard would.
pub fn travelled(storage: &Memory, count: usize) {
    let mut library = games::library(storage);
    let own = library.own_player(1);
    for (seed, stage) in (0..).zip(&Stage::ALL[..count]) {
        let mut game = Record::of_stage(stage, own, seed, games::TODAY - 9000);
        game.play_out(Level::Hard);
        library.keep(&mut game, games::TODAY - 8000 + seed as i64);
    }
}

impl TestApp {
    /// Presses the main button of a list.
    pub fn go_on(&self) -> &TestApp {
        self.tap(&self.adapter::<ListAdapter>().get_action())
    }

    /// Plays the next stage, from the home screen and back.
    pub fn tour_journey(&self, mut look: impl FnMut(&TestApp, &str)) {
        self.tap("The journey").wait(500);
        look(self, "journey");
        look(self.go_on(), "stage");
        self.tap("Race!").wait_for_person();
        look(self, "stage-table");
        self.play_until(|app| app.screen() == Screen::Results);
        self.wait(1500);
        look(self, "stage-results");
        look(self.tap("Back to the map"), "journey-after");
        self.press(Key::Back);
    }
}
