//! Every screen, at every size, text size and language, with long names and the fullest choices.

use cangua_engine::{Level, Rules, Seat, ThauMa};
use cangua_records::{Change, Memory};
use cangua_ui::{BoardAdapter, Dialog, GamesAdapter, ReviewAdapter, Screen, TableAdapter};
use serde_json::json;
use slint::Model;
use slint::platform::Key;

use crate::support::audit::audit;
use crate::support::family::Family;
use crate::support::{
    DESKTOP, Device, PHONE, SIDEWAYS, SMALL_PHONE, Twin, alone, arrange, games, positions,
};

const SIZES: [(u32, u32); 7] =
    [(320, 568), (568, 320), (360, 400), SMALL_PHONE, PHONE, SIDEWAYS, DESKTOP];

struct Sweep {
    locale: &'static str,
    text_scale: f32,
    faults: Vec<String>,
    seen: Vec<Screen>,
}

/// How many there are, so that a new one cannot be left out of the sweep, or out of the window.
fn screens() -> usize {
    let (_, rest) = include_str!("../../ui/shell.slint").split_once("enum Screen {").unwrap();
    rest.split_once('}').unwrap().0.matches(',').count()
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
            Family::new(locale, text_scale, "light").tour(|twin, what| sweep.check(twin, what));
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
    let twin = Twin::open(Memory::new(), (130, 90), Device::new("en"));
    twin.adapter::<cangua_ui::Shell>().invoke_open(Screen::Setup);
    let mut faults = audit(&twin).faults.join("\n");
    twin.adapter::<cangua_ui::Shell>().invoke_open(Screen::Rules);
    twin.resize((60, 640));
    faults += &audit(&twin).faults.join("\n");
    for kind in ["is cut", "overlaps", "off the screen", "is shrunk"] {
        assert!(faults.contains(kind), "nothing {kind} in {faults}");
    }
}

impl Sweep {
    fn open(&self, storage: &Memory) -> Twin {
        let device = Device::new(self.locale);
        device.text_scale.set(self.text_scale);
        Twin::open(storage.clone(), PHONE, device)
    }

    fn check(&mut self, twin: &Twin, what: &str) {
        if !self.seen.contains(&twin.screen()) {
            self.seen.push(twin.screen());
        }
        for size in SIZES {
            twin.display.resize(size);
            twin.display.tick(0);
            let mut audit = audit(twin);
            assert!(audit.things.len() > 1, "{what} shows nothing");
            if twin.screen() == Screen::Table && !twin.adapter::<Dialog>().get_open() {
                audit.faults.extend(table_faults(twin, &audit.things));
            }
            let place = format!("{} ×{} {size:?} {what}", self.locale, self.text_scale);
            self.faults.extend(audit.faults.iter().map(|fault| format!("{place}: {fault}")));
        }
        twin.resize(PHONE);
    }

    fn visit(&mut self, twin: &Twin, label: &str) {
        self.check(twin.tap(label), label);
        twin.press(Key::Back);
    }

    fn menus(&mut self) {
        let storage = Memory::new();
        let sitters = positions::long_named(&storage);
        let (mut library, mut rules) = (games::library(&storage), Rules::QUICK);
        (rules.teams, rules.sap_ham, rules.thau_ma) = (true, true, ThauMa::Double);
        let mut game = games::record(rules, &sitters, 1);
        game.play_out(Level::Easy);
        library.save(&mut game, games::TODAY);
        library.save(&mut games::record(rules, &sitters, 2), games::TODAY);
        let mut gone = games::record(rules, &sitters, 3);
        gone.play_out(Level::Easy);
        library.save(&mut gone, games::TODAY);
        library.apply(&Change::DeleteGame(gone.id()), games::TODAY).unwrap();
        library.save_rule_set(positions::LONG_NAMES[1], rules, 1).unwrap();
        library.set_preferences(&json!({ "lineup": { "seats": sitters, "rules": rules } }));

        let twin = self.open(&storage);
        self.check(&twin, "Home");
        for label in ["How to play", "Players", "Badges", "Fair dice", "Settings", "Credits"] {
            self.visit(&twin, label);
        }
        self.check(twin.tap("New game"), "New game");
        self.visit(&twin, if self.locale == "vi" { "Chỗ màu đỏ" } else { "Red seat" });
        self.visit(&twin, "House rules");
        twin.press(Key::Back);
        self.check(twin.tap("Statistics").tap("Partners"), "Statistics");
        self.visit(
            &twin,
            &twin.labels().into_iter().find(|label| label.starts_with("1. ")).unwrap(),
        );
        twin.press(Key::Back);
        self.check(twin.tap("Games"), "Games");
        let finished = twin.adapter::<GamesAdapter>().get_finished().row_data(0).unwrap();
        self.check(twin.tap(&finished.title), "Results");
        self.visit(&twin, "Watch the replay");
        twin.tap("Luck or skill?");
        while twin.adapter::<ReviewAdapter>().get_seats().row_count() == 0 {
            twin.wait(0);
        }
        self.check(&twin, "Luck or skill?");
        (0..3).for_each(|_| _ = twin.press(Key::Back));
        self.check(twin.tap("Continue").tap("Pause"), "Pause");
    }

