//! Every screen, at every size, text size and language, with long names and the fullest choices.

use cangua_engine::{Level, Rules, Seat, ThauMa};
use cangua_records::{Change, Memory};
use cangua_ui::{BoardAdapter, Dialog, ReviewAdapter, Screen, TableAdapter};
use serde_json::json;
use slint::Model;
use slint::platform::Key;

use crate::support::Shorthand;
use crate::support::audit::{Thing, audit};
use crate::support::family::Family;
use crate::support::{
    DESKTOP, FakePlatform, PHONE, SIDEWAYS, SMALL_PHONE, TestApp, alone, arrange, cups, games,
    journey, positions,
};

const SIZES: [(u32, u32); 7] =
    [(320, 568), (568, 320), (360, 400), SMALL_PHONE, PHONE, SIDEWAYS, DESKTOP];

struct Sweep {
    locale: &'static str,
    text_scale: f32,
    faults: Vec<String>,
    seen: Vec<String>,
}

/// How many there are, so that a new one cannot be left out of the sweep.
fn screens() -> usize {
    let lines = include_str!("../../src/view/screens/mod.rs").lines();
    lines.filter(|line| line.starts_with("mod ")).count()
}

#[test]
fn nothing_is_cut_overlapped_or_off_the_screen() {
    let sweep = |locale| {
        let scales = [1.0, 1.3, 2.0].into_iter();
        let faults = scales.flat_map(|text_scale| {
            let mut sweep = Sweep { locale, text_scale, faults: Vec::new(), seen: Vec::new() };
            sweep.menus();
            sweep.lesson();
            sweep.alone();
            sweep.journey_and_cups();
            Family::new(locale, text_scale, "light").tour(|app, what| sweep.check(app, what));
            [false, true].into_iter().for_each(|table_mode| sweep.table(table_mode));
            assert_eq!(sweep.seen.len(), screens(), "only {:?} were seen", sweep.seen);
            sweep.faults
        });
        faults.collect::<Vec<_>>()
    };
    let faults = std::thread::scope(|scope| {
        ["vi", "en"].map(|locale| scope.spawn(move || sweep(locale))).map(|run| run.join().unwrap())
    });
    let faults = faults.concat();
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n"));
}

#[test]
fn the_audit_notices_what_does_not_fit() {
    let app = TestApp::open(Memory::new(), (130, 90), FakePlatform::new("en"));
    app.adapter::<cangua_ui::HomeAdapter>().invoke_picked(1);
    let mut faults = audit(&app).faults.join("\n");
    app.pick("House rules");
    app.resize((60, 640));
    faults += &audit(&app).faults.join("\n");
    for kind in ["is cut", "overlaps", "off the screen", "is shrunk"] {
        assert!(faults.contains(kind), "nothing {kind} in {faults}");
    }
}

impl Sweep {
    fn open(&self, storage: &Memory) -> TestApp {
        let device = FakePlatform::new(self.locale);
        device.text_scale.set(self.text_scale);
        TestApp::open(storage.clone(), PHONE, device)
    }

    fn check(&mut self, app: &TestApp, what: &str) {
        if !self.seen.contains(&app.page()) {
            self.seen.push(app.page());
        }
        for size in SIZES {
            app.display.resize(size);
            app.display.tick(0);
            let mut audit = audit(app);
            assert!(audit.things.len() > 1, "{what} shows nothing");
            if app.screen() == Screen::Table && !app.adapter::<Dialog>().get_open() {
                audit.faults.extend(table_faults(app, &audit.things));
            }
            if size == (320, 568) && (what == "the lesson" || app.screen() == Screen::Puzzle) {
                audit.faults.extend(small_screen_faults(app, &audit.things));
            }
            let place = format!("{} ×{} {size:?} {what}", self.locale, self.text_scale);
            self.faults.extend(audit.faults.iter().map(|fault| format!("{place}: {fault}")));
        }
        app.resize(PHONE);
    }

    fn visit(&mut self, app: &TestApp, label: &str) {
        self.check(app.reach(label), label);
        app.press(Key::Back);
    }

