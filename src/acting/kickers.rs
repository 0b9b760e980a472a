//! How each horse kicks. The victim stands behind it, with its rump 45 away.

use cangua_engine::Seat;
use cangua_sound::Effect;

use super::gag::{Gag, at, horse, pose, prop};
use crate::table::{IMPACT, KICK_END, TAKE_OFF};

pub struct Kicker {
    pub gag: Gag,
    /// The same in words.
    pub told: fn() -> String,
}

/// Any number will do for `which`.
pub fn kicker(seat: Seat, which: usize) -> &'static Kicker {
    &of(seat)[which % of(seat).len()]
}

pub fn of(seat: Seat) -> &'static [Kicker] {
    [RED, GREEN, YELLOW, BLUE][seat.index()]
}

#[rustfmt::skip]
static RED: &[Kicker] = &[
    Kicker { told: || tr!("The kicker never takes his eyes off the mirror."), gag: Gag { sounds: &[(0, Effect::Twinkle)], tracks: &[
        horse(&[
            pose(0, "ready+smug"), at(240).turn(-8).squash(-5),
            pose(300, "ready+red-cocked+smug").xy(4, 0).turn(6), at(540).xy(14, 0).turn(16).squash(12).rise(),
            pose(IMPACT, "kicking+smug").xy(-8, 0).scale(112).fall(), at(TAKE_OFF).xy(-6, 0).scale(112),
            pose(960, "ready+glad").squash(14).fall(), at(1120).turn(-12).squash(-8).rise(), at(KICK_END).turn(-6),
        ]),
        prop("gags/mirror", 48, &[at(0).xy(56, 40).scale(40), at(160).xy(56, 58).turn(12).rise(), at(540).xy(66, 50).turn(20), at(IMPACT).xy(58, 42).turn(12), at(TAKE_OFF).xy(58, 42).turn(12), at(1120).xy(54, 66).turn(-6), at(KICK_END).xy(54, 64)]),
        prop("gags/heart", 22, &[at(1000).xy(44, 76).scale(30), at(1160).xy(44, 98).rise(), at(KICK_END).xy(46, 106)]),
    ]}},
    Kicker { told: || tr!("The kicker pirouettes, and bows under falling blossom."), gag: Gag { sounds: &[(0, Effect::WindUp)], tracks: &[
        horse(&[
            pose(0, "ready+glad"), at(120).squash(20).rise(),
            pose(170, "winning+glad").xy(0, 14).squash(-16).fall(), at(250).xy(0, 26).squash(-30).mirrored(), at(330).xy(0, 32).squash(-10),
            at(410).xy(0, 28).squash(-30).mirrored(), at(480).xy(6, 16).squash(-10), pose(550, "ready+red-cocked+sly").xy(12, 0).squash(18).fall(),
            pose(IMPACT, "kicking").xy(-8, 0).scale(112).fall(), at(TAKE_OFF).xy(-6, 0).scale(112),
            pose(940, "ready+glad").turn(-10).squash(-6), pose(1100, "blocked+glad").turn(16).squash(8), at(KICK_END).turn(18).squash(8),
        ]),
        prop("gags/note", 22, &[at(140).xy(40, 70).scale(40), at(540).xy(54, 104).turn(20).rise()]),
        prop("props/blossom-peach", 18, &[at(900).xy(-10, 120), at(KICK_END).xy(-24, 62).turn(120)]),
        prop("props/blossom-apricot", 18, &[at(960).xy(40, 124), at(KICK_END).xy(52, 72).turn(-120)]),
    ]}},
    Kicker { told: || tr!("The kicker puts his sunglasses on first."), gag: Gag { sounds: &[(0, Effect::Twinkle)], tracks: &[
        horse(&[
            pose(0, "ready+pleading").turn(-10), pose(260, "ready+shades").cut(), at(320).squash(10).rise(),
            pose(400, "ready+red-cocked+shades").xy(6, 0).turn(8), at(550).xy(14, 0).turn(16).squash(12),
            pose(IMPACT, "kicking+shades").xy(-8, 0).scale(112).fall(), at(TAKE_OFF).xy(-6, 0).scale(112),
            pose(960, "ready+red-stride-2+shades").xy(4, 6).turn(-12), pose(1110, "ready+red-stride-3+shades").xy(10, 0).turn(-4),
            pose(1260, "ready+red-stride-4+shades").xy(16, 6).turn(-12), at(KICK_END).xy(22, 0).turn(-4),
        ]),
        prop("gags/shades", 30, &[at(0).xy(14, 140).turn(-30), at(260).xy(17, 60).fall()]),
        prop("gags/sparkle", 26, &[at(270).xy(32, 66).scale(20), at(380).xy(34, 68).turn(45).rise(), at(480).xy(40, 64).scale(20)]),
    ]}},
];

