//! What any mascot does at home about something that has happened on the track.

use cangua_sound::Effect;

use super::gag::{Gag, at, horse, pose, prop};

pub static ALL: [&Gag; 10] = [
    &CHEERS,
    &LAUGHS,
    &FUMES,
    &SMIRKS,
    &IS_RELIEVED,
    &GASPS,
    &GARLAND,
    &FIRECRACKERS,
    &CARROTS,
    &FALLS,
];

#[rustfmt::skip]
pub static CHEERS: Gag = Gag::silent(&[horse(&[
    pose(0, "+glad"), at(110).squash(18).rise(), pose(170, "winning").xy(0, 6).squash(-12).fall(), at(330).xy(0, 16).rise(), at(490).squash(14).fall(),
    at(640).xy(0, 9).rise(), at(790).squash(8).fall(), at(950),
])]);

#[rustfmt::skip]
pub static LAUGHS: Gag = Gag::silent(&[horse(&[
    pose(0, "+full").squash(10), pose(160, "+laughing").turn(-16).squash(-6), at(290).turn(-8).squash(8), at(420).turn(-18).squash(-4), at(550).turn(-8).squash(8),
    at(680).turn(-18).squash(-4), at(840).turn(6).squash(10), at(1100),
])]);

#[rustfmt::skip]
pub static FUMES: Gag = Gag::silent(&[
    horse(&[
        pose(0, "+cross"), pose(140, "ready+cross").xy(0, 10).squash(-10).rise(), at(250).squash(18).fall(), at(380).xy(0, 10).squash(-10).rise(),
        pose(490, "blocked+cross").squash(18).fall(), at(640), at(1000),
    ]),
    prop("gags/anger", 24, &[at(240).xy(-26, 74).scale(40), at(340).xy(-28, 76).scale(120).rise(), at(490).xy(-28, 76), at(1000).xy(-28, 76)]),
]);

#[rustfmt::skip]
pub static SMIRKS: Gag = Gag::silent(&[
    horse(&[pose(0, "+sly"), at(200).xy(-3, 0).turn(-8), at(420).xy(3, 0).turn(5), at(640).xy(-3, 0).turn(-8), at(950)]),
    prop("gags/note", 20, &[at(160).xy(38, 50).scale(40), at(400).xy(40, 72).turn(14).rise(), at(950).xy(38, 86).turn(-14)]),
]);

#[rustfmt::skip]
pub static IS_RELIEVED: Gag = Gag { sounds: &[(420, Effect::Phew)], tracks: &[
    horse(&[pose(0, "+shocked").squash(10), at(100).xy(0, 8).squash(-14).rise(), at(400).xy(0, 6).squash(-12), pose(460, "+asleep"), at(760).squash(20).rise(), pose(1000, "+glad").squash(6), at(1200)]),
    prop("gags/sweat", 28, &[at(420).xy(-14, 66).scale(50), at(900).xy(-36, 80).rise()]),
]};

#[rustfmt::skip]
pub static GASPS: Gag = Gag::silent(&[
    horse(&[pose(0, "+worried").squash(12), pose(120, "+shocked").xy(-4, 8).turn(-10).squash(-12).rise(), at(320).xy(-6, 0).turn(-8).fall(), pose(900, "+crying").squash(10), at(1100), at(1300).squash(10), at(1600)]),
    prop("gags/alarm", 26, &[at(120).xy(-28, 72).scale(40), at(240).xy(-32, 82).turn(-14).rise(), at(900).xy(-32, 82).turn(-14)]),
]);

/// For a step up the stable. It is tossed on like a hoop.
#[rustfmt::skip]
pub static GARLAND: Gag = Gag { sounds: &[(380, Effect::Twinkle)], tracks: &[
    horse(&[pose(0, "ready+pleading").turn(-10), at(340).turn(-12).squash(-6), pose(400, "ready+garland+glad").squash(16).fall(), at(560).squash(-6), at(780).turn(-6), at(1000).turn(4), at(1300)]),
    prop("gags/garland", 56, &[at(0).xy(-30, 130).turn(-50), at(400).xy(8, 56).turn(10).fall()]),
]};

