//! What every system with a clock and a random source of its own answers alike.

use chrono::Local;

/// Seconds since the Unix epoch.
pub fn now() -> i64 {
    Local::now().timestamp()
}

/// Seconds by which local time is ahead of UTC.
pub fn utc_offset() -> i32 {
    Local::now().offset().local_minus_utc()
}

/// An unpredictable number.
pub fn entropy() -> u64 {
    getrandom::u64().expect("the system gives no random numbers")
}
