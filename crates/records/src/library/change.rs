//! Making a change to the history.

use crate::people::profile::stamp_after;
use crate::{Change, ChangeError, GameId, Library, PlayerId};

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
            self.entries.remove_set_aside(&crate::library::players::entry_of(id))?;
        }
        self.keep_profiles(profiles);
        Ok(())
    }
}
