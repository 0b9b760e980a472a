//! How each horse takes a kick. It is hit from behind, and flies forward to its paddock.

use cangua_engine::Seat;
use cangua_sound::Effect;

use super::gag::{Gag, at, carried, horse, pose, prop};
use crate::table::{IMPACT, KICK_END, TAKE_OFF};

pub struct Victim {
    /// From the wind-up to the end of the flight. Whoever draws it adds the way home.
    pub flight: Gag,
    /// What its mascot does next, while the game goes on.
    pub landing: Gag,
    /// The same in words.
    pub told: fn() -> String,
}

/// Any number will do for `which`.
pub fn victim(seat: Seat, which: usize) -> &'static Victim {
    &of(seat)[which % of(seat).len()]
}

pub fn of(seat: Seat) -> &'static [Victim] {
    [RED, GREEN, YELLOW, BLUE][seat.index()]
}

#[rustfmt::skip]
static RED: &[Victim] = &[
    Victim {
        told: || tr!("It flies home, and its wig stays behind."),
        flight: Gag::silent(&[
            horse(&[
                pose(0, "ready+glad"), at(380).turn(-6), pose(420, "ready+worried").squash(6),
                pose(IMPACT, "hopping+bald+shocked").xy(8, 8).turn(12).squash(-14).cut(), at(TAKE_OFF).xy(10, 8).turn(14).squash(-14),
                pose(900, "kicked+bald+shocked").turn(60).fall(), at(KICK_END).turn(360).rise(),
            ]),
            prop("gags/wig", 48, &[at(IMPACT).xy(22, 100), at(TAKE_OFF).xy(18, 108).turn(-12).rise(), at(1060).xy(14, 104).turn(14), at(KICK_END).xy(20, 70).turn(-20).fall()]),
        ]),
        landing: Gag { sounds: &[(0, Effect::Boing), (1500, Effect::Twinkle)], tracks: &[
            horse(&[
                pose(0, "ready+bald+dizzy").squash(36), at(160).squash(-12).rise(), at(300), pose(480, "ready+bald+shocked").squash(-14).cut(), at(620),
                pose(800, "ready+bald+crying").turn(-8), at(1000).turn(-8).squash(6), at(1200).turn(-8), pose(1400, "ready+shocked").squash(16).cut(), pose(1560, "ready+smug").squash(-6), at(1700), at(2100),
            ]),
            prop("gags/wig", 48, &[at(600).xy(-20, 140).turn(-20), at(900).xy(30, 116).turn(20), at(1180).xy(0, 100).turn(-20), at(1400).xy(20, 80).fall()]),
        ]},
    },
    Victim {
        told: || tr!("It poses all the way home, and lands flat as a pancake."),
        flight: Gag::silent(&[
            horse(&[
                pose(0, "waiting"), at(420).turn(-4),
                pose(IMPACT, "hopping+shocked").xy(8, 8).turn(12).squash(-14).cut(), at(TAKE_OFF).xy(10, 8).turn(14).squash(-14),
                pose(920, "hopping+shades").turn(-24).squash(10), at(1200).turn(-8), pose(1260, "hopping+shocked").turn(10), at(KICK_END).turn(50).squash(-14),
            ]),
            carried("gags/sparkle", 26, &[at(940).xy(40, 80).scale(30), at(1080).xy(44, 84).turn(45), at(1220).xy(40, 80).scale(30)]),
            prop("gags/mirror", 32, &[at(IMPACT).xy(40, 62), at(TAKE_OFF).xy(44, 84).turn(30).rise(), at(1200).xy(48, 12).turn(270).fall(), at(KICK_END).xy(48, 10).turn(270)]),
        ]),
        landing: Gag { sounds: &[(0, Effect::Bump), (1000, Effect::Boing)], tracks: &[
            horse(&[
                pose(0, "hopping+dizzy").squash(20), at(80).squash(76).rise(), at(700).squash(74), pose(760, "ready+straining").squash(66), at(1000).squash(56),
                pose(1080, "winning").xy(0, 10).squash(-26).fall(), at(1220).xy(0, 16).rise(), at(1380).squash(14).fall(), at(1520), at(1900),
            ]),
            prop("gags/stars", 48, &[at(100).xy(16, 36), at(400).xy(20, 38).mirrored(), at(700).xy(16, 36), at(980).xy(20, 44).mirrored()]),
        ]},
    },
    Victim {
        told: || tr!("It lands under a flowerpot, and likes its new hat."),
        flight: Gag::silent(&[
            horse(&[
                pose(0, "ready+asleep").turn(6), at(300).turn(10).squash(-4), pose(420, "ready+glad").turn(-4),
                pose(IMPACT, "kicked+shocked").xy(8, 8).turn(20).squash(-14).cut(), at(TAKE_OFF).xy(10, 8).turn(22).squash(-14),
                pose(900, "kicked").turn(-60).fall(), at(KICK_END).turn(-720).rise(),
            ]),
            carried("gags/flowerpot", 42, &[at(0).xy(52, 22), at(IMPACT).xy(52, 22), at(TAKE_OFF).xy(56, 50).turn(20).rise(), at(KICK_END).xy(16, 130).turn(180)]),
        ]),
        landing: Gag { sounds: &[(0, Effect::Boing), (520, Effect::Crash), (1400, Effect::Twinkle)], tracks: &[
            horse(&[
                pose(0, "ready+straining").squash(34), at(160).squash(-10).rise(), pose(280, "ready+smug"),
                pose(520, "ready+flowerpot+dizzy").squash(34).cut(), at(680).squash(-6).rise(), at(860).turn(8), at(1080).turn(-8), at(1260),
                pose(1400, "waiting+flowerpot").squash(6).cut(), at(1540).turn(-6), at(2100).turn(-6),
            ]),
            prop("gags/flowerpot", 42, &[at(200).xy(14, 150).turn(120), at(520).xy(14, 84).turn(180).fall()]),
        ]},
    },
];

