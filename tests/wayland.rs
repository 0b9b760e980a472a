//! The real binary on Wayland. Needs `weston`.

#![cfg(target_os = "linux")]

mod support;

use std::fs::{self, File};
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use support::x_server::Process;
use tempfile::TempDir;

/// Two minutes, which only stops a broken test from hanging.
fn eventually(mut is_so: impl FnMut() -> bool) -> bool {
    (0..1200).any(|_| {
        sleep(Duration::from_millis(100));
        is_so()
    })
}

#[test]
fn the_game_opens_a_window_and_draws_in_it() {
    let folder = TempDir::new().unwrap();
    let command = |program| {
        let mut command = Command::new(program);
        command.env_clear().env("XDG_RUNTIME_DIR", folder.path()).stdout(Stdio::null());
        command.env("PATH", std::env::var_os("PATH").unwrap());
        command
    };
    let weston = command("weston")
        .args(["--backend=headless-backend.so", "--use-pixman", "--no-config", "--socket=own"])
        .stderr(Stdio::null())
        .spawn();
    let _weston = Process(weston.expect("weston is missing: scripts/test installs it"));
    assert!(eventually(|| folder.path().join("own").exists()));

    let log = folder.path().join("log");
    let game = command(env!("CARGO_BIN_EXE_cangua"))
        .args(["--data-dir".as_ref(), folder.path().join("data").as_os_str()])
        .envs([("WAYLAND_DISPLAY", "own"), ("WAYLAND_DEBUG", "1")])
        .stderr(File::create(&log).unwrap())
        .spawn();
    let mut game = Process(game.unwrap());

    // The compositor tells a window which screen it is on only once it has pixels there.
    let read = || fs::read_to_string(&log).unwrap();
    let is_shown = |log: String| {
        log.contains("set_app_id(\"cangua\")")
            && log.lines().any(|line| line.contains("wl_surface") && line.contains(".enter("))
    };
    eventually(|| is_shown(read()) || game.0.try_wait().unwrap().is_some());
    assert!(is_shown(read()) && game.0.try_wait().unwrap().is_none(), "{}", read());
}
