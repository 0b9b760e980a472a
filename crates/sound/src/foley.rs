//! What each effect is made of.

use crate::bus::Bus;
use crate::instruments::{
    BAMBOO, BAU, BELL, CHINA, DIE, DRUM, GONG, HOLLOW, HORSE, JAW_HARP, PLANK, SHAWM, TRANH,
    WHISTLE, bent, puff, scale, strike,
};
use crate::voice::{Bend, Cry, Hiss, Point, Sound, Throat};
use crate::{Effect, babble, gags};

/// The lowest note of a rice bowl.
const BOWL_HZ: f32 = 1175.0;

/// A squeal that breaks into a falling, ever deeper shake, and ends in a chuckle.
const WHINNY: &[Point] = &[
    Point(0.0, 560.0, 0.0, 0.0),
    Point(0.06, 980.0, 0.8, 0.05),
    Point(0.2, 1280.0, 1.0, 0.2),
    Point(0.4, 1120.0, 1.0, 0.65),
    Point(0.68, 780.0, 0.95, 0.95),
    Point(0.95, 500.0, 0.75, 1.0),
    Point(1.15, 300.0, 0.5, 1.0),
    Point(1.3, 210.0, 0.0, 1.0),
];
const NICKER: &[Point] = &[
    Point(0.0, 420.0, 0.0, 0.3),
    Point(0.07, 760.0, 1.0, 0.6),
    Point(0.26, 590.0, 0.9, 1.0),
    Point(0.48, 330.0, 0.0, 1.0),
];
const YELP: &[Point] =
    &[Point(0.0, 700.0, 0.0, 0.0), Point(0.07, 1450.0, 1.0, 0.2), Point(0.24, 1050.0, 0.0, 0.7)];
const GRUMBLE: &[Point] =
    &[Point(0.0, 260.0, 0.0, 0.0), Point(0.04, 240.0, 1.0, 0.3), Point(0.22, 150.0, 0.0, 0.8)];
const FALL: &[Point] = &[
    Point(0.0, 1500.0, 0.0, 0.1),
    Point(0.04, 1600.0, 1.0, 0.1),
    Point(0.5, 480.0, 0.8, 0.4),
    Point(0.55, 440.0, 0.0, 0.4),
];
const RISE: &[Point] = &[
    Point(0.0, 520.0, 0.0, 0.0),
    Point(0.06, 560.0, 0.8, 0.0),
    Point(0.42, 1568.0, 1.0, 0.15),
    Point(0.58, 1568.0, 0.0, 0.25),
];
// A shawm's notes are drawn at 1 Hz, to be multiplied by their pitch.
const TOOT: &[Point] = &[
    Point(0.0, 0.96, 0.0, 0.0),
    Point(0.025, 1.0, 1.0, 0.0),
    Point(0.11, 1.0, 0.8, 0.0),
    Point(0.16, 1.0, 0.0, 0.0),
];
const BLARE: &[Point] = &[
    Point(0.0, 0.9, 0.0, 0.0),
    Point(0.06, 1.0, 1.0, 0.0),
    Point(0.6, 1.0, 0.9, 0.12),
    Point(1.1, 1.0, 0.0, 0.14),
];

