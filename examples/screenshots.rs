//! Writes a PNG of every screen, at every size and in both languages, from the real UI.
//!
//! `screenshots DIR [PART]` keeps only the pictures whose names contain PART.

#[path = "../tests/support/mod.rs"]
mod support;

use std::path::PathBuf;

use crate::support::Shorthand;
use cangua_engine::{Level, Position, Roll, Rules, Seat, ThauMa};
use cangua_records::{Answer, GivenAnswer, Memory, Record, Sitter, StorageError};
use cangua_ui::{BoardAdapter, ReviewAdapter};
use serde_json::{Value, json};
use slint::Model;
use slint::platform::Key;
use support::family::Family;
use support::{
    DESKTOP, FakePlatform, PHONE, SIDEWAYS, SMALL_PHONE, TestApp, alone, arrange, cups, games,
    journey, positions,
};

struct Studio {
    directory: PathBuf,
    part: String,
    /// The start of each file's name.
    label: &'static str,
    locale: &'static str,
    look: &'static str,
    text_scale: f32,
    sizes: &'static [(u32, u32)],
}

fn main() {
    let mut arguments = std::env::args().skip(1);
    let Some(directory) = arguments.next().map(PathBuf::from) else {
        eprintln!("usage: screenshots DIR [PART]");
        std::process::exit(2);
    };
    std::fs::create_dir_all(&directory).expect("the directory can be made");
    let part = arguments.next().unwrap_or_default();
    let every_size = &[(320, 568), SMALL_PHONE, PHONE, SIDEWAYS, DESKTOP][..];
    for (label, locale, look, text_scale, sizes) in [
        ("vi", "vi", "light", 1.0, every_size),
        ("en", "en", "light", 1.0, every_size),
        ("split", "vi", "light", 1.0, &[(360, 400)]),
        ("dark", "vi", "dark", 1.0, &[PHONE]),
        ("large", "en", "light", 2.0, &[SMALL_PHONE]),
    ] {
        let (directory, part) = (directory.clone(), part.clone());
        let studio = Studio { directory, part, label, locale, look, text_scale, sizes };
        studio.first_visit();
        studio.history();
        studio.loose_ends();
        studio.alone();
        studio.journey_and_cups();
        studio.table();
        Family::new(locale, text_scale, look).tour(|app, name| studio.shoot(app, name));
    }
}

impl Studio {
    fn open(&self, storage: &Memory, mut settings: Value) -> TestApp {
        settings["look"] = self.look.into();
        games::set(storage, settings);
        let device = FakePlatform::new(self.locale);
        device.text_scale.set(self.text_scale);
        TestApp::open(storage.clone(), PHONE, device)
    }

    fn shoot(&self, app: &TestApp, name: &str) {
        for &(width, height) in self.sizes {
            let file = format!("{}-{width}x{height}-{name}.png", self.label);
            if file.contains(&self.part) {
                app.display.resize((width, height));
                app.display.tick(0);
                app.screenshot(&self.directory.join(file));
            }
        }
        // The renderer repaints only what has changed since it last drew, whatever the size then.
        app.display.resize(PHONE);
        app.display.draw();
    }

    fn visit(&self, app: &TestApp, label: &str, name: &str) {
        app.reach(label).wait(500);
        self.shoot(app, name);
        app.press(Key::Back);
    }

    fn first_visit(&self) {
        let storage = Memory::new();
        let app = self.open(&storage, json!({}));
        self.shoot(&app, "home-first");
        self.visit(&app, "Statistics", "statistics-empty");
        self.visit(&app, "Settings", "settings");
        self.visit(&app, "Credits", "credits");
        self.visit(&app, "Privacy", "privacy");
        self.shoot(app.reach("Play here"), "setup");
        self.visit(&app, "House rules", "house-rules");
        self.shoot(app.tap(if self.locale == "vi" { "Chỗ màu đỏ" } else { "Red seat" }), "seat");
        app.tap("New player").type_text("Nguyễn Thị Ánh");
        self.shoot(&app, "name");
        app.tap("Save").tap("Start").wait(600);
        self.shoot(&app, "who-starts");
        app.press(Key::Back);
        self.shoot(&app, "pause");
        self.shoot(app.reach("How to play"), "how-to-play");
        app.scroll(-700.0);
        self.shoot(&app, "how-to-play-more");
        app.tap("Try a two-minute lesson").tap("Roll").wait_for_person();
        self.shoot(&app, "lesson");
    }

