//! Setting up cups and playing them. It reads the cups that are in view, and only their games.

use cangua_records::{Cup, CupChange, CupId, CupTerms, Fixture, GameId, Next, Standings};

use crate::state::feature::{Context, Feature, Outbox, Output, Pending};
use crate::state::values::{CupDraft, Extent, Go, NewPlayer, News, Reply, Request, Route, Ticket};

/// Cups on a page of the list. Each has its games read.
const PAGE: usize = 8;
/// In milliseconds.
const CEREMONY: u32 = 6000;

type Out = Outbox<CupMessage>;

#[derive(Clone, Debug)]
pub enum CupMessage {
    Draft(CupDraft),
    /// The draft takes the house rules, whose screen opens.
    EditRules,

    Begin(CupTerms),
    Change(CupId, CupChange),
    Play(CupId, Fixture, Devices),
    /// A game that has been begun goes on across devices.
    Host(GameId),
    /// Leaves whatever is in view for a cup.
    Return(CupId),
}

#[derive(Clone, Copy, Debug)]
pub enum Devices {
    One,
    Several,
}

/// A cup as a screen shows it.
pub struct ShownCup {
    pub cup: Cup,
    pub standings: Standings,
    /// In local seconds since 1970.
    pub began: i64,
}

#[derive(Default)]
pub struct Cups {
    pub draft: CupDraft,
    /// Those of the screen in view, the latest first.
    pub shown: Vec<ShownCup>,
    pub has_older: bool,
    /// The cup whose ceremony is in view, and how long that has run.
    ceremony: Option<(CupId, u32)>,
    /// The latest read, with the cups whose games it is of.
    reading: Option<(Ticket, Vec<(i32, Cup)>)>,
    awaited: Pending<Awaited>,
}

enum Awaited {
    NewCup,
    Change,
    NewGame(Devices),
    SavedGame(Devices),
}

impl Cups {
    pub fn find(&self, id: CupId) -> Option<&ShownCup> {
        self.shown.iter().find(|shown| shown.cup.id() == id)
    }

    pub fn of_game(&self, game: GameId) -> Option<CupId> {
        self.shown.iter().map(|shown| &shown.cup).find(|cup| cup.has_game(game)).map(Cup::id)
    }

    /// How far the ceremony has got, from 0 to 1.
    pub fn ceremony(&self) -> f32 {
        self.ceremony.map_or(1.0, |(_, time)| time.min(CEREMONY) as f32 / CEREMONY as f32)
    }

    pub fn is_moving(&self, cx: &Context) -> bool {
        cx.is_live && matches!(cx.route(), Route::Cup(_)) && self.ceremony() < 1.0
    }

    fn read_games_of(&mut self, all: &[(i32, Cup)], cx: &Context, out: &mut Out) {
        let is_in_view = |&(number, (_, cup)): &(usize, &(i32, Cup))| match cx.route() {
            Route::Cups { pages } => number < PAGE * pages,
            Route::Cup(id) => cup.id() == *id,
            Route::Results(story) => cup.has_game(story.game.id()) && !cup.is_deleted(),
            _ => false,
        };
        let cups = Vec::from_iter(all.iter().enumerate().filter(is_in_view).map(|it| it.1.clone()));
        self.has_older = cups.len() < all.len();
        let games = cups.iter().flat_map(|(_, cup)| cup.games()).collect();
        self.reading = Some((out.store(Request::Games(games)), cups));
    }

    fn show(&mut self, shown: Vec<ShownCup>, cx: &Context, out: &mut Out) {
        self.shown = shown;
        out.redraw();
        let &Route::Cup(id) = cx.route() else { return };
        out.publish(News::Activity);
        let cup = self.find(id).filter(|shown| !shown.cup.is_deleted());
        match cup.map(|shown| &shown.standings.next) {
            None => out.go(Go::Close),
            Some(Next::Ceremony) if self.ceremony.is_none_or(|(cup, _)| cup != id) => {
                self.ceremony = Some((id, if cx.reduces_motion() { CEREMONY } else { 0 }));
                out.play(cangua_sound::Effect::Fanfare);
            }
            Some(_) => {}
        }
    }

