//! Offering a newer version, between games.

use crate::state::feature::{Context, Feature, Outbox};
use crate::state::values::{Effect, News, Question, Route};

#[derive(Clone)]
pub struct TakeUpdate;

#[derive(Default)]
pub struct Updates {
    is_ready: bool,
    /// The offer is made again after the next game, and at the next room, which may need it.
    has_asked: bool,
}

impl Feature for Updates {
    type Message = TakeUpdate;

    fn handle(&mut self, _: TakeUpdate, _: &Context, out: &mut Outbox<TakeUpdate>) {
        out.effect(Effect::Restart);
    }

    fn hear(&mut self, news: &News, cx: &Context, out: &mut Outbox<TakeUpdate>) {
        match news {
            News::UpdateReady => self.is_ready = true,
            News::RoomPrepared(Ok(_)) => {
                self.has_asked = false;
                return;
            }
            News::Navigated => self.has_asked &= !matches!(cx.route(), Route::Table),
            _ => return,
        }
        let is_between_games = matches!(cx.routes, [Route::Home] | [Route::Home, Route::Lobby]);
        if self.is_ready && !self.has_asked && is_between_games && cx.is_live {
            self.has_asked = true;
            let (title, body) =
                (tr!("A new version is ready"), tr!("Your games stay as they are."));
            out.ask(Question::confirm(title, body, tr!("Update"), TakeUpdate).or(tr!("Not now")));
        }
    }
}
