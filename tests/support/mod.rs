//! The real app with no display: Slint's software renderer, a clock that is wound by hand, and a
//! finger that finds controls by their accessible labels.

#![allow(dead_code, reason = "the tests, the examples and the benchmark each use a part")]

pub mod alone;
pub mod arrange;
pub mod audit;
pub mod cups;
pub mod database;
mod display;
pub mod family;
pub mod fixtures;
pub mod games;
pub mod journey;
pub mod network;
mod platform;
pub mod positions;
#[path = "../../crates/records/tests/library/shorthand.rs"]
mod shorthand;
pub mod x_server;

use std::path::Path;
use std::rc::Rc;

use cangua::App;
use cangua_records::Storage;
use cangua_ui::{AppWindow, Dialog, Entry, ListAdapter, RowKind, Screen, Shell, TableAdapter};
use i_slint_backend_testing::{AccessibleRole, ElementHandle, ElementQuery};
use i_slint_core::input::TouchPhase;
use i_slint_core::lengths::logical_point_from_api;
use i_slint_core::platform::InternalEvent;
use slint::platform::{Key, PointerEventButton, WindowEvent};
use slint::{ComponentHandle, Global, LogicalPosition, Model, SharedString};

pub use display::Display;
pub use platform::FakePlatform;
#[allow(unused_imports, reason = "each program uses a part")]
pub use shorthand::Shorthand;

pub const SMALL_PHONE: (u32, u32) = (360, 640);
pub const PHONE: (u32, u32) = (412, 915);
pub const SIDEWAYS: (u32, u32) = (915, 412);
pub const DESKTOP: (u32, u32) = (1280, 800);

/// Long enough that the next tap is not the twin of the last.
pub const BETWEEN_TAPS: u64 = 320;

pub struct TestApp {
    pub handle: App,
    pub platform: Rc<FakePlatform>,
    pub display: Display,
}

impl TestApp {
    pub fn open(
        storage: impl Storage + 'static,
        size: (u32, u32),
        device: FakePlatform,
    ) -> TestApp {
        TestApp::around(size, device, |device| App::new(device, Box::new(storage)).unwrap())
    }

    fn around(
        size: (u32, u32),
        device: FakePlatform,
        create: impl FnOnce(Rc<FakePlatform>) -> App,
    ) -> TestApp {
        let device = Rc::new(device);
        let (app, display) = Display::around(|| create(device.clone()));
        let app = TestApp { handle: app, platform: device, display };
        app.handle.ui().show().unwrap();
        app.resize(size);
        app.wait(BETWEEN_TAPS);
        app
    }

    pub fn adapter<'a, T: Global<'a, AppWindow>>(&'a self) -> T {
        self.handle.ui().global()
    }

    pub fn screen(&self) -> Screen {
        self.adapter::<Shell>().get_screen()
    }

    /// The name of the screen's file, which tells one list from another.
    pub fn page(&self) -> String {
        self.adapter::<Shell>().get_page().into()
    }

    /// The entries of the list in view that stand under a heading, or with "" before the first.
    pub fn section(&self, heading: &str) -> Vec<Entry> {
        let mut current = String::new();
        let rows = self.adapter::<ListAdapter>().get_rows();
        let own = rows.iter().filter(|row| {
            if row.kind == RowKind::Heading {
                current = row.entry.title.to_string();
            }
            row.kind == RowKind::Button
                && (current == heading || Some(&*current) == vietnamese(heading))
        });
        own.map(|row| row.entry).collect()
    }

    /// Picks the row of the list in view that has this title, wherever it is scrolled to.
    pub fn pick(&self, title: &str) {
        let list = self.adapter::<ListAdapter>();
        let row = list.get_rows().iter().position(|row| row.entry.title == title);
        list.invoke_picked(row.expect(title) as i32, 0);
    }

    pub fn resize(&self, size: (u32, u32)) {
        self.display.resize(size);
        self.wait(0);
    }

