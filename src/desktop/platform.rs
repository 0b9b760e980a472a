//! The desktop's side of the platform seam.

use std::cell::RefCell;
use std::path::{Path, PathBuf};

use arboard::Clipboard;
use cangua::Refusal;
use cangua::network::{Network, ShareOutcome};
use cangua::platform::sockets::Native;
use cangua::platform::threads::{Worker, in_background, on_ui_thread};
use cangua::platform::{Done, Platform, system};
use cangua::work::{Job, JobResult};

use super::backup::{self, Unsaved};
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
        sys_locale::get_locale().unwrap_or_default()
    }

    fn save_file(&self, name: &str, bytes: Vec<u8>, done: Done<Result<bool, String>>) {
        let place = dialog::where_to_save(name.into());
        on_ui_thread(async move { done(save(place, bytes).await) });
    }

    fn confirms_saving(&self) -> bool {
        true
    }

    fn share_text(&self, text: &str, done: Done<ShareOutcome>) {
        self.copy_text(text, done);
    }

    fn copy_text(&self, text: &str, done: Done<ShareOutcome>) {
        let copied = Clipboard::new().and_then(|mut new| new.set_text(text).map(|()| new)).ok();
        let outcome =
            if copied.is_some() { ShareOutcome::Copied } else { ShareOutcome::Unavailable };
        self.clipboard.replace(copied);
        on_ui_thread(async move { done(outcome) });
    }

    fn network(&self) -> Option<&dyn Network> {
        Some(&self.network)
    }

    fn open_file(&self, limit: usize, done: Done<Result<Option<Vec<u8>>, String>>) {
        let read = with_file(dialog::what_to_open(), move |path| file::read(path, limit));
        on_ui_thread(async move {
            done(read.await.and_then(|read| read.transpose().map_err(|error| error.to_string())));
        });
    }
}

async fn save(
    choice: impl Future<Output = Result<Option<PathBuf>, Unavailable>>,
    bytes: Vec<u8>,
) -> Result<bool, String> {
    // The words are chosen here, because only this thread knows the player's language.
    match with_file(choice, move |path| backup::save(path, &bytes)).await? {
        None => Ok(false),
        Some(Ok(())) => Ok(true),
        Some(Err(Unsaved::Loss(loss))) => Err(Refusal::Backup(loss).to_string()),
        Some(Err(Unsaved::Failed(error))) => Err(error.to_string()),
    }
}

async fn with_file<T: Send + 'static>(
    choice: impl Future<Output = Result<Option<PathBuf>, Unavailable>>,
    task: impl FnOnce(&Path) -> T + Send + 'static,
) -> Result<Option<T>, String> {
    let Some(path) = choice.await.map_err(|_| Refusal::NoFileDialog.to_string())? else {
        return Ok(None);
    };
    Ok(Some(in_background(move || task(&path)).await))
}

#[cfg(test)]
mod tests {
    use cangua_records::{Library, Memory};

    use super::*;

    #[test]
    fn the_save_dialog_replaces_a_backup_only_with_one_that_holds_as_much() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("backup.json");
        let export = |names: &[&str]| {
            let mut library = Library::open(Box::new(Memory::new()));
            names.iter().for_each(|name| _ = library.add_player(name, 1).unwrap());
            library.export().text.into_bytes()
        };
        let pick = |bytes| pollster::block_on(save(async { Ok(Some(path.clone())) }, bytes));
        assert_eq!(pick(export(&["An"])), Ok(true));
        for worse in [export(&["Ba"]), b"\x89PNG".to_vec()] {
            assert!(pick(worse).is_err_and(|cause| cause.contains("Players: 1")));
            assert_eq!(std::fs::read(&path).unwrap(), export(&["An"]));
        }
        assert_eq!(pick(export(&["An", "Ba"])), Ok(true));
        assert_eq!(std::fs::read(&path).unwrap(), export(&["An", "Ba"]));
    }
}
