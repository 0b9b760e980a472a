//! Saying beforehand what a change would do.

use std::collections::BTreeSet;

use crate::derived::digest::Digest;
use crate::derived::history::one_of_each;
use crate::{Change, ChangeError, GameId, History, Player, PlayerId, Preview, Roster, Sitter};

impl History {
    /// What [`Library::apply`](crate::Library::apply) would do, or why it would refuse.
    pub fn preview(&self, roster: &Roster, change: &Change) -> Result<Preview, ChangeError> {
        let games_of = |roster: &Roster, player: PlayerId| -> BTreeSet<GameId> {
            let sitter = Sitter::Person(Some(roster.root(player)));
            let games = one_of_each(self.all().filter(|game| !game.deleted));
            (games.map(|game| game.summary.known_to(roster)))
                .filter(|game| game.sitters.iter().any(|(_, &other)| other == sitter))
                .map(|game| game.id)
                .collect()
        };
        match *change {
            Change::DeleteGame(id) => self.effect_on_game(roster, id, false),
            Change::RestoreGame(id) => self.effect_on_game(roster, id, true),
            Change::EraseDeletedGames => {
                let games = self.all().filter(|game| game.deleted).count();
                Ok(Preview { games, ..Preview::default() })
            }
            _ => {
                let (profiles, id) = roster.after(change, 0)?;
                let after = roster.with(profiles);
                let player = after.player(id).cloned();
                let games = games_of(if player.is_some() { &after } else { roster }, id).len();
                let games_together = match *change {
                    Change::MergePlayers { from, into } => {
                        games_of(roster, from).intersection(&games_of(roster, into)).count()
                    }
                    _ => 0,
                };
                let players = player.into_iter().collect();
                Ok(Preview { games, games_together, players, has_copy: false })
            }
        }
    }

    fn effect_on_game(
        &self,
        roster: &Roster,
        id: GameId,
        is_deleted: bool,
    ) -> Result<Preview, ChangeError> {
        let is_it = |game: &&Digest| {
            game.summary.id == id && game.summary.has_ended() && game.deleted == is_deleted
        };
        let game = self.all().find(is_it).ok_or(ChangeError::NoSuchGame)?.summary.known_to(roster);
        let sits = |player: &&Player| {
            game.sitters.iter().any(|(_, &sitter)| sitter == Sitter::Person(Some(player.id)))
        };
        let mut others = self.all().filter(|other| !other.deleted && other.summary.id != id);
        Ok(Preview {
            games: 1,
            games_together: 0,
            players: roster.players().iter().filter(sits).cloned().collect(),
            has_copy: others.any(|other| other.summary.id.origin == id.origin),
        })
    }
}
