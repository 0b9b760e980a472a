//! Spares that are missing or differ, and what starting up may read.

use std::cell::RefCell;
use std::rc::Rc;

use cangua_records::{Change, Library, Memory, Storage, StorageError};

use crate::support::*;

/// One entry of each kind that the family has.
fn household() -> Spared {
    let storage = Spared::default();
    let mut library = storage.open();
    send(&family(&Memory::new()), &mut library);
    library.set_preferences(&1);
    library.save_rule_set("Nhà bà", cangua_engine::Rules::QUICK, 2).unwrap();
    let erased = play(&mut library, &[Default::default(); 2], 9);
    library.apply(&Change::DeleteGame(erased.id()), 1).unwrap();
    library.apply(&Change::EraseDeletedGames, 1).unwrap();
    storage
}

fn start(library: &Library) {
    _ = (library.history_in_progress(), library.roster(), library.rule_sets());
    _ = (library.preferences::<u8>(), library.answers());
}

#[test]
fn every_spare_that_is_missing_or_differs_is_made_again() {
    let storage = household();
    let entries = storage.entries.entries();
    assert_eq!(entries.len(), 9);
    let ways: [fn(&Library); 2] =
        [|library| library.remake_spares(|| {}), |it| _ = it.export_text()];
    for (name, way) in entries.keys().flat_map(|name| ways.map(|way| (name, way))) {
        for is_missing in [true, false] {
            match is_missing {
                true => storage.spares.remove(name).unwrap(),
                false => storage.spares.write(name, b"{").unwrap(),
            }
            let mut library = storage.open();
            start(&library);
            way(&library);
            assert_eq!(storage.spares.entries(), entries, "{name}");
            assert_eq!(library.take_notices(), []);
        }
    }
    entries.keys().for_each(|name| storage.spares.remove(name).unwrap());
    storage.open().read_ahead(usize::MAX);
    assert_eq!(storage.spares.list("ended"), storage.entries.list("ended"));
}

#[test]
fn a_good_or_newer_spare_is_never_written_over_by_reading() {
    let storage = household();
    let spares = storage.spares.entries();
    for name in spares.keys() {
        let mut bytes = storage.entries.read(name).unwrap().unwrap();
        *bytes.iter_mut().rfind(|byte| byte.is_ascii_digit()).unwrap() ^= 1;
        storage.entries.write(name, &bytes).unwrap();
    }
    storage.open().remake_spares(|| {});
    assert_eq!(storage.spares.entries(), spares);

    let (storage, newer) = (household(), br#"{"version":99}"#);
    storage.spares.write("preferences.json", newer).unwrap();
    start(&storage.open());
    assert_eq!(storage.spares.read("preferences.json").unwrap().unwrap(), newer);
}

/// Notes each entry that is read, and each folder that is listed.
struct Watched(Spared, Rc<RefCell<Vec<String>>>);

impl Storage for Watched {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StorageError> {
        let bytes = self.0.read(name)?;
        self.1.borrow_mut().extend(bytes.as_ref().map(|_| name.to_owned()));
        Ok(bytes)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), StorageError> {
        self.0.write(name, bytes)
    }

    fn remove(&self, name: &str) -> Result<(), StorageError> {
        self.0.remove(name)
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, StorageError> {
        self.1.borrow_mut().push(folder.to_owned());
        self.0.list(folder)
    }
}

#[test]
fn starting_and_saving_read_nothing_that_grows_with_the_history() {
    let read = Rc::new(RefCell::default());
    let mut library = Library::open(Box::new(Watched(household(), read.clone())));
    start(&library);
    library.keep(&mut quick(5), 1);
    library.upgrade(usize::MAX);
    let grows = |name: &&String| ["ended", "damaged", "erased"].iter().any(|it| name.contains(it));
    assert_eq!(read.borrow().iter().find(grows), None);
    library.export_text();
    assert!(read.borrow().iter().any(|name| name == "erased.json"));
}

#[test]
fn asking_for_no_games_does_not_list_the_ended_ones() {
    let read = Rc::new(RefCell::default());
    let library = Library::open(Box::new(Watched(household(), read.clone())));
    library.history_of(&[]);
    assert!(!read.borrow().iter().any(|name| name == "ended"), "{read:?}");
}
