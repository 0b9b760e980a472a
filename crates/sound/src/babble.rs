//! Talk with no words. Its syllables rise and fall as Vietnamese tones do.

use crate::Babble;
use crate::bus::Bus;
use crate::foley::cry;
use crate::voice::{Point, Throat};

// These are drawn at 1 Hz, to be multiplied by a voice's pitch.
const TONES: [&[Point]; 3] = [
    &[Point(0.0, 1.0, 0.0, 0.0), Point(0.03, 1.0, 1.0, 0.0), Point(0.12, 1.0, 0.0, 0.0)],
    &[Point(0.0, 0.95, 0.0, 0.0), Point(0.04, 1.0, 1.0, 0.0), Point(0.12, 1.4, 0.0, 0.0)],
    &[Point(0.0, 0.95, 0.0, 0.0), Point(0.03, 0.9, 1.0, 0.0), Point(0.14, 0.7, 0.0, 0.0)],
];
const FLOURISH: &[Point] =
    &[Point(0.0, 1.0, 0.0, 0.0), Point(0.1, 1.5, 1.0, 0.3), Point(0.36, 1.3, 0.0, 0.8)];
const YAWN: &[Point] =
    &[Point(0.0, 1.1, 0.0, 0.0), Point(0.14, 1.4, 1.0, 0.0), Point(0.55, 0.6, 0.0, 0.2)];

const fn vowel(formants: &'static [(f32, f32, f32)]) -> Throat {
    Throat { formants, tilt: 0.7, rasp: 0.25 }
}

/// A, o and i.
static VOWELS: [Throat; 3] = [
    vowel(&[(850.0, 260.0, 1.2), (1400.0, 300.0, 1.0)]),
    vowel(&[(480.0, 220.0, 1.4), (900.0, 260.0, 0.9)]),
    vowel(&[(420.0, 260.0, 1.0), (2500.0, 500.0, 1.3)]),
];

pub fn speak(manner: Babble, bus: &mut Bus) {
    let (hz, gap, syllables, vowels, last) = match manner {
        Babble::Swagger => (330.0, 0.13, 4, &VOWELS[..], FLOURISH),
        Babble::Munch => (175.0, 0.15, 5, &VOWELS[1..2], TONES[2]),
        Babble::Drawl => (260.0, 0.22, 2, &VOWELS[..2], YAWN),
        Babble::Squeak => (620.0, 0.075, 8, &VOWELS[2..], TONES[1]),
    };
    for syllable in 0..=syllables {
        let mut pick = |count: usize| (bus.between(0.0, count as f32) as usize).min(count - 1);
        let throat = &vowels[pick(vowels.len())];
        let contour = if syllable == syllables { last } else { TONES[pick(TONES.len())] };
        let pitch = hz * bus.between(0.88, 1.14);
        bus.add(gap * syllable as f32, 0.13, cry(throat, contour, pitch));
    }
}
