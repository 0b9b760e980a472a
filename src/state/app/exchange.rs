//! Exporting, and importing with its questions about namesakes.

use cangua_records::Exported;

use super::State;
use crate::state::archive::{Importing, Request};
use crate::state::effect::Effect;
use crate::state::event::Event;
use crate::state::question::{Offer, Question};
use crate::words::{self, exchange};

impl State {
    /// A file cannot be called back, so deleted players in it are told of beforehand.
    pub(super) fn offer_export(&mut self, export: Box<Exported>) {
        if export.deleted_names.is_empty() {
            return self.save_export(export);
        }
        let (title, body) =
            (tr!("Export deleted players too?"), exchange::deleted_names(&export.deleted_names));
        self.ask(Question::confirm(title, body, tr!("Export"), Event::SaveExport(export)));
    }

    /// The report waits until the file is known to be written.
    pub(super) fn save_export(&mut self, mut export: Box<Exported>) {
        let file = std::mem::take(&mut export.text).into_bytes();
        self.outbox.push(Effect::SaveFile(file, export));
    }

    pub(super) fn file_saved(&mut self, export: &Exported, result: Result<bool, String>) {
        let report = exchange::exported(export);
        match result {
            Ok(true) if !self.system.confirms_saving => {
                let body = tr!(
                    "Check that it is among your downloads, or where you sent it: the game is not told."
                );
                self.tell(tr!("Handed to the browser"), format!("{body}\n\n{report}"));
            }
            Ok(true) if export.left_out.is_empty() => self.tell(tr!("Exported"), report),
            Ok(true) => self.tell(tr!("Exported in part"), report),
            Ok(false) => {}
            Err(cause) => self.tell(tr!("Not exported"), cause),
        }
    }

    pub(super) fn file_opened(&mut self, result: Result<Option<Vec<u8>>, String>) {
        match result {
            Ok(Some(file)) => self.outbox.store(Request::Read(file)),
            Ok(None) => {}
            Err(cause) => self.tell(tr!("Not imported"), cause),
        }
    }

    /// Asks about the next namesake, or else merges. Cancelling imports nothing.
    pub(super) fn go_on_importing(&mut self, mut importing: Importing) {
        let Some(namesake) = importing.namesakes.pop() else {
            return self.outbox.store(Request::Merge(importing.file, importing.others));
        };
        let offer =
            |icon, title, detail, next| Offer::new(icon, title, detail, Event::Importing(next));
        let mut apart = importing.clone();
        apart.others.push(namesake.theirs);
        let mut offers = vec![
            offer(
                "merge",
                tr!("The same person"),
                tr!("Their games are counted together."),
                importing.clone(),
            ),
            offer("part", tr!("Someone else"), tr!("They are listed apart."), apart),
        ];
        if !importing.namesakes.is_empty() {
            let rest =
                tr!("Namesakes left to ask about: {count}", count = importing.namesakes.len());
            let all = Importing { namesakes: Vec::new(), ..importing };
            offers.push(offer("people", tr!("The same, and so are the rest"), rest, all));
        }
        let title = match namesake.ours.has_name() {
            true => tr!(
                "Is the file's {name} the one here?",
                name = words::player(&namesake.ours, &self.archive.roster)
            ),
            false => tr!("Is the file's player with no name the one here?"),
        };
        let body = tr!("Games of theirs in the file: {count}", count = namesake.games);
        self.ask(Question { body, ..Question::pick(title, offers) });
    }
}