#[rustfmt::skip]
static GREEN: &[Kicker] = &[
    Kicker { told: || tr!("The kicker breathes in, and bumps it with his belly."), gag: Gag { sounds: &[(0, Effect::WindUp)], tracks: &[
        horse(&[
            pose(0, "ready+sly"), pose(140, "ready+cross").xy(6, 0).mirrored(),
            pose(240, "ready+green-stride-2+full").xy(14, 0).turn(16).mirrored(), at(520).xy(34, 4).turn(44).scale(128).mirrored().rise(),
            pose(IMPACT, "ready+green-stride-2+straining").xy(6, 4).turn(76).scale(128).mirrored().fall(), at(TAKE_OFF).xy(8, 4).turn(76).scale(128).mirrored(),
            pose(960, "waiting").xy(14, 0).squash(26).mirrored(), at(1090).xy(14, 0).squash(-14).mirrored(),
            at(1230).xy(14, 0).squash(12).mirrored(), at(KICK_END).xy(14, 0).mirrored(),
        ]),
    ]}},
    Kicker { told: || tr!("A chilli makes a rocket of the kicker."), gag: Gag { sounds: &[(0, Effect::Gulp)], tracks: &[
        horse(&[
            pose(0, "ready+yawning").turn(-14), pose(220, "ready+full").squash(10), at(360),
            pose(380, "ready+shocked").squash(-16).cut(), at(430).xy(4, 0).squash(-18), at(480).xy(12, 0).squash(-20), at(530).xy(16, 2).squash(-20),
            pose(IMPACT, "hopping+shocked").xy(-12, 8).squash(10).fall(), at(TAKE_OFF).xy(-10, 8).squash(10),
            pose(1000, "blocked+dizzy").xy(-20, 0).squash(18).fall(), at(1140).xy(-20, 0).squash(-4), at(KICK_END).xy(-20, 0),
        ]),
        prop("gags/chilli", 40, &[at(0).xy(56, 96).turn(-40), at(90).xy(48, 90).turn(0), at(220).xy(32, 40).turn(60).scale(50).fall()]),
        prop("gags/flame", 64, &[at(500).xy(58, 38).scale(30), at(IMPACT).xy(52, 42).rise(), at(710).xy(56, 42).scale(112), at(TAKE_OFF).xy(54, 42), at(960).xy(26, 34).scale(20)]),
        prop("props/dust", 26, &[at(1020).xy(16, 34).scale(40), at(KICK_END).xy(28, 74).rise()]),
    ]}},
    Kicker { told: || tr!("The kicker has had one sweet potato too many."), gag: Gag { sounds: &[(0, Effect::Toot)], tracks: &[
        prop("gags/gas", 76, &[at(560).xy(-28, 34).scale(20), at(IMPACT).xy(-48, 36).rise(), at(TAKE_OFF).xy(-54, 38).scale(116), at(KICK_END).xy(-70, 66).scale(70).turn(-40)]),
        horse(&[
            pose(0, "ready+yawning").turn(-12), pose(180, "ready+full").squash(10), pose(300, "ready+worried").scale(108),
            pose(420, "ready+straining").turn(10).scale(118), at(480).xy(-2, 0).turn(14).scale(124), at(550).xy(2, 0).turn(16).scale(128),
            pose(IMPACT, "ready+shocked").xy(16, 12).turn(24).squash(8).fall(), at(TAKE_OFF).xy(18, 12).turn(24).squash(8),
            pose(960, "ready+sheepish").xy(20, 0).squash(16).fall(), at(1100).xy(20, 0).squash(-4), at(KICK_END).xy(20, 0),
        ]),
        prop("gags/sweet-potato", 38, &[at(0).xy(58, 84), at(70).xy(52, 80).turn(30), at(180).xy(32, 38).turn(90).scale(50).fall()]),
    ]}},
];

