//! Two steps of a safe write that some systems refuse without anything being wrong.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::thread::sleep;
use std::time::Duration;

/// Windows' "access is denied" and "the file is in use", as when a virus scanner has it open.
const HELD: &[i32] = if cfg!(windows) { &[5, 32] } else { &[] };
/// macOS's "operation not supported", which a network share answers.
const NO_SYNC: &[i32] = if cfg!(target_os = "macos") { &[45] } else { &[] };
/// In milliseconds, about a second in all.
const PAUSES: [u64; 7] = [5, 15, 30, 60, 125, 250, 500];

/// Renames a file, waiting for up to a second while another program holds it.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    outwait(HELD, sleep, || fs::rename(from, to))
}

/// Waits until a file is on the disk, where the disk can say so.
pub fn sync(file: &File) -> io::Result<()> {
    excuse(NO_SYNC, file.sync_data())
}

fn outwait(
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

fn excuse(codes: &[i32], result: io::Result<()>) -> io::Result<()> {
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
        let result = outwait(&[5, 32], |_| pauses += 1, step);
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
        let excused = |code| excuse(&[45], Err(io::Error::from_raw_os_error(code))).is_ok();
        assert!(excused(45) && !excused(5));
    }
}