/// Schedules the sounds of an effect.
pub fn perform(effect: Effect, bus: &mut Bus) {
    match effect {
        Effect::Tap => bus.add(0.0, 0.2, strike(&HOLLOW, 1050.0)),
        Effect::Dice => dice(bus),
        Effect::DiceShort => bounce(0.042, 0.7, 4, |at, force| clink(bus, at, 0.8 * force)),
        Effect::Spill => spill(bus),
        Effect::Hoof => hoof(bus, 0.0),
        Effect::Launch => {
            for at in [0.0, 0.08, 0.19] {
                hoof(bus, at);
            }
            for (at, hz) in [(0.1, 330.0), (0.13, 480.0)] {
                bus.add(at, 0.14, strike(&PLANK, hz));
            }
            neigh(bus, 0.12, 0.17, NICKER);
        }
        Effect::Whinny => {
            neigh(bus, 0.0, 0.2, WHINNY);
            bus.add(0.0, 0.22, wind((2600.0, 1200.0), 0.15, 1.3));
            snort(bus, 1.28);
        }
        Effect::Kick => kick(bus),
        Effect::Tumble => {
            bus.add(0.0, 0.17, cry(&WHISTLE, FALL, 1.0));
        }
        Effect::Bump => {
            thud(bus, 0.0, 0.2, 170.0);
            bus.add(0.0, 0.2, bent(&HOLLOW, 390.0, Bend::Slide { from: 5.0, seconds: 0.06 }));
            neigh(bus, 0.1, 0.09, GRUMBLE);
            snort(bus, 0.27);
        }
        Effect::Climb(step) => climb(bus, step.clamp(1, 6) as i8),
        Effect::Fly => {
            bus.add(0.0, 0.14, cry(&WHISTLE, RISE, 1.0));
            bus.add(0.0, 0.8, wind((500.0, 3200.0), 0.3, 0.65));
        }
        Effect::Carrots => {
            for (i, degree) in [5, 7, 6, 8, 10].into_iter().enumerate() {
                let pop = Bend::Slide { from: -7.0, seconds: 0.03 };
                bus.add(0.07 * i as f32, 0.17, bent(&BAMBOO, scale(degree), pop));
            }
        }
        Effect::Collapse => collapse(bus),
        Effect::Badge => {
            for (i, degree) in [7, 9, 10, 12].into_iter().enumerate() {
                bus.add(0.085 * i as f32, 0.11, strike(&BELL, scale(degree)));
            }
        }
        Effect::Fanfare => fanfare(bus),
        Effect::Babble(manner) => babble::speak(manner, bus),
        Effect::WindUp => gags::wind_up(bus),
        Effect::Boing => gags::boing(bus),
        Effect::Twinkle => gags::twinkle(bus),
        Effect::Gulp => gags::gulp(bus),
        Effect::Toot => gags::toot(bus),
        Effect::Snore => gags::snore(bus),
        Effect::Ring => gags::ring(bus),
        Effect::Sneeze => gags::sneeze(bus),
        Effect::Crash => gags::crash(bus),
        Effect::Phew => gags::phew(bus),
        Effect::Firecrackers => gags::firecrackers(bus, 0.0),
    }
}

/// Gives the time and force of each landing: every bounce keeps a share of the speed before it.
fn bounce(mut gap: f32, keeps: f32, landings: u8, mut land: impl FnMut(f32, f32)) {
    let (mut at, mut force) = (0.0, 1.0);
    for _ in 0..landings {
        land(at, force);
        at += gap;
        gap *= keeps;
        force *= keeps;
    }
}

fn clink(bus: &mut Bus, at: f32, force: f32) {
    let corner = bus.between(2500.0, 3700.0);
    bus.add(at, 0.25 * force, strike(&CHINA, BOWL_HZ));
    bus.add(at, 0.19 * force, strike(&DIE, corner));
}

fn dice(bus: &mut Bus) {
    let gap = bus.between(0.095, 0.11);
    bounce(gap, 0.84, 13, |at, force| {
        // A cube lands on a corner, an edge or a face, so it keeps poor time.
        let at = at + bus.between(0.0, 0.025) * force;
        let force = force * bus.between(0.65, 1.0);
        clink(bus, at, force);
    });
}

fn spill(bus: &mut Bus) {
    clink(bus, 0.0, 0.9);
    clink(bus, 0.09, 1.1);
    bus.add(0.12, 0.08, cry(&WHISTLE, YELP, 1.2));
    bounce(0.13, 0.72, 7, |at, force| {
        let table = bus.between(400.0, 470.0);
        bus.add(0.36 + at, 0.2 * force, strike(&PLANK, table));
        bus.add(0.36 + at, 0.1 * force, strike(&DIE, 2800.0));
    });
}

fn hoof(bus: &mut Bus, at: f32) {
    let (hz, gain) = (bus.between(540.0, 760.0), bus.between(0.22, 0.29));
    // The heel lands just before the toe.
    bus.add(at, 0.45 * gain, strike(&HOLLOW, 1.3 * hz));
    bus.add(at + 0.016, gain, strike(&HOLLOW, hz));
    bus.add(at, 0.12, puff(2400.0, 0.03));
}

pub fn thud(bus: &mut Bus, at: f32, gain: f32, hz: f32) {
    bus.add(at, gain, bent(&DRUM, hz, Bend::Slide { from: 6.0, seconds: 0.05 }));
}

