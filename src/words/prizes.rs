//! What the hats and bowls are called, and how each is won.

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
    }
}

pub fn task(prize: Prize, so_far: usize) -> String {
    match prize.goal() {
        Goal::Carrots(goal) => tr!("Carrots won: {count} of {goal}", count = so_far, goal = goal),
        Goal::Puzzles(goal) => {
            tr!("Puzzles solved: {count} of {goal}", count = so_far, goal = goal)
        }
    }
}
