//! Storage in a directory.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::backend::{Lock, Storage, StorageError};
use super::disk::{self, Access};

/// Far above any entry the library writes, so that a stray huge file cannot exhaust memory.
const MAX_FILE_BYTES: u64 = 64 << 20;
const SPARES: &str = "spare";
const LOCK_TRIES: u32 = 2000;
const LOCK_PAUSE: Duration = Duration::from_millis(1);

/// One file for each entry, replaced atomically, with its spare copy under `spare/`.
#[derive(Clone, Debug)]
pub struct Files {
    root: PathBuf,
}

impl Files {
    /// Storage in `directory`, which is created when it is first needed.
    pub fn new(directory: impl Into<PathBuf>) -> Files {
        Files { root: directory.into() }
    }

    fn spare(&self, name: &str) -> PathBuf {
        self.root.join(SPARES).join(name)
    }

    fn replace(&self, path: &Path, bytes: &[u8], durable: bool) -> io::Result<()> {
        let folder = path.parent().unwrap_or(&self.root);
        let is_new_folder = !folder.exists();
        fs::create_dir_all(folder)?;
        // Writers hold the lock, so one name serves and a crash leaves one stray file at most.
        let draft = self.root.join("draft.tmp");
        disk::replace(path, &draft, bytes, Access::Owner, durable)?;
        if durable && is_new_folder {
            disk::sync_folder(&self.root);
        }
        Ok(())
    }
}

impl Storage for Files {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StorageError> {
        read(&self.root.join(name))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), StorageError> {
        Ok(self.replace(&self.root.join(name), bytes, true)?)
    }

    fn remove(&self, name: &str) -> Result<(), StorageError> {
        unless_missing(fs::remove_file(self.spare(name)))?;
        unless_missing(fs::remove_file(self.root.join(name)))?;
        Ok(())
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, StorageError> {
        list(&self.root, folder)
    }

    fn write_spare(&self, name: &str, bytes: &[u8]) -> Result<(), StorageError> {
        // The entry itself is on the disk by now, so the spare need not be waited for.
        Ok(self.replace(&self.spare(name), bytes, false)?)
    }

    fn read_spare(&self, name: &str) -> Result<Option<Vec<u8>>, StorageError> {
        read(&self.spare(name))
    }

    fn list_spares(&self, folder: &str) -> Result<Vec<String>, StorageError> {
        list(&self.root.join(SPARES), folder)
    }

    fn lock(&self) -> Result<Lock, StorageError> {
        fs::create_dir_all(&self.root)?;
        let file =
            File::options().create(true).append(true).read(true).open(self.root.join("lock"))?;
        for _ in 0..LOCK_TRIES {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => std::thread::sleep(LOCK_PAUSE),
                // Where the system has no locks, saving without one beats not saving.
                Ok(()) | Err(TryLockError::Error(_)) => return Ok(Lock { _file: Some(file) }),
            }
        }
        Err(StorageError::Busy)
    }
}

fn list(root: &Path, folder: &str) -> Result<Vec<String>, StorageError> {
    let mut names = Vec::new();
    for entry in unless_missing(fs::read_dir(root.join(folder)))?.into_iter().flatten() {
        if let Some(name) = entry?.file_name().to_str() {
            names.push(format!("{folder}/{name}"));
        }
    }
    Ok(names)
}

fn read(path: &Path) -> Result<Option<Vec<u8>>, StorageError> {
    let Some(file) = unless_missing(File::open(path))? else { return Ok(None) };
    let size = file.metadata()?.len();
    if size > MAX_FILE_BYTES {
        return Err(StorageError::Other(format!("the file is too large, at {size} bytes")));
    }
    let mut bytes = Vec::with_capacity(size as usize + 1);
    file.take(MAX_FILE_BYTES).read_to_end(&mut bytes)?;
    Ok(Some(bytes))
}

fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        result => result.map(Some),
    }
}

impl From<io::Error> for StorageError {
    fn from(error: io::Error) -> StorageError {
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => StorageError::Full,
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => StorageError::ReadOnly,
            _ => StorageError::Other(error.to_string()),
        }
    }
}
