//! The journey's places, what their rivals say, and what their stars are for.

use cangua_engine::journey::{Goal, Stage, TRAVELLER, Twist};

/// The place's name, and its rival's line.
#[rustfmt::skip]
pub fn describe(stage: &Stage) -> (&'static str, String) {
    match stage.place {
        "ha-giang" => ("Hà Giang", tr!("Uphill already? Wake me when you have learnt the way.")),
        "sa-pa" => ("Sa Pa", tr!("These clouds make a lovely blanket. I shall start outside, and nap there.")),
        "moc-chau" => ("Mộc Châu", tr!("All this grass, and all for me! You would not kick a horse at lunch?")),
        "ha-noi" => ("Hà Nội", tr!("The traffic! Our own horses can squeeze by, but nobody else, please!")),
        "ha-long" => ("Hạ Long", tr!("If dragons can fly from island to island, so can I. After the squid cakes.")),
        "ninh-binh" => ("Ninh Bình", tr!("Five hundred steps to the top? Goats jump them. So shall I.")),
        "vinh" => ("Vinh", tr!("The hot wind has blown the luck off the 1. Only a 6 will do!")),
        "phong-nha" => ("Phong Nha", tr!("It is dark in here. Mind the first step: there is a hole in it!")),
        "hue" => ("Huế", tr!("One royal leap to the top step, and I dine like an emperor.")),
        "da-nang" => ("Đà Nẵng", tr!("Two dice? Then I shall get to bed twice as soon.")),
        "hoi-an" => ("Hội An", tr!("Every 6 lights a lantern. And under every lantern, noodles!")),
        "pleiku" => ("Pleiku", tr!("They kick backwards here. Now I have to watch both ends!")),
        "quy-nhon" => ("Quy Nhơn", tr!("Throw again on a 1? Too tiring. Only on a 6.")),
        "buon-ma-thuot" => ("Buôn Ma Thuột", tr!("I drank all the coffee, and set off without you. Catch up!")),
        "nha-trang" => ("Nha Trang", tr!("A wave! My hooves are wet, and the dice keep slipping out!")),
        "da-lat" => ("Đà Lạt", tr!("Too chilly to count steps. I climb when I feel lucky.")),
        "mui-ne" => ("Mũi Né", tr!("Once I slide down a dune, no door can stop me.")),
        "sai-gon" => ("Sài Gòn", tr!("Nobody waits for anybody here! They pass on the left, and on the right!")),
        "ben-tre" => ("Bến Tre", tr!("Your partner is asleep under a coconut tree. Mine has the sweets.")),
        "can-tho" => ("Cần Thơ", tr!("One die for this boat, one for that. Each sells its own fruit.")),
        "phu-quoc" => ("Phú Quốc", tr!("You are nearly home. I shall just sleepwalk along behind you…")),
        "ca-mau" => ("Cà Mau", tr!("The end of the land, and all three of us are after you. Last one in is crab soup!")),
        place => unreachable!("the stage {place} has no words"),
    }
}

pub fn title(stage: &Stage) -> String {
    tr!("Stage {number}: {place}", number = stage.index() + 1, place = describe(stage).0)
}

pub fn goal(stage: &Stage) -> String {
    match stage.goal {
        Goal::Kick(count) => tr!("Kick {count} horses, whoever wins.", count),
        Goal::WinUnkicked => tr!("Win without being kicked."),
        Goal::Win if stage.rules().teams => tr!("See your partner in, and win together."),
        Goal::Win if stage.twist == Twist::Start && is_behind(stage) => {
            tr!("Come from behind, and win.")
        }
        Goal::Win => tr!("Win the race."),
    }
}

/// The goal, where nothing else says that it is one.
pub fn task(stage: &Stage) -> String {
    tr!("Your goal: {goal}", goal = goal(stage))
}

fn is_behind(stage: &Stage) -> bool {
    let start = *stage.game().start();
    start.horses(TRAVELLER).iter().max() < start.horses(stage.rival()).iter().max()
}

/// Each star's name, and how it is won.
pub fn stars(stage: &Stage) -> [(String, String); 3] {
    [
        (tr!("Finish"), tr!("Play to the end, whoever wins. That opens the next stage.")),
        (tr!("The goal"), goal(stage)),
        (
            tr!("Good choices"),
            tr!("At most one clear mistake, and no hints. The dice cannot spoil it."),
        ),
    ]
}

pub fn count(stars: usize, of: usize) -> String {
    tr!("{count} of {all} stars", count = stars, all = of)
}

/// Out of all the journey's stars.
pub fn total(stars: usize) -> String {
    count(stars, 3 * Stage::ALL.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_stage_has_words_of_its_own() {
        let words: std::collections::BTreeSet<_> = Stage::ALL.iter().map(describe).collect();
        assert_eq!(words.len(), Stage::ALL.len());
    }
}