    fn menus(&mut self) {
        let storage = Memory::new();
        let sitters = positions::long_named(&storage);
        let (mut library, mut rules) = (games::library(&storage), Rules::QUICK);
        (rules.teams, rules.sap_ham, rules.thau_ma) = (true, true, ThauMa::Double);
        let mut game = games::record(rules, &sitters, 1);
        game.play_out(Level::Easy);
        library.keep(&mut game, games::TODAY);
        library.keep(&mut games::record(rules, &sitters, 2), games::TODAY);
        let mut gone = games::record(rules, &sitters, 3);
        gone.play_out(Level::Easy);
        library.keep(&mut gone, games::TODAY);
        library.apply(&Change::DeleteGame(gone.id()), games::TODAY).unwrap();
        library.save_rule_set(positions::LONG_NAMES[1], rules, 1).unwrap();
        library.set_preferences(&json!({ "lineup": { "seats": sitters, "rules": rules } }));

        let app = self.open(&storage);
        self.check(&app, "Home");
        for label in
            ["How to play", "Players", "Badges", "Fair dice", "Settings", "Privacy", "Credits"]
        {
            self.visit(&app, label);
        }
        self.check(app.reach("Play here"), "New game");
        self.visit(&app, if self.locale == "vi" { "Chỗ màu đỏ" } else { "Red seat" });
        self.visit(&app, "House rules");
        app.press(Key::Back);
        self.check(app.reach("Statistics").tap("Partners"), "Statistics");
        self.visit(&app, &app.labels().into_iter().find(|label| label.starts_with("1. ")).unwrap());
        app.press(Key::Back);
        self.check(app.reach("Games"), "Games");
        let finished = app.section("Finished").remove(0);
        self.check(app.tap(&finished.title), "Results");
        self.visit(&app, "Watch the replay");
        app.tap("Luck or skill?");
        while app.adapter::<ReviewAdapter>().get_seats().row_count() == 0 {
            app.wait(0);
        }
        self.check(&app, "Luck or skill?");
        (0..4).for_each(|_| _ = app.press(Key::Back));
        self.check(app.tap("Continue").tap("Pause"), "Pause");
    }

    fn alone(&mut self) {
        let storage = Memory::new();
        alone::history(&storage, &[Level::Normal; 4]);
        positions::long_named(&storage);
        self.open(&storage).tour_alone(|app, what| self.check(app, what));
    }

    fn journey_and_cups(&mut self) {
        let storage = Memory::new();
        journey::travelled(&storage, 13);
        games::set(&storage, json!({ "speed": "gallop" }));
        cups::two(&storage, &[&positions::LONG_NAMES[..], &cups::FAMILY[..8]].concat());
        let app = self.open(&storage);
        app.tour_journey(|app, what| self.check(app, what));
        app.tour_cups(|app, what| self.check(app, what));
    }

    fn lesson(&mut self) {
        let app = self.open(&Memory::new());
        self.check(&app, "the first Home");
        app.reach("How to play").tap("Try a two-minute lesson").wait_for_person();
        while app.screen() == Screen::Table {
            self.check(&app, "the lesson");
            app.take_a_step();
            app.wait_for_person();
        }
    }

