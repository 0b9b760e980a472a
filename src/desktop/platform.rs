//! The desktop's side of the platform seam.

use cangua::platform::threads::{Worker, in_background, on_ui_thread};
use cangua::platform::{Done, Platform, system};
use cangua::work::{Answer, Job};
use rfd::AsyncFileDialog;

use super::file;

/// Linux, Windows and macOS.
pub struct Desktop {
    worker: Worker,
}

impl Desktop {
    pub fn new() -> Desktop {
        Desktop { worker: Worker::start() }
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
        let dialog = AsyncFileDialog::new().set_file_name(name);
        on_ui_thread(async move {
            let Some(chosen) = dialog.save_file().await else { return done(Ok(false)) };
            let written = in_background(move || file::write(chosen.path(), &bytes)).await;
            done(written.map(|()| true).map_err(|error| error.to_string()));
        });
    }

    fn open_file(&self, limit: usize, done: Done<Result<Option<Vec<u8>>, String>>) {
        on_ui_thread(async move {
            let Some(chosen) = AsyncFileDialog::new().pick_file().await else {
                return done(Ok(None));
            };
            let read = in_background(move || file::read(chosen.path(), limit)).await;
            done(read.map(Some).map_err(|error| error.to_string()));
        });
    }
}
