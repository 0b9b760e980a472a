//! Short ways to say what tests ask of a library most.

use cangua_records::{
    Achievements, BadgeWatcher, Change, ChangeError, Fairness, Import, ImportError, Imported,
    Library, Player, PlayerId, Record, Statistics, Summary,
};

#[allow(dead_code, reason = "each test program uses a part")]
pub trait Shorthand: std::borrow::BorrowMut<Library> {
    /// Saves a game, whether or not the storage takes it.
    fn keep(&mut self, record: &mut Record, now: i64) {
        let _ = self.borrow_mut().save(record, now);
    }

    fn export_text(&self) -> String {
        self.borrow().export().text
    }

    /// Takes each namesake for the same person.
    fn import_bytes(&mut self, file: &[u8]) -> Result<Imported, ImportError> {
        self.borrow_mut().import(&Import::read(file)?, &[], 0)
    }

    /// Those who have a name.
    fn players(&self) -> Vec<Player> {
        self.borrow().roster().players().iter().filter(|one| one.has_name()).cloned().collect()
    }

    fn player_name(&self, id: PlayerId) -> Option<String> {
        self.borrow().roster().name(id).map(str::to_owned)
    }

    fn rename_player(&mut self, id: PlayerId, name: &str) -> Result<(), ChangeError> {
        self.borrow_mut().apply(&Change::RenamePlayer(id, name.to_owned()), 0)
    }

    fn delete_player(&mut self, id: PlayerId) {
        let _ = self.borrow_mut().apply(&Change::DeletePlayer(id), 0);
    }

    fn finished(&self) -> Vec<Summary> {
        self.borrow().history().finished(&self.borrow().roster())
    }

    /// The latest by the clock first.
    fn unfinished(&self) -> Vec<Summary> {
        let mut games = self.borrow().history_in_progress().unfinished(&self.borrow().roster());
        games.sort_by_key(|game| std::cmp::Reverse((game.last_played, game.started)));
        games
    }

    fn statistics(&self) -> Statistics {
        self.borrow().history().statistics(&self.borrow().roster())
    }

    fn achievements(&self) -> Achievements {
        self.borrow().history().achievements(&self.borrow().roster())
    }

    fn fairness(&self) -> Fairness {
        self.borrow().history().fairness()
    }

    fn watch(&self, record: &Record) -> BadgeWatcher {
        self.borrow().history().watch(&self.borrow().roster(), record)
    }
}

impl Shorthand for Library {}