#[rustfmt::skip]
static YELLOW: &[Kicker] = &[
    Kicker { told: || tr!("The kicker is only stretching."), gag: Gag { sounds: &[(0, Effect::Snore)], tracks: &[
        horse(&[
            pose(0, "waiting"), pose(160, "ready+bored").squash(12), pose(260, "ready+yawning").turn(-10), at(440).xy(4, 4).turn(-22).squash(-16).rise(),
            pose(540, "ready+yellow-cocked+yawning").xy(12, 0).turn(10).squash(12),
            pose(IMPACT, "kicking").xy(-6, 0).squash(14).fall(), at(TAKE_OFF).xy(-4, 0).squash(16),
            at(920).xy(0, 8).rise(), pose(1040, "waiting").squash(26).fall(), at(1180).squash(-4), at(KICK_END),
        ]),
        prop("gags/zzz", 30, &[at(1100).xy(30, 60).scale(40), at(KICK_END).xy(42, 82).rise()]),
    ]}},
    Kicker { told: || tr!("An alarm clock wakes the kicker with a start."), gag: Gag { sounds: &[(0, Effect::Ring)], tracks: &[
        horse(&[
            pose(0, "waiting"), at(260).squash(10), pose(300, "hopping+shocked").xy(0, 16).squash(-22).fall(), at(440).xy(4, 34).squash(-8).rise(),
            pose(550, "ready+yellow-cocked+shocked").xy(10, 0).turn(12).squash(16).fall(),
            pose(IMPACT, "kicking+shocked").xy(-8, 0).scale(110).fall(), at(TAKE_OFF).xy(-6, 0).scale(110),
            pose(930, "ready+bored").xy(8, 14).turn(-10).rise(), pose(1060, "waiting").xy(24, 0).squash(24).fall(), at(1200).xy(24, 0), at(KICK_END).xy(24, 0),
        ]),
        prop("gags/clock", 38, &[
            at(0).xy(60, 20), at(60).xy(58, 28).turn(-20), at(120).xy(62, 22).turn(20), at(180).xy(58, 32).turn(-20), at(240).xy(62, 24).turn(20),
            at(340).xy(58, 32).turn(-20), at(440).xy(62, 20).turn(20), at(IMPACT).xy(60, 18), at(1020).xy(60, 18), at(1070).xy(64, 5).squash(70), at(KICK_END).xy(64, 5).squash(70),
        ]),
    ]}},
    Kicker { told: || tr!("The bubble on the kicker's nose bursts."), gag: Gag { sounds: &[(0, Effect::Snore)], tracks: &[
        horse(&[
            pose(0, "ready+asleep").xy(16, 0).mirrored(), at(180).xy(16, 0).squash(8).mirrored(), at(300).xy(18, 0).squash(-6).mirrored(), at(560).xy(24, 0).squash(14).mirrored(),
            pose(IMPACT, "ready+shocked").xy(28, 6).turn(14).mirrored().fall(), at(TAKE_OFF).xy(30, 6).turn(14).mirrored(),
            pose(960, "ready+bored").xy(32, 0).squash(12).mirrored().fall(), pose(1160, "waiting").xy(30, 0).squash(14).mirrored(), at(KICK_END).xy(30, 0).mirrored(),
        ]),
        prop("gags/bubble", 64, &[at(0).xy(-30, 32).scale(16), at(180).xy(-40, 32).scale(52), at(300).xy(-32, 34).scale(36), at(560).xy(-52, 38).scale(116), at(IMPACT).xy(-52, 38).scale(124)]),
        prop("gags/sweat", 30, &[at(IMPACT).xy(-34, 62).mirrored(), at(1000).xy(-10, 92).mirrored().rise()]),
    ]}},
];

