//! What the prizes are called, and how each is won.

use cangua_records::{Goal, Prize};

/// Its name, and a line about it.
pub fn describe(prize: Prize) -> (String, String) {
    match prize {
        Prize::NonLa => (tr!("Nón lá"), tr!("The leaf hat, for sun and rain.")),
        Prize::KhanRan => (tr!("Khăn rằn"), tr!("The checked scarf of the Mekong delta.")),
        Prize::KhanXep => (tr!("Khăn xếp"), tr!("A folded turban, for visits at Tết.")),
        Prize::QuaiThao => (tr!("Nón quai thao"), tr!("The wide hat of the festival singers.")),
        Prize::MuTrang => {
            (tr!("Laureate's cap"), tr!("For whoever came first in the king's exam."))
        }
        Prize::CoconutBowl => (tr!("Coconut shell"), tr!("Somebody has drunk the milk.")),
        Prize::BambooBowl => (tr!("Bamboo tray"), tr!("Borrowed from the kitchen.")),
        Prize::LotusBowl => (tr!("Lotus bowl"), tr!("Pale green glaze, ringed with petals.")),
        Prize::LacquerBowl => (tr!("Lacquer bowl"), tr!("Golden carp swim round the rim.")),
        Prize::BronzeBowl => (tr!("Bronze drum"), tr!("With the sun and birds of Đông Sơn.")),
        Prize::StarLantern => (tr!("Star lantern"), tr!("Left over from the Mid-Autumn night.")),
        Prize::BanhChung => (tr!("Bánh chưng"), tr!("Square, sticky, and not for horses.")),
        Prize::Kite => (tr!("Kite"), tr!("It hums when the wind is up.")),
        Prize::Kumquat => (tr!("Kumquat tree"), tr!("Every fruit is a little luck.")),
        Prize::SilkLantern => (tr!("Silk lantern"), tr!("From the old streets of Hội An.")),
        Prize::LionHead => (tr!("Lion's head"), tr!("It dances when it hears a drum.")),
        Prize::Sampan => (tr!("Fruit boat"), tr!("Straight from the floating market.")),
        Prize::GoldenTurtle => (tr!("Golden turtle"), tr!("Slower than any horse, and wiser.")),
    }
}

pub fn task(prize: Prize, so_far: usize) -> String {
    match prize.goal() {
        Goal::Carrots(goal) => tr!("Carrots won: {count} of {goal}", count = so_far, goal),
        Goal::Stars(goal) => tr!("Stars won: {count} of {goal}", count = so_far, goal),
        Goal::Puzzles(goal) => {
            tr!("Puzzles solved: {count} of {goal}", count = so_far, goal)
        }
    }
}
