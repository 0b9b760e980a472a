//! Several phones in one room.

use std::cell::Cell;
use std::ops::Deref;
use std::rc::Rc;

use cangua_engine::Rules;
use cangua_records::Memory;
use cangua_ui::{Dialog, ListAdapter, Screen, TableAdapter};
use serde_json::json;
use slint::platform::Key;

use super::network::{FakeBroker, FakeNetwork};
use super::{FakePlatform, PHONE, TestApp, games, positions};

pub struct Family {
    pub broker: Rc<FakeBroker>,
    locale: &'static str,
    text_scale: f32,
    look: &'static str,
    opened: Cell<u64>,
}

pub struct Phone {
    app: TestApp,
    pub storage: Memory,
    pub network: Rc<FakeNetwork>,
}

impl Deref for Phone {
    type Target = TestApp;

    fn deref(&self) -> &TestApp {
        &self.app
    }
}

impl Family {
    pub fn new(locale: &'static str, text_scale: f32, look: &'static str) -> Family {
        Family { broker: Rc::default(), locale, text_scale, look, opened: Cell::default() }
    }

    /// A new phone, whose owner types `name` when asked for any text.
    pub fn phone(&self, name: &str, rules: Rules) -> Phone {
        let storage = Memory::new();
        let settings = json!({ "speed": "gallop", "look": self.look });
        games::library(&storage)
            .set_preferences(&json!({ "settings": settings, "lineup": { "rules": rules } }));
        let phone = self.open(storage);
        phone.types(name);
        phone
    }

    pub fn open(&self, storage: Memory) -> Phone {
        let (mut device, network) =
            (FakePlatform::new(self.locale), FakeNetwork::new(&self.broker));
        device.network = Some(network.clone());
        device.text_scale.set(self.text_scale);
        self.opened.update(|count| count + 1);
        device.seed.set(100 * self.opened.get());
        Phone { app: TestApp::open(storage.clone(), PHONE, device), storage, network }
    }

    /// The first hosts at home, and has let the others in.
    pub fn gather<const N: usize>(&self, names: [&str; N], rules: Rules) -> [Phone; N] {
        let phones = names.map(|name| self.phone(name, rules));
        phones[0].tap("Play on several devices").tap("At home");
        for guest in &phones[1..] {
            guest.join(&phones[0]);
            phones[0].let_in();
        }
        phones
    }

    pub fn seated<const N: usize>(&self, names: [&str; N], rules: Rules) -> [Phone; N] {
        let phones = self.gather(names, rules);
        phones[0].tap("Start").wait(3000);
        assert!(phones.iter().all(|phone| phone.screen() == Screen::Table));
        phones
    }

    /// Shows `see` every page and every state of the table that only play across devices has.
    pub fn tour(&self, mut see: impl FnMut(&TestApp, &str)) {
        let [host, guest, third] =
            [0, 1, 2].map(|at| self.phone(positions::LONG_NAMES[at], Rules::QUICK));
        see(host.tap("Play on several devices").tap("Your name"), "together");
        see(host.tap("Far apart"), "together-server");
        host.press(Key::Back);
        see(host.tap("At home"), "lobby-empty");
        let link = host.link();
        see(guest.open_link(&link), "invitation");
        guest.tap("Join").wait(400);
        see(&guest, "lobby-knocking");
        see(&host, "lobby-request");
        host.let_in();
        third.join(&host);
        host.let_in();
        see(&host, "lobby");
        see(&guest, "lobby-guest");
        host.tap("Start").wait(3000);

        let phones = [&host, &guest, &third];
        let (awaited, others): (Vec<&Phone>, Vec<&Phone>) =
            phones.into_iter().partition(|phone| phone.is_asked());
        see(others[0], "shared-waiting");
        see(others[0].tap("Cheer"), "shared-cheers");
        others[0].tap("Catch me if you can!");
        see(awaited[0], "shared-cheer");
        others[0].wait(11_000);
        see(others[0], "shared-idle");
        see(others[0].tap("Call them"), "shared-call");
        others[0].tap("Let the computer play for them").wait(2000);
        see(awaited[0], "shared-countdown");
        awaited[0].tap_board(0.5, 0.5);

        let late = self.phone(positions::LONG_NAMES[3], Rules::QUICK);
        late.open_link(&link).tap("Join").wait(3000);
        see(&late, "lobby-late");
        late.tap("Only watch").wait(3000);
        see(&late, "shared-watching");

        awaited[0].network.set_offline(true);
        others[0].wait(12_000);
        see(others[0], "shared-dropped-out");
        others[1].network.set_offline(true);
        others[1].wait(100);
        see(others[1], "shared-offline");
        others[1].press(Key::Back);
        see(others[1], "shared-pause");
        others[0].wait(12_000);
        see(others[0], "shared-stranded");
        see(others[0].tap("Start a new table"), "shared-reseat");
        see(others[0].tap("Start a new table"), "lobby-reseated");

        let board = self.phone(positions::LONG_NAMES[0], Rules::QUICK);
        board.tap("Play on several devices").tap("At home");
        board.tap("Open table").tap("This device is only the board");
        let bowls = [1, 2].map(|at| self.phone(positions::LONG_NAMES[at], Rules::QUICK));
        bowls.iter().for_each(|bowl| bowl.join(&board));
        board.tap("Start").wait(3000);
        see(&board, "shared-board");
    }
}

impl Phone {
    pub fn types(&self, text: &str) -> &Phone {
        self.platform.typed_name.replace(Some(text.into()));
        self
    }

    pub fn link(&self) -> String {
        self.adapter::<ListAdapter>().get_link().into()
    }

    pub fn open_link(&self, link: &str) -> &Phone {
        self.handle.join(link);
        self.wait(400);
        self
    }

    pub fn join(&self, host: &Phone) {
        self.open_link(&host.link()).tap("Join").wait(400);
    }

    pub fn let_in(&self) {
        self.tap("Let them in").wait(400);
    }

    /// The title of the dialog that is open.
    pub fn dialog(&self) -> Option<String> {
        let dialog = self.adapter::<Dialog>();
        dialog.get_open().then(|| dialog.get_title().into())
    }

    pub fn prompt(&self) -> String {
        self.adapter::<TableAdapter>().get_title().into()
    }

    /// Whether the table waits for this phone's person.
    pub fn is_asked(&self) -> bool {
        let is_asked =
            self.adapter::<TableAdapter>().get_awaits_roll() || !self.choices().is_empty();
        is_asked && self.screen() == Screen::Table && self.dialog().is_none()
    }
}

/// Each person does what their table asks, until `is_done`. After first place, they play on.
#[track_caller]
pub fn play_until(phones: &[&Phone], is_done: impl Fn() -> bool) {
    for _ in 0..20_000 {
        if is_done() {
            return;
        }
        for phone in phones {
            if phone.is_asked() {
                phone.touch(phone.locate(phone.choices().first().map_or("Roll", String::as_str)));
            } else if phone.dialog().is_some() && phone.screen() == Screen::Table {
                phone.wait(1000);
                phone.tap("Play on");
            }
        }
        phones[0].wait(100);
    }
    panic!("stuck at {:?}", phones.iter().map(|phone| phone.prompt()).collect::<Vec<_>>());
}
