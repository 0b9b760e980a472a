//! The stages, from the north to the south. `cangua-lab journey` measures them.

use super::{Goal, Stage, StageId, Twist};
use crate::Level::{Easy, Hard, Normal};
use crate::Seat::{Blue, Green, Yellow};
use crate::{Again, Blocking, Climb, DiceCount, HorseCount, Lucky, Rule, ThauMa};

#[rustfmt::skip]
pub const STAGES: &[Stage] = &[
    Stage {
        id: StageId(1), place: "ha-giang", on_map: (118, 48),
        twist: Twist::Rule(Rule::Horses(HorseCount::Two)), goal: Goal::Win, known: &[],
        own: "P P", others: &[(Yellow, Easy, "P P")],
    },
    Stage {
        id: StageId(2), place: "sa-pa", on_map: (52, 88),
        twist: Twist::Rule(Rule::HeadStart(true)), goal: Goal::Win, known: &[],
        own: "0 P", others: &[(Yellow, Easy, "0 P")],
    },
    Stage {
        id: StageId(3), place: "moc-chau", on_map: (78, 178),
        twist: Twist::Goal, goal: Goal::Kick(2), known: &[Rule::HeadStart(true)],
        own: "0 P", others: &[(Green, Easy, "0 P")],
    },
    Stage {
        id: StageId(4), place: "ha-noi", on_map: (146, 160),
        twist: Twist::Rule(Rule::Blocking(Blocking::Rivals)), goal: Goal::Win, known: &[Rule::HeadStart(true)],
        own: "0 P", others: &[(Blue, Easy, "0 P")],
    },
    Stage {
        id: StageId(5), place: "ha-long", on_map: (214, 178),
        twist: Twist::Rule(Rule::Fly(true)), goal: Goal::Win, known: &[Rule::HeadStart(true)],
        own: "0 P", others: &[(Green, Easy, "0 P")],
    },
    Stage {
        id: StageId(6), place: "ninh-binh", on_map: (146, 236),
        twist: Twist::Rule(Rule::Climb(Climb::Jump)), goal: Goal::Win, known: &[Rule::HeadStart(true)],
        own: "0 P", others: &[(Yellow, Easy, "0 P")],
    },
    Stage {
        id: StageId(7), place: "vinh", on_map: (128, 330),
        twist: Twist::Rule(Rule::Lucky(Lucky::Six)), goal: Goal::Win, known: &[Rule::HeadStart(true)],
        own: "0 P", others: &[(Blue, Easy, "0 P")],
    },
    Stage {
        id: StageId(8), place: "phong-nha", on_map: (158, 402),
        twist: Twist::Rule(Rule::SapHam(true)), goal: Goal::Win, known: &[Rule::HeadStart(true)],
        own: "0 P", others: &[(Blue, Easy, "0 P")],
    },
    Stage {
        id: StageId(9), place: "hue", on_map: (190, 472),
        twist: Twist::Rule(Rule::ThauMa(ThauMa::Double)), goal: Goal::Win, known: &[Rule::HeadStart(true)],
        own: "0 P", others: &[(Green, Normal, "0 P")],
    },
    Stage {
        id: StageId(10), place: "da-nang", on_map: (255, 490),
        twist: Twist::Rule(Rule::Dice(DiceCount::Two)), goal: Goal::Win, known: &[Rule::HeadStart(true)],
        own: "0 P P P", others: &[(Yellow, Normal, "0 P P P")],
    },
    Stage {
        id: StageId(11), place: "hoi-an", on_map: (228, 560),
        twist: Twist::Rule(Rule::AnySix(true)), goal: Goal::Win, known: &[Rule::HeadStart(true), Rule::Dice(DiceCount::Two)],
        own: "0 P P P", others: &[(Green, Normal, "0 P P P")],
    },
    Stage {
        id: StageId(12), place: "pleiku", on_map: (190, 630),
        twist: Twist::Rule(Rule::BackKick(true)), goal: Goal::Kick(3), known: &[Rule::HeadStart(true)],
        own: "0 P", others: &[(Blue, Normal, "0 P")],
    },
    Stage {
        id: StageId(13), place: "quy-nhon", on_map: (258, 650),
        twist: Twist::Rule(Rule::Again(Again::SixOrDouble)), goal: Goal::Win, known: &[Rule::HeadStart(true)],
        own: "0 P", others: &[(Yellow, Normal, "0 P")],
    },
    Stage {
        id: StageId(14), place: "buon-ma-thuot", on_map: (192, 712),
        twist: Twist::Start, goal: Goal::Win, known: &[],
        own: "20 10 0", others: &[(Green, Normal, "38 26 16")],
    },
    Stage {
        id: StageId(15), place: "nha-trang", on_map: (260, 742),
        twist: Twist::Rule(Rule::Spill(true)), goal: Goal::Win, known: &[Rule::HeadStart(true)],
        own: "0 P", others: &[(Blue, Normal, "0 P")],
    },
    Stage {
        id: StageId(16), place: "da-lat", on_map: (194, 788),
        twist: Twist::Rule(Rule::Climb(Climb::Lucky)), goal: Goal::Win, known: &[Rule::HeadStart(true)],
        own: "0 P P", others: &[(Yellow, Hard, "0 P P")],
    },
    Stage {
        id: StageId(17), place: "mui-ne", on_map: (240, 858),
        twist: Twist::Rule(Rule::RunIn(true)), goal: Goal::Win, known: &[Rule::HeadStart(true)],
        own: "0 P P", others: &[(Green, Hard, "0 P P")],
    },
    Stage {
        id: StageId(18), place: "sai-gon", on_map: (170, 862),
        twist: Twist::Rule(Rule::Blocking(Blocking::None)), goal: Goal::Win, known: &[Rule::HeadStart(true)],
        own: "0 P P", others: &[(Blue, Normal, "0 P P")],
    },
    Stage {
        id: StageId(19), place: "ben-tre", on_map: (172, 934),
        twist: Twist::Rule(Rule::Teams(true)), goal: Goal::Win, known: &[],
        own: "38 36 28", others: &[(Green, Normal, "S6 30 18"), (Yellow, Normal, "S6 S5 48"), (Blue, Normal, "S6 30 18")],
    },
    Stage {
        id: StageId(20), place: "can-tho", on_map: (104, 905),
        twist: Twist::Rule(Rule::Apart(true)), goal: Goal::Win, known: &[Rule::HeadStart(true), Rule::Dice(DiceCount::Two)],
        own: "0 P P", others: &[(Yellow, Hard, "0 P P")],
    },
    Stage {
        id: StageId(21), place: "phu-quoc", on_map: (36, 900),
        twist: Twist::Goal, goal: Goal::WinUnkicked, known: &[],
        own: "50 42 36", others: &[(Yellow, Normal, "34 28 26")],
    },
    Stage {
        id: StageId(22), place: "ca-mau", on_map: (100, 990),
        twist: Twist::Start, goal: Goal::Win, known: &[Rule::Fly(true), Rule::Climb(Climb::Jump)],
        own: "40 36", others: &[(Green, Normal, "24 P"), (Yellow, Normal, "24 P"), (Blue, Normal, "24 P")],
    },
];