/// For the top step, and for the last horse home.
#[rustfmt::skip]
pub static FIRECRACKERS: Gag = Gag { sounds: &[(240, Effect::Firecrackers)], tracks: &[
    horse(&[
        pose(0, "ready+straining").xy(6, 0), at(240).xy(8, 0).squash(20), pose(320, "winning").xy(8, 8).squash(-12).fall(), at(480).xy(8, 18).rise(), at(640).xy(8, 0).squash(14).fall(),
        at(800).xy(8, 16).turn(-10).rise(), at(960).xy(8, 0).squash(14).fall(), at(1120).xy(6, 10).rise(), at(1280).squash(8).fall(), at(1600),
    ]),
    prop("gags/firecrackers", 66, &[at(0).xy(-34, 120), at(200).xy(-34, 62).rise(), at(480).xy(-37, 66).turn(10), at(760).xy(-31, 72).turn(-10), at(1040).xy(-36, 82).turn(10), at(1400).xy(-34, 120)]),
    prop("props/burst", 40, &[at(240).xy(-36, 30).scale(40), at(400).xy(-38, 30).rise()]),
    prop("props/burst", 40, &[at(520).xy(-24, 40).scale(40), at(680).xy(-22, 40).rise()]),
    prop("props/burst", 40, &[at(800).xy(-40, 48).scale(40), at(960).xy(-42, 50).rise()]),
    prop("props/blossom-peach", 16, &[at(400).xy(-30, 40), at(800).xy(10, 100).turn(100).rise(), at(1600).xy(40, 20).turn(300).fall()]),
    prop("props/blossom-apricot", 16, &[at(680).xy(-24, 44), at(1000).xy(-8, 104).turn(-100).rise(), at(1600).xy(-20, 30).turn(-300).fall()]),
]};

/// For thầu mạ.
#[rustfmt::skip]
pub static CARROTS: Gag = Gag { sounds: &[(1100, Effect::Gulp)], tracks: &[
    horse(&[pose(0, "ready+shocked").squash(10), pose(200, "winning").xy(0, 12).squash(-8).rise(), at(400).squash(12).fall(), pose(600, "ready+yawning").turn(-24), at(1060).turn(-28).squash(-6), pose(1120, "ready+full").squash(18).fall(), at(1300), at(1480).squash(8), at(1800)]),
    prop("props/carrot", 32, &[at(0).xy(-34, 130), at(500).xy(-38, 10).turn(140).fall(), at(1800).xy(-38, 10).turn(140)]),
    prop("props/carrot", 32, &[at(240).xy(40, 130), at(740).xy(38, 10).turn(-200).fall(), at(1800).xy(38, 10).turn(-200)]),
    prop("props/carrot", 32, &[at(420).xy(-10, 130), at(920).xy(-18, 8).turn(60).fall(), at(1800).xy(-18, 8).turn(60)]),
    prop("props/carrot", 32, &[at(620).xy(20, 130), at(1110).xy(22, 54).turn(-30).fall()]),
]};

/// For sập hầm.
#[rustfmt::skip]
pub static FALLS: Gag = Gag::silent(&[
    horse(&[
        pose(0, "ready+glad"), pose(200, "ready+worried").turn(12), pose(420, "hopping+shocked").xy(0, 10).squash(-20), pose(700, "kicked").xy(0, -4).turn(200).scale(16).fall(),
        pose(1300, "blocked+dizzy").scale(16).cut(), at(1520).squash(-8).rise(), at(1680).squash(8), at(2000),
    ]),
    prop("props/dust", 60, &[at(660).xy(0, 10).scale(30), at(900).xy(0, 22).rise(), at(1400).xy(0, 26).scale(90)]),
    prop("props/carrot", 32, &[at(700).xy(0, 20), at(1300).xy(70, 110).turn(300).rise()]),
]);
