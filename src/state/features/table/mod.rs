//! Sitting down to a game, playing it, and getting up.

mod chatter;
mod lesson;
mod local;
mod message;
mod session;
mod shared;
mod source;
mod tutor;
mod undo;

use cangua_engine::journey::{Stage, StageId};
use cangua_engine::{Dice, Seat};
use cangua_records::{PlayerId, Record, Sitter};

pub use chatter::Quip;
use lesson::Lesson;
use local::LocalGame;
use message::Out;
pub use message::{Command, TableMessage};
pub use session::Session;
use shared::SharedGame;
use source::Ending;
pub use source::Source;

use crate::state::feature::{Context, Feature, Output, Pending};
use crate::state::values::{
    Effect, Go, Lineup, News, Preference, Question, Reply, Request, Route, Seeds, Story,
};
use crate::table::Phase;

/// The rounds of throws for who starts.
type RollOff = Vec<Vec<(Seat, u8)>>;

#[derive(Default)]
pub struct Tables {
    /// The game in hand. It lasts while the table is on the stack of screens.
    pub session: Option<Session>,
    /// The game that is waiting for its seeds.
    starting: Option<Starting>,
    awaited: Pending<Awaited>,
}

enum Starting {
    Game(Lineup),
    Stage(StageId, PlayerId),
}

enum Awaited {
    Game,
    /// The device's own player, who takes this seat.
    OwnPlayer(Lineup, Seat),
    /// The same, who travels to this stage.
    Traveller(StageId),
}

impl Feature for Tables {
    type Message = TableMessage;

    fn handle(&mut self, message: TableMessage, cx: &Context, out: &mut Out) {
        match message {
            TableMessage::Start(lineup) => {
                let lineup = lineup.known_to(&cx.library.roster);
                // At a table where nobody has a name, the first person is the device's own player.
                match lineup.first_of_guests().filter(|_| cx.named_own().is_none()) {
                    Some(seat) => self
                        .awaited
                        .add(out.store(Request::OwnPlayer), Awaited::OwnPlayer(lineup, seat)),
                    None => self.draw_seeds(Starting::Game(lineup), out),
                }
            }
            TableMessage::StartStage(stage) => match cx.traveller() {
                Some(traveller) => self.draw_seeds(Starting::Stage(stage, traveller), out),
                None => self.awaited.add(out.store(Request::OwnPlayer), Awaited::Traveller(stage)),
            },
            TableMessage::Continue(id) => {
                self.awaited.add(out.store(Request::Game(id)), Awaited::Game)
            }
            TableMessage::TakeLesson => {
                out.go(Go::Home);
                self.sit_down(Box::new(Lesson::new()), Vec::new(), cx, out);
            }
            TableMessage::Pause if self.record().is_some() => out.go(Go::Open(Route::Pause)),
            TableMessage::Pause => {
                let (title, body) =
                    (tr!("Leave the lesson?"), tr!("You can take it again from How to play."));
                out.ask(Question::confirm(title, body, tr!("Leave"), TableMessage::Leave));
            }
            TableMessage::Leave => out.go(Go::Home),
            TableMessage::Command(command) => {
                out.publish(News::Activity);
                let is_heard =
                    cx.is_table_live() || matches!(command, Command::HandOver(..) | Command::Stop);
                self.session
                    .iter_mut()
                    .filter(|_| is_heard)
                    .for_each(|session| session.obey(command, cx, out));
                self.run(cx, out);
            }
        }
    }

    fn hear(&mut self, news: &News, cx: &Context, out: &mut Out) {
        match news {
            News::Stored(ticket, reply) => match (self.awaited.take(*ticket), reply) {
                (Some(Awaited::Game), Reply::Game(Some(record))) => {
                    self.open(record.clone(), Vec::new(), cx, out)
                }
                (Some(Awaited::OwnPlayer(lineup, seat)), &Reply::Player(id)) => {
                    let lineup = lineup.seating(seat, Some(Sitter::Person(Some(id))));
                    self.draw_seeds(Starting::Game(lineup), out);
                }
                (Some(Awaited::Traveller(stage)), &Reply::Player(id)) => {
                    self.draw_seeds(Starting::Stage(stage, id), out)
                }
                _ => {}
            },
            News::Seeds(seeds) => self.start(*seeds, cx, out),
            News::GameOpened(record) => {
                out.prefer(Preference::HasPlayed);
                self.open(record.clone(), Vec::new(), cx, out);
            }
            News::SharedGameOpened(progress, plies, roll_off) => {
                out.push(Output::WithdrawQuestions);
                out.prefer(Preference::HasPlayed);
                let game = SharedGame::new(progress.clone(), *plies);
                self.sit_down(Box::new(game), roll_off.clone(), cx, out);
            }
            News::Navigated => {
                self.session.take_if(|_| !cx.is_at_table());
            }
            _ => {}
        }
        self.session.iter_mut().for_each(|session| session.hear(news, cx, out));
        self.run(cx, out);
    }
}

