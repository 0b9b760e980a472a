//! Long names made short enough for a plate. In Vietnamese the given name comes last.

use cangua_engine::{BySeat, Seat};

const MOST_CHARS: usize = 12;
/// These go with the given name: Bà Lan is never plain Lan.
const TITLES: [&str; 19] = [
    "cụ", "ông", "bà", "bác", "bố", "ba", "mẹ", "má", "cô", "chú", "dì", "dượng", "cậu", "mợ",
    "thím", "anh", "chị", "em", "bé",
];

/// The shortest form of each name that no other seat's reads like. If all else fails, a form has
/// its seat's `colour` after it.
pub fn shorten(names: &BySeat<String>, colour: impl Fn(Seat) -> String) -> BySeat<String> {
    let forms = BySeat::from_fn(|seat| forms(&names[seat]));
    let mut chosen = BySeat::from_fn(|seat| forms[seat][0].clone());
    for attempt in 1..=4 {
        let is_shared = BySeat::from_fn(|seat| {
            let own = chosen[seat].to_lowercase();
            chosen.iter().any(|(other, name)| other != seat && name.to_lowercase() == own)
        });
        for seat in Seat::ALL.into_iter().filter(|&seat| is_shared[seat]) {
            chosen[seat] = match forms[seat].get(attempt) {
                Some(form) => form.clone(),
                None if attempt < 3 => continue,
                None => format!("{} ({})", forms[seat][0], colour(seat)),
            };
        }
    }
    chosen
}

/// The given name alone, then with the family name's initial, then with the word before it.
fn forms(name: &str) -> Vec<String> {
    let words: Vec<_> = name.split(' ').collect();
    match words[..] {
        _ if name.chars().count() <= MOST_CHARS => vec![name.into()],
        [first, .., given] => {
            let (given, before) = (clipped(given), words[words.len() - 2]);
            let is_title = TITLES.contains(&first.to_lowercase().as_str());
            vec![
                if is_title { format!("{first} {given}") } else { given.clone() },
                format!("{}. {given}", first.chars().take(1).collect::<String>()),
                format!("{} {given}", clipped(before)),
            ]
        }
        _ => vec![clipped(name)],
    }
}

fn clipped(word: &str) -> String {
    match word.chars().count() {
        ..=MOST_CHARS => word.into(),
        _ => word.chars().take(MOST_CHARS - 2).chain(['…']).collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn short(names: [&str; 4]) -> [String; 4] {
        let names = BySeat::from_fn(|seat| names[seat.index()].to_owned());
        let short = shorten(&names, |seat| seat.to_string());
        Seat::ALL.map(|seat| short[seat].clone())
    }

    #[test]
    fn a_long_name_keeps_its_given_name_and_an_elders_title() {
        assert_eq!(
            short(["Nguyễn Thị Ánh", "Nguyễn Văn Bình", "Bà ngoại Trần Thị Lan", "Bé Na"]),
            ["Ánh", "Bình", "Bà Lan", "Bé Na"]
        );
    }

    #[test]
    fn two_at_one_table_never_read_alike() {
        assert_eq!(
            short(["Nguyễn Thị Ánh", "Trần Ngọc Ánh", "Nguyễn Ngọc Ánh", "Ánh"]),
            ["Thị Ánh", "T. Ánh", "Ngọc Ánh", "Ánh"]
        );
        assert_eq!(
            short(["Munch", "munch", "Wwwwwwwwwwwwww1", "Wwwwwwwwwwwwww2"]),
            ["Munch (red)", "munch (green)", "Wwwwwwwwww… (yellow)", "Wwwwwwwwww… (blue)"]
        );
    }
}
