//! Writing a file whole or not at all.

use std::fs::{self, File, Permissions};
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::thread::sleep;
use std::time::Duration;

/// Windows' "access is denied" and "the file is in use", as when a virus scanner has it open.
const HELD: &[i32] = if cfg!(windows) { &[5, 32] } else { &[] };
/// macOS's "operation not supported", which a network share answers.
const NO_SYNC: &[i32] = if cfg!(target_os = "macos") { &[45] } else { &[] };
/// In milliseconds, about a second in all.
const PAUSES: [u64; 7] = [5, 15, 30, 60, 125, 250, 500];

/// Who may read a file.
pub enum Access {
    /// Whoever may read any new file.
    Default,
    /// Only its owner, on Unix.
    Owner,
    /// Whoever these permissions allow.
    Given(Permissions),
}

/// Writes `draft`, and renames it to `path`. After a failure `path` is as it was, and no draft is
/// left. If `durable`, it waits until both steps are on the disk.
pub fn replace(
    path: &Path,
    draft: &Path,
    bytes: &[u8],
    access: Access,
    durable: bool,
) -> io::Result<()> {
    let write = || {
        let mut file = create(draft, access)?;
        file.write_all(bytes)?;
        if durable { ignore_unsupported(NO_SYNC, file.sync_data()) } else { Ok(()) }
    };
    write()
        .and_then(|()| retry_on(HELD, sleep, || fs::rename(draft, path)))
        .inspect_err(|_| drop(fs::remove_file(draft)))?;
    if let Some(folder) = path.parent().filter(|_| durable) {
        sync_folder(folder);
    }
    Ok(())
}

/// Until its folder is synced, a power cut can undo a rename. Windows cannot open a folder, and
/// needs no such step.
pub(crate) fn sync_folder(folder: &Path) {
    let _ = File::open(Path::new(".").join(folder)).and_then(|folder| folder.sync_all());
}

fn create(path: &Path, access: Access) -> io::Result<File> {
    // One that a crash left behind would keep its own permissions.
    let _ = fs::remove_file(path);
    let mut options = File::options();
    #[cfg(unix)]
    if matches!(access, Access::Owner) {
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    }
    let file = options.write(true).create_new(true).open(path)?;
    if let Access::Given(permissions) = access {
        file.set_permissions(permissions)?;
    }
    Ok(file)
}

fn retry_on(
    codes: &[i32],
    mut pause: impl FnMut(Duration),
    mut step: impl FnMut() -> io::Result<()>,
) -> io::Result<()> {
    for milliseconds in PAUSES {
        match step() {
            Err(error) if is_among(codes, &error) => pause(Duration::from_millis(milliseconds)),
            result => return result,
        }
    }
    step()
}

fn ignore_unsupported(codes: &[i32], result: io::Result<()>) -> io::Result<()> {
    match result {
        Err(error) if is_among(codes, &error) || error.kind() == ErrorKind::Unsupported => Ok(()),
        result => result,
    }
}

fn is_among(codes: &[i32], error: &io::Error) -> bool {
    error.raw_os_error().is_some_and(|code| codes.contains(&code))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How a step that fails with each of `errors` in turn ends, and after how many pauses.
    fn after(errors: &[i32]) -> (Option<i32>, usize) {
        let (mut errors, mut pauses) = (errors.iter(), 0);
        let step = || errors.next().map_or(Ok(()), |&code| Err(io::Error::from_raw_os_error(code)));
        let result = retry_on(&[5, 32], |_| pauses += 1, step);
        (result.err().and_then(|error| error.raw_os_error()), pauses)
    }

    #[test]
    fn a_held_file_is_waited_for_but_not_for_ever() {
        assert_eq!(after(&[5, 32, 5]), (None, 3));
        assert_eq!(after(&[32; 100]), (Some(32), PAUSES.len()));
        assert_eq!(after(&[5, 112]), (Some(112), 1));
    }

    #[test]
    fn only_a_disk_that_cannot_sync_is_excused() {
        let excused =
            |code| ignore_unsupported(&[45], Err(io::Error::from_raw_os_error(code))).is_ok();
        assert!(excused(45) && !excused(5));
    }
}
