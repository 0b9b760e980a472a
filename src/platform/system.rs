//! What every system with a clock and a random source of its own answers alike.

use chrono::{DateTime, Local};

/// Seconds since the Unix epoch.
pub fn now() -> i64 {
    Local::now().timestamp()
}

/// Seconds by which local time is ahead of UTC at `time`.
pub fn utc_offset(time: i64) -> i32 {
    let time = DateTime::from_timestamp(time, 0).unwrap_or_default();
    time.with_timezone(&Local).offset().local_minus_utc()
}

/// An unpredictable number.
pub fn entropy() -> u64 {
    getrandom::u64().expect("the system gives no random numbers")
}
