//! All that differs between the desktop, Android and the web.

pub(crate) mod attention;
mod done;
#[cfg(not(target_arch = "wasm32"))]
pub mod sockets;
#[cfg(not(target_arch = "wasm32"))]
pub mod system;
#[cfg(not(target_arch = "wasm32"))]
pub mod threads;
pub mod touch;

use crate::network::{Network, ShareOutcome};
use crate::work::{Job, JobResult};
pub use done::Done;

/// The wording of a dialog that asks for one line of text.
pub struct TextQuestion {
    /// What is asked.
    pub title: String,
    /// The text that the field starts with.
    pub text: String,
    /// The label of the button that keeps the text.
    pub accept: String,
    /// The label of the button that discards it.
    pub cancel: String,
    /// It is no name, so a keyboard must not add capitals or Vietnamese marks.
    pub is_address: bool,
}

/// What the app asks of the system it runs on. A method has a default only where a system may
/// simply lack the feature.
pub trait Platform {
    /// Runs a job off the UI thread. Jobs run in the order given.
    fn work(&self, job: Job, done: Done<JobResult>);

    /// Seconds since the Unix epoch.
    fn now(&self) -> i64;

    /// Seconds by which local time is ahead of UTC at `time`.
    fn utc_offset(&self, time: i64) -> i32;

    /// An unpredictable number, to seed the dice or name a record.
    fn entropy(&self) -> u64;

    /// The system's language tag, such as `vi-VN`.
    fn locale(&self) -> String;

    /// The system's text size, where 1 is normal. It is asked again whenever the app resumes.
    fn text_scale(&self) -> f32 {
        1.0
    }

    /// Whether the system asks for less motion, which is the setting's default.
    fn prefers_reduced_motion(&self) -> bool {
        false
    }

    /// Writes a file where the person chooses. `Ok(false)` means that they cancelled.
    fn save_file(&self, name: &str, bytes: Vec<u8>, done: Done<Result<bool, String>>);

    /// Whether `Ok(true)` from [`save_file`](Self::save_file) means that the file is written, and
    /// not only handed on.
    fn confirms_saving(&self) -> bool;

    /// Offers a PNG to other apps, or else saves it like any file.
    fn share_picture(&self, name: &str, png: Vec<u8>, done: Done<Result<bool, String>>) {
        self.save_file(name, png, done);
    }

    /// Offers a text to other apps, or else copies it.
    fn share_text(&self, text: &str, done: Done<ShareOutcome>);

    /// Puts a text on the clipboard.
    fn copy_text(&self, text: &str, done: Done<ShareOutcome>);

    /// Calls a person who is elsewhere to their turn, by a title or a notification, or ends that.
    fn call(&self, _text: Option<&str>) {}

    /// Whether it could notify, and has yet to be told whether it may.
    fn can_ask_to_notify(&self) -> bool {
        false
    }

    /// Asks the person whether it may.
    fn ask_to_notify(&self) {}

    /// Keeps the app running out of sight, and says why in these words, or stops that.
    fn stay_connected(&self, _reason: Option<&str>) {}

    /// Starts the newer version that `App::offer_update` told of.
    fn restart(&self) {}

    /// Hears that a game's results are on show.
    fn game_ended(&self) {}

    /// The means to play across devices, if there are any.
    fn network(&self) -> Option<&dyn Network>;

    /// Reads at most `limit + 1` bytes of a file that the person chooses. `Ok(None)` means that
    /// they cancelled.
    fn open_file(&self, limit: usize, done: Done<Result<Option<Vec<u8>>, String>>);

    /// Whether [`vibrate`](Self::vibrate) does anything.
    fn can_vibrate(&self) -> bool {
        false
    }

    /// Gives one short buzz.
    fn vibrate(&self) {}

    /// Stops the screen from dimming, or lets it dim again.
    fn keep_screen_on(&self, _on: bool) {}

    /// Gives the system's own dialogs the game's language, and its look if one is chosen.
    fn set_locale_and_theme(&self, _language: &str, _is_dark: Option<bool>) {}

    /// Whether the computer's weights are here. Otherwise
    /// [`fetch_weights`](Self::fetch_weights) is called once the first screen is up.
    fn has_weights(&self) -> bool {
        true
    }

    /// Gets the weights that the program was built without.
    fn fetch_weights(&self, done: Done<Result<(), String>>) {
        soon(done, Ok(()));
    }

    /// Finds font files for names that the game's own fonts cannot spell.
    fn fetch_fonts(&self, _names: &str, done: Done<Vec<Vec<u8>>>) {
        soon(done, Vec::new());
    }

    /// The licences of all that is built into the game, as `scripts/notices` prints them.
    fn fetch_notices(&self, done: Done<Result<String, String>>) {
        soon(done, Ok(include_str!("../../assets/notices.txt").into()));
    }

    /// Speaks through a screen reader that Slint does not reach.
    fn announce(&self, _text: &str) {}

    /// Whether names are typed in the system's own field, through [`ask_text`](Self::ask_text).
    fn has_text_dialog(&self) -> bool {
        false
    }

    /// Asks for one line of text. `None` means that the person cancelled.
    fn ask_text(&self, _question: TextQuestion, done: Done<Option<String>>) {
        soon(done, None);
    }
}

fn soon<T: 'static>(done: Done<T>, result: T) {
    slint::Timer::single_shot(std::time::Duration::ZERO, || done(result));
}
