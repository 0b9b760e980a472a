//! Printing from a program that has no console of its own.

/// Borrows the console that started the program, if there is one, so that `--help` is seen.
#[cfg(windows)]
#[expect(unsafe_code)]
pub fn attach_console() {
    use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
    // SAFETY: the call takes no pointer, and merely fails when the parent has no console.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}

/// Other systems pass their terminal on by themselves.
#[cfg(not(windows))]
pub fn attach_console() {}
