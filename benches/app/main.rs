//! How light the app is: frames, start-up, memory and idling. It reads `/proc`, so it needs Linux.
//!
//! `cargo bench --bench app -- frames` runs one part.

#[path = "../../tests/support/mod.rs"]
mod support;

mod headless;
mod on_screen;

use std::time::Duration;

fn main() {
    if std::env::args().any(|argument| argument == on_screen::EMPTY_WINDOW) {
        return on_screen::show_empty_window();
    }
    // Growth comes before the other games, as memory that they have freed would hide it.
    let parts: [(&str, fn()); 7] = [
        ("start", on_screen::start_up),
        ("idle", on_screen::idling),
        ("growth", headless::growth),
        ("frames", headless::frames),
        ("statistics", || headless::statistics(1, 1000)),
        ("statistics", || headless::statistics(500, 500)),
        ("cups", headless::journey_and_cups),
    ];
    let named: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    for (name, run) in parts {
        if named.is_empty() || named.iter().any(|word| word == name) {
            run();
        }
    }
}

fn percentile(samples: &mut [Duration], percent: usize) -> f64 {
    samples.sort();
    samples[(samples.len() - 1) * percent / 100].as_secs_f64() * 1000.0
}

/// A number from a process's status, such as `VmRSS`, in the unit that Linux gives it.
fn status(process: &str, key: &str) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix(':')).unwrap();
    line.split_whitespace().next().unwrap().parse().unwrap()
}

fn megabytes(process: &str) -> f64 {
    status(process, "VmRSS") / 1024.0
}