#[rustfmt::skip]
static BLUE: &[Kicker] = &[
    Kicker { told: || tr!("A spider startles the kicker."), gag: Gag { sounds: &[(0, Effect::WindUp)], tracks: &[
        horse(&[
            pose(0, "ready"), pose(240, "ready+worried").squash(8), pose(320, "ready+shocked").xy(-4, 10).turn(-14).squash(-26).fall(), at(450).xy(-2, 24).turn(-18).squash(-14).rise(),
            pose(550, "ready+blue-cocked+straining").xy(10, 0).turn(14).squash(16).fall(),
            pose(IMPACT, "kicking").xy(-8, 0).scale(118).fall(), at(TAKE_OFF).xy(-6, 0).scale(118),
            pose(960, "waiting").xy(-10, 0).squash(14).fall(), at(1060).xy(-13, 0), at(1140).xy(-8, 0), at(1220).xy(-13, 0), at(1300).xy(-8, 0), at(KICK_END).xy(-10, 0),
        ]),
        prop("gags/spider", 40, &[at(0).xy(56, 140), at(200).xy(56, 62).fall(), at(300).xy(56, 74).rise(), at(IMPACT).xy(58, 72).turn(8), at(1100).xy(54, 70).turn(-10), at(KICK_END).xy(52, 68).turn(10)]),
    ]}},
    Kicker { told: || tr!("The kicker cannot hold in a sneeze."), gag: Gag { sounds: &[(0, Effect::Sneeze)], tracks: &[
        horse(&[
            pose(0, "ready+worried").xy(14, 0).mirrored(), pose(120, "ready+yawning").xy(16, 0).turn(10).squash(-8).mirrored(), at(240).xy(14, 0).turn(4).mirrored(),
            at(520).xy(24, 4).turn(28).squash(-20).mirrored(),
            pose(IMPACT, "blocked+straining").xy(10, 0).turn(-14).squash(14).mirrored().fall(), at(TAKE_OFF).xy(12, 0).turn(-14).squash(14).mirrored(),
            pose(900, "kicked").xy(28, 22).turn(120).mirrored().rise(), pose(1100, "waiting+sheepish").xy(40, 0).turn(360).squash(18).mirrored().fall(), at(1240).xy(40, 0).turn(360).mirrored(),
        ]),
        prop("gags/sneeze", 62, &[at(570).xy(-24, 40).scale(30).mirrored(), at(IMPACT).xy(-48, 34).mirrored().rise(), at(TAKE_OFF).xy(-52, 34).scale(110).mirrored(), at(1040).xy(-84, 44).scale(50).mirrored()]),
    ]}},
    Kicker { told: || tr!("The kicker slips on a banana skin."), gag: Gag { sounds: &[(0, Effect::WindUp)], tracks: &[
        horse(&[
            pose(0, "ready+blue-stride-1+worried").xy(-6, 4), pose(130, "ready+blue-stride-2+worried").xy(4, 0), pose(260, "ready+blue-stride-3+worried").xy(14, 4),
            pose(340, "hopping+shocked").xy(18, 10).turn(-40).fall(), at(500).xy(10, 32).turn(-220).rise(),
            pose(IMPACT, "kicking+shocked").xy(-8, 4).turn(-360).scale(118).fall(), at(TAKE_OFF).xy(-6, 4).turn(-360).scale(118),
            pose(960, "waiting+sheepish").turn(-360).squash(20).fall(), at(1100).turn(-360),
        ]),
        prop("gags/banana", 32, &[at(0).xy(32, 10), at(320).xy(32, 10), at(IMPACT).xy(56, 110).turn(200).rise(), at(TAKE_OFF).xy(46, 124).turn(300), at(1100).xy(6, 96).turn(360).fall(), at(KICK_END).xy(6, 96).turn(360)]),
        prop("gags/white-flag", 42, &[at(1060).xy(46, 30).scale(40), at(1180).xy(50, 48).turn(24), at(1290).xy(46, 48).turn(-10), at(KICK_END).xy(50, 48).turn(24)]),
    ]}},
];
