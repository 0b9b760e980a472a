//! Reading and writing the files that a person names.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;

use cangua_records::disk::{self, Access};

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
    let Some(old) = old else { return replace(path, bytes, Access::Default) };
    if !old.is_file() {
        // A pipe or a device is written to, never replaced, and a folder refuses to open.
        return File::options().write(true).open(path)?.write_all(bytes);
    }
    if old.permissions().readonly() {
        return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
    }
    // A link keeps pointing at its file.
    replace(&fs::canonicalize(path)?, bytes, Access::Given(old.permissions()))
}

fn replace(path: &Path, bytes: &[u8], access: Access) -> io::Result<()> {
    let draft = path.with_file_name(format!(".cangua-{}.partial", std::process::id()));
    disk::replace(path, &draft, bytes, access, true)
}
