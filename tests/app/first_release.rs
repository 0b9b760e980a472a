//! A program written against the first release's `App` and `Platform`. It must never need editing.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

use cangua::App;
use cangua::platform::threads::{Worker, in_background, on_ui_thread};
use cangua::platform::{Done, Platform, TextQuestion};
use cangua::work::{Answer, Job};
use cangua_records::{Storage, StorageError};
use cangua_ui::{AppWindow, Screen, SetupAdapter, Shell};
use slint::{ComponentHandle, PlatformError, Timer};

use crate::support::Display;

/// With only the methods that had no default.
struct Least;

impl Platform for Least {
    fn work(&self, job: Job, done: Done<Answer>) {
        let job: Job = serde_json::from_value(serde_json::to_value(job).unwrap()).unwrap();
        let answer: Answer = job.run();
        Timer::single_shot(Duration::ZERO, move || done(answer));
    }

    fn now(&self) -> i64 {
        1_800_000_000
    }

    fn utc_offset(&self) -> i32 {
        0
    }

    fn entropy(&self) -> u64 {
        5
    }

    fn locale(&self) -> String {
        "en".into()
    }

    fn save_file(&self, _name: &str, _bytes: Vec<u8>, _done: Done<Result<bool, String>>) {}

    fn open_file(&self, _limit: usize, _done: Done<Result<Option<Vec<u8>>, String>>) {}
}

#[derive(Clone, Default)]
struct Shelf(Rc<RefCell<BTreeMap<String, Vec<u8>>>>);

impl Storage for Shelf {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StorageError> {
        Ok(self.0.borrow().get(name).cloned())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), StorageError> {
        self.0.borrow_mut().insert(name.into(), bytes.into());
        Ok(())
    }

    fn remove(&self, name: &str) -> Result<(), StorageError> {
        self.0.borrow_mut().remove(name);
        Ok(())
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, StorageError> {
        let prefix = format!("{folder}/");
        Ok(self.0.borrow().keys().filter(|name| name.starts_with(&prefix)).cloned().collect())
    }
}

/// The rest of what was offered, which needs an event loop and so is only compiled.
fn _signatures(platform: &dyn Platform, question: TextQuestion) {
    let _: fn(&App) -> Result<(), PlatformError> = App::run;
    let _: fn(&Worker, Job, Done<Answer>) = Worker::work;
    let _: Worker = Worker::start();
    on_ui_thread(async { assert!(in_background(|| true).await) });
    let _: (f32, bool, bool, bool) = (
        platform.text_scale(),
        platform.prefers_reduced_motion(),
        platform.can_vibrate(),
        platform.has_text_dialog(),
    );
    platform.vibrate();
    platform.keep_screen_on(true);
    platform.announce("");
    let TextQuestion { title, text, accept, cancel } = question;
    platform
        .ask_text(TextQuestion { title, text, accept, cancel }, Box::new(|_: Option<String>| {}));
}

#[test]
fn an_entry_point_of_the_first_release_starts_a_game_suspends_and_resumes() {
    let shelf = Shelf::default();
    let (app, display) = Display::around(|| App::new(Rc::new(Least), Box::new(shelf.clone())));
    let app: App = app.unwrap().clone();
    let ui: &AppWindow = app.ui();
    ui.global::<Shell>().invoke_open(Screen::Setup);
    ui.global::<SetupAdapter>().invoke_start();
    assert_eq!(ui.global::<Shell>().get_screen(), Screen::Table);
    let after_a_minute = || {
        (0..600).for_each(|_| display.tick(100));
        shelf.0.borrow().clone()
    };
    let begun = shelf.0.borrow().clone();
    assert_eq!(shelf.list("playing").unwrap().len(), 1);
    app.suspend();
    assert_eq!(after_a_minute(), begun);
    app.resume();
    assert_ne!(after_a_minute(), begun);
}
