//! A platform that does what it is asked on the spot, and remembers it.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::ops::Range;
use std::rc::Rc;
use std::time::Duration;

use cangua::network::{Network, ShareOutcome};
use cangua::platform::{Done, Platform, TextQuestion};
use cangua::work::{Job, JobResult};
use slint::Timer;

use super::network::FakeNetwork;

#[derive(Default)]
pub struct FakePlatform {
    pub locale: String,
    pub text_scale: Cell<f32>,
    /// If set, names are asked for in the system's own dialog, and this is what gets typed.
    pub typed_name: RefCell<Option<String>>,
    /// The file last exported, which is also the one picked to import.
    pub file: RefCell<Option<Vec<u8>>>,
    pub file_name: RefCell<String>,
    /// While set, background work waits.
    pub is_busy: Cell<bool>,
    pub is_browser: Cell<bool>,
    /// Otherwise it is in Vietnam, which has no summer time.
    pub is_in_los_angeles: Cell<bool>,
    pub screen_on: Cell<bool>,
    pub buzzes: Cell<u32>,
    pub announced: RefCell<Vec<String>>,
    pub seed: Cell<u64>,
    /// Seconds by which the clock has been put on.
    pub later: Cell<i64>,
    pub network: Option<Rc<FakeNetwork>>,
    pub clipboard: RefCell<String>,
    pub call: RefCell<Option<String>>,
    pub is_kept_connected: Cell<bool>,
    pub has_restarted: Cell<bool>,
    /// Whether the last field was for an address.
    pub asked_for_address: Cell<bool>,
    jobs: RefCell<VecDeque<(Job, Done<JobResult>)>>,
}

impl FakePlatform {
    pub fn new(locale: &str) -> FakePlatform {
        FakePlatform {
            locale: locale.into(),
            text_scale: Cell::new(1.0),
            ..FakePlatform::default()
        }
    }

    pub fn do_work(&self) {
        let next = if self.is_busy.get() { None } else { self.jobs.borrow_mut().pop_front() };
        if let Some((job, done)) = next {
            // Through JSON and back, as on the web.
            let job: Job = serde_json::from_str(&serde_json::to_string(&job).unwrap()).unwrap();
            done(serde_json::from_str(&serde_json::to_string(&job.run()).unwrap()).unwrap());
        }
    }

    pub fn waiting_jobs(&self) -> usize {
        self.jobs.borrow().len()
    }
}

fn later<T: 'static>(done: Done<T>, result: T) {
    Timer::single_shot(Duration::ZERO, move || done(result));
}

impl Platform for FakePlatform {
    fn work(&self, job: Job, done: Done<JobResult>) {
        match self.network {
            // Several devices share the clock, and any of them may be the one that winds it.
            Some(_) => later(done, job.run()),
            None => self.jobs.borrow_mut().push_back((job, done)),
        }
    }

    fn now(&self) -> i64 {
        super::games::TODAY + self.seed.get() as i64 + self.later.get()
    }

    fn utc_offset(&self, time: i64) -> i32 {
        const SUMMER_OF_2026: Range<i64> = 1_772_964_000..1_793_523_600;
        match self.is_in_los_angeles.get() {
            true if SUMMER_OF_2026.contains(&time) => -7 * 3600,
            true => -8 * 3600,
            false => 7 * 3600,
        }
    }

    fn confirms_saving(&self) -> bool {
        !self.is_browser.get()
    }

    fn entropy(&self) -> u64 {
        self.seed.update(|seed| seed + 1);
        self.seed.get()
    }

    fn locale(&self) -> String {
        self.locale.clone()
    }

    fn text_scale(&self) -> f32 {
        self.text_scale.get()
    }

    fn save_file(&self, name: &str, bytes: Vec<u8>, done: Done<Result<bool, String>>) {
        self.file_name.replace(name.into());
        self.file.replace(Some(bytes));
        later(done, Ok(true));
    }

    fn open_file(&self, _limit: usize, done: Done<Result<Option<Vec<u8>>, String>>) {
        later(done, Ok(self.file.borrow().clone()));
    }

    fn share_text(&self, text: &str, done: Done<ShareOutcome>) {
        self.clipboard.replace(text.into());
        later(done, ShareOutcome::Copied);
    }

    fn copy_text(&self, text: &str, done: Done<ShareOutcome>) {
        self.share_text(text, done);
    }

    fn call(&self, text: Option<&str>) {
        self.call.replace(text.map(Into::into));
    }

    fn stay_connected(&self, reason: Option<&str>) {
        self.is_kept_connected.set(reason.is_some());
    }

    fn restart(&self) {
        self.has_restarted.set(true);
    }

    fn network(&self) -> Option<&dyn Network> {
        Some(self.network.as_deref()?)
    }

    fn can_vibrate(&self) -> bool {
        true
    }

    fn vibrate(&self) {
        self.buzzes.update(|count| count + 1);
    }

    fn keep_screen_on(&self, on: bool) {
        self.screen_on.set(on);
    }

    fn announce(&self, text: &str) {
        // Only the latest are kept, so that a long run does not grow.
        let mut announced = self.announced.borrow_mut();
        announced.truncate(7);
        announced.insert(0, text.into());
    }

    fn has_text_dialog(&self) -> bool {
        self.typed_name.borrow().is_some()
    }

    fn ask_text(&self, question: TextQuestion, done: Done<Option<String>>) {
        self.asked_for_address.set(question.is_address);
        later(done, self.typed_name.borrow().clone());
    }
}
