//! What format 2 stored on a desktop and in a browser.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use cangua_records::{Memory, Storage};

pub type Entries = BTreeMap<String, Vec<u8>>;

pub fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v2").join(name)
}

/// Every file of the data folder, spares too.
pub fn desktop() -> Entries {
    let (root, mut entries, mut names) = (path("desktop"), Entries::new(), vec![String::new()]);
    while let Some(name) = names.pop() {
        match fs::read_dir(root.join(&name)) {
            Ok(folder) => names.extend(folder.map(|file| {
                let file = file.unwrap().file_name().into_string().unwrap();
                if name.is_empty() { file } else { format!("{name}/{file}") }
            })),
            Err(_) => _ = entries.insert(name.clone(), fs::read(root.join(name)).unwrap()),
        }
    }
    entries
}

/// The entries among the keys of `localStorage`.
pub fn browser() -> Entries {
    let keys: BTreeMap<String, String> =
        serde_json::from_slice(&fs::read(path("browser.json")).unwrap()).unwrap();
    let entry =
        |(key, text): (String, String)| Some((key.strip_prefix("cangua/")?.into(), text.into()));
    keys.into_iter().filter_map(entry).collect()
}

pub fn memory(entries: &Entries) -> Memory {
    let memory = Memory::new();
    entries.iter().for_each(|(name, bytes)| memory.write(name, bytes).unwrap());
    memory
}
