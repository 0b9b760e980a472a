//! Merging an export's cups with those already here.

use super::{Import, Imported, Skipped};
use crate::library::cups::entry_of;
use crate::{Item, Library, StorageError};

impl Library {
    pub(super) fn merge_cups(
        &self,
        file: &Import,
        report: &mut Imported,
    ) -> Result<(), StorageError> {
        for &(number, ref theirs) in &file.0.cups {
            let ours = self.cup(theirs.id());
            match ours.as_ref().unwrap_or(theirs).merged(theirs) {
                Err(damage) => report.skipped.push(Skipped { item: Item::Cup, number, damage }),
                Ok(both) if ours.as_ref() == Some(&both) => {}
                Ok(both) => {
                    let is_written =
                        self.entries.replace(Item::Cup, &entry_of(both.id()), &both)?;
                    *match ours {
                        Some(_) => &mut report.cups_advanced,
                        None => &mut report.cups_added,
                    } += usize::from(is_written);
                }
            }
        }
        Ok(())
    }
}
