//! The objects and instruments that are heard, and the scale they play in.

use crate::voice::{Bend, Body, Hiss, Sound, Strike, Throat};

/// A china bowl. It is never quite round, so its modes come in pairs that beat.
pub const CHINA: Body = Body {
    modes: &[
        (1.0, 0.5, 0.42),
        (1.007, 0.35, 0.38),
        (2.52, 0.7, 0.26),
        (2.536, 0.5, 0.24),
        (4.58, 0.6, 0.14),
        (4.61, 0.4, 0.12),
        (7.03, 0.4, 0.07),
        (8.9, 0.2, 0.04),
    ],
    attack: 0.0004,
    scatter: 0.7,
};

/// A die, too small and dull to ring.
pub const DIE: Body = Body {
    modes: &[(1.0, 1.0, 0.014), (1.47, 0.8, 0.011), (2.1, 0.5, 0.008)],
    attack: 0.0004,
    scatter: 0.5,
};

/// Something hollow: a hoof, or the mõ, a wooden slit drum.
pub const HOLLOW: Body = Body {
    modes: &[
        (0.31, 0.3, 0.05),
        (1.0, 1.0, 0.085),
        (1.58, 0.45, 0.045),
        (2.41, 0.3, 0.028),
        (3.9, 0.18, 0.016),
    ],
    attack: 0.0008,
    scatter: 0.3,
};

/// A board, with the modes of a free bar.
pub const PLANK: Body = Body {
    modes: &[(1.0, 1.0, 0.14), (2.76, 0.8, 0.09), (5.4, 0.5, 0.05), (8.93, 0.3, 0.03)],
    attack: 0.0008,
    scatter: 0.5,
};

/// The trống, with the modes of a round skin. The upper ones carry it on a phone's speaker.
pub const DRUM: Body = Body {
    modes: &[
        (1.0, 1.0, 0.4),
        (1.59, 0.6, 0.25),
        (2.14, 0.5, 0.2),
        (2.65, 0.4, 0.14),
        (3.6, 0.35, 0.1),
        (5.4, 0.25, 0.06),
    ],
    attack: 0.002,
    scatter: 0.2,
};

/// A tube of the t'rưng, the bamboo xylophone.
pub const BAMBOO: Body = Body {
    modes: &[(1.0, 1.0, 0.45), (3.0, 0.3, 0.16), (5.2, 0.14, 0.05)],
    attack: 0.001,
    scatter: 0.1,
};

pub const BELL: Body = Body {
    modes: &[(1.0, 1.0, 1.1), (1.003, 0.4, 1.2), (2.76, 0.3, 0.5), (5.4, 0.1, 0.2)],
    attack: 0.001,
    scatter: 0.1,
};

/// The chiêng, a bossed gong.
pub const GONG: Body = Body {
    modes: &[
        (1.0, 1.0, 2.2),
        (1.012, 0.5, 2.0),
        (2.0, 0.7, 1.7),
        (2.97, 0.45, 1.3),
        (4.13, 0.3, 1.0),
        (5.6, 0.2, 0.7),
        (7.3, 0.1, 0.5),
    ],
    attack: 0.006,
    scatter: 0.1,
};

/// The đàn môi, a jaw harp.
pub const JAW_HARP: Body = Body {
    modes: &[
        (1.0, 0.6, 0.5),
        (2.0, 0.8, 0.5),
        (3.0, 1.0, 0.42),
        (4.0, 0.6, 0.3),
        (5.0, 0.3, 0.2),
        (7.0, 0.2, 0.15),
    ],
    attack: 0.004,
    scatter: 0.0,
};

/// The đàn tranh: a steel string, plucked near its end, whose stiffness stretches its harmonics.
pub const TRANH: Body = Body {
    modes: &[
        (1.0, 1.0, 3.0),
        (2.001, 0.62, 2.2),
        (3.003, 0.45, 1.5),
        (4.007, 0.26, 1.1),
        (5.014, 0.2, 0.8),
        (6.024, 0.1, 0.55),
        (8.056, 0.08, 0.3),
        (10.11, 0.05, 0.15),
    ],
    attack: 0.002,
    scatter: 0.15,
};

/// The đàn bầu, played in harmonics and so nearly pure.
pub const BAU: Body = Body {
    modes: &[(1.0, 1.2, 3.8), (2.0, 0.45, 3.0), (3.0, 0.2, 2.0), (4.0, 0.06, 1.0)],
    attack: 0.012,
    scatter: 0.1,
};

pub const HORSE: Throat = Throat {
    formants: &[
        (750.0, 350.0, 0.8),
        (1750.0, 450.0, 1.2),
        (2900.0, 550.0, 0.9),
        (4400.0, 700.0, 0.3),
    ],
    tilt: 0.6,
    rasp: 1.0,
};

pub const WHISTLE: Throat = Throat { formants: &[(1000.0, 3000.0, 1.0)], tilt: 3.2, rasp: 0.08 };

/// The kèn, the shawm of festivals.
pub const SHAWM: Throat =
    Throat { formants: &[(1100.0, 700.0, 1.0), (2800.0, 700.0, 0.7)], tilt: 0.7, rasp: 0.06 };

/// The hertz of a degree of the Bắc scale (hò, xự, xang, xê, cống), where 0 is the G above middle C.
pub fn scale(degree: i8) -> f32 {
    const SEMITONES: [f32; 5] = [0.0, 2.0, 5.0, 7.0, 9.0];
    let octave = f32::from(degree.div_euclid(5));
    392.0 * (octave + SEMITONES[degree.rem_euclid(5) as usize] / 12.0).exp2()
}

pub fn strike(body: &'static Body, hz: f32) -> Sound {
    bent(body, hz, Bend::None)
}

pub fn bent(body: &'static Body, hz: f32, bend: Bend) -> Sound {
    Sound::Strike(Strike { body, hz, bend })
}

/// Noise that starts at once and dies away.
pub fn puff(hz: f32, seconds: f32) -> Sound {
    Sound::Hiss(Hiss { hz: (hz, 0.6 * hz), attack: 0.002, seconds, flutter: 0.0 })
}
