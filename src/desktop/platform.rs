//! The desktop's side of the platform seam.

use std::cell::RefCell;
use std::io;
use std::path::{Path, PathBuf};

use arboard::Clipboard;
use cangua::Refusal;
use cangua::network::{Handed, Network};
use cangua::platform::sockets::Native;
use cangua::platform::threads::{Worker, in_background, on_ui_thread};
use cangua::platform::{Done, Platform, system};
use cangua::work::{Answer, Job};

use super::dialog::{self, Unavailable};
use super::file;

/// Linux, Windows and macOS.
pub struct Desktop {
    worker: Worker,
    network: Native,
    /// On Linux, what is copied lasts only as long as this does.
    clipboard: RefCell<Option<Clipboard>>,
}

impl Desktop {
    pub fn new(network: Native) -> Desktop {
        Desktop { worker: Worker::start(), network, clipboard: RefCell::default() }
    }
}

impl Platform for Desktop {
    fn work(&self, job: Job, done: Done<Answer>) {
        self.worker.work(job, done);
    }

    fn now(&self) -> i64 {
        system::now()
    }

    fn utc_offset(&self) -> i32 {
        self.utc_offset_at(self.now())
    }

    fn utc_offset_at(&self, time: i64) -> i32 {
        system::utc_offset(time)
    }

    fn entropy(&self) -> u64 {
        system::entropy()
    }

    fn locale(&self) -> String {
        sys_locale::get_locale().unwrap_or_default()
    }

    fn save_file(&self, name: &str, bytes: Vec<u8>, done: Done<Result<bool, String>>) {
        let place = dialog::where_to_save(name.into());
        let saved = with_file(place, move |path| file::write(path, &bytes));
        on_ui_thread(async move { done(saved.await.map(|saved| saved.is_some())) });
    }

    fn share_text(&self, text: &str, done: Done<Handed>) {
        let copied = Clipboard::new().and_then(|mut new| new.set_text(text).map(|()| new)).ok();
        let handed = if copied.is_some() { Handed::Copied } else { Handed::Not };
        self.clipboard.replace(copied);
        on_ui_thread(async move { done(handed) });
    }

    fn network(&self) -> Option<&dyn Network> {
        Some(&self.network)
    }

    fn open_file(&self, limit: usize, done: Done<Result<Option<Vec<u8>>, String>>) {
        let read = with_file(dialog::what_to_open(), move |path| file::read(path, limit));
        on_ui_thread(async move { done(read.await) });
    }
}

async fn with_file<T: Send + 'static>(
    choice: impl Future<Output = Result<Option<PathBuf>, Unavailable>>,
    task: impl FnOnce(&Path) -> io::Result<T> + Send + 'static,
) -> Result<Option<T>, String> {
    let Some(path) = choice.await.map_err(|_| Refusal::NoFileDialog.to_string())? else {
        return Ok(None);
    };
    in_background(move || task(&path)).await.map(Some).map_err(|error| error.to_string())
}
