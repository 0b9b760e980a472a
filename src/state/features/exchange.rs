//! What leaves the app and comes into it: exports, imports, and pictures and texts that are shared.

use std::rc::Rc;

use cangua_records::{Exported, Import, Namesake, PlayerId};

use crate::network::ShareOutcome;
use crate::state::feature::{Context, Feature, Outbox};
use crate::state::values::effect::Effect;
use crate::state::values::news::News;
use crate::state::values::question::{Offer, Question};
use crate::state::values::storage::{Reply, Request};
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
    Copy([String; 3]),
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
    /// The text being shared, with its title and advice.
    sharing: Option<[String; 3]>,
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
            ExchangeMessage::Copy([text, title, advice]) => {
                out.publish(News::CopyText { text, title, advice })
            }
            ExchangeMessage::SharePicture(draw) => {
                draw().into_iter().for_each(|png| out.effect(Effect::SharePicture(png)))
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
                out.ask(Question::confirm(
                    tr!("Export deleted players too?"),
                    body,
                    tr!("Export"),
                    save,
                ));
            }
            News::FileSaved(Ok(true)) => {
                self.saving.take().into_iter().for_each(|export| saved(&export, cx, out))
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
            News::ShareText { text, title, advice } => {
                self.sharing = Some([text, title, advice].map(String::clone));
                out.effect(Effect::ShareText(text.clone()));
            }
            News::CopyText { text, title, advice } => {
                self.sharing = Some([text, title, advice].map(String::clone));
                out.effect(Effect::CopyText(text.clone()));
            }
            News::TextShared(outcome) => match (outcome, self.sharing.take()) {
                (ShareOutcome::Copied, Some([.., advice])) => out.tell(tr!("Copied"), advice),
                // The field has one line.
                (ShareOutcome::Unavailable, Some(shared)) => {
                    let (title, line) = (shared[1].clone(), shared[0].replace('\n', " · "));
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
        let rest = tr!("Namesakes left to ask about: {count}", count = importing.namesakes.len());
        let all = Importing { namesakes: Vec::new(), ..importing };
        offers.push(offer("people", tr!("The same, and so are the rest"), rest, all));
    }
    let name = words::player(&namesake.ours, &cx.library.roster);
    let title = match namesake.ours.has_name() {
        true => tr!("Is the file's {name} the one here?", name = name),
        false => tr!("Is the file's player with no name the one here?"),
    };
    let body = tr!("Games of theirs in the file: {count}", count = namesake.games);
    out.ask(Question { body, ..Question::pick(title, offers) });
}
