//! Looking at a game that has been played: its results, its replay, its review and its dice.

mod replay;
mod review;

use std::rc::Rc;

use cangua_records::{GameId, Record};

pub use replay::{Replay, ReplayControl};
pub use review::Review;

use crate::state::feature::{Context, Feature, Outbox, Pending};
use crate::state::values::{Go, News, Preference, Reply, Request, Route, Story};

type Out = Outbox<ViewerMessage>;

#[derive(Clone, Debug)]
pub enum ViewerMessage {
    OpenResults(GameId),
    OpenReplay(GameId),
    OpenDice(GameId),
    Replay(Box<Replay>),
    Review(Rc<Record>),
    Control(ReplayControl),
}

/// What a game is being fetched for.
enum Wanted {
    Replay,
    Dice,
    Results,
}

/// Each of the two lasts as long as its screen.
#[derive(Default)]
pub struct Viewer {
    pub replay: Option<Replay>,
    pub review: Option<Review>,
    fetching: Pending<Wanted>,
}

impl Viewer {
    pub fn is_moving(&self, cx: &Context) -> bool {
        let is_in_view = cx.is_live && matches!(cx.route(), Route::Replay);
        is_in_view && self.replay.as_ref().is_some_and(|replay| replay.show.is_some())
    }
}

impl Feature for Viewer {
    type Message = ViewerMessage;

    fn handle(&mut self, message: ViewerMessage, cx: &Context, out: &mut Out) {
        match message {
            ViewerMessage::OpenReplay(id) => {
                self.fetching.add(out.store(Request::AnyGame(id)), Wanted::Replay)
            }
            ViewerMessage::OpenResults(id) => {
                self.fetching.add(out.store(Request::Game(id)), Wanted::Results)
            }
            ViewerMessage::OpenDice(id) => {
                self.fetching.add(out.store(Request::Game(id)), Wanted::Dice)
            }
            ViewerMessage::Replay(replay) => {
                self.replay = Some(*replay);
                out.go(Go::Open(Route::Replay));
            }
            ViewerMessage::Review(game) => {
                self.review = Some(Review::new(game));
                out.go(Go::Open(Route::Review));
            }
            ViewerMessage::Control(control) => {
                if let Some(replay) = &mut self.replay {
                    replay.obey(control, cx.settings().speed, out);
                }
            }
        }
    }

    fn hear(&mut self, news: &News, cx: &Context, out: &mut Out) {
        match news {
            News::Stored(ticket, Reply::Game(record)) => {
                match (self.fetching.take(*ticket), record.clone()) {
                    (Some(Wanted::Replay), Some(record)) => {
                        self.replay = Some(Replay::new(record.into()));
                        out.go(Go::Open(Route::Replay));
                    }
                    (Some(Wanted::Dice), Some(record)) => {
                        out.go(Go::Open(Route::Dice {
                            game: Some(record.into()),
                            all_games: false,
                        }));
                    }
                    (Some(Wanted::Results), Some(record)) if record.is_finished() => {
                        out.go(Go::Open(Route::Results(Box::new(Story::new(*record)))));
                    }
                    _ => {}
                }
            }
            News::Tick(elapsed) if self.is_moving(cx) => {
                if let Some(replay) = &mut self.replay {
                    replay.advance(*elapsed, cx.settings().speed, out);
                }
                out.redraw();
            }
            News::Worked(ticket, output) => {
                if self.review.as_mut().is_some_and(|review| review.hear(*ticket, output)) {
                    out.redraw();
                }
            }
            News::Navigated | News::WeightsArrived => {
                self.replay
                    .take_if(|_| !cx.routes.iter().any(|route| matches!(route, Route::Replay)));
                self.review
                    .take_if(|_| !cx.routes.iter().any(|route| matches!(route, Route::Review)));
                // A game that was left, or closed, during its winning move has results to show.
                if let (Route::Home, Some(id), true) =
                    (cx.route(), cx.preferences.unseen, cx.system.has_weights)
                {
                    self.fetching.add(out.store(Request::Game(id)), Wanted::Results);
                    out.prefer(Preference::Unseen(None));
                }
            }
            _ => return,
        }
        if let (Some(review), Route::Review, true) = (&mut self.review, cx.route(), cx.is_live) {
            review.carry_on(out);
        }
    }
}
