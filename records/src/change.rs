//! Putting the history right: each change can be looked at before it is made.

use std::collections::BTreeSet;

use crate::digest::Digest;
use crate::history::one_of_each;
use crate::profile::{Face, Profile, Profiles, stamp_after};
use crate::{
    GameId, History, Library, NameError, Player, PlayerId, Roster, Sitter, StorageError, name,
};

/// A change to the players or to the games that have ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Change {
    /// Gives a player a name, in their past games too.
    RenamePlayer(PlayerId, String),
    /// Leaves a guest in a player's seats.
    DeletePlayer(PlayerId),
    /// Gives a [deleted](Roster::deleted) player their seats back.
    RestorePlayer(PlayerId),
    /// Makes two players one.
    MergePlayers {
        /// Who leaves the list.
        from: PlayerId,
        /// Who stays, and keeps their name if they have one.
        into: PlayerId,
    },
    /// Takes back out someone who was [merged](Roster::merged_into), with the games they brought.
    PartPlayer(PlayerId),
    /// Takes a finished or given-up game out of the lists and the figures.
    DeleteGame(GameId),
    /// Brings a [deleted](History::deleted) game back.
    RestoreGame(GameId),
    /// Frees the room that deleted games take. Only an export that holds them brings them back.
    EraseDeletedGames,
}

/// What a [`Change`] would do.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Effect {
    /// For a player, the games that they sit in: after a merge those of both, and after a parting
    /// those that go with them. Otherwise the games deleted, restored or erased.
    pub games: usize,
    /// For a merge, the games in which both sat. Each then counts once, with the better place.
    pub games_together: usize,
    /// The player as they would be listed afterwards, or the players whose game it is.
    pub players: Vec<Player>,
    /// The game has another version, and only one of them counts.
    pub has_copy: bool,
}

/// Why a [`Change`] is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message is its description")]
pub enum ChangeError {
    #[error(transparent)]
    Name(#[from] NameError),
    /// The two could be [merged](Change::MergePlayers).
    #[error("another player has that name")]
    NameTaken(PlayerId),
    #[error("there is no such player")]
    NoSuchPlayer,
    #[error("the two are one player already")]
    SamePlayer,
    #[error("that player is not merged into another")]
    NotMerged,
    #[error("there is no such game")]
    NoSuchGame,
    #[error("the games cannot be erased: {0}")]
    Storage(#[from] StorageError),
}

impl Library {
    /// Makes a change. Like any other, one that cannot be written is [kept](Library::trouble).
    ///
    /// Where two devices change one thing unaware of each other, the later `now` wins.
    pub fn apply(&mut self, change: &Change, now: i64) -> Result<(), ChangeError> {
        match *change {
            Change::DeleteGame(id) => self.set_deleted(id, true, now),
            Change::RestoreGame(id) => self.set_deleted(id, false, now),
            Change::EraseDeletedGames => Ok(self.erase_deleted()?),
            _ => {
                let (profiles, _) = self.roster().after(change, now)?;
                self.keep_profiles(profiles);
                Ok(())
            }
        }
    }

    fn set_deleted(&mut self, id: GameId, deleted: bool, now: i64) -> Result<(), ChangeError> {
        let found = self.load_any(id).filter(|game| game.has_ended() && game.deleted != deleted);
        let mut record = found.ok_or(ChangeError::NoSuchGame)?;
        (record.deleted, record.changed) = (deleted, stamp_after(record.changed, now));
        self.unsaved_games.insert(id, record);
        self.flush();
        Ok(())
    }

    fn erase_deleted(&mut self) -> Result<(), StorageError> {
        for id in self.ended().iter().filter(|game| game.deleted).map(|game| game.summary.id) {
            // Another window may have restored it.
            self.shelf.locked(|| match self.load_any(id).is_some_and(|game| game.deleted) {
                true => self.remove_game(id),
                false => Ok(()),
            })?;
            self.unsaved_games.remove(&id);
        }
        self.flush();
        Ok(())
    }
}

impl History {
    /// What [`Library::apply`] would do, or why it would refuse.
    pub fn preview(&self, roster: &Roster, change: &Change) -> Result<Effect, ChangeError> {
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
                Ok(Effect { games, ..Effect::default() })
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
                Ok(Effect { games, games_together, players, has_copy: false })
            }
        }
    }

