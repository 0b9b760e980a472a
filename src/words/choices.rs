//! How the moves on offer differ, in a few words and a picture each.

use std::collections::BTreeSet;

use cangua_engine::{Die, Gait, Move, Place, Position, Roll, coach};

use super::moves;
use super::names::Names;
use crate::table::{Choice, Focus};

pub struct Caption {
    /// No other move on offer has the same.
    pub title: String,
    pub detail: String,
    /// The name of its picture.
    pub picture: String,
}

/// The ways to name one move, the most telling first: what it does, which horse, how far, and the
/// last two together.
struct Phrases {
    words: [String; 4],
    picture: &'static str,
    horse_picture: &'static str,
}

/// One for each button.
pub fn captions(position: &Position, choice: &Choice, names: &Names) -> Vec<Caption> {
    let buttons = choice.buttons();
    let single = |button: &Focus| {
        if let Focus::Move(index) = *button { Some(choice.moves[index]) } else { None }
    };
    let singles: Vec<Move> = buttons.iter().filter_map(single).collect();
    let mut told = of_moves(position, choice.roll, &singles, names).into_iter();
    let caption = |(index, button): (usize, &Focus)| match (single(button), button) {
        (Some(legal @ Move { die: Some(die), .. }), _) if choice.only_horse().is_some() => {
            Some(of_die(position, choice.roll, &legal, die))
        }
        (Some(Move { die: Some(die), .. }), _) => {
            told.next().map(|it| with_die(it.title, it.detail, die))
        }
        (Some(_), _) => told.next(),
        (None, Focus::Horse(_)) => {
            of_horse(position, &Vec::from_iter(choice.moves_of(index).copied()))
        }
        (None, _) => Some(Caption {
            title: tr!("Another horse"),
            detail: String::new(),
            picture: "moves/middle".into(),
        }),
    };
    buttons.iter().enumerate().filter_map(caption).collect()
}

/// One of a single horse's moves, which goes by the die that it spends.
fn of_die(position: &Position, roll: Roll, legal: &Move, die: Die) -> Caption {
    let motion = moves::title(legal);
    let gist = gist(position, roll, legal).map(|(_, gist)| gist).filter(|gist| *gist != motion);
    with_die(motion, gist.unwrap_or_default(), die)
}

/// The smallest buttons have no room for a detail, so the die is the picture too.
fn with_die(title: String, detail: String, die: Die) -> Caption {
    let spends = moves::with_die(die);
    let detail = if detail.is_empty() { spends } else { format!("{spends} · {detail}") };
    Caption { title, detail, picture: format!("dice/{die}") }
}

/// A horse with several moves.
fn of_horse(position: &Position, own: &[Move]) -> Option<Caption> {
    let first = own.first()?;
    let ((picture, horse), can_kick) =
        (rank(position, first), own.iter().any(|it| it.kicks.is_some()));
    let dice: BTreeSet<Die> = own.iter().filter_map(|legal| legal.die).collect();
    let dice = match (dice.first()?, dice.last()?) {
        (low, high) if low == high => moves::with_die(*low),
        (low, high) => tr!("The {low} or the {high}", low, high),
    };
    Some(Caption {
        title: first.from.step().map_or(horse, |step| tr!("On step {step}", step)),
        detail: if can_kick { tr!("{dice} · can kick!", dice) } else { dice },
        picture: format!("moves/{}", if can_kick { "kick" } else { picture }),
    })
}

