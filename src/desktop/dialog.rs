//! The system's file dialogs.
//!
//! On Linux with no portal and no zenity, rfd answers as if the person had cancelled, and tells
//! only the log. So the log is listened to.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

use log::{Level, LevelFilter, Log, Metadata, Record};
use rfd::{AsyncFileDialog, FileHandle};

static HAS_FAILED: AtomicBool = AtomicBool::new(false);

struct Listener;

impl Log for Listener {
    fn enabled(&self, metadata: &Metadata<'_>) -> bool {
        metadata.level() == Level::Error && metadata.target().starts_with("rfd")
    }

    fn log(&self, record: &Record<'_>) {
        // It also logs a missing portal, before it tries zenity.
        if self.enabled(record.metadata()) && record.args().to_string().contains("zenity") {
            HAS_FAILED.store(true, Ordering::Relaxed);
        }
    }

    fn flush(&self) {}
}

/// No dialog could be shown.
pub struct Unavailable;

pub async fn where_to_save(name: String) -> Result<Option<PathBuf>, Unavailable> {
    ask(|| AsyncFileDialog::new().set_file_name(name).save_file()).await
}

pub async fn what_to_open() -> Result<Option<PathBuf>, Unavailable> {
    ask(|| AsyncFileDialog::new().pick_file()).await
}

async fn ask(
    show: impl AsyncFnOnce() -> Option<FileHandle>,
) -> Result<Option<PathBuf>, Unavailable> {
    if log::set_logger(&Listener).is_ok() {
        log::set_max_level(LevelFilter::Error);
    }
    let chosen = show().await;
    match HAS_FAILED.swap(false, Ordering::Relaxed) {
        true => Err(Unavailable),
        false => Ok(chosen.map(Into::into)),
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::process::Command;

    use super::*;

    /// It runs itself again, with no session bus and no programs to be found.
    #[test]
    fn with_no_portal_and_no_zenity_a_dialog_is_unavailable_and_not_cancelled() {
        if std::env::var_os("PATH").is_some_and(|path| path == "/nowhere") {
            assert!(pollster::block_on(what_to_open()).is_err());
            assert!(pollster::block_on(where_to_save("cangua.json".into())).is_err());
            return;
        }
        let mut bare = Command::new(std::env::current_exe().unwrap());
        bare.arg("with_no_portal").env_clear().env("PATH", "/nowhere");
        let ran = bare.env("DBUS_SESSION_BUS_ADDRESS", "unix:path=/nowhere").output().unwrap();
        let said = String::from_utf8_lossy(&ran.stdout);
        assert!(said.contains("1 passed"), "{said}");
    }
}
