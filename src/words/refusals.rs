//! What a system cannot do, for an entry point to tell the player.

use std::fmt;

use cangua_records::Loss;

use super::exchange;

/// Why a file could not be saved or opened. It is displayed in the player's language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// A Linux desktop with neither a portal nor zenity.
    NoFileDialog,
    /// The browser inside another app, which can neither download nor share a file.
    NoDownloads,
    /// The file that was chosen is a backup, which saving would make worse.
    Backup(Loss),
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Refusal::NoFileDialog => tr!(
                "This desktop has no file dialog. Install xdg-desktop-portal or zenity, or run cangua with --export FILE or --import FILE."
            ),
            Refusal::NoDownloads => tr!(
                "The browser inside this app cannot save files. Games played in Chrome or Safari can be saved: open the link there from this app's menu."
            ),
            Refusal::Backup(loss) => exchange::loss(*loss),
        })
    }
}
