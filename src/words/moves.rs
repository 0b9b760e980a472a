//! Moves, and the reasons for and against them.

use cangua_engine::coach::Reason;
use cangua_engine::{DiceCount, Die, Gait, Hindrance, Lucky, Move, Place, Roll, Rules, Seat};

use super::names::Names;
use crate::table::Played;

fn roll(roll: Roll, rules: &Rules) -> String {
    match *roll.dice() {
        [first, second] if rules.apart => {
            tr!("{first} and {second}", first, second)
        }
        _ => roll.dice().iter().map(u8::to_string).collect::<Vec<_>>().join("+"),
    }
}

pub fn with_die(die: Die) -> String {
    tr!("With the {die}", die)
}

pub fn die_left(die: Die) -> String {
    tr!("The {die} is left to play.", die)
}

/// A move's title, and the die that it spends unless the title's number is that.
fn title_and_die(legal: &Move) -> String {
    let number = match legal.gait {
        Gait::Launch | Gait::Fly => None,
        _ if legal.to == Place::DOOR => None,
        _ => legal.to.step().or(Some(legal.path().len() as u8)),
    };
    match legal.die.filter(|die| Some(die.face()) != number) {
        Some(die) => tr!("{motion} with the {die}", motion = title(legal), die),
        None => title(legal),
    }
}

/// A move in two or three words, as a button names it.
pub fn title(legal: &Move) -> String {
    let count = legal.path().len();
    match (legal.gait, legal.to.step()) {
        (_, Some(step)) => tr!("Up to step {step}", step),
        (Gait::Launch, _) => tr!("Launch"),
        (Gait::Fly, _) => tr!("Fly {count}", count),
        (Gait::Back, _) => tr!("Back {count}", count),
        _ if legal.to == Place::DOOR => tr!("To the door"),
        _ => tr!("Run {count}", count),
    }
}

/// What tells a move from others with the same title.
fn detail(legal: &Move, names: &Names) -> String {
    let left = Place::DOOR.index().saturating_sub(legal.to.index());
    match legal.kicks {
        Some(victim) => kicks(victim.seat, names),
        None if legal.gait == Gait::Launch => tr!("A fresh horse"),
        None if left > 0 => tr!("{count} to the door", count = left),
        None => String::new(),
    }
}

/// What is kicked or blocked is always a horse, never the person who rides it.
fn kicks(victim: Seat, names: &Names) -> String {
    tr!("Kicks {whose} horse", whose = names.whose(victim))
}

pub fn kicked(kicker: Seat, victim: Seat, names: &Names) -> String {
    match names.is_horse(kicker) && names.is_horse(victim) {
        true => tr!("{kicker} kicked {name}!", kicker = names[kicker], name = names[victim]),
        false => {
            tr!(
                "{kicker} kicked {whose} horse!",
                kicker = names[kicker],
                whose = names.whose(victim)
            )
        }
    }
}

pub fn stopping(winner: Seat, names: &Names) -> String {
    tr!(
        "If the game stops, {whose} win counts, and those still racing share the next place.",
        whose = names.whose(winner)
    )
}

pub fn finished(seat: Seat, names: &Names) -> String {
    match names.is_you(seat) {
        true => tr!("You have every horse home."),
        false => tr!("{name} has every horse home.", name = names[seat]),
    }
}

pub fn in_full(legal: &Move, names: &Names) -> String {
    match detail(legal, names) {
        detail if detail.is_empty() => title_and_die(legal),
        detail => format!("{} ({detail})", title_and_die(legal)),
    }
}

/// A turn in the few words that fit on a seat's plate.
pub fn brief(played: &Played) -> String {
    match (played.outcome.moved, played.hindrances().first().map(|&(_, reason)| reason)) {
        (Some(Move { kicks: Some(_), .. }), _) => tr!("Kick!"),
        (Some(legal), _) => title(&legal),
        (_, Some(Hindrance::Spilled)) => tr!("Spilled"),
        (_, Some(Hindrance::Blocked { .. })) => tr!("Blocked"),
        (_, Some(Hindrance::PastDoor { distance })) => tr!("Needs {roll}", roll = distance),
        (_, Some(Hindrance::NeedsStep { lowest, highest })) if lowest == highest => {
            tr!("Needs {roll}", roll = lowest)
        }
        (_, Some(Hindrance::NeedsLuckyRoll)) => tr!("No launch"),
        _ => tr!("No move"),
    }
}

pub fn rolled(name: &str, dice: Roll, rules: &Rules) -> String {
    if dice.is_spilled() {
        tr!("{name} spilled the dice", name)
    } else {
        tr!("{name} rolled {roll}", name, roll = roll(dice, rules))
    }
}

