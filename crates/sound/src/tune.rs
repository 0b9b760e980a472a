//! The tune: a đàn tranh and a đàn bầu take turns over a sparse bass.

use crate::bus::Bus;
use crate::instruments::{BAU, TRANH, bent, scale, strike};
use crate::voice::Bend;

/// Seconds in a quaver, at 75 beats a minute.
const QUAVER: f32 = 0.4;
const BAR: f32 = 8.0 * QUAVER;
pub const PHRASE_SECONDS: f32 = 4.0 * BAR;
/// Seconds before the tune comes round again.
pub const TUNE_SECONDS: f32 = PHRASE_SECONDS * FORM.len() as f32;

/// Four bars.
struct Phrase {
    /// Each note's degree of the scale and its length in quavers.
    melody: &'static [(i8, u8)],
    /// Each bar's root.
    bass: [i8; 4],
}

#[rustfmt::skip]
mod phrases {
    use super::Phrase;

    pub const CALL: Phrase = Phrase {
        melody: &[(3, 2), (5, 1), (4, 1), (3, 2), (2, 2),  (3, 3), (2, 1), (1, 4),
                  (0, 2), (1, 1), (2, 1), (3, 2), (5, 2),  (4, 2), (3, 6)],
        bass: [-5, -7, -5, -7],
    };
    pub const ANSWER: Phrase = Phrase {
        melody: &[(3, 2), (5, 1), (4, 1), (3, 2), (2, 2),  (1, 3), (2, 1), (0, 4),
                  (-1, 2), (0, 1), (1, 1), (2, 2), (1, 2),  (0, 8)],
        bass: [-5, -4, -8, -5],
    };
    pub const HILL: Phrase = Phrase {
        melody: &[(5, 3), (6, 1), (5, 2), (4, 2),  (3, 2), (4, 2), (5, 4),
                  (4, 3), (3, 1), (2, 2), (3, 2),  (1, 8)],
        bass: [-8, -5, -4, -7],
    };
    pub const HOMEWARD: Phrase = Phrase {
        melody: &[(2, 4), (3, 2), (4, 2),  (3, 6), (1, 2),  (2, 2), (1, 2), (-1, 2), (-2, 2),  (0, 8)],
        bass: [-8, -7, -4, -5],
    };
    pub const RIVER: Phrase = Phrase {
        melody: &[(0, 6), (1, 2),  (2, 8),  (1, 4), (0, 2), (-1, 2),  (-2, 8)],
        bass: [-5, -8, -4, -7],
    };
    pub const TROT: Phrase = Phrase {
        melody: &[(0, 1), (2, 1), (3, 2), (3, 1), (2, 1), (3, 2),  (5, 2), (4, 1), (3, 1), (2, 4),
                  (1, 1), (2, 1), (4, 2), (4, 1), (3, 1), (2, 2),  (1, 2), (2, 2), (3, 4)],
        bass: [-5, -8, -4, -7],
    };
    /// The bass alone, so that the ear gets a rest.
    pub const BREATH: Phrase = Phrase { melody: &[], bass: [-5, -8, -7, -5] };
}
use phrases::{ANSWER, BREATH, CALL, HILL, HOMEWARD, RIVER, TROT};

#[derive(Clone, Copy, PartialEq)]
enum Lead {
    Tranh,
    Bau,
}

const FORM: [(Phrase, Lead); 14] = [
    (CALL, Lead::Tranh),
    (ANSWER, Lead::Tranh),
    (HILL, Lead::Bau),
    (HOMEWARD, Lead::Bau),
    (BREATH, Lead::Tranh),
    (TROT, Lead::Tranh),
    (HOMEWARD, Lead::Tranh),
    (RIVER, Lead::Bau),
    (CALL, Lead::Bau),
    (ANSWER, Lead::Bau),
    (HILL, Lead::Tranh),
    (TROT, Lead::Tranh),
    (ANSWER, Lead::Tranh),
    (BREATH, Lead::Bau),
];

/// Schedules the phrase with this number. The last one's strings ring on, so there is no seam.
pub fn perform(number: usize, bus: &mut Bus) {
    let (phrase, lead) = &FORM[number % FORM.len()];
    let mut at = 0.0;
    let mut before = 0;
    for &(degree, quavers) in phrase.melody {
        // A long note is pressed up, or let down, from its neighbour on the melody's side.
        let hz = scale(degree);
        let from = 12.0 * (scale(degree + i8::signum(before - degree)) / hz).log2();
        let sound = match (lead, quavers) {
            (Lead::Bau, 3..) => bent(&BAU, hz, Bend::Sing { from }),
            (Lead::Bau, _) => bent(&BAU, hz, Bend::Slide { from: 0.5 * from, seconds: 0.09 }),
            (Lead::Tranh, 4..) => bent(&TRANH, hz, Bend::Sing { from: from.min(0.0) }),
            (Lead::Tranh, _) => strike(&TRANH, hz),
        };
        let (late, touch) = (bus.between(0.0, 0.02), bus.between(0.8, 1.0));
        bus.add(at + late, 0.075 * touch, sound);
        at += f32::from(quavers) * QUAVER;
        before = degree;
    }
    for (bar, root) in phrase.bass.into_iter().enumerate() {
        // Three degrees above each root is its fifth, and five its octave.
        let figure: &[(f32, i8, f32)] = match bar % 2 {
            0 => &[(0.0, 0, 0.04), (3.0, 3, 0.022)],
            _ => &[(0.0, 0, 0.036), (3.0, 3, 0.022), (6.0, 5, 0.02)],
        };
        for &(quaver, above, gain) in figure {
            bus.add(bar as f32 * BAR + quaver * QUAVER, gain, strike(&TRANH, scale(root + above)));
        }
    }
    if *lead == Lead::Bau && FORM[(number + 1) % FORM.len()].1 == Lead::Tranh {
        // The tranh comes back with an á, a sweep down its strings.
        for (i, degree) in (4..10).rev().enumerate() {
            let at = PHRASE_SECONDS - 0.42 + 0.07 * i as f32;
            bus.add(at, 0.01 + 0.003 * i as f32, strike(&TRANH, scale(degree)));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_melody_fills_its_four_bars() {
        for (number, (phrase, _)) in FORM.iter().enumerate() {
            let quavers: u8 = phrase.melody.iter().map(|note| note.1).sum();
            assert!(quavers == 32 || phrase.melody.is_empty(), "phrase {number} has {quavers}");
        }
    }
}
