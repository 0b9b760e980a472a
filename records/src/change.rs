//! Putting the history right: each change can be looked at before it is made.

mod players;
mod preview;

use crate::profile::stamp_after;
use crate::{GameId, Library, NameError, Player, PlayerId, StorageError};

/// A change to the players or to the games that have ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Change {
    /// Gives a player a name, in their past games too.
    RenamePlayer(PlayerId, String),
    /// Leaves a guest in a player's seats.
    DeletePlayer(PlayerId),
    /// Gives a [deleted](crate::Roster::deleted) player their seats back.
    RestorePlayer(PlayerId),
    /// Forgets a deleted player's name for good. Their games stay, with a guest in their seats.
    ErasePlayer(PlayerId),
    /// Makes two players one.
    MergePlayers {
        /// Who leaves the list.
        from: PlayerId,
        /// Who stays, and keeps their name if they have one.
        into: PlayerId,
    },
    /// Takes back out someone who was [merged](crate::Roster::merged_into), with the games they brought.
    PartPlayer(PlayerId),
    /// Takes a finished or given-up game out of the lists and the figures.
    DeleteGame(GameId),
    /// Brings a [deleted](crate::History::deleted) game back.
    RestoreGame(GameId),
    /// Removes the deleted games for good. Only an export that holds them brings them back.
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
    #[error("it cannot be erased: {0}")]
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
            Change::EraseDeletedGames => Ok(self.erase_deleted_games()?),
            Change::ErasePlayer(id) => self.erase_player(id, now),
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

    /// A damaged entry that was set aside may hold the name too.
    fn erase_player(&mut self, id: PlayerId, now: i64) -> Result<(), ChangeError> {
        let roster = self.roster();
        let (profiles, _) = roster.after(&Change::ErasePlayer(id), now)?;
        for id in roster.ids_of(id) {
            self.shelf.remove_set_aside(&crate::players::entry_of(id))?;
        }
        self.keep_profiles(profiles);
        Ok(())
    }
}
