//! Going over the spares of the entries that starting up does not read.

use crate::Library;
use crate::library::{erased, rule_sets};
use crate::storage::game_file::ENDED;

impl Library {
    /// Makes the spares again that are missing or differ, among the entries that starting up does
    /// not read. Any other entry gets its spare when it is read.
    ///
    /// It takes as long as reading the history. `pause` follows each write, to let others write.
    pub fn remake_spares(&self, mut pause: impl FnMut()) {
        let mut names = self.entries.names(ENDED);
        names.retain(|name| name.ends_with(".json"));
        names.extend([erased::ENTRY, rule_sets::DELETED].map(String::from));
        for name in names {
            if self.entries.check_spare(&name) {
                pause();
            }
        }
    }
}