    fn alone(&mut self) {
        let storage = Memory::new();
        alone::history(&storage, &[Level::Normal; 4]);
        positions::long_named(&storage);
        self.open(&storage).tour_alone(|twin, what| self.check(twin, what));
    }

    fn lesson(&mut self) {
        let twin = self.open(&Memory::new());
        self.check(&twin, "the first Home");
        twin.tap("First time? Learn in two minutes").wait_for_person();
        while twin.screen() == Screen::Table {
            self.check(&twin, "the lesson");
            twin.take_a_step();
            twin.wait_for_person();
        }
    }

    fn table(&mut self, table_mode: bool) {
        let seated = |game: &dyn Fn(&_) -> _| {
            let storage = Memory::new();
            games::library(&storage)
                .save(&mut game(&positions::long_named(&storage)), games::TODAY);
            games::set(
                &storage,
                json!({ "table_mode": table_mode, "hints": true, "chances": true }),
            );
            let twin = self.open(&storage);
            twin.tap("Continue").wait_for_person();
            twin
        };
        let seats = if table_mode { &Seat::ALL[..2] } else { &Seat::ALL[..1] };
        let cases = seats.iter().flat_map(|&seat| [4, 8, 13].map(|moves| (seat, moves)));
        let twins: Vec<_> = cases
            .map(|(seat, moves)| (moves, seated(&|sitters| positions::full(sitters, seat, moves))))
            .collect();
        let horses = ["12 P P P", "1 P P P", "P P P P", "P P P P"];
        let kicking = seated(&|sitters| {
            arrange::game(Rules::TRADITIONAL, sitters, &horses, Seat::Red, &[&[3]])
        });

        let mode = if table_mode { "flat" } else { "held" };
        for (moves, twin) in twins {
            self.check(&twin, &format!("{mode}, to roll"));
            twin.tap("Roll").wait_for_person();
            assert_eq!(twin.choices().len(), moves);
            self.check(&twin, &format!("{mode}, {moves} moves"));
            self.check(twin.tap("Hint"), &format!("{mode}, {moves} moves and a hint"));
        }
        kicking.tap("Roll");
        while kicking.adapter::<BoardAdapter>().get_scene().title.is_empty() {
            kicking.wait(0);
        }
        self.check(&kicking, &format!("{mode}, a kick"));
        while kicking.adapter::<BoardAdapter>().get_bubble().text.is_empty() {
            kicking.wait(0);
        }
        self.check(&kicking, &format!("{mode}, a horse's line"));
    }
}

/// Every move, the prompt and the bowl are in view, and nothing but letters lies on the track.
fn table_faults(twin: &Twin, things: &[crate::support::audit::Thing]) -> Vec<String> {
    let mut faults = Vec::new();
    let choices = twin.choices();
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
    let prompt = twin.adapter::<TableAdapter>().get_title();
    let words =
        twin.elements().into_iter().find(|words| words.accessible_label().unwrap() == prompt);
    let is_shown = words.is_some_and(|words| words.size().width.min(words.size().height) >= 20.0);
    if !is_shown && twin.adapter::<BoardAdapter>().get_scene().title.is_empty() {
        faults.push("the prompt is hidden".into());
    }
    let bowl = twin.control("Roll").unwrap().size();
    if bowl.width.min(bowl.height) < 48.0 {
        faults.push(format!("the bowl is {bowl:?}"));
    }
    let board = twin.control("Board").unwrap();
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