    fn effect_on_game(
        &self,
        roster: &Roster,
        id: GameId,
        is_deleted: bool,
    ) -> Result<Effect, ChangeError> {
        let is_it = |game: &&Digest| {
            game.summary.id == id && game.summary.has_ended() && game.deleted == is_deleted
        };
        let game = self.all().find(is_it).ok_or(ChangeError::NoSuchGame)?.summary.known_to(roster);
        let sits = |player: &&Player| {
            game.sitters.iter().any(|(_, &sitter)| sitter == Sitter::Person(Some(player.id)))
        };
        let mut others = self.all().filter(|other| !other.deleted && other.summary.id != id);
        Ok(Effect {
            games: 1,
            games_together: 0,
            players: roster.players().iter().filter(sits).cloned().collect(),
            has_copy: others.any(|other| other.summary.id.origin == id.origin),
        })
    }
}

impl Roster {
    /// The profiles after a change to the players, and whom it is about.
    fn after(&self, change: &Change, now: i64) -> Result<(Profiles, PlayerId), ChangeError> {
        let mut edit = Edit { roster: self, profiles: self.profiles().clone(), now };
        let listed = |id| self.player(id).map(|player| player.id).ok_or(ChangeError::NoSuchPlayer);
        let about = match *change {
            Change::RenamePlayer(id, ref name) => {
                let (name, id) = (name::tidy(name)?, listed(id)?);
                if let Some(other) = self.find(&name).filter(|&other| other != id) {
                    return Err(ChangeError::NameTaken(other));
                }
                edit.show(id, Face::Named(name), &[id]);
                id
            }
            Change::DeletePlayer(id) => {
                let id = listed(id)?;
                edit.show(id, Face::Deleted, &[id]).was = edit.name(id);
                id
            }
            Change::RestorePlayer(id) => {
                let deleted = self.deleted().iter().find(|player| player.id == self.root(id));
                let id = deleted.ok_or(ChangeError::NoSuchPlayer)?.id;
                edit.show(id, face(edit.name(id)), &[id]);
                edit.unlink(id);
                id
            }
            Change::MergePlayers { from, into } => edit.merge(listed(from)?, listed(into)?)?,
            Change::PartPlayer(id) => edit.part(id, listed(id)?)?,
            Change::DeleteGame(_) | Change::RestoreGame(_) | Change::EraseDeletedGames => {
                return Err(ChangeError::NoSuchPlayer);
            }
        };
        Ok((edit.profiles, about))
    }
}

/// The profiles as they are being changed, beside the roster as it was.
struct Edit<'a> {
    roster: &'a Roster,
    profiles: Profiles,
    now: i64,
}

impl Edit<'_> {
    fn merge(&mut self, from: PlayerId, into: PlayerId) -> Result<PlayerId, ChangeError> {
        if from == into {
            return Err(ChangeError::SamePlayer);
        }
        self.show(into, face(self.name(into).or(self.name(from))), &[from, into]);
        self.break_circle(into);
        let now = self.now;
        self.profile(from).set_link(Some(into), now);
        Ok(into)
    }

    fn part(&mut self, id: PlayerId, root: PlayerId) -> Result<PlayerId, ChangeError> {
        if id == root {
            return Err(ChangeError::NotMerged);
        }
        if self.roster.face(root) != self.profiles.get(&root) {
            self.show(root, face(self.name(root)), &[root]);
        }
        let name = match self.profiles[&id].face {
            Face::SameAs(_) => self.name(root),
            _ => self.profiles[&id].name().map(str::to_owned),
        };
        self.show(id, face(name), &[root]);
        self.break_circle(root);
        self.unlink(id);
        Ok(id)
    }

    /// Gives `id` a face that is later than any that the `people` have under any of their ids.
    fn show(&mut self, id: PlayerId, face: Face, people: &[PlayerId]) -> &mut Profile {
        let latest = people.iter().filter_map(|&id| self.roster.face(id)).map(|face| face.changed);
        let stamp = stamp_after(latest.max().unwrap_or(0), self.now);
        let profile = self.profile(id);
        profile.set_face(face, stamp);
        profile
    }

    /// Makes `id` its own person, later than anyone else became theirs. A namesake then keeps the
    /// plain name, and `id` is the one to be numbered.
    fn unlink(&mut self, id: PlayerId) {
        let latest = self.profiles.values().map(|profile| profile.linked).max();
        let stamp = stamp_after(latest.unwrap_or(0), self.now);
        self.profile(id).set_link(None, stamp);
    }

    /// A root has a link only in a circle, where it would come into force once that is cut.
    fn break_circle(&mut self, root: PlayerId) {
        if self.profiles[&root].same_as.is_some() {
            self.unlink(root);
        }
    }

    fn name(&self, id: PlayerId) -> Option<String> {
        self.roster.face(id)?.name().map(str::to_owned)
    }

    fn profile(&mut self, id: PlayerId) -> &mut Profile {
        self.profiles.get_mut(&id).expect("the roster has found this id")
    }
}

fn face(name: Option<String>) -> Face {
    name.map_or(Face::Unnamed, Face::Named)
}