#[rustfmt::skip]
static GREEN: &[Victim] = &[
    Victim {
        told: || tr!("It loses its bánh chưng in the air, and catches it in its mouth."),
        flight: Gag::silent(&[
            horse(&[
                pose(0, "waiting"), at(200).squash(6), at(400).turn(-6),
                pose(IMPACT, "hopping+shocked").xy(8, 8).turn(10).squash(-16).cut(), at(TAKE_OFF).xy(10, 8).turn(12).squash(-16),
                pose(920, "hopping+pleading").turn(-20).squash(12), at(1100).turn(-30), at(1250).turn(-12), at(KICK_END).turn(-24),
            ]),
            carried("gags/banh-chung", 32, &[at(IMPACT).xy(52, 56), at(TAKE_OFF).xy(58, 76).turn(30).rise(), at(1150).xy(58, 84).turn(200), at(KICK_END).xy(40, 130).turn(360)]),
        ]),
        landing: Gag { sounds: &[(0, Effect::Boing), (880, Effect::Gulp)], tracks: &[
            horse(&[
                pose(0, "ready+straining").squash(38), pose(180, "ready+pleading").squash(-12).turn(-10).rise(), at(360).xy(-10, 0).turn(-16), pose(560, "ready+yawning").xy(6, 0).turn(-24), at(860).xy(0, 6).turn(-30).squash(-10),
                pose(900, "ready+full").squash(22).fall(), at(1080).squash(-4), at(1240).squash(10), at(1400).squash(-2), at(1560).squash(10), at(1900),
            ]),
            prop("gags/banh-chung", 32, &[at(200).xy(36, 140), at(560).xy(30, 104).turn(120), at(890).xy(22, 52).turn(270).fall()]),
            prop("gags/heart", 22, &[at(1100).xy(32, 70).scale(30), at(1400).xy(34, 88).rise(), at(1900).xy(36, 92)]),
        ]},
    },
    Victim {
        told: || tr!("It rolls home, and bounces like a ball."),
        flight: Gag::silent(&[
            horse(&[
                pose(0, "ready"), pose(160, "ready+full").squash(6), at(300), at(440).squash(6),
                pose(IMPACT, "ready+green-stride-1+shocked").xy(10, 0).squash(-34).cut(), at(TAKE_OFF).xy(12, 0).squash(-38),
                pose(880, "ready+green-stride-1+straining").squash(20).turn(40).fall(), at(KICK_END).turn(1080),
            ]),
            prop("props/carrot", 28, &[at(IMPACT).xy(46, 44), at(TAKE_OFF).xy(52, 66).turn(60).rise(), at(1200).xy(50, 8).turn(400).fall(), at(KICK_END).xy(50, 8).turn(400)]),
        ]),
        landing: Gag { sounds: &[(0, Effect::Boing), (560, Effect::Boing), (980, Effect::Boing)], tracks: &[
            horse(&[
                pose(0, "ready+green-stride-1+straining").squash(46), at(70).xy(0, 8).squash(-16).fall(), at(280).xy(-6, 26).turn(180).rise(), at(500).xy(-4, 0).turn(360).squash(-12).fall(),
                at(560).turn(360).squash(38).rise(), pose(760, "ready+green-stride-2+laughing").xy(4, 22).turn(360).squash(-8).rise(), at(930).turn(360).fall(),
                pose(980, "ready+dizzy").turn(360).squash(26).rise(), at(1120).xy(0, 8).turn(360).rise(), at(1260).turn(360).squash(14).fall(), at(1440).turn(366), at(1660).turn(354), at(1900).turn(360),
            ]),
            prop("gags/stars", 48, &[at(1100).xy(10, 86), at(1400).xy(14, 84).mirrored(), at(1650).xy(8, 86), at(1900).xy(12, 84)]),
        ]},
    },
    Victim {
        told: || tr!("Its noodles land on its head, and it eats them anyway."),
        flight: Gag::silent(&[
            horse(&[
                pose(0, "ready+glad").turn(4), pose(240, "blocked+yawning").turn(8), at(520).turn(14).squash(6),
                pose(IMPACT, "kicked+shocked").xy(8, 8).turn(24).squash(-14).cut(), at(TAKE_OFF).xy(10, 8).turn(26).squash(-14),
                pose(900, "kicked").turn(70).fall(), at(KICK_END).turn(360).rise(),
            ]),
            carried("gags/noodle-bowl", 42, &[at(0).xy(52, 18), at(IMPACT).xy(52, 18), at(TAKE_OFF).xy(62, 44).turn(-20).rise(), at(KICK_END).xy(14, 130).turn(-180)]),
        ]),
        landing: Gag { sounds: &[(0, Effect::Boing), (520, Effect::Crash), (1250, Effect::Gulp)], tracks: &[
            horse(&[
                pose(0, "ready+straining").squash(38), pose(180, "ready+pleading").squash(-10).turn(-12).rise(), at(320).turn(-12),
                pose(520, "ready+noodles+shocked").squash(30).cut(), at(680).squash(-6).rise(), pose(820, "ready+noodles+bored"),
                pose(1250, "ready+noodles+full").squash(-10).cut(), at(1400).squash(8), at(1560).squash(-4), at(1720).squash(8), at(2100),
            ]),
            prop("gags/noodle-bowl", 42, &[at(200).xy(10, 150).turn(-120), at(520).xy(10, 80).turn(-180).fall()]),
        ]},
    },
];