pub fn wind(hz: (f32, f32), attack: f32, seconds: f32) -> Sound {
    Sound::Hiss(Hiss { hz, attack, seconds, flutter: 0.0 })
}

pub fn cry(throat: &'static Throat, contour: &'static [Point], pitch: f32) -> Sound {
    Sound::Cry(Cry { throat, contour, pitch, shakes: (13.0, 8.5) })
}

fn neigh(bus: &mut Bus, at: f32, gain: f32, contour: &'static [Point]) {
    let pitch = bus.between(0.92, 1.08);
    bus.add(at, gain, cry(&HORSE, contour, pitch));
}

fn snort(bus: &mut Bus, at: f32) {
    let breath = Hiss { hz: (900.0, 450.0), attack: 0.03, seconds: 0.36, flutter: 31.0 };
    bus.add(at, 0.9, Sound::Hiss(breath));
}

fn kick(bus: &mut Bus) {
    bus.add(0.0, 0.9, wind((700.0, 2800.0), 0.05, 0.09));
    thud(bus, 0.05, 0.25, 120.0);
    bus.add(0.05, 0.7, puff(1900.0, 0.08));
    bus.add(0.05, 0.2, strike(&HOLLOW, 620.0));
    bus.add(0.09, 0.11, bent(&JAW_HARP, 210.0, Bend::Boing));
    neigh(bus, 0.16, 0.1, YELP);
}

/// Each step is one note higher, and the top one rings a bell.
fn climb(bus: &mut Bus, step: i8) {
    bus.add(0.0, 0.14, strike(&BAMBOO, scale(step)));
    bus.add(0.075, 0.22, strike(&BAMBOO, scale(step + 1)));
    bus.add(0.075, 0.05, strike(&TRANH, scale(step + 1)));
    if step == 6 {
        bus.add(0.18, 0.1, strike(&BELL, scale(12)));
    }
}

/// Boards crack, the horse falls, and the stable lands on it.
fn collapse(bus: &mut Bus) {
    for (at, hz) in [(0.0, 520.0), (0.09, 430.0), (0.14, 600.0), (0.17, 350.0)] {
        bus.add(at, 0.15, strike(&PLANK, hz));
        bus.add(at, 0.35, puff(2600.0, 0.05));
    }
    bus.add(0.16, 0.13, cry(&WHISTLE, FALL, 0.75));
    thud(bus, 0.7, 0.26, 85.0);
    bus.add(0.7, 1.3, puff(500.0, 0.8));
    bounce(0.11, 0.86, 9, |at, force| {
        let (late, hz) = (bus.between(0.0, 0.04), bus.between(220.0, 560.0));
        bus.add(0.72 + at + late, 0.16 * force, strike(&PLANK, hz));
    });
    bus.add(1.35, 0.13, bent(&BAU, scale(-4), Bend::Sing { from: 5.0 }));
}

/// A festival band: drum, shawm and gong, then firecrackers.
fn fanfare(bus: &mut Bus) {
    const PULSE: f32 = 0.15;
    const LAST_NOTE: f32 = 12.0 * PULSE;
    for pulse in [0.0, 1.0, 2.0, 5.0, 8.0, 10.0, 11.0, 12.0] {
        thud(bus, pulse * PULSE, 0.14, 131.0);
    }
    for (pulse, degree) in
        [(2.0, 0), (3.0, 2), (4.0, 3), (5.0, 5), (7.0, 4), (8.0, 5), (10.0, 6), (11.0, 5)]
    {
        bus.add(pulse * PULSE, 0.15, cry(&SHAWM, TOOT, scale(degree)));
        bus.add(pulse * PULSE, 0.04, strike(&TRANH, scale(degree)));
    }
    for (gain, degree) in [(0.14, 7), (0.06, 4)] {
        let pitch = scale(degree);
        let blare = Cry { throat: &SHAWM, contour: BLARE, pitch, shakes: (6.0, 6.0) };
        bus.add(LAST_NOTE, gain, Sound::Cry(blare));
    }
    bus.add(LAST_NOTE, 0.09, strike(&GONG, scale(-3)));
    gags::firecrackers(bus, LAST_NOTE + 0.25);
}
