//! What a cup is played for, where it stands, and what has happened in it.

use cangua_records::{
    Cup, CupChange, CupNews, Entrant, Fate, Format, PlayerId, Roster, Round, Standings,
};

use super::figures::signed;
use super::names::player_by_id;

pub fn people(players: impl IntoIterator<Item = PlayerId>, roster: &Roster) -> String {
    players.into_iter().map(|id| player_by_id(id, roster)).collect::<Vec<_>>().join(", ")
}

pub fn format(format: Format) -> String {
    match format {
        Format::Heats(1) => tr!("One heat and a final"),
        Format::Heats(count) => tr!("{count} heats and a final", count),
        Format::Wins(count) => tr!("First to {count} wins", count),
        Format::Carrots(count) => tr!("Most carrots in {count} games", count),
    }
}

/// The heading of the scores.
pub fn unit(format: Format) -> String {
    match format {
        Format::Heats(_) => tr!("Points"),
        Format::Wins(_) => tr!("Wins"),
        Format::Carrots(_) => tr!("Carrots"),
    }
}

fn score(format: Format, score: i32) -> String {
    if matches!(format, Format::Carrots(_)) { signed(score) } else { score.to_string() }
}

/// Someone who has yet to play has no score.
pub fn total(format: Format, entrant: &Entrant) -> String {
    if entrant.games == 0 { "–".into() } else { score(format, entrant.score) }
}

pub fn scoring(format: Format) -> String {
    match format {
        Format::Heats(_) => tr!(
            "A heat gives 12 points for beating all its other people, 0 for beating none, and the rest in between, so any table averages 6. Whoever has played fewer heats gets 6 for each. The best four play the final, or all but the last in a small cup. Level points go by wins, then carrots, then kicks."
        ),
        Format::Wins(_) | Format::Carrots(_) => {
            tr!("Colours and first throws go round. A tie at the top is played off.")
        }
    }
}

/// The game that comes next, which `later` heats are planned to follow.
pub fn next(
    round: Round,
    cup: &Cup,
    Standings { heats, .. }: &Standings,
    later: Option<usize>,
) -> String {
    let number = heats + 1;
    match (round, cup.terms().format, later) {
        (Round::Final, ..) => tr!("The final"),
        (Round::PlayOff, ..) => tr!("A tie at the top: the play-off"),
        (_, Format::Heats(_), Some(later)) => {
            tr!("Heat {number} of {count}", number, count = number + later)
        }
        (_, Format::Heats(_), None) => tr!("Heat {number}", number),
        (_, Format::Carrots(count), _) => {
            tr!("Game {number} of {count}", number, count)
        }
        (_, Format::Wins(_), _) => tr!("Game {number}", number),
    }
}

pub fn champion(standings: &Standings, roster: &Roster) -> String {
    tr!("{name} wins the cup!", name = player_by_id(standings.entrants[0].player, roster))
}

/// What happened, and what the cup did about it.
pub fn news(news: &CupNews, format: Format, roster: &Roster) -> (String, String) {
    let name = |id| player_by_id(id, roster);
    let (round, players, fate) = match *news {
        CupNews::Game(round, ref players, ref fate) => (round, players, fate),
        CupNews::Change(change) => {
            return match change {
                CupChange::Join(id) => (
                    tr!("{name} has joined", name = name(id)),
                    tr!("Whoever has played least plays next."),
                ),
                CupChange::Leave(id) => (
                    tr!("{name} has left", name = name(id)),
                    tr!("Their score stays, and the others play on."),
                ),
                CupChange::Swap(out, other) => (
                    tr!("{other} plays for {name}", other = name(other), name = name(out)),
                    tr!("They take over the place and its score."),
                ),
                CupChange::EndHeats => {
                    (tr!("The heats were cut short"), tr!("The best so far play the final."))
                }
                CupChange::End => (tr!("The cup was ended early"), tr!("The score decides it.")),
                CupChange::Delete | CupChange::Restore => Default::default(),
            };
        }
    };
    let everyone = people(players.iter().copied(), roster);
    let again = tr!("{names}. It counts for nothing, and is played again.", names = everyone);
    match fate {
        Fate::InProgress => (tr!("A game is under way"), everyone),
        Fate::GivenUp => (tr!("A game was given up"), again),
        Fate::Gone => (tr!("A game was deleted, or is not on this device"), again),
        Fate::Counted { .. } if round == Round::Final => (tr!("The final"), everyone),
        Fate::Counted { .. } if round == Round::PlayOff => (tr!("The play-off"), everyone),
        Fate::Counted { is_stopped, scores, .. } => {
            let each = players
                .iter()
                .zip(scores)
                .map(|(&id, &added)| format!("{} {}", name(id), score(format, added)));
            let title = if *is_stopped {
                tr!("Stopped: those still racing share a place")
            } else {
                tr!("Played to the end")
            };
            (title, each.collect::<Vec<_>>().join(" · "))
        }
    }
}
