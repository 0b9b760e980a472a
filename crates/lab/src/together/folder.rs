//! Where a seat is kept between runs.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use cangua_records::{Files, Lock, Storage};
use cangua_together::Device;

const ENTRY: &str = "device.txt";

/// The folder of `--state`, locked for as long as this runs.
pub struct Folder {
    path: PathBuf,
    files: Files,
    _lock: Lock,
}

impl Folder {
    pub fn open(path: &Path) -> Result<Folder> {
        let files = Files::new(path);
        let _lock = files.lock().with_context(|| format!("cannot use {}", path.display()))?;
        Ok(Folder { path: path.to_owned(), files, _lock })
    }

    pub fn name(&self) -> std::path::Display<'_> {
        self.path.display()
    }

    pub fn device(&self) -> Result<Option<Device>> {
        let unreadable = || format!("cannot resume from {}", self.name());
        let saved = self.files.read(ENTRY).with_context(unreadable)?;
        let device = saved.map(|bytes| Device::restore(&String::from_utf8_lossy(&bytes)));
        device.transpose().with_context(unreadable)
    }

    pub fn save(&self, text: &str) -> Result<()> {
        self.files
            .write(ENTRY, text.as_bytes())
            .with_context(|| format!("cannot save in {}", self.name()))
    }
}