    fn answered(&mut self, awaited: Awaited, reply: &Reply, out: &mut Out) {
        match (awaited, reply) {
            (Awaited::NewCup, &Reply::Cup(Some(id))) => {
                out.go(Go::Close);
                out.go(Go::Open(Route::Cup(id)));
            }
            (Awaited::Change, Reply::Cup(Some(_))) => {}
            (Awaited::NewGame(devices), Reply::Game(Some(record))) => {
                let ticket = out.store(Request::SaveGame(record.clone()));
                self.awaited.add(ticket, Awaited::SavedGame(devices));
            }
            (Awaited::SavedGame(devices), Reply::Game(Some(record))) => {
                out.publish(match devices {
                    Devices::One => News::GameOpened(record.clone()),
                    Devices::Several => News::GameToHost(record.clone()),
                })
            }
            _ => out
                .tell(tr!("Not changed"), tr!("The cup is no longer there, or can hold no more.")),
        }
    }
}

impl Feature for Cups {
    type Message = CupMessage;

    fn handle(&mut self, message: CupMessage, _: &Context, out: &mut Out) {
        let (request, awaited) = match message {
            CupMessage::Draft(draft) => return self.draft = draft,
            CupMessage::EditRules => {
                self.draft.rules = None;
                return out.go(Go::Open(Route::Rules));
            }
            CupMessage::Return(id) => {
                out.go(Go::Home);
                return out.go(Go::Open(Route::Cup(id)));
            }

            CupMessage::Begin(terms) => (Request::AddCup(terms), Awaited::NewCup),
            CupMessage::Change(id, change) => (Request::ChangeCup(id, change), Awaited::Change),
            CupMessage::Play(id, game, devices) => {
                (Request::BeginInCup(id, game), Awaited::NewGame(devices))
            }
            CupMessage::Host(game) => (Request::Game(game), Awaited::SavedGame(Devices::Several)),
        };
        // A second tap would begin a second cup or game, or be meant for a row that has moved.
        out.push(Output::Settle);
        self.awaited.add(out.store(request), awaited);
    }

    fn hear(&mut self, news: &News, cx: &Context, out: &mut Out) {
        match news {
            News::Loaded | News::Navigated => {
                self.ceremony.take_if(|_| !cx.routes.iter().any(|it| matches!(it, Route::Cup(_))));
                let shows_cups =
                    matches!(cx.route(), Route::Cups { .. } | Route::Cup(_) | Route::Results(_));
                let is_time = shows_cups && cx.library.extent > Extent::Nothing;
                self.reading = is_time.then(|| (out.store(Request::Cups), Vec::new()));
            }
            News::Stored(ticket, reply) => {
                match (self.reading.take_if(|it| it.0 == *ticket), reply) {
                    (Some(_), Reply::Cups(all)) => self.read_games_of(all, cx, out),
                    (Some((_, cups)), Reply::Games(history)) => {
                        let shown = |(utc_offset, cup): (i32, Cup)| ShownCup {
                            standings: history.standings(&cup, &cx.library.roster),
                            began: cup.began().saturating_add(utc_offset.into()),
                            cup,
                        };
                        self.show(cups.into_iter().map(shown).collect(), cx, out);
                    }
                    _ => {
                        if let Some(awaited) = self.awaited.take(*ticket) {
                            self.answered(awaited, reply, out);
                        }
                    }
                }
            }
            &News::PlayerAdded(NewPlayer::CupDraft, id) => self.draft = self.draft.with(id, true),
            &News::PlayerAdded(NewPlayer::Cup(cup, leaver), id) => {
                let change =
                    leaver.map_or(CupChange::Join(id), |leaver| CupChange::Swap(leaver, id));
                self.handle(CupMessage::Change(cup, change), cx, out);
            }
            News::Tick(elapsed) if self.is_moving(cx) => {
                self.ceremony.iter_mut().for_each(|(_, time)| *time += elapsed);
                out.redraw();
            }
            _ => {}
        }
    }
}
