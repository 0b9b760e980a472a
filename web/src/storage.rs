//! Storage in the browser's `localStorage`.

use cangua_records::{Storage, StorageError};
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen_futures::js_sys::Error;

use crate::host::Store;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(method, catch, js_name = room)]
    fn free_characters(this: &Store) -> Result<usize, Error>;
}

impl Storage for Store {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StorageError> {
        Ok(self.get(name).map_err(refusal)?.map(String::into_bytes))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), StorageError> {
        // Even a damaged entry is text here, because it was read from a string.
        let text = str::from_utf8(bytes).map_err(|error| StorageError::Other(error.to_string()))?;
        self.set(name, text).map_err(refusal)
    }

    fn remove(&self, name: &str) -> Result<(), StorageError> {
        self.delete(name).map_err(refusal)
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, StorageError> {
        self.names(&format!("{folder}/")).map_err(refusal)
    }

    fn room(&self) -> Option<usize> {
        // A character is at least a byte, so this errs on the safe side.
        self.free_characters().ok()
    }
}

fn refusal(error: Error) -> StorageError {
    match String::from(error.name()).as_str() {
        "QuotaExceededError" => StorageError::Full,
        "SecurityError" => StorageError::ReadOnly,
        "NoModificationAllowedError" => StorageError::Busy,
        _ => StorageError::Other(error.message().into()),
    }
}
