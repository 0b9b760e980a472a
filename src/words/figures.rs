//! Places, shares and dates.

pub fn rank(rank: u8) -> String {
    match rank {
        1 => tr!("First place"),
        2 => tr!("Second place"),
        3 => tr!("Third place"),
        _ => tr!("Fourth place"),
    }
}

/// A share from 0 to 1.
pub fn percent(share: f32) -> String {
    format!("{:.0}%", share * 100.0)
}

/// A share from 0 to 1, to a tenth of a percent.
pub fn fine_percent(share: f32) -> String {
    let tenths = (share * 1000.0).round() as u32;
    tr!("{whole}.{tenth}%", whole = tenths / 10, tenth = tenths % 10)
}

pub fn signed(number: i32) -> String {
    match number {
        0 => "0".into(),
        1.. => format!("+{number}"),
        _ => format!("−{}", number.unsigned_abs()),
    }
}

/// A moment, given in local seconds since 1970, as day, month, year and time.
pub fn date(local: i64) -> String {
    use chrono::{Datelike, Timelike};
    let time = chrono::DateTime::from_timestamp(local, 0).unwrap_or_default();
    tr!(
        "{year}-{month}-{day}, {time}",
        year = time.year(),
        month = format!("{:02}", time.month()),
        day = format!("{:02}", time.day()),
        time = format!("{:02}:{:02}", time.hour(), time.minute()),
    )
}
