//! What each mascot does when it is tapped.

use cangua_engine::Seat;
use cangua_sound::Effect;

use super::gag::{Gag, at, horse, pose, prop};

pub fn of(seat: Seat) -> &'static [Gag] {
    [RED, GREEN, YELLOW, BLUE][seat.index()]
}

#[rustfmt::skip]
static RED: &[Gag] = &[
    // The wig jumps off.
    Gag { sounds: &[(0, Effect::Boing)], tracks: &[
        horse(&[pose(0, "ready+straining").squash(14), pose(90, "ready+bald+shocked").squash(-8), at(300), pose(700, "ready+sheepish").squash(14).cut(), at(860), at(1300)]),
        prop("gags/wig", 48, &[at(90).xy(20, 84), at(380).xy(10, 104).turn(200).rise(), at(700).xy(20, 80).turn(360).fall()]),
    ]},
    // He blows a kiss.
    Gag { sounds: &[(200, Effect::Twinkle)], tracks: &[
        horse(&[pose(0, "ready+smug").squash(8), pose(160, "ready+asleep").xy(-6, 0).turn(-14), at(380).xy(4, 0).turn(8), pose(620, "ready+shades").turn(-6), at(1300)]),
        prop("gags/heart", 34, &[at(340).xy(34, 40).scale(20), at(700).xy(30, 74).turn(-12).rise(), at(1200).xy(22, 90).turn(12)]),
    ]},
];

#[rustfmt::skip]
static GREEN: &[Gag] = &[
    // He wobbles like a jelly.
    Gag { sounds: &[(0, Effect::Boing)], tracks: &[
        horse(&[pose(0, "+shocked").squash(26), pose(140, "+laughing").squash(-18), at(290).squash(20), at(440).squash(-12), at(590).squash(12), at(740).squash(-6), at(900).squash(4), at(1200)]),
    ]},
    Gag { sounds: &[(0, Effect::Toot)], tracks: &[
        prop("gags/gas", 46, &[at(580).xy(-26, 20).scale(20), at(760).xy(-34, 34).rise(), at(1400).xy(-34, 76).turn(-40)]),
        horse(&[pose(0, "+worried"), pose(220, "+straining").squash(8), at(560).squash(18), pose(620, "+shocked").xy(6, 12).squash(-12).fall(), pose(840, "+sheepish").xy(4, 0).squash(12).fall(), at(1000), at(1400)]),
    ]},
];

#[rustfmt::skip]
static YELLOW: &[Gag] = &[
    // She wakes, looks round, and goes back to sleep.
    Gag { sounds: &[(0, Effect::Boing), (900, Effect::Snore)], tracks: &[
        horse(&[
            pose(0, "+straining").squash(16), pose(80, "hopping+shocked").xy(0, 12).squash(-14).fall(), at(240).xy(0, 24).rise(), pose(420, "+worried").squash(14).fall(),
            at(560).mirrored(), pose(760, "+bored"), pose(1000, "+yawning").turn(-10), pose(1400, "+asleep").squash(6), at(1500),
        ]),
    ]},
    Gag { sounds: &[(0, Effect::Snore), (900, Effect::Boing)], tracks: &[
        horse(&[pose(0, "+asleep").squash(10), at(300).xy(-6, 0).squash(-6), at(880).xy(-14, 0).squash(12), pose(900, "+shocked").xy(-12, 6).turn(-12), pose(1200, "+bored").squash(8), at(1500)]),
        prop("gags/bubble", 46, &[at(0).xy(42, 32).scale(16), at(300).xy(38, 36).scale(50), at(880).xy(30, 44).scale(110)]),
    ]},
];

#[rustfmt::skip]
static BLUE: &[Gag] = &[
    // He jumps out of his skin, and hides.
    Gag { sounds: &[(0, Effect::Boing)], tracks: &[
        horse(&[
            pose(0, "+straining").squash(18), pose(70, "hopping+shocked").xy(0, 8).squash(-22).fall(), at(240).xy(0, 20).rise(), pose(460, "+straining").xy(0, -6).squash(30).scale(40).fall(),
            pose(800, "+worried").xy(0, -6).scale(40), at(1050).xy(0, -4).scale(66), at(1250).xy(0, -4).scale(66), at(1500),
        ]),
        prop("gags/alarm", 28, &[at(70).xy(-28, 76).scale(40), at(200).xy(-32, 86).turn(-14).rise(), at(520).xy(-32, 86).turn(-14)]),
    ]},
    // He gives up at once.
    Gag { sounds: &[(0, Effect::Phew)], tracks: &[
        horse(&[pose(0, "+shocked").squash(-12), pose(200, "+pleading").xy(-8, 0).squash(10), at(320).xy(-11, 0).squash(10), at(440).xy(-6, 0).squash(10), at(560).xy(-11, 0).squash(10), at(1000).xy(-8, 0).squash(10), at(1300)]),
        prop("gags/white-flag", 44, &[at(160).xy(34, 20).scale(40), at(360).xy(36, 44).turn(20), at(600).xy(32, 44).turn(-16), at(840).xy(36, 44).turn(20), at(1080).xy(32, 44).turn(-16), at(1300).xy(34, 20).scale(40)]),
    ]},
];
