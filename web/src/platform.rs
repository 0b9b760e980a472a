//! The browser's side of the platform seam.

use cangua::Refusal;
use cangua::network::{Network, ShareOutcome};
use cangua::platform::{Done, Platform, TextQuestion};
use cangua::work::{Job, JobResult};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use wasm_bindgen_futures::js_sys::{Array, Date, Error, Promise, Uint8Array};

use crate::host::{Host, WebSocketLink};

pub struct Browser {
    pub host: Host,
    pub socket: WebSocketLink,
}

impl Platform for Browser {
    fn work(&self, job: Job, done: Done<JobResult>) {
        let job = serde_json::to_string(&job).expect("a job is plain data");
        when_settled(self.host.post_job(&job), |answer| {
            let answer = answer.expect("a job has failed").as_string().unwrap_or_default();
            done(serde_json::from_str(&answer).expect("the worker runs this same program"));
        });
    }

    fn now(&self) -> i64 {
        (Date::now() / 1000.0) as i64
    }

    fn utc_offset(&self, time: i64) -> i32 {
        // JavaScript counts the minutes by which local time is behind.
        (Date::new(&(time as f64 * 1000.0).into()).get_timezone_offset() * -60.0) as i32
    }

    fn entropy(&self) -> u64 {
        self.host.random_bits()
    }

    fn locale(&self) -> String {
        self.host.language()
    }

    fn text_scale(&self) -> f32 {
        self.host.font_scale()
    }

    fn prefers_reduced_motion(&self) -> bool {
        self.host.wants_less_motion()
    }

    fn save_file(&self, name: &str, bytes: Vec<u8>, done: Done<Result<bool, String>>) {
        when_settled(self.host.download(name, bytes), |outcome| done(handed_on(outcome)));
    }

    // A page is not told what becomes of a download.
    fn confirms_saving(&self) -> bool {
        false
    }

    fn share_picture(&self, name: &str, png: Vec<u8>, done: Done<Result<bool, String>>) {
        when_settled(self.host.share_png(name, png), |outcome| done(handed_on(outcome)));
    }

    fn share_text(&self, text: &str, done: Done<ShareOutcome>) {
        when_settled(self.host.share_words(text), |outcome| done(shared(outcome)));
    }

    fn copy_text(&self, text: &str, done: Done<ShareOutcome>) {
        when_settled(self.host.copy_words(text), |outcome| done(shared(outcome)));
    }

    fn call(&self, text: Option<&str>) {
        self.host.call_player(text);
    }

    fn can_ask_to_notify(&self) -> bool {
        self.host.can_ask_permission()
    }

    fn ask_to_notify(&self) {
        self.host.ask_permission();
    }

    fn restart(&self) {
        self.host.reload();
    }

    fn game_ended(&self) {
        self.host.hear_of_results();
    }

    fn network(&self) -> Option<&dyn Network> {
        Some(&self.socket)
    }

    fn open_file(&self, limit: usize, done: Done<Result<Option<Vec<u8>>, String>>) {
        when_settled(self.host.upload(limit), |file| {
            done(file.map(|file| file.dyn_ref().map(Uint8Array::to_vec)));
        });
    }

    fn can_vibrate(&self) -> bool {
        self.host.has_vibrator()
    }

    fn vibrate(&self) {
        self.host.buzz();
    }

    fn keep_screen_on(&self, on: bool) {
        self.host.hold_wake_lock(on);
    }

    fn set_locale_and_theme(&self, language: &str, is_dark: Option<bool>) {
        self.host.match_look(language, is_dark);
    }

    fn has_weights(&self) -> bool {
        self.host.is_equipped()
    }

    fn fetch_weights(&self, done: Done<Result<(), String>>) {
        when_settled(self.host.weights(), |arrived| done(arrived.map(drop)));
    }

    fn fetch_fonts(&self, names: &str, done: Done<Vec<Vec<u8>>>) {
        when_settled(self.host.fonts(names), |files| {
            // What could not be downloaded is asked for again when the names are next read.
            let files = files.map(|files| Array::from(&files)).unwrap_or_default();
            done(files.iter().map(|file| Uint8Array::new(&file).to_vec()).collect());
        });
    }

    fn fetch_notices(&self, done: Done<Result<String, String>>) {
        when_settled(self.host.notices(), |text| {
            done(text.map(|text| text.as_string().unwrap_or_default()));
        });
    }

    fn announce(&self, text: &str) {
        self.host.speak(text);
    }

    // Vietnamese keyboards rewrite earlier letters, which Slint's hidden field has already emptied.
    fn has_text_dialog(&self) -> bool {
        true
    }

    fn ask_text(&self, question: TextQuestion, done: Done<Option<String>>) {
        let TextQuestion { title, text, accept, cancel, is_address } = question;
        when_settled(self.host.prompt(&title, &text, &accept, &cancel, is_address), |text| {
            done(text.ok().and_then(|text| text.as_string()));
        });
    }
}

fn shared(outcome: Result<JsValue, String>) -> ShareOutcome {
    match outcome {
        Ok(how) if how == "copied" => ShareOutcome::Copied,
        Ok(_) => ShareOutcome::Offered,
        Err(_) => ShareOutcome::Unavailable,
    }
}

/// The page answers whether the person went ahead, or nothing where it has no way to save a file.
fn handed_on(outcome: Result<JsValue, String>) -> Result<bool, String> {
    outcome?.as_bool().ok_or_else(|| Refusal::NoDownloads.to_string())
}

/// Calls `done` from Slint's event loop, so that the timers it starts are noticed.
fn when_settled(promise: Promise, done: impl FnOnce(Result<JsValue, String>) + 'static) {
    let settled = JsFuture::from(promise);
    // This fails only when the event loop has ended, and then nobody waits for the result.
    let _ = slint::spawn_local(async move {
        done(settled.await.map_err(|error| match error.dyn_ref::<Error>() {
            Some(error) => error.message().into(),
            None => format!("{error:?}"),
        }));
    });
}