impl Tables {
    /// The game in hand, unless that is the lesson.
    pub fn record(&self) -> Option<&Record> {
        self.session.as_ref()?.source.record()
    }

    pub fn is_moving(&self, cx: &Context) -> bool {
        cx.is_table_live() && self.session.as_ref().is_some_and(Session::is_moving)
    }

    fn draw_seeds(&mut self, starting: Starting, out: &mut Out) {
        self.starting = Some(starting);
        out.effect(Effect::DrawSeeds);
    }

    fn start(&mut self, seeds: Seeds, cx: &Context, out: &mut Out) {
        let begun = self.starting.take().and_then(|starting| match starting {
            Starting::Game(lineup) => begin(lineup, seeds),
            Starting::Stage(stage, traveller) => Some((
                Record::of_stage(Stage::of(stage)?, traveller, seeds.game, seeds.now),
                Vec::new(),
            )),
        });
        let Some((record, roll_off)) = begun else { return };
        self.open(Box::new(record), roll_off, cx, out);
        self.session.iter_mut().for_each(|session| session.source.save(out));
        out.prefer(Preference::HasPlayed);
    }

    /// A game on this device ends any stay in a room.
    fn open(&mut self, record: Box<Record>, roll_off: RollOff, cx: &Context, out: &mut Out) {
        out.go(Go::Home);
        self.sit_down(Box::new(LocalGame::new(record)), roll_off, cx, out);
    }

    fn sit_down(
        &mut self,
        source: Box<dyn Source>,
        roll_off: RollOff,
        cx: &Context,
        out: &mut Out,
    ) {
        out.go(Go::Restart(Route::Table));
        if source.record().is_some() {
            out.publish(News::HistoryWanted);
        }
        self.session = Some(Session::new(source, roll_off, cx));
    }

    fn run(&mut self, cx: &Context, out: &mut Out) {
        let Some(session) = &mut self.session else { return };
        session.run(cx, out);
        let kept = session.source.record().filter(|_| session.source.is_kept());
        let finished = kept.filter(|record| record.is_finished()).map(Record::id);
        if finished.is_some() && finished != cx.preferences.unseen {
            out.prefer(Preference::Unseen(finished));
        }
        if !matches!(session.table.phase(), Phase::Over) {
            return;
        }
        match session.source.ending() {
            Ending::Unconfirmed => return,
            Ending::Results(record) => {
                out.push(Output::WithdrawQuestions);
                out.go(Go::Restart(Route::Results(Box::new(Story::new(*record)))));
                out.prefer(Preference::Unseen(None));
                out.effect(Effect::GameEnded);
            }
            Ending::Setup => {
                out.prefer(Preference::HasPlayed);
                out.go(Go::Restart(Route::Setup));
                let body = tr!(
                    "Launch, run, block, kick, climb: that is the whole game. Now pick who plays."
                );
                out.tell(tr!("You are ready!"), body);
            }
        }
        out.play(cangua_sound::Effect::Fanfare);
        self.session = None;
    }
}

fn begin(mut lineup: Lineup, seeds: Seeds) -> Option<(Record, RollOff)> {
    let mut roll_off = RollOff::new();
    if lineup.first.is_none()
        && let Some((rounds, first)) =
            Dice::new(seeds.roll_off, lineup.rules.bowl()).roll_off(&lineup.seated())
    {
        (roll_off, lineup.first) = (rounds, Some(first));
    }
    let setup = lineup.setup().ok()?;
    Some((Record::new(setup, lineup.sitters(), lineup.undo, seeds.game, seeds.now), roll_off))
}
