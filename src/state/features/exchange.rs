//! What leaves the app and comes into it: exports, imports, and pictures and texts that are shared.

use std::rc::Rc;

use cangua_records::{Exported, Import, Namesake, PlayerId};

use crate::network::ShareOutcome;
use crate::state::feature::{Context, Feature, Outbox};
use crate::state::values::{Effect, News, Offer, Question, Reply, Request, SharedText};
use crate::words::{self, exchange};

type Out = Outbox<ExchangeMessage>;

#[derive(Clone)]
pub enum ExchangeMessage {
    Export,
    /// Goes on with an export that the person was asked about.
    SaveExport(Box<Exported>),
    Import,
    GoOnImporting(Importing),
    /// What draws a picture, as a PNG.
    SharePicture(Rc<dyn Fn() -> Option<Vec<u8>>>),
    /// Copies the text that could not be shared.
    Copy(SharedText),
}

/// A file on its way in.
#[derive(Clone, Debug)]
pub struct Importing {
    file: Import,
    /// Those still to be asked about.
    namesakes: Vec<Namesake>,
    /// Those who have turned out to be other people.
    others: Vec<PlayerId>,
}

#[derive(Default)]
pub struct Exchange {
    /// The export being written. Its report waits until the file is known to be there.
    saving: Option<Box<Exported>>,
    /// The text being shared.
    sharing: Option<SharedText>,
}

impl Feature for Exchange {
    type Message = ExchangeMessage;

    fn handle(&mut self, message: ExchangeMessage, cx: &Context, out: &mut Out) {
        match message {
            ExchangeMessage::Export => _ = out.store(Request::Export),
            ExchangeMessage::SaveExport(mut export) => {
                out.effect(Effect::SaveFile(std::mem::take(&mut export.text).into_bytes()));
                self.saving = Some(export);
            }
            ExchangeMessage::Import => out.effect(Effect::OpenFile),
            ExchangeMessage::GoOnImporting(importing) => go_on_importing(importing, cx, out),
            ExchangeMessage::Copy(shared) => out.publish(News::CopyText(shared)),
            ExchangeMessage::SharePicture(draw) => {
                if let Some(png) = draw() {
                    out.effect(Effect::SharePicture(png));
                }
            }
        }
    }

    fn hear(&mut self, news: &News, cx: &Context, out: &mut Out) {
        match news {
            News::Stored(_, Reply::Exported(export)) => {
                let save = ExchangeMessage::SaveExport(export.clone());
                if export.deleted_names.is_empty() {
                    return self.handle(save, cx, out);
                }
                // A file cannot be called back, so deleted players in it are told of beforehand.
                let body = exchange::deleted_names(&export.deleted_names);
                let title = tr!("Export deleted players too?");
                out.ask(Question::confirm(title, body, tr!("Export"), save));
            }
            News::FileSaved(Ok(true)) => {
                if let Some(export) = self.saving.take() {
                    saved(&export, cx, out);
                }
            }
            News::FileSaved(Err(cause)) => out.tell(tr!("Not exported"), cause.clone()),
            News::FileOpened(Ok(Some(bytes))) => match Import::read(bytes) {
                Ok(file) => {
                    let namesakes = file.namesakes(&cx.library.roster);
                    go_on_importing(Importing { file, namesakes, others: Vec::new() }, cx, out);
                }
                Err(error) => out.tell(tr!("Not imported"), exchange::import_error(&error)),
            },
            News::FileOpened(Err(cause)) => out.tell(tr!("Not imported"), cause.clone()),
            News::Stored(_, Reply::Imported(result)) => match result {
                Ok(report) => out.tell(tr!("Imported"), exchange::imported(report)),
                Err(error) => out.tell(tr!("Not imported"), exchange::import_error(error)),
            },
            News::PictureShared(Err(cause)) => out.tell(tr!("Not shared"), cause.clone()),
            News::ShareText(shared) => {
                out.effect(Effect::ShareText(self.sharing.insert(shared.clone()).text.clone()))
            }
            News::CopyText(shared) => {
                out.effect(Effect::CopyText(self.sharing.insert(shared.clone()).text.clone()))
            }
            News::TextShared(outcome) => match (outcome, self.sharing.take()) {
                (ShareOutcome::Copied, Some(shared)) => out.tell(tr!("Copied"), shared.advice),
                // The field has one line.
                (ShareOutcome::Unavailable, Some(shared)) => {
                    let (title, line) = (shared.title.clone(), shared.text.replace('\n', " · "));
                    let copy = move |_| ExchangeMessage::Copy(shared.clone());
                    out.ask(Question::text(title, line, tr!("Copy"), copy).or(tr!("Close")));
                }
                _ => {}
            },
            _ => {}
        }
    }
}

fn saved(export: &Exported, cx: &Context, out: &mut Out) {
    let report = exchange::exported(export);
    if !cx.system.confirms_saving {
        let body = tr!(
            "Check that it is among your downloads, or where you sent it: the game is not told."
        );
        out.tell(tr!("Handed to the browser"), format!("{body}\n\n{report}"));
    } else if export.left_out.is_empty() {
        out.tell(tr!("Exported"), report);
    } else {
        out.tell(tr!("Exported in part"), report);
    }
}

/// Asks about the next namesake, or else imports. Cancelling imports nothing.
fn go_on_importing(mut importing: Importing, cx: &Context, out: &mut Out) {
    let Some(namesake) = importing.namesakes.pop() else {
        out.store(Request::Import(importing.file, importing.others));
        return;
    };
    let offer = |icon, title, detail, next| {
        Offer::new(icon, title, detail, ExchangeMessage::GoOnImporting(next))
    };
    let mut apart = importing.clone();
    apart.others.push(namesake.theirs);
    let together = tr!("Their games are counted together.");
    let mut offers = vec![
        offer("merge", tr!("The same person"), together, importing.clone()),
        offer("part", tr!("Someone else"), tr!("They are listed apart."), apart),
    ];
    if !importing.namesakes.is_empty() {
        let rest = tr!("Namesakes left to ask about: {count}", count = importing.namesakes.len());
        let all = Importing { namesakes: Vec::new(), ..importing };
        offers.push(offer("people", tr!("The same, and so are the rest"), rest, all));
    }
    let name = words::player(&namesake.ours, &cx.library.roster);
    let title = match namesake.ours.has_name() {
        true => tr!("Is the file's {name} the one here?", name),
        false => tr!("Is the file's player with no name the one here?"),
    };
    let body = tr!("Games of theirs in the file: {count}", count = namesake.games);
    out.ask(Question { body, ..Question::pick(title, offers) });
}
