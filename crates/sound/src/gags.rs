//! What the gags' sounds are made of.

use crate::bus::Bus;
use crate::foley::{cry, thud, wind};
use crate::instruments::{
    BAMBOO, BELL, CHINA, HOLLOW, HORSE, JAW_HARP, SHAWM, WHISTLE, bent, puff, scale, strike,
};
use crate::voice::{Bend, Cry, Hiss, Point, Sound};

const RUMBLE: &[Point] =
    &[Point(0.0, 110.0, 0.0, 0.8), Point(0.1, 130.0, 1.0, 1.0), Point(0.34, 190.0, 0.0, 1.0)];
const RASPBERRY: &[Point] = &[
    Point(0.0, 150.0, 0.0, 1.0),
    Point(0.03, 140.0, 1.0, 1.0),
    Point(0.36, 95.0, 0.9, 1.0),
    Point(0.48, 210.0, 0.0, 0.6),
];
const GASP: &[Point] =
    &[Point(0.0, 480.0, 0.0, 0.0), Point(0.09, 600.0, 1.0, 0.1), Point(0.18, 760.0, 0.0, 0.2)];
const SIGH: &[Point] =
    &[Point(0.0, 1250.0, 0.0, 0.0), Point(0.08, 1500.0, 1.0, 0.0), Point(0.42, 720.0, 0.0, 0.1)];

pub fn wind_up(bus: &mut Bus) {
    for click in 0..6_u8 {
        let share = f32::from(click) / 6.0;
        bus.add(0.3 * share * (1.5 - 0.6 * share), 0.15, strike(&HOLLOW, 600.0 + 900.0 * share));
    }
}

pub fn boing(bus: &mut Bus) {
    let hz = bus.between(170.0, 230.0);
    thud(bus, 0.0, 0.2, 140.0);
    bus.add(0.02, 0.12, bent(&JAW_HARP, hz, Bend::Boing));
}

pub fn twinkle(bus: &mut Bus) {
    for (at, degree) in [(0.0, 10), (0.06, 12), (0.12, 14)] {
        bus.add(at, 0.08, strike(&BELL, scale(degree)));
    }
}

pub fn gulp(bus: &mut Bus) {
    for (at, hz, from) in [(0.0, 300.0, 7.0), (0.16, 420.0, -12.0)] {
        bus.add(at, 0.2, bent(&BAMBOO, hz, Bend::Slide { from, seconds: 0.07 }));
    }
}

pub fn toot(bus: &mut Bus) {
    bus.add(0.14, 0.08, cry(&HORSE, RUMBLE, 1.0));
    let shakes = (34.0, 20.0);
    bus.add(0.56, 0.14, Sound::Cry(Cry { throat: &SHAWM, contour: RASPBERRY, pitch: 1.0, shakes }));
}

pub fn snore(bus: &mut Bus) {
    let breath = Hiss { hz: (380.0, 620.0), attack: 0.2, seconds: 0.42, flutter: 24.0 };
    bus.add(0.0, 1.1, Sound::Hiss(breath));
    bus.add(0.42, 0.12, cry(&WHISTLE, SIGH, 1.0));
}

pub fn ring(bus: &mut Bus) {
    for stroke in 0..10_u8 {
        let bell = strike(&BELL, [1860.0, 2210.0][usize::from(stroke % 2)]);
        bus.add(0.045 * f32::from(stroke), 0.06, bell);
    }
}

pub fn sneeze(bus: &mut Bus) {
    bus.add(0.08, 0.09, cry(&HORSE, GASP, 1.0));
    bus.add(0.32, 0.12, cry(&HORSE, GASP, 1.25));
    bus.add(0.56, 0.8, wind((3400.0, 1500.0), 0.02, 0.3));
}

pub fn crash(bus: &mut Bus) {
    thud(bus, 0.0, 0.14, 190.0);
    bus.add(0.0, 0.16, strike(&CHINA, 640.0));
    bus.add(0.11, 0.08, strike(&CHINA, 700.0));
}

pub fn phew(bus: &mut Bus) {
    bus.add(0.0, 0.45, wind((1900.0, 800.0), 0.06, 0.5));
    bus.add(0.0, 0.11, cry(&WHISTLE, SIGH, 0.9));
}

pub fn firecrackers(bus: &mut Bus, start: f32) {
    for cracker in 0..12 {
        let at = start + 0.08 * cracker as f32 + bus.between(0.0, 0.06);
        let hz = bus.between(1400.0, 3000.0);
        bus.add(at, 0.5, puff(hz, 0.045));
    }
}