    fn history(&self) {
        let storage = Memory::new();
        let sitters = games::family(&storage, 14);
        let mut game = before(Rules::TRADITIONAL, &sitters, is_busy);
        games::library(&storage).keep(&mut game, games::TODAY);
        let app = self.open(&storage, json!({}));
        self.shoot(&app, "home");
        self.shoot(app.reach("Players"), "players");
        self.visit(app.tap("Merge two players").tap("Minh"), "Ánh", "players-merge");
        app.press(Key::Back);
        self.visit(&app, "Badges", "badges");
        app.reach("Fair dice");
        self.visit(&app, "All games", "dice");
        self.shoot(app.reach("Statistics"), "statistics");
        let leader = app.labels().into_iter().find(|label| label.starts_with("1. "));
        self.visit(&app, &leader.expect("somebody leads"), "career");
        app.press(Key::Back);
        self.shoot(app.reach("Games"), "games");
        self.visit(&app, "Export", "games-export");
        let newest = app.section("Finished").remove(0);
        self.shoot(app.tap(&newest.title), "results");
        let postcard = app.tap("Share as a picture").platform.file.take().expect("it is shared");
        app.scroll(-420.0);
        self.shoot(&app, "results-story");
        let file = format!("{}-postcard.png", self.label);
        if file.contains(&self.part) {
            std::fs::write(self.directory.join(file), postcard).expect("it can be written");
        }
        app.platform.is_busy.set(true);
        self.shoot(app.tap("Luck or skill?"), "review-working");
        app.platform.is_busy.set(false);
        let review = app.adapter::<ReviewAdapter>();
        while review.get_seats().row_count() == 0 {
            app.wait(0);
        }
        self.shoot(&app, "review");
        let mistake = review.get_seats().iter().find_map(|seat| seat.mistakes.row_data(0));
        self.shoot(app.tap(&mistake.expect("somebody erred").title), "replay");
    }

    /// A game in teams and some puzzles left half-way, a deleted player, and too few games to rate.
    fn loose_ends(&self) {
        let storage = Memory::new();
        alone::history(&storage, &[Level::Easy]);
        let (sitters, mut library) = (games::family(&storage, 2), games::library(&storage));
        let mut rules = Rules::QUICK;
        rules.teams = true;
        library.keep(&mut games::record(rules, &sitters, 1), games::TODAY);
        let deleted = library.add_player("Chú Tư", 4).expect("it is a name");
        library.delete_player(deleted);
        for day in [alone::DAY, alone::DAY - 9] {
            let (own, answer) = (library.own_player(1), Answer { is_right: true, pick: 0 });
            library.answer(
                own,
                GivenAnswer { day, puzzle: 0, answer, today: day, utc_offset: 7 * 3600 },
            );
        }
        let app = self.open(&storage, json!({}));
        app.platform.later.set(86_400);
        app.handle.resume();
        self.shoot(&app, "loose-home");
        self.visit(&app, "Today's puzzles", "loose-puzzles");
        self.shoot(app.open_skill(), "loose-skill");
        app.press(Key::Back);
        self.shoot(app.reach("Players"), "loose-players");
        let erase = app.section("Deleted").remove(0);
        self.visit(&app, &erase.action_label, "loose-erase");
        app.press(Key::Back);
        self.shoot(app.reach("Games"), "loose-games");
        self.visit(&app, "Export", "loose-export");
    }

    fn alone(&self) {
        let storage = Memory::new();
        let levels = [[Level::Easy; 5], [Level::Normal; 5], [Level::Normal; 5], [Level::Hard; 5]];
        alone::history(&storage, &levels.as_flattened()[..18]);
        let app = self.open(&storage, json!({}));
        app.tour_alone(|app, name| self.shoot(app, &format!("alone-{name}")));
        app.reach("A quick game").wait_for_person();
        self.shoot(&app, "alone-table");
    }

    fn journey_and_cups(&self) {
        let storage = Memory::new();
        let app = self.open(&storage, json!({}));
        app.tap("First time?").wait_for_person();
        self.shoot(&app, "first-game");
        let storage = Memory::new();
        journey::travelled(&storage, 8);
        cups::two(&storage, &cups::FAMILY[..9]);
        let app = self.open(&storage, json!({}));
        app.reach("Wardrobe").tap("Star lantern").press(Key::Back);
        app.press(Key::Back);
        app.tour_journey(|app, name| self.shoot(app, name));
        app.tour_cups(|app, name| self.shoot(app, name));
    }