fn of_moves(position: &Position, roll: Roll, offered: &[Move], names: &Names) -> Vec<Caption> {
    let has_other_prey = |legal: &Move| {
        let is_other = |other: &Move| other.kicks.is_some_and(|prey| Some(prey) != legal.kicks);
        legal.kicks.is_some() && offered.iter().any(is_other)
    };
    let phrases = |legal: &Move| {
        let ((horse_picture, horse), motion) = (rank(position, legal), moves::title(legal));
        let (picture, gist) = match (legal.kicks, gist(position, roll, legal)) {
            (Some(victim), _) if has_other_prey(legal) => {
                ("kick", tr!("Kick {whose} horse", whose = names.whose(victim.seat)))
            }
            (_, gist) => gist.unwrap_or((horse_picture, horse.clone())),
        };
        let both = format!("{horse}: {motion}");
        Phrases { words: [gist, horse, motion, both], picture, horse_picture }
    };
    let all: Vec<_> = offered.iter().map(phrases).collect();
    let caption = |(legal, own): (&Move, &Phrases)| {
        let is_own =
            |&at: &usize| all.iter().filter(|other| other.words[at] == own.words[at]).count() == 1;
        let title = &own.words[(0..3).find(is_own).unwrap_or(3)];
        let [gist, horse, motion, _] = &own.words;
        let rest = [gist, motion, horse].into_iter().find(|phrase| !title.contains(*phrase));
        let prey = legal.kicks.map(|victim| tr!("{whose} horse", whose = names.whose(victim.seat)));
        let prey = prey.filter(|_| title == gist && !has_other_prey(legal));
        // Where two moves do the same, a child still has to tell them apart.
        let is_shared = title == horse && matches!(own.picture, "door" | "escape");
        Caption {
            title: title.clone(),
            detail: prey.or(rest.cloned()).unwrap_or_default(),
            picture: match legal.kicks {
                Some(victim) if has_other_prey(legal) => format!("tokens/{}-kicked", victim.seat),
                _ => format!("moves/{}", if is_shared { own.horse_picture } else { own.picture }),
            },
        }
    };
    offered.iter().zip(&all).map(caption).collect()
}

/// The weightiest thing that a move does, unless it only runs.
fn gist(before: &Position, roll: Roll, legal: &Move) -> Option<(&'static str, String)> {
    let (mut after, seat) = (*before, legal.horse.seat);
    let outcome = after.play_unchecked(roll, Some(*legal));
    let is_hunted = |position| coach::threat(position, legal.horse).is_some();
    Some(match (legal.gait, legal.kicks) {
        _ if outcome.sap_ham => {
            let cost = before.carrots(seat) - after.carrots(seat);
            ("sap-ham", tr!("Sập hầm: carrots −{cost}", cost))
        }
        _ if outcome.finished => ("finish", tr!("All home!")),
        _ if outcome.thau_ma => ("thau-ma", tr!("Thầu mạ!")),
        (_, Some(_)) => ("kick", tr!("Kick!")),
        (Gait::Enter, _) => ("stable", tr!("Into the stable")),
        (Gait::Climb, _) => ("climb", moves::title(legal)),
        (Gait::Launch, _) => ("launch", moves::title(legal)),
        _ if legal.to == Place::DOOR => ("door", tr!("To the door")),
        _ if is_hunted(before) && !is_hunted(&after) => ("escape", tr!("Out of danger")),
        (Gait::Fly, _) => ("fly", moves::title(legal)),
        (Gait::Run | Gait::Back, _) => return None,
    })
}

/// Which of its seat's horses on the track moves.
fn rank(position: &Position, legal: &Move) -> (&'static str, String) {
    let racing =
        position.horses(legal.horse.seat).iter().filter(|place| place.distance().is_some());
    let ahead = racing.clone().filter(|&&place| place > legal.from).count();
    match (ahead, racing.filter(|&&place| place < legal.from).count()) {
        _ if legal.gait == Gait::Launch => ("launch", tr!("A fresh horse")),
        _ if legal.gait == Gait::Climb => ("climb", tr!("In the stable")),
        (0, _) => ("leader", tr!("The leader")),
        (_, 0) => ("last", tr!("The last horse")),
        (1, _) => ("middle", tr!("Second horse")),
        _ => ("middle", tr!("Third horse")),
    }
}