    /// Lets time pass, a frame at a time, and runs background work as it comes.
    pub fn wait(&self, milliseconds: u64) {
        for _ in 0..milliseconds.div_ceil(16).max(1) {
            self.display.tick(16);
            self.platform.do_work();
        }
    }

    /// Every control and text now in view, from back to front.
    pub fn elements(&self) -> Vec<ElementHandle> {
        let has_label = |element: &ElementHandle| {
            element.accessible_label().is_some_and(|label| !label.is_empty())
        };
        ElementQuery::from_root(self.handle.ui()).match_predicate(has_label).find_all()
    }

    pub fn labels(&self) -> Vec<String> {
        self.elements()
            .iter()
            .filter_map(|element| Some(element.accessible_label()?.into()))
            .collect()
    }

    pub fn sees(&self, text: &str) -> bool {
        self.labels().iter().any(|label| label.contains(text))
    }

    /// The frontmost control in view with this label. An English label finds its translation too.
    pub fn control(&self, label: &str) -> Option<ElementHandle> {
        let translated = vietnamese(label);
        self.elements().into_iter().rfind(|element| {
            let own = element.accessible_label().unwrap_or_default();
            let is_control = !matches!(element.accessible_role(), Some(AccessibleRole::Text));
            is_control && (own == label || Some(own.as_str()) == translated)
        })
    }

    /// The middle of a control, which is first scrolled into view if it has to be.
    pub fn locate(&self, label: &str) -> LogicalPosition {
        for step in [0.0].into_iter().chain([-120.0; 40]).chain([120.0; 80]) {
            self.scroll(step);
            let Some(control) = self.control(label) else { continue };
            self.scroll(self.hidden_by(&control));
            return middle(&control);
        }
        panic!("there is no {label:?} on {:?}, only {:?}", self.screen(), self.labels());
    }

    /// How far to scroll to bring a control's middle inside the list that holds it.
    fn hidden_by(&self, control: &ElementHandle) -> f32 {
        let holds = |list: &ElementHandle| {
            let key = (control.accessible_label(), middle(control));
            let is_it =
                move |inner: &ElementHandle| (inner.accessible_label(), middle(inner)) == key;
            list.query_descendants().match_predicate(is_it).find_first().is_some()
        };
        let list =
            ElementHandle::find_by_element_type_name(self.handle.ui(), "Flickable").find(holds);
        list.map_or(0.0, |list| {
            let (top, y) = (list.absolute_position().y, middle(control).y);
            y.clamp(top + 8.0, top + list.size().height - 8.0) - y
        })
    }

    pub fn scroll(&self, delta_y: f32) {
        if delta_y != 0.0 {
            let (width, height) = self.display.size();
            let position = LogicalPosition::new(width as f32 * 0.66, height as f32 * 0.6);
            self.send(WindowEvent::PointerScrolled { position, delta_x: 0.0, delta_y });
            self.wait(250);
        }
    }

    /// Presses and lets go, with no time between.
    pub fn touch(&self, position: LogicalPosition) {
        let button = PointerEventButton::Left;
        self.send(WindowEvent::PointerPressed { position, button });
        self.send(WindowEvent::PointerReleased { position, button });
        self.send(WindowEvent::PointerExited);
    }

    pub fn tap(&self, label: &str) -> &TestApp {
        self.touch(self.locate(label));
        self.wait(BETWEEN_TAPS);
        self
    }

    /// Taps what Home leads to, by way of Album or Settings where it is there.
    pub fn reach(&self, label: &str) -> &TestApp {
        while ["album", "settings"].contains(&&*self.page()) {
            self.press(Key::Back);
        }
        match label {
            _ if self.screen() != Screen::Home => self,
            "How to play" | "Privacy" | "Credits" => self.tap("Settings"),
            "A quick game" => self.tap("Play here"),
            "Games" | "Players" | "Statistics" | "Skill" | "Badges" | "Wardrobe" | "Fair dice" => {
                self.tap("Album")
            }
            _ => self,
        }
        .tap(label)
    }