    fn table(&mut self, table_mode: bool) {
        let seated = |game: &dyn Fn(&_) -> _| {
            let storage = Memory::new();
            games::library(&storage)
                .keep(&mut game(&positions::long_named(&storage)), games::TODAY);
            games::set(
                &storage,
                json!({ "table_mode": table_mode, "hints": true, "chances": true }),
            );
            let app = self.open(&storage);
            app.tap("Continue").wait_for_person();
            app
        };
        let seats = if table_mode { &Seat::ALL[..2] } else { &Seat::ALL[..1] };
        let cases = seats.iter().flat_map(|&seat| [4, 8, 13].map(|moves| (seat, moves)));
        let apps: Vec<_> = cases
            .map(|(seat, moves)| (moves, seated(&|sitters| positions::full(sitters, seat, moves))))
            .collect();
        let apart =
            seats.iter().map(|&seat| seated(&|sitters| positions::apart(sitters, seat, true)));
        let apart: Vec<_> = apart.collect();
        let horses = ["12 P P P", "1 P P P", "P P P P", "P P P P"];
        let kicking = seated(&|sitters| {
            arrange::game(Rules::TRADITIONAL, sitters, &horses, Seat::Red, &[&[3]])
        });

        let mode = if table_mode { "flat" } else { "held" };
        for (moves, app) in apps {
            self.check(&app, &format!("{mode}, to roll"));
            app.tap("Roll").wait_for_person();
            assert_eq!(app.choices().len(), moves);
            self.check(&app, &format!("{mode}, {moves} moves"));
            self.check(app.tap("Hint"), &format!("{mode}, {moves} moves and a hint"));
        }
        for app in apart {
            for step in ["a horse", "a die", "the second move"] {
                app.take_a_step();
                app.wait_for_person();
                self.check(&app, &format!("{mode}, dice apart, {step}"));
            }
            self.check(app.tap("Hint"), &format!("{mode}, dice apart, a hint"));
        }
        kicking.tap("Roll");
        while kicking.adapter::<BoardAdapter>().get_close_up().row_count() == 0 {
            kicking.wait(0);
        }
        self.check(&kicking, &format!("{mode}, a kick"));
        while kicking.adapter::<BoardAdapter>().get_bubble().text.is_empty() {
            kicking.wait(0);
        }
        self.check(&kicking, &format!("{mode}, a horse's line"));
    }
}

/// The lesson's words can be read, and a puzzle's moves need no scrolling.
fn small_screen_faults(app: &TestApp, things: &[Thing]) -> Vec<String> {
    let words = app.adapter::<TableAdapter>().get_detail();
    let is_faulty = |thing: &&Thing| match app.screen() {
        Screen::Puzzle => thing.is_control && thing.rect.max_y() > 568.0,
        _ => thing.name == words.as_str() && thing.text_size < 13.0,
    };
    things.iter().filter(is_faulty).map(|thing| format!("{thing:?} is hard to see")).collect()
}

/// Every move, the prompt and the bowl are in view, and nothing but letters lies on the track.
fn table_faults(app: &TestApp, things: &[Thing]) -> Vec<String> {
    let mut faults = Vec::new();
    let choices = app.choices();
    let least = if choices.len() <= 4 {
        44.0
    } else if choices.len() <= 8 {
        34.0
    } else {
        26.0
    };
    for label in &choices {
        let button = things.iter().find(|thing| thing.name == *label);
        if button.is_none_or(|button| button.rect.width().min(button.rect.height()) < least) {
            faults.push(format!("{label} is missing or small: {button:?}"));
        }
    }
    let prompt = app.adapter::<TableAdapter>().get_title();
    let words =
        app.elements().into_iter().find(|words| words.accessible_label().unwrap() == prompt);
    let is_shown = words.is_some_and(|words| words.size().width.min(words.size().height) >= 20.0);
    if !is_shown && app.adapter::<BoardAdapter>().get_scene().title.is_empty() {
        faults.push("the prompt is hidden".into());
    }
    let bowl = app.control("Roll").unwrap().size();
    if bowl.width.min(bowl.height) < 48.0 {
        faults.push(format!("the bowl is {bowl:?}"));
    }
    let board = app.control("Board").unwrap();
    let (corner, size) = (board.absolute_position(), board.size());
    for thing in things.iter().filter(|thing| thing.name.chars().any(char::is_lowercase)) {
        let rect = thing.rect.inflate(-1.0, -1.0);
        let across = [rect.min_x(), rect.max_x()].map(|x| (x - corner.x) / size.width * 15.0);
        let down = [rect.min_y(), rect.max_y()].map(|y| (y - corner.y) / size.height * 15.0);
        let meets = |[from, to]: [f32; 2], start, end| from < end && to > start;
        let is_on_board = meets(across, 0.0, 15.0) && meets(down, 0.0, 15.0);
        if is_on_board && (meets(across, 6.0, 9.0) || meets(down, 6.0, 9.0)) {
            faults.push(format!("{thing:?} covers the track"));
        }
    }
    faults
}
