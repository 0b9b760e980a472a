//! A whole horse on the track. These are fitted to a beat of any length, and so run from 0 to
//! [`STRIDE`].

use cangua_engine::Seat;

use super::gag::{Gag, at, horse, pose, prop};

pub const STRIDE: f32 = 1000.0;

/// Two squares of a run: a strut, a bounce, a sleepwalk and a tiptoe.
pub fn gait(seat: Seat) -> &'static Gag {
    &GAITS[seat.index()]
}

#[rustfmt::skip]
static GAITS: [Gag; 4] = [
    Gag::silent(&[horse(&[
        pose(0, "ready+red-stride-1+glad").turn(-4), pose(250, "ready+red-stride-2+glad").xy(0, 9).turn(-12),
        pose(500, "ready+red-stride-3+glad").turn(-4), pose(750, "ready+red-stride-4+glad").xy(0, 9).turn(-12),
        at(1000).turn(-4),
    ])]),
    Gag::silent(&[horse(&[
        pose(0, "ready+green-stride-1").squash(24), pose(140, "ready+green-stride-2").xy(0, 14).squash(-14).turn(-12).fall(),
        at(500).xy(0, 40).rise(), pose(860, "ready+green-stride-1").xy(0, 4).squash(-10).turn(12).fall(),
        at(1000).squash(24).rise(),
    ])]),
    Gag::silent(&[
        horse(&[
            pose(0, "ready+yellow-stride-1+asleep").xy(0, 8).turn(-36), pose(500, "ready+yellow-stride-2+asleep").xy(0, 12).turn(-26),
            at(1000).xy(0, 8).turn(-36),
        ]),
        prop("gags/zzz", 36, &[at(0).xy(-20, 88), at(1000).xy(-44, 104)]),
    ]),
    Gag::silent(&[horse(&[
        pose(0, "ready+blue-stride-1+worried").xy(0, 8).turn(-8).squash(-8), pose(250, "ready+blue-stride-2+worried").xy(4, 0).turn(8).squash(6),
        pose(500, "ready+blue-stride-3+worried").xy(0, 8).turn(-8).squash(-8), pose(750, "ready+blue-stride-4+worried").xy(4, 0).turn(8).squash(6),
        at(1000).xy(0, 8).turn(-8).squash(-8),
    ])]),
];

/// One bound, of a launch or a flight.
#[rustfmt::skip]
pub static LEAP: Gag = Gag::silent(&[horse(&[
    pose(0, "ready+cross").scale(60), at(220).xy(-8, 0).squash(26),
    pose(300, "hopping").xy(0, 24).turn(-24).squash(-18).fall(), at(620).xy(0, 60).rise(),
    at(1000).turn(20).squash(-10).fall(),
])]);

/// The gate that a launch bursts.
#[rustfmt::skip]
pub static GATE: Gag = Gag::silent(&[
    prop("props/burst", 90, &[at(240).xy(0, 36).scale(40), at(480).xy(0, 36).rise()]),
    prop("gags/gate", 56, &[at(0).xy(-17, 26), at(120).xy(-19, 27).turn(-6), at(240).xy(-17, 26), at(1000).xy(-84, 76).turn(-200).scale(60).rise()]),
    prop("gags/gate", 56, &[at(0).xy(17, 26), at(120).xy(19, 27).turn(6), at(240).xy(17, 26), at(1000).xy(84, 76).turn(200).scale(60).rise()]),
]);

/// It lands on its piece, and shrinks into it.
#[rustfmt::skip]
pub static HALT: Gag = Gag::silent(&[
    prop("props/dust", 40, &[at(0).xy(-24, 14).scale(50), at(1000).xy(-46, 22).rise()]),
    horse(&[pose(0, "ready").squash(6), at(400).squash(22).rise(), at(1000).xy(0, 14).scale(42).fall()]),
]);

/// It has run into another horse.
#[rustfmt::skip]
pub static REBOUND: Gag = Gag::silent(&[
    horse(&[pose(0, "blocked+straining").squash(-34), pose(240, "kicked").xy(0, 20).turn(-24).rise(), at(700).squash(16).fall(), at(1000).xy(0, 14).scale(42)]),
    prop("props/burst", 40, &[at(0).xy(40, 44).scale(60), at(300).xy(52, 50).rise()]),
]);