    /// A touch as a phone reports it, where `touch` is a mouse.
    pub fn finger(&self, id: i32, phase: TouchPhase, at: LogicalPosition) {
        let position = logical_point_from_api(at);
        self.send(WindowEvent::internal(InternalEvent::Touch { id, position, phase }));
    }

    /// A point given in squares.
    pub fn on_board(&self, x: f32, y: f32) -> LogicalPosition {
        let board = self.control("Board").expect("the board is in view");
        let (corner, size) = (board.absolute_position(), board.size());
        LogicalPosition::new(corner.x + x * size.width / 15.0, corner.y + y * size.height / 15.0)
    }

    pub fn tap_board(&self, x: f32, y: f32) {
        self.touch(self.on_board(x, y));
        self.wait(BETWEEN_TAPS);
    }

    /// Returns whether the app took the key.
    pub fn press(&self, key: impl Into<SharedString>) -> bool {
        let text = key.into();
        let window = self.handle.ui().window();
        let result =
            window.dispatch_event_with_result(WindowEvent::KeyPressed { text: text.clone() });
        self.send(WindowEvent::KeyReleased { text });
        self.wait(BETWEEN_TAPS);
        matches!(result, Ok(slint::platform::WindowEventDispatchResult::Accepted))
    }

    pub fn type_text(&self, text: &str) {
        for letter in text.chars() {
            self.send(WindowEvent::KeyPressed { text: letter.into() });
            self.send(WindowEvent::KeyReleased { text: letter.into() });
        }
        self.wait(0);
    }

    pub fn send(&self, event: WindowEvent) {
        self.handle.ui().window().dispatch_event(event);
    }

    /// The labels of the moves on offer.
    pub fn choices(&self) -> Vec<String> {
        let choices = self.adapter::<TableAdapter>().get_choices();
        choices.iter().map(|choice| format!("{}. {}", choice.letter, choice.title)).collect()
    }

    /// Waits until the table needs a person, or is left. After first place, it plays on.
    pub fn wait_for_person(&self) {
        let table = self.adapter::<TableAdapter>();
        for _ in 0..200_000 {
            let is_asked = table.get_awaits_roll() || table.get_choices().row_count() > 0;
            if self.adapter::<Dialog>().get_open() && self.screen() == Screen::Table {
                // Only a finger that has stopped drumming is heard.
                self.wait(1000);
                self.tap("Play on");
            } else if is_asked || self.screen() != Screen::Table {
                return self.wait(BETWEEN_TAPS);
            }
            self.wait(0);
        }
        panic!("the table is stuck at {:?}", table.get_title());
    }

    /// Does what the table asks for next: a roll, or the first move.
    pub fn take_a_step(&self) {
        self.wait_for_person();
        if self.screen() == Screen::Table {
            self.touch(self.locate(self.choices().first().map_or("Roll", String::as_str)));
            self.wait(0);
        }
    }

    pub fn play_until(&self, done: impl Fn(&TestApp) -> bool) {
        for _ in 0..20_000 {
            self.wait_for_person();
            if done(self) {
                return;
            }
            assert_eq!(self.screen(), Screen::Table, "the game ended first");
            self.take_a_step();
        }
        panic!("the game goes on for ever");
    }

    pub fn screenshot(&self, path: &Path) {
        self.display.save_png(path);
    }
}

impl Drop for TestApp {
    fn drop(&mut self) {
        // A shown window keeps itself alive.
        let _ = self.handle.ui().hide();
    }
}

fn vietnamese(english: &str) -> Option<&'static str> {
    cangua_ui::VIETNAMESE.iter().find(|pair| pair.0 == english).map(|pair| pair.1)
}

pub fn middle(element: &ElementHandle) -> LogicalPosition {
    let (corner, size) = (element.absolute_position(), element.size());
    LogicalPosition::new(corner.x + size.width / 2.0, corner.y + size.height / 2.0)
}
