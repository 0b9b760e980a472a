//! Places, shares and dates.

pub fn rank(rank: u8) -> String {
    match rank {
        1 => tr!("First place"),
        2 => tr!("Second place"),
        3 => tr!("Third place"),
        _ => tr!("Fourth place"),
    }
}

/// The marks of the help that went into a game.
pub fn help(hints: bool, undo: bool, computer: bool) -> impl Iterator<Item = String> {
    let marks = [
        hints.then(|| tr!("With hints")),
        undo.then(|| tr!("With undo")),
        computer.then(|| tr!("Partly played by the computer")),
    ];
    marks.into_iter().flatten()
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

/// A date, given in days since 1970.
pub fn day(day: i64) -> String {
    use chrono::Datelike;
    let date =
        chrono::DateTime::from_timestamp(day.saturating_mul(24 * 3600), 0).unwrap_or_default();
    let [month, day] = [date.month(), date.day()].map(|number| format!("{number:02}"));
    tr!("{year}-{month}-{day}", year = date.year(), month, day)
}

/// Shares of a whole as percentages that add up to 100: the largest remainders round up.
pub fn hundredths(shares: &[f32]) -> Vec<u32> {
    let whole: f32 = shares.iter().sum();
    let exact: Vec<_> = shares.iter().map(|share| 100.0 * share / whole).collect();
    let mut rounded: Vec<_> = exact.iter().map(|&share| share as u32).collect();
    let mut order: Vec<_> = (0..shares.len()).collect();
    order.sort_by(|&a, &b| exact[b].fract().total_cmp(&exact[a].fract()));
    let missing = 100_u32.saturating_sub(rounded.iter().sum());
    order.into_iter().take(missing as usize).for_each(|index| rounded[index] += 1);
    rounded
}

#[cfg(test)]
mod tests {
    #[test]
    fn percentages_add_up_where_plain_rounding_would_not() {
        assert_eq!(super::hundredths(&[0.334, 0.333, 0.333]), [34, 33, 33]);
        assert_eq!(super::hundredths(&[0.257, 0.256, 0.255, 0.232]), [26, 26, 25, 23]);
    }
}