/// What came of a roll, in a sentence or two.
pub fn result(played: &Played, names: &Names) -> String {
    let Played { before, outcome } = played;
    if let Some(legal) = outcome.moved {
        return match legal.kicks {
            Some(_) => format!("{}. {}!", title_and_die(&legal), detail(&legal, names)),
            None => format!("{}.", title_and_die(&legal)),
        };
    }
    let hindrances = played.hindrances();
    let telling = hindrances.iter().filter(|(_, reason)| *reason != Hindrance::Home);
    let mut reasons: Vec<_> = telling.map(|&(_, reason)| reason).collect();
    reasons.dedup_by_key(|reason| std::mem::discriminant(reason));
    let told =
        reasons.iter().take(2).map(|&why| hindrance(why, outcome.seat, before.rules(), names));
    told.collect::<Vec<_>>().join(" ")
}

/// A whole ply, as it is announced.
pub fn story(played: &Played, names: &Names) -> String {
    let (seat, dice) = (played.outcome.seat, played.outcome.roll);
    format!("{}. {}", rolled(&names[seat], dice, played.before.rules()), result(played, names))
}

pub fn lucky_roll(rules: &Rules) -> String {
    match (rules.dice_in_a_move(), rules.lucky) {
        (DiceCount::Two, _) if rules.any_six => tr!("a double, or any 6"),
        (DiceCount::Two, _) => tr!("a double, or 1 with 6"),
        (_, Lucky::Six) => tr!("a 6"),
        _ => tr!("a 1 or a 6"),
    }
}

pub fn hindrance(reason: Hindrance, seat: Seat, rules: &Rules, names: &Names) -> String {
    match reason {
        Hindrance::Spilled => tr!("Out of the bowl: the roll does not count."),
        Hindrance::NeedsLuckyRoll => tr!("Needs {roll} to launch.", roll = lucky_roll(rules)),
        Hindrance::NeedsLuckyClimb => tr!("Needs {roll} to climb.", roll = lucky_roll(rules)),
        Hindrance::Blocked { by, .. } if by.seat == seat => {
            tr!("Blocked by a horse of its own colour.")
        }
        Hindrance::Blocked { by, .. } => {
            tr!("Blocked by {whose} horse.", whose = names.whose(by.seat))
        }
        Hindrance::PastDoor { distance } => {
            tr!("It would pass the door, {count} away.", count = distance)
        }
        Hindrance::NeedsStep { lowest, highest } if lowest == highest => {
            tr!("Needs a {step} to climb.", step = lowest)
        }
        Hindrance::NeedsStep { lowest, highest } => {
            let others: Vec<_> = (lowest..highest).map(|step| step.to_string()).collect();
            tr!("Needs a {others} or {last} to climb.", others = others.join(", "), last = highest)
        }
        Hindrance::PastTop => tr!("It would run past step 6."),
        Hindrance::Home => tr!("This horse is home."),
    }
}

pub fn reason(reason: Reason, names: &Names) -> String {
    match reason {
        Reason::OnlyMove => tr!("It is the only move."),
        Reason::Finishes => tr!("It brings your last horse home."),
        Reason::ThauMa => tr!("It wins thầu mạ."),
        Reason::Kicks(seat) => {
            tr!("It sends {whose} horse back to the paddock.", whose = names.whose(seat))
        }
        Reason::AvoidsSapHam => tr!("It keeps clear of sập hầm."),
        Reason::EntersStable => tr!("It gets a horse safely into the stable."),
        Reason::Climbs => tr!("It takes a horse up the stable."),
        Reason::Escapes(seat) => {
            tr!("It gets out of reach of {whose} horse.", whose = names.whose(seat))
        }
        Reason::ReachesDoor => tr!("It brings a horse to its door."),
        Reason::Launches => tr!("It brings another horse into the race."),
        Reason::Threatens(seat) => {
            tr!("It lines up a kick on {whose} horse.", whose = names.whose(seat))
        }
        Reason::Blocks(seat) => {
            tr!("It stands in the way of {whose} horse.", whose = names.whose(seat))
        }
        Reason::Unblocks => tr!("It makes room for the horses behind."),
        Reason::StaysSafe => tr!("It does not walk into a kick."),
        Reason::Advances => tr!("It gains ground."),
    }
}

/// Where a seat's horses stand, the leader first, for someone who cannot see the board.
pub fn whereabouts(horses: &[Place]) -> String {
    let mut horses = horses.to_vec();
    horses.sort_by(|a, b| b.cmp(a));
    let each = horses.into_iter().map(|place| match (place, place.step()) {
        (Place::PADDOCK, _) => tr!("in the paddock"),
        (Place::DOOR, _) => tr!("at the door"),
        (_, Some(step)) => tr!("on step {step}", step),
        _ => tr!("{count} from the door", count = Place::DOOR.index() - place.index()),
    });
    tr!("Horses: {places}.", places = each.collect::<Vec<_>>().join(", "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_roll_that_would_climb_is_named() {
        let needs = |lowest, highest| {
            let reason = Hindrance::NeedsStep { lowest, highest };
            hindrance(reason, Seat::Red, &Rules::QUICK, &Names::colours())
        };
        assert_eq!(needs(6, 6), "Needs a 6 to climb.");
        assert_eq!(needs(5, 6), "Needs a 5 or 6 to climb.");
        assert_eq!(needs(3, 5), "Needs a 3, 4 or 5 to climb.");
    }
}
