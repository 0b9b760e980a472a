//! Putting the history right: each change can be looked at before it is made.

use crate::{GameId, NameError, Player, PlayerId, StorageError};

/// A change to the players or to the games that have ended.
#[derive(Clone, Debug, PartialEq, Eq)]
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
pub struct Preview {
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
