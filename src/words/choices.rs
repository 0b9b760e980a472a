//! How the moves on offer differ, in a few words and a picture each.

use cangua_engine::{Gait, Move, Place, Position, Roll, coach};

use super::moves;
use super::names::Names;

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

pub fn captions(position: &Position, roll: Roll, offered: &[Move], names: &Names) -> Vec<Caption> {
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
            ("sap-ham", tr!("Sập hầm: carrots −{cost}", cost = cost))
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
