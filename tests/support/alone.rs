//! Someone who has played alone for a while, and the screens that are theirs.

use cangua_engine::{Level, Puzzle, Rules};
use cangua_records::{Answer, Day, GivenAnswer, Memory, Sitter};
use cangua_ui::PuzzleAdapter;
use slint::Model;
use slint::platform::Key;

use super::{Shorthand, TestApp, games};

/// The date of [`games::TODAY`] in Vietnam.
pub const DAY: i64 = (games::TODAY + 7 * 3600) / 86_400;

/// The device's own player has played a quick game as each of `levels` would, and solved every
/// puzzle of the three days before.
pub fn history(storage: &Memory, levels: &[Level]) {
    let mut library = games::library(storage);
    let player = library.own_player(1);
    let own = Sitter::Person(Some(player));
    for (seed, &level) in (0..).zip(levels) {
        let mut game = games::record(Rules::QUICK, &[own, games::COMPUTER], seed);
        game.play_out(level);
        library.keep(&mut game, games::TODAY - 9000 + seed as i64);
    }
    for (day, puzzle) in (DAY - 3..DAY).flat_map(|day| (0..5).map(move |puzzle| (day, puzzle))) {
        let answer = Answer { is_right: true, pick: 0 };
        library
            .answer(player, GivenAnswer { day, puzzle, answer, today: day, utc_offset: 7 * 3600 });
    }
}

/// The stored answers of the device's own player.
pub fn answers(storage: &Memory, day: i64) -> Day {
    let library = games::library(storage);
    library.answers().of(&library.roster(), library.roster().own()).on(day)
}

impl TestApp {
    /// The label of the best move of one of today's puzzles, or of another.
    pub fn puzzle_move(&self, number: usize, is_best: bool) -> String {
        let puzzle = Puzzle::of_day(DAY)[number];
        let ahead = puzzle.position().moves(puzzle.roll()).into_iter();
        let best = ahead
            .filter(|legal| (legal.from, legal.to) > (puzzle.best().from, puzzle.best().to))
            .count();
        let index = if is_best { best } else { usize::from(best == 0) };
        let choice = self.adapter::<PuzzleAdapter>().get_choices().row_data(index).unwrap();
        format!("{}. {}", choice.letter, choice.title)
    }

    /// Opens Skill from the home screen, and waits for the coach.
    pub fn open_skill(&self) -> &TestApp {
        self.reach("Skill");
        while self.platform.waiting_jobs() > 0 {
            self.wait(0);
        }
        self
    }

    /// Goes through the puzzles, the skill and the wardrobe, from the home screen and back.
    pub fn tour_alone(&self, mut look: impl FnMut(&TestApp, &str)) {
        self.tap("Today's puzzles");
        for number in 0..Puzzle::A_DAY {
            look(self, &format!("puzzle-{number}"));
            self.tap(&self.puzzle_move(number, number % 2 == 0));
            look(self, &format!("puzzle-{number}-answered"));
            self.tap(&self.adapter::<PuzzleAdapter>().get_next());
        }
        look(self, "puzzles");
        self.press(Key::Back);
        look(self.open_skill(), "skill");
        self.press(Key::Back);
        look(self.reach("Wardrobe").tap("Nón lá"), "wardrobe");
        look(self.tap("Coconut shell"), "wardrobe-bowls");
        self.press(Key::Back);
        look(self, "album");
        self.press(Key::Back);
        look(self, "home");
    }
}