    fn table(&self) {
        let seated = |rules, settings, is_wanted: &dyn Fn(&Position, Roll) -> bool| {
            let storage = Memory::new();
            let sitters: [Sitter; 4] = games::family(&storage, 0);
            games::library(&storage).keep(&mut before(rules, &sitters, is_wanted), games::TODAY);
            let app = self.open(&storage, settings);
            app.tap("Continue").wait(3200);
            (app, storage)
        };
        let (app, storage) = seated(Rules::TRADITIONAL, json!({}), &is_busy);
        self.shoot(&app, "table-roll");
        app.tap("Roll").wait(4000);
        self.shoot(&app, "table");
        storage.fail_with(Some(StorageError::Full));
        app.take_a_step();
        app.wait(900);
        self.shoot(&app, "table-unsaved");

        let coached = json!({ "hints": true, "chances": true });
        let (app, _) = seated(Rules::TWO_DICE, coached, &is_busy);
        app.tap("Roll").wait(4000);
        self.shoot(app.tap("Hint"), "table-hint");

        let storage = Memory::new();
        let mut game = positions::apart(&games::family(&storage, 0), Seat::Red, false);
        games::library(&storage).keep(&mut game, games::TODAY);
        let app = self.open(&storage, json!({ "hints": true }));
        app.tap("Continue").tap("Roll").wait(4000);
        self.shoot(&app, "table-apart");
        app.take_a_step();
        app.wait(4000);
        self.shoot(&app, "table-apart-die");
        app.take_a_step();
        app.wait(4000);
        self.shoot(&app, "table-apart-second");

        let is_green = |position: &Position, roll| {
            position.turn() == Some(Seat::Green) && position.moves(roll).len() > 1
        };
        let (app, _) = seated(Rules::TRADITIONAL, json!({ "table_mode": true }), &is_green);
        self.shoot(&app, "table-mode-roll");
        app.tap("Roll").wait(4000);
        self.shoot(&app, "table-mode");

        for (seat, moves, table_mode) in
            [(Seat::Red, 8, false), (Seat::Red, 13, false), (Seat::Green, 8, true)]
        {
            let storage = Memory::new();
            let mut game = positions::full(&positions::long_named(&storage), seat, moves);
            games::library(&storage).keep(&mut game, games::TODAY);
            let app = self.open(&storage, json!({ "table_mode": table_mode, "chances": true }));
            app.tap("Continue").tap("Roll").wait(4000);
            self.shoot(
                &app,
                &format!("table-{}{moves}-moves", if table_mode { "mode-" } else { "" }),
            );
        }

        let mut rules = Rules::TRADITIONAL;
        (rules.spill, rules.sap_ham, rules.thau_ma) = (true, true, ThauMa::Double);
        let is_spill = |position: &Position, roll: Roll| {
            position.turn() == Some(Seat::Red) && roll.is_spilled()
        };
        let (app, _) = seated(rules, json!({}), &is_spill);
        app.tap("Roll").wait(600);
        self.shoot(&app, "table-spill");

        let moments = [
            ("table-kick", ["12 P P P", "30 1 P P", "S4 20 9 P", "S5 44 P P"], 3),
            ("table-thau-ma", ["55 P P P", "30 1 P P", "S4 20 9 P", "S5 44 P P"], 6),
            ("table-sap-ham", ["55 P P P", "30 1 P P", "S4 20 9 P", "S5 44 P P"], 1),
            ("table-finish", ["S6 S5 S4 55", "30 1 P P", "S4 20 9 P", "S5 44 P P"], 3),
        ];
        for (name, horses, face) in moments {
            let storage = Memory::new();
            let sitters = games::family(&storage, 0);
            let mut game = arrange::game(rules, &sitters, &horses, Seat::Red, &[&[face]]);
            games::library(&storage).keep(&mut game, games::TODAY);
            let app = self.open(&storage, json!({}));
            app.tap("Continue").wait_for_person();
            let board = app.adapter::<BoardAdapter>();
            app.tap("Roll");
            let has_begun = |_| {
                app.wait(0);
                if !app.choices().is_empty() {
                    app.press("a");
                }
                !board.get_scene().title.is_empty() || board.get_close_up().row_count() > 0
            };
            assert!((0..1000).any(has_begun), "there is no scene for {name}");
            app.wait(if name == "table-kick" { 600 } else { 900 });
            self.shoot(&app, name);
            app.wait(if name == "table-kick" { 1100 } else { 2000 });
            self.shoot(&app, &format!("{name}-after"));
        }
    }
}

/// One game, played until some roll would be wanted. That roll is the next to be thrown.
fn before(rules: Rules, sitters: &[Sitter], is_wanted: impl Fn(&Position, Roll) -> bool) -> Record {
    let mut game = games::record(rules, sitters, 0);
    loop {
        let position = *game.game().position();
        if let Some((roll, _)) = rules.bowl().odds().find(|&(roll, _)| is_wanted(&position, roll)) {
            game.script([roll]);
            return game;
        }
        let roll = game.roll();
        game.play(Level::Normal.choose(&position, roll)).expect("the game has such a moment");
    }
}

/// Red has three moves, one of them a kick, and the stables have begun to fill.
fn is_busy(position: &Position, roll: Roll) -> bool {
    let moves = position.moves(roll);
    let places = Seat::ALL.iter().flat_map(|&seat| position.horses(seat));
    position.turn() == Some(Seat::Red)
        && moves.len() == 3
        && moves.iter().any(|legal| legal.kicks.is_some())
        && places.filter(|place| place.step().is_some()).count() > 1
}