#[rustfmt::skip]
static YELLOW: &[Victim] = &[
    Victim {
        told: || tr!("It sleeps through the whole flight."),
        flight: Gag::silent(&[
            carried("gags/pillow", 50, &[at(0).xy(32, 8), at(IMPACT).xy(40, 14).cut(), at(TAKE_OFF).xy(42, 14), at(1100).xy(32, 12).turn(-14), at(KICK_END).xy(32, 4).turn(10)]),
            horse(&[
                pose(0, "waiting").xy(0, 4), at(300).xy(0, 4).squash(8), at(560).xy(0, 4),
                at(IMPACT).xy(8, 16).turn(20).squash(-20).cut(), at(TAKE_OFF).xy(10, 16).turn(22).squash(-20),
                at(1100).xy(0, 4).turn(-14), at(KICK_END).xy(0, 4).turn(10),
            ]),
            prop("gags/zzz", 30, &[at(TAKE_OFF).xy(20, 70), at(KICK_END).xy(26, 100).rise()]),
        ]),
        landing: Gag { sounds: &[(0, Effect::Boing), (700, Effect::Snore)], tracks: &[
            horse(&[
                pose(0, "waiting").xy(0, 4).squash(34), at(260).xy(0, 36).turn(-14).squash(-8).rise(), at(500).xy(0, 8).squash(22).fall(), at(680).xy(0, 24).turn(8).rise(), at(860).xy(0, 4).squash(10).fall(),
                at(1300).xy(0, 6).squash(-8), at(1700).xy(0, 4).squash(8), at(2000).xy(0, 4),
            ]),
            prop("gags/bubble", 40, &[at(900).xy(44, 30).scale(20), at(1400).xy(40, 44), at(2000).xy(44, 32).scale(30)]),
        ]},
    },
    Victim {
        told: || tr!("Its nightcap opens like a parachute."),
        flight: Gag::silent(&[
            carried("gags/parachute", 76, &[at(1040).xy(8, 76).scale(30), at(1160).xy(4, 100).squash(16).rise(), at(KICK_END).xy(4, 98).turn(-8)]),
            horse(&[
                pose(0, "ready+bored"), pose(200, "ready+yawning").turn(-10).squash(-6), at(540).turn(-14).squash(-10),
                pose(IMPACT, "kicked+shocked").xy(8, 8).turn(16).squash(-16).cut(), at(TAKE_OFF).xy(10, 8).turn(18).squash(-16),
                at(1040).turn(360), pose(1100, "ready+bald+shocked").turn(360).squash(-18), pose(KICK_END, "ready+bald+glad").turn(368),
            ]),
        ]),
        landing: Gag { sounds: &[(0, Effect::Phew), (1500, Effect::Snore)], tracks: &[
            prop("gags/parachute", 76, &[at(0).xy(-4, 96).turn(-12), at(450).xy(16, 90).turn(12), at(900).xy(4, 82).turn(-8), at(1200).xy(8, 76), at(1450).xy(10, 62).squash(30).scale(50).fall()]),
            horse(&[
                pose(0, "ready+bald+glad").xy(-4, 20).turn(10), pose(450, "ready+bald+yawning").xy(4, 12).turn(-10), pose(900, "ready+bald+asleep").xy(-2, 4).turn(6), at(1150).squash(12),
                at(1300), pose(1450, "ready+asleep").squash(14).cut(), at(1640), at(2000),
            ]),
        ]},
    },
    Victim {
        told: || tr!("It lands upside down, and counts a sheep."),
        flight: Gag::silent(&[
            horse(&[
                pose(0, "ready+asleep"), at(300).turn(8).squash(6), at(560).turn(-4),
                pose(IMPACT, "hopping+shocked").xy(8, 10).turn(14).squash(-22).cut(), at(TAKE_OFF).xy(10, 10).turn(16).squash(-22),
                pose(900, "kicked").turn(70).fall(), at(KICK_END).turn(540).rise(),
            ]),
            prop("gags/zzz", 30, &[at(0).xy(30, 80), at(IMPACT).xy(36, 96), at(TAKE_OFF).xy(36, 96), at(1200).xy(40, 10).turn(100).fall()]),
        ]),
        landing: Gag { sounds: &[(0, Effect::Boing), (1100, Effect::Snore)], tracks: &[
            horse(&[
                pose(0, "ready+straining").xy(0, -10).turn(180).squash(30), pose(200, "ready+shocked").xy(0, 4).turn(186).squash(-10).rise(), at(400).xy(0, -10).turn(176).fall(),
                pose(700, "ready+bored").xy(0, -10).turn(180), pose(1200, "ready+asleep").xy(0, -10).turn(180).squash(6), at(1750).xy(0, -10).turn(180), at(1950).xy(0, 16).turn(290).rise(), at(2150).turn(360).squash(10).fall(), at(2300).turn(360),
            ]),
            prop("gags/sheep", 42, &[at(500).xy(-70, 50).turn(-30), at(1000).xy(-8, 94).rise(), at(1150).xy(8, 94), at(1650).xy(70, 50).turn(30).fall()]),
        ]},
    },
];

