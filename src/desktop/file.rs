//! Reading and writing the files that a person names.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;

use cangua_records::disk;

/// Reads at most `limit + 1` bytes, which is enough to tell that a file is too large.
pub fn read(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Writes a whole file, or leaves what was there as it was.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        old => Some(old?),
    };
    let Some(old) = old else { return replace(path, bytes, None) };
    if !old.is_file() {
        // A pipe or a device is written to, never replaced, and a folder refuses to open.
        return File::options().write(true).open(path)?.write_all(bytes);
    }
    if old.permissions().readonly() {
        return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
    }
    // A link keeps pointing at its file.
    replace(&fs::canonicalize(path)?, bytes, Some(old.permissions()))
}

fn replace(path: &Path, bytes: &[u8], permissions: Option<fs::Permissions>) -> io::Result<()> {
    let path = std::path::absolute(path)?;
    let folder = path.parent().unwrap_or(&path);
    // Unlike the usual private draft, this gets the permissions of any new file.
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    if let Some(permissions) = permissions {
        draft.as_file().set_permissions(permissions)?;
    }
    draft.as_file_mut().write_all(bytes)?;
    disk::sync(draft.as_file())?;
    // Until it is renamed, dropping this removes the draft.
    let draft = draft.into_temp_path();
    disk::rename(&draft, &path)
}
