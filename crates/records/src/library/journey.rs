//! Keeping a note of the stars, so that the map need not wait for the whole history.

use crate::{History, Item, Journeys, Library};

const ENTRY: &str = "stars.json";

impl Library {
    /// Everyone's stars, as they were when the whole history was last read on this device.
    pub fn journeys(&self) -> Journeys {
        self.entries.get(Item::Stars, ENTRY).unwrap_or_default()
    }

    /// Brings the note of the stars up to date with the whole `history`.
    pub fn note_journeys(&mut self, history: &History) {
        let journeys = history.journeys();
        if journeys != self.journeys() {
            self.entries.put(Item::Stars, ENTRY.into(), Some(journeys));
            self.flush();
        }
    }
}
