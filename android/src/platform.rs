//! Android's side of the platform seam.

use std::ffi::CString;
use std::fmt::Display;
use std::io::Read;

use cangua::network::{Network, ShareOutcome};
use cangua::platform::sockets::{EVERY_NETWORK, Native, Site};
use cangua::platform::threads::{Worker, in_background, on_ui_thread};
use cangua::platform::{Done, Platform, TextQuestion, system};
use cangua::work::{Job, JobResult};
use slint::android::AndroidApp;

use crate::activity::{Activity, reason};

/// A phone or a tablet.
pub struct Android {
    activity: Activity,
    worker: Worker,
    network: Native,
}

impl Android {
    pub fn new(android: AndroidApp, activity: Activity) -> Android {
        let network = Native::new(EVERY_NETWORK, Site::new(move |path| web_asset(&android, path)));
        Android { activity, worker: Worker::start(), network }
    }

    /// Makes a call that waits for the person, off the UI thread.
    fn ask<T: Send + 'static>(
        &self,
        call: impl FnOnce(&Activity) -> T + Send + 'static,
        done: Done<T>,
    ) {
        let activity = self.activity.clone();
        on_ui_thread(async move { done(in_background(move || call(&activity)).await) });
    }
}

impl Platform for Android {
    fn work(&self, job: Job, done: Done<JobResult>) {
        self.worker.work(job, done);
    }

    fn now(&self) -> i64 {
        system::now()
    }

    fn utc_offset(&self, time: i64) -> i32 {
        system::utc_offset(time)
    }

    fn entropy(&self) -> u64 {
        system::entropy()
    }

    fn locale(&self) -> String {
        logged(self.activity.language_tag()).unwrap_or_default()
    }

    fn text_scale(&self) -> f32 {
        logged(self.activity.font_scale()).unwrap_or(1.0)
    }

    fn prefers_reduced_motion(&self) -> bool {
        logged(self.activity.animations_are_off()).unwrap_or(false)
    }

    fn save_file(&self, name: &str, bytes: Vec<u8>, done: Done<Result<bool, String>>) {
        let name = name.to_owned();
        self.ask(move |activity| activity.save_document(&name, &bytes).map_err(reason), done);
    }

    fn confirms_saving(&self) -> bool {
        true
    }

    fn share_picture(&self, name: &str, png: Vec<u8>, done: Done<Result<bool, String>>) {
        let name = name.to_owned();
        let share = move |activity: &Activity| activity.share_picture(&name, &png).map_err(reason);
        self.ask(share, Box::new(|result| done(result.map(|()| true))));
    }

    fn share_text(&self, text: &str, done: Done<ShareOutcome>) {
        let outcome = logged(self.activity.share_text(text))
            .map_or(ShareOutcome::Unavailable, |()| ShareOutcome::Offered);
        on_ui_thread(async move { done(outcome) });
    }

    fn copy_text(&self, text: &str, done: Done<ShareOutcome>) {
        let outcome = logged(self.activity.copy_text(text))
            .map_or(ShareOutcome::Unavailable, |()| ShareOutcome::Copied);
        on_ui_thread(async move { done(outcome) });
    }

    fn call(&self, text: Option<&str>) {
        logged(self.activity.call_player(text.unwrap_or_default()));
    }

    fn can_ask_to_notify(&self) -> bool {
        logged(self.activity.can_ask_to_notify()).unwrap_or(false)
    }

    fn ask_to_notify(&self) {
        logged(self.activity.ask_to_notify());
    }

    fn stay_connected(&self, reason: Option<&str>) {
        logged(self.activity.stay_connected(reason.unwrap_or_default()));
    }

    fn network(&self) -> Option<&dyn Network> {
        Some(&self.network)
    }

    fn open_file(&self, limit: usize, done: Done<Result<Option<Vec<u8>>, String>>) {
        let most = i32::try_from(limit).unwrap_or(i32::MAX).saturating_add(1);
        self.ask(move |activity| activity.open_document(most).map_err(reason), done);
    }

    fn can_vibrate(&self) -> bool {
        logged(self.activity.can_buzz()).unwrap_or(false)
    }

    fn vibrate(&self) {
        logged(self.activity.buzz());
    }

    fn keep_screen_on(&self, on: bool) {
        logged(self.activity.keep_screen_on(on));
    }

    fn announce(&self, text: &str) {
        logged(self.activity.announce(text));
    }

    // The system's field works with every Vietnamese keyboard, and stays above it.
    fn has_text_dialog(&self) -> bool {
        true
    }

    fn ask_text(&self, question: TextQuestion, done: Done<Option<String>>) {
        self.ask(move |activity| logged(activity.ask_text(&question)).flatten(), done);
    }
}

/// A file of the web version, which `scripts/android` packs under `assets/web`.
fn web_asset(android: &AndroidApp, path: &str) -> Option<Vec<u8>> {
    let (name, mut bytes) = (CString::new(format!("web/{path}")).ok()?, Vec::new());
    android.asset_manager().open(&name)?.read_to_end(&mut bytes).ok().map(|_| bytes)
}

/// None of these calls is worth stopping a game for.
pub fn logged<T>(result: Result<T, impl Display>) -> Option<T> {
    result.inspect_err(|error| eprintln!("cangua: {error}")).ok()
}
