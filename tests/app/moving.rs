//! Moving a browser's entries out of `localStorage`, through kills and beside an old tab.

use std::cell::RefCell;
use std::rc::Rc;

use cangua::database::{Cache, Entry, LocalFuture, OldStorage, move_in};
use cangua_engine::Level;
use cangua_records::{Memory, Storage};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::support::database::{SlowDatabase, step};
use crate::support::fixtures::{self, Entries};
use crate::support::{Shorthand, games};

#[derive(Clone)]
struct Old {
    storage: Memory,
    /// To check against at each removal.
    database: SlowDatabase,
    removed: Rc<RefCell<Entries>>,
}

impl OldStorage for Old {
    fn entries(&self) -> Vec<Entry> {
        self.storage.entries().into_iter().collect()
    }

    fn remove(&self, (name, bytes): &Entry) {
        assert!(self.database.reads.borrow().contains(name), "{name} was not read back");
        if self.storage.read(name).unwrap().as_ref() == Some(bytes) {
            self.storage.remove(name).unwrap();
            self.removed.borrow_mut().insert(name.clone(), bytes.clone());
        }
    }
}

impl Old {
    fn holding(entries: &Entries) -> Old {
        let (storage, database) = (fixtures::memory(entries), SlowDatabase::default());
        Old { storage, database, removed: Rc::default() }
    }

    /// Starts the game, and kills it after so many waits. Returns whether it got to the end.
    fn start(&self, waits: usize) -> bool {
        let old = self.clone();
        let mut moving: LocalFuture<bool> = Box::pin(async move {
            let cache = Cache::open(Rc::new(old.database.clone())).await.unwrap();
            move_in(&old, &cache, games::TODAY).await.is_ok()
        });
        (0..waits).any(|_| step(&mut moving).is_ready())
    }
}

#[test]
fn every_entry_moves_byte_for_byte_whatever_is_killed_refused_or_brought_back() {
    let entries = fixtures::browser();
    let mut killed = 0;
    for seed in 0..200 {
        let (old, mut rng) = (Old::holding(&entries), ChaCha8Rng::seed_from_u64(seed));
        for _ in 0..4 {
            old.database.is_full.set(rng.random_bool(0.2));
            killed += usize::from(!old.start(rng.random_range(0..20)));
            // A kill can undo any removal from `localStorage`.
            for (name, bytes) in old.removed.take().iter().filter(|_| rng.random()) {
                old.storage.write(name, bytes).unwrap();
            }
            let moved = old.database.entries.borrow();
            let is_somewhere = |(name, bytes): (&String, &Vec<u8>)| {
                moved.get(name).or(old.storage.entries().get(name)) == Some(bytes)
            };
            assert!(entries.iter().all(is_somewhere), "seed {seed}");
        }
        old.database.is_full.set(false);
        assert!(old.start(1000) && old.storage.entries().is_empty());
        let moved = old.database.entries.borrow();
        for (name, bytes) in &entries {
            assert_eq!(moved.get(name), Some(bytes), "seed {seed}: {name}");
            assert!(name.starts_with("damaged/") || moved[&format!("spare/{name}")] == *bytes);
        }
    }
    assert!((200..700).contains(&killed), "{killed}");
}

#[test]
fn what_an_old_tab_plays_on_is_added_and_what_comes_back_undoes_nothing() {
    for seed in 0..30 {
        let (entries, mut rng) = (fixtures::browser(), ChaCha8Rng::seed_from_u64(seed));
        let old = Old::holding(&entries);
        let mut tab = games::library(&old.storage);
        let mut game = tab.load(tab.unfinished()[0].id).unwrap();
        old.start(rng.random_range(0..30));

        let player = tab.add_player("Người đến sau", seed).unwrap();
        match rng.random() {
            true => game.play_out(Level::Easy),
            false => _ = game.roll(),
        }
        tab.keep(&mut game, games::TODAY + 3600);
        assert!(old.start(1000));
        let expected = old.database.library().export_text();
        let library = old.database.library();
        assert_eq!(library.load(game.id()).unwrap().game(), game.game(), "seed {seed}");
        assert_eq!(library.load(game.id()).unwrap().pending(), game.pending(), "seed {seed}");
        assert!(library.roster().player(player).is_some());

        entries.iter().for_each(|(name, bytes)| old.storage.write(name, bytes).unwrap());
        assert!(old.start(1000) && old.storage.entries().is_empty());
        assert_eq!(old.database.library().export_text(), expected, "seed {seed}");
    }
}
