//! Storage in the browser's IndexedDB, and the `localStorage` that earlier releases used.

use std::ops::Range;
use std::rc::Rc;

use cangua::database::{Cache, Database, Entry, LocalFuture, OldStorage, Write, move_in};
use cangua_records::StorageError;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::js_sys::{Array, Date, Error};
use wasm_bindgen_futures::{JsFuture, spawn_local};

use crate::host::{Store, log_error};

/// What the app starts from.
#[wasm_bindgen]
pub struct StoredLibrary(pub(crate) Cache);

/// Reads what start-up needs, and moves in whatever `localStorage` holds.
#[wasm_bindgen(js_name = openLibrary)]
pub async fn open_library(store: Store) -> Result<StoredLibrary, JsError> {
    let store = Rc::new(store);
    let cache = Cache::open(store.clone()).await?;
    // Nothing has left `localStorage` then. The app warns for as long as the copy is unsaved.
    if let Err(error) = move_in(&*store, &cache, (Date::now() / 1000.0) as i64).await {
        log_error(&format!("The history could not be moved: {error}"));
    }
    Ok(StoredLibrary(cache))
}

impl Database for Store {
    fn read(
        &self,
        names: Range<String>,
        limit: usize,
    ) -> LocalFuture<Result<Vec<Entry>, StorageError>> {
        let limit = limit.try_into().unwrap_or(u32::MAX);
        let read = JsFuture::from(self.read_range(&names.start, &names.end, limit));
        Box::pin(async { Ok(entries(&read.await.map_err(refusal)?.unchecked_into())) })
    }

    fn commit(&self, writes: Vec<Write>) -> LocalFuture<Result<(), StorageError>> {
        // Even a damaged entry is text here, because it was read from a string.
        let text = |bytes: Vec<u8>| JsValue::from_str(&String::from_utf8_lossy(&bytes));
        let pair = |(name, bytes): Write| {
            Array::of2(&name.into(), &bytes.map_or(JsValue::UNDEFINED, text))
        };
        let written = JsFuture::from(self.write_all(writes.into_iter().map(pair).collect()));
        Box::pin(async { written.await.map(drop).map_err(refusal) })
    }

    // Slint's own executor does not run before its event loop does.
    fn spawn(&self, task: LocalFuture<()>) {
        spawn_local(async {
            task.await;
            crate::wake();
        });
    }
}

impl OldStorage for Store {
    fn entries(&self) -> Vec<Entry> {
        entries(&self.old_entries())
    }

    fn remove(&self, (name, bytes): &Entry) {
        self.remove_old(name, &String::from_utf8_lossy(bytes));
    }
}

/// Takes pairs of a name and a text. Content that is no text reads as empty, and so as damaged.
fn entries(pairs: &Array) -> Vec<Entry> {
    let text = |pair: &Array, place| pair.get(place).as_string().unwrap_or_default();
    let pairs = pairs.iter().map(Array::unchecked_from_js);
    pairs.map(|pair| (text(&pair, 0), text(&pair, 1).into_bytes())).collect()
}

fn refusal(error: JsValue) -> StorageError {
    let error = Error::unchecked_from_js(error);
    match String::from(error.name()).as_str() {
        "QuotaExceededError" => StorageError::Full,
        "SecurityError" => StorageError::ReadOnly,
        "NoModificationAllowedError" => StorageError::Busy,
        _ => StorageError::Other(error.message().into()),
    }
}