#[rustfmt::skip]
static BLUE: &[Victim] = &[
    Victim {
        told: || tr!("It flies home, and its glasses stay behind."),
        flight: Gag::silent(&[
            horse(&[
                pose(0, "ready+worried"), at(140).xy(-2, 0).mirrored(), pose(300, "ready+shocked").squash(-12).mirrored(), pose(440, "ready+blue-stride-1+straining").xy(4, 4),
                pose(IMPACT, "hopping+squinting").xy(16, 8).turn(14).squash(-14).cut(), at(TAKE_OFF).xy(18, 8).turn(16).squash(-14),
                pose(900, "kicked+squinting").turn(60).fall(), at(KICK_END).turn(360).rise(),
            ]),
            prop("gags/glasses", 38, &[at(IMPACT).xy(2, 94), at(1000).xy(2, 96), at(1100).xy(2, 96).mirrored(), at(1200).xy(2, 96), at(KICK_END).xy(2, 50).turn(30).fall()]),
        ]),
        landing: Gag { sounds: &[(0, Effect::Boing), (760, Effect::Bump), (1500, Effect::Phew)], tracks: &[
            horse(&[
                pose(0, "ready+squinting").squash(34), at(160).squash(-10).rise(), pose(300, "ready+blue-stride-1+squinting").mirrored(), pose(500, "ready+blue-stride-2+squinting").xy(-10, 0).mirrored(),
                at(760).xy(-24, 0).squash(-26).mirrored().fall(), pose(920, "blocked+squinting").xy(-4, 0).squash(12).rise(), pose(1150, "ready+squinting"),
                pose(1400, "ready+shocked").squash(12).cut(), pose(1600, "ready+glad"), at(2000),
            ]),
            prop("gags/glasses", 38, &[at(1000).xy(20, 140).turn(-90), at(1400).xy(14, 66).fall()]),
        ]},
    },
    Victim {
        told: || tr!("It has brought an umbrella, which blows inside out."),
        flight: Gag::silent(&[
            carried("gags/umbrella", 66, &[at(160).xy(-10, 60).scale(30), at(340).xy(-10, 86).turn(-14).rise(), at(IMPACT).xy(-10, 86).turn(-14), at(TAKE_OFF).xy(-4, 100).turn(-20), at(1120).xy(-8, 92)]),
            carried("gags/umbrella-blown", 66, &[at(1121).xy(-8, 100).squash(-20), at(KICK_END).xy(-8, 98).turn(-14)]),
            horse(&[
                pose(0, "ready+worried"), pose(340, "ready+glad"),
                pose(IMPACT, "hopping+shocked").xy(8, 8).turn(14).squash(-16).cut(), at(TAKE_OFF).xy(10, 8).turn(16).squash(-16),
                pose(960, "ready+glad").turn(-8), pose(1121, "hopping+shocked").squash(-20), at(KICK_END).turn(20).squash(-24),
            ]),
        ]),
        landing: Gag { sounds: &[(0, Effect::Bump), (700, Effect::Sneeze)], tracks: &[
            prop("gags/umbrella-blown", 56, &[at(0).xy(-22, 50).turn(-30), at(200).xy(-26, 70).turn(-20).rise(), at(2000).xy(-28, 66).turn(-26)]),
            horse(&[
                pose(0, "waiting+straining").squash(42), at(180).squash(-10).rise(), pose(340, "waiting+bored").squash(6), pose(820, "waiting+yawning").turn(-8), at(1220).turn(-18).squash(-8),
                pose(1300, "waiting+straining").turn(14).squash(22).fall(), pose(1560, "waiting+pleading").squash(6), at(2000),
            ]),
            prop("gags/rain", 44, &[at(340).xy(60, 100), at(640).xy(12, 96).rise(), at(1300).xy(16, 94), at(2000).xy(12, 96)]),
        ]},
    },
    Victim {
        told: || tr!("It dives into a jar, and will not come out."),
        flight: Gag::silent(&[
            horse(&[
                pose(0, "waiting"), at(100).xy(3, 0), at(200).xy(-3, 0), pose(300, "waiting+straining").xy(3, 0).squash(8), at(400).xy(-3, 0).squash(12), at(500).xy(3, 0).squash(16),
                pose(IMPACT, "hopping+shocked").xy(8, 12).squash(-30).cut(), at(TAKE_OFF).xy(10, 12).squash(-32),
                pose(900, "hopping+crying").turn(-20).squash(16), at(KICK_END).turn(150).rise(),
            ]),
            carried("gags/sweat", 32, &[at(900).xy(-34, 70), at(KICK_END).xy(-56, 96).rise()]),
        ]),
        landing: Gag { sounds: &[(0, Effect::Crash), (1700, Effect::Boing)], tracks: &[
            horse(&[
                pose(0, "ready+blue-stride-1").xy(6, 16).turn(170), pose(140, "ready+blue-stride-2").xy(6, 2).turn(176), pose(280, "ready+blue-stride-3").xy(6, 4).turn(184), pose(420, "ready+blue-stride-4").xy(6, 2).turn(176),
                pose(560, "ready+blue-stride-1").xy(6, 4).turn(184), at(760).xy(0, 6).turn(180).scale(40).fall(), pose(900, "waiting+worried").xy(-6, 6).scale(50).cut(), at(1150).xy(-2, 22).scale(72).rise(),
                at(1400).xy(2, 22).scale(72).mirrored().cut(), at(1600).xy(-2, 22).scale(72).cut(), at(1700).xy(-2, 10).scale(66), pose(1900, "hopping").xy(0, 30).rise(), pose(2100, "waiting").squash(14).fall(), at(2250),
            ]),
            prop("gags/jar", 74, &[at(0).xy(0, 26).squash(20), at(160).xy(0, 33).turn(-8), at(360).xy(0, 33).turn(8), at(560).xy(0, 33).turn(-6), at(760).xy(0, 32), at(1700).xy(0, 32), at(2000).xy(-70, 28).turn(-120).fall()]),
        ]},
    },
];
