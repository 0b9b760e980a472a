//! What a change to the history will do, said before it is made.

use cangua_records::{Change, ChangeError, Preview, Roster};

use super::data;
use super::names::{player, player_by_id};

/// The question, what it means, and the label of the button that does it.
pub fn proposal(change: &Change, effect: &Preview, roster: &Roster) -> [String; 3] {
    let games = effect.games;
    let players = effect.players.iter().map(|one| player(one, roster));
    let after = players.collect::<Vec<_>>().join(", ");
    let copy = match effect.has_copy {
        true => tr!(" It has a copy, and only one of the two counts."),
        false => String::new(),
    };
    match *change {
        Change::DeletePlayer(id) => [
            tr!("Delete {name}?", name = player_by_id(id, roster)),
            tr!(
                "Their statistics and badges go. Their games ({count}) stay, with a guest in their seat. They can be restored here.",
                count = games
            ),
            tr!("Delete"),
        ],
        Change::RestorePlayer(_) => [
            tr!("Restore {name}?", name = after),
            tr!("They get back their statistics, badges and games ({count}).", count = games),
            tr!("Restore"),
        ],
        Change::ErasePlayer(id) => {
            let deleted = roster.deleted().iter().find(|player| player.id == id);
            let name = deleted.map(|deleted| player(deleted, roster)).unwrap_or_default();
            [
                tr!("Erase the name {name}?", name),
                tr!(
                    "It leaves this device, later exports, and any device that imports one. They can never be restored. Their games stay, with a guest in their seat."
                ),
                tr!("Erase"),
            ]
        }
        Change::MergePlayers { from, into } => {
            let [from, into] = [from, into].map(|id| player_by_id(id, roster));
            let mut body = tr!(
                "They become one player, {name}, with the games of both ({count}). They can be parted again here.",
                name = after,
                count = games
            );
            if effect.games_together > 0 {
                body += &tr!(
                    " A game in which both sat ({count}) counts once, with the better place.",
                    count = effect.games_together
                );
            }
            [tr!("Merge {from} into {into}?", from, into), body, tr!("Merge")]
        }
        Change::PartPlayer(_) => [
            tr!("Part {name}?", name = after),
            tr!(
                "They are listed on their own again, with the games that they brought ({count}).",
                count = games
            ),
            tr!("Part"),
        ],
        Change::DeleteGame(_) => [
            tr!("Delete this game?"),
            tr!(
                "It leaves the statistics, the badges and the dice. It can be restored at the foot of this list."
            ) + &copy,
            tr!("Delete"),
        ],
        Change::RestoreGame(_) => [
            tr!("Restore this game?"),
            tr!("It counts again in the statistics, the badges and the dice.") + &copy,
            tr!("Restore"),
        ],
        Change::EraseDeletedGames => [
            tr!("Erase the deleted games?"),
            tr!(
                "They leave this device and later exports. Only an export made beforehand can bring them back ({count}).",
                count = games
            ),
            tr!("Erase"),
        ],
        _ => [tr!("Save this change?"), after, tr!("Save")],
    }
}

pub fn refusal(error: &ChangeError) -> String {
    match error {
        ChangeError::Name(error) => data::refusal(*error),
        ChangeError::NameTaken(_) => tr!("Another player has that name"),
        ChangeError::Storage(error) => data::trouble(error),
        _ => tr!("That has changed meanwhile, in another window."),
    }
}
