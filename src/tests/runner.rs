//! Stands in for the runner. Storage answers at once, and all else when the test says so.

use std::collections::VecDeque;

use cangua_engine::{BySeat, Passes, Roll, Rules, Seat};
use cangua_records::{Library, Memory, Record, Sitter};

use crate::network::{Hosting, Network, ShareOutcome};
use crate::platform::{Done, Platform};
use crate::runner::storage;
use crate::state::{
    Command, Effect, Event, Lineup, News, Response, Seeds, Settings, State, System, TableMessage,
    Time,
};
use crate::table::{Intent, Phase};
use crate::words::Language;
use crate::work::{Job, JobResult};

pub const GUEST: Sitter = Sitter::Person(None);

pub const SYSTEM: System = System {
    language: Language::English,
    text_scale: 1.0,
    prefers_reduced_motion: false,
    can_vibrate: false,
    confirms_saving: true,
    has_weights: true,
    hosting: Hosting::No,
    site_broker: None,
};

struct Clock;

impl Platform for Clock {
    fn now(&self) -> i64 {
        1_800_000_000
    }

    fn entropy(&self) -> u64 {
        7
    }

    fn work(&self, _: Job, _: Done<JobResult>) {
        unreachable!()
    }

    fn utc_offset(&self, _: i64) -> i32 {
        0
    }

    fn locale(&self) -> String {
        unreachable!()
    }

    fn save_file(&self, _: &str, _: Vec<u8>, _: Done<Result<bool, String>>) {
        unreachable!()
    }

    fn confirms_saving(&self) -> bool {
        unreachable!()
    }

    fn share_text(&self, _: &str, _: Done<ShareOutcome>) {
        unreachable!()
    }

    fn copy_text(&self, _: &str, _: Done<ShareOutcome>) {
        unreachable!()
    }

    fn network(&self) -> Option<&dyn Network> {
        None
    }

    fn open_file(&self, _: usize, _: Done<Result<Option<Vec<u8>>, String>>) {
        unreachable!()
    }
}

/// A duel that red starts.
pub fn lineup(rules: Rules, sitters: [Sitter; 2], undo: bool) -> Lineup {
    let seats = BySeat::from_fn(|seat| sitters.get(seat.index()).copied());
    Lineup { seats, rules, first: Some(Seat::Red), passes: Passes::Right, undo }
}

pub struct TestRunner {
    pub state: State,
    pub storage: Memory,
    library: Library,
    /// What the die shows when it is next thrown. With none left, the roll does not arrive.
    pub dice: VecDeque<u8>,
    /// Every effect so far.
    pub effects: Vec<Effect>,
}

impl TestRunner {
    pub fn open(storage: Memory) -> TestRunner {
        let library = Library::open(Box::new(storage.clone()));
        let state = State::new(library.preferences(), SYSTEM);
        let mut runner =
            TestRunner { state, storage, library, dice: VecDeque::new(), effects: Vec::new() };
        runner.send(Event::Resumed(SYSTEM));
        runner
    }

    /// At the table of a traditional duel that red starts.
    pub fn seated(sitters: [Sitter; 2], undo: bool, settings: Settings) -> TestRunner {
        let mut runner = TestRunner::open(Memory::new());
        runner.send(Event::from(settings)).start(Rules::TRADITIONAL, sitters, undo);
        runner
    }

    /// Red has a horse on 3, and a 6 to run or launch with.
    pub fn choosing(undo: bool, settings: Settings) -> TestRunner {
        let mut runner = TestRunner::seated([GUEST; 2], undo, settings);
        assert!(matches!(runner.throw(&[6, 3, 2, 6]).phase(), Phase::Choice(_)));
        runner
    }

    pub fn start(&mut self, rules: Rules, sitters: [Sitter; 2], undo: bool) {
        self.send(Event::Table(TableMessage::Start(lineup(rules, sitters, undo)))).wait();
    }

    pub fn send(&mut self, event: Event) -> &mut TestRunner {
        let mut queue = VecDeque::from([event]);
        while let Some(event) = queue.pop_front() {
            for effect in self.state.handle(event) {
                self.effects.push(effect.clone());
                queue.extend(match effect {
                    Effect::Store(ticket, request) => Some(Event::Stored(
                        ticket,
                        storage::serve(&mut self.library, request, &Clock),
                    )),
                    Effect::AskText { .. } => Some(Event::Typed(None)),
                    Effect::DrawSeeds => {
                        Some(News::Seeds(Seeds { roll_off: 1, game: 2, now: 3 }).into())
                    }
                    Effect::ReadClock(ticket) => {
                        Some(News::Clock(ticket, Time { now: Clock.now(), utc_offset: 0 }).into())
                    }
                    Effect::Roll(ticket, _) => (self.dice.pop_front())
                        .map(|face| Event::News(News::Rolled(ticket, Roll::new(&[face]).unwrap()))),
                    _ => None,
                });
            }
        }
        self
    }

    /// Long enough for any turn to be shown.
    pub fn wait(&mut self) -> &mut TestRunner {
        for _ in 0..50 {
            self.send(Event::News(News::Tick(200)));
        }
        self
    }

    pub fn act(&mut self, intent: Intent) -> &mut TestRunner {
        self.command(Command::Act(intent))
    }

    pub fn command(&mut self, command: Command) -> &mut TestRunner {
        self.send(Event::from(command)).wait()
    }

    /// People throw these faces in turn.
    pub fn throw(&mut self, faces: &[u8]) -> &mut TestRunner {
        for &face in faces {
            assert!(matches!(self.phase(), Phase::Roll), "{:?} before the {face}", self.phase());
            self.dice.push_back(face);
            self.act(Intent::Roll);
        }
        self
    }

    pub fn accept(&mut self) -> &mut TestRunner {
        self.send(Event::Respond(Response::Accepted(String::new()))).wait()
    }

    /// The answer to the latest job, which has yet to be sent.
    pub fn answer(&self) -> Event {
        let work = self.effects.iter().rev().find_map(|effect| match effect {
            Effect::Work(ticket, job) => Some(News::Worked(*ticket, job.clone().run().0).into()),
            _ => None,
        });
        work.expect("a job has been asked for")
    }

    pub fn phase(&self) -> &Phase {
        self.state.features.tables.session.as_ref().expect("there is a game in hand").table.phase()
    }

    pub fn dialog(&self) -> Option<&str> {
        self.state.navigation.question().map(|question| question.title.as_str())
    }

    /// The game in hand, as another window would find it.
    pub fn stored(&self) -> Record {
        let id = self.state.features.tables.record().expect("there is a game in hand").id();
        Library::open(Box::new(self.storage.clone())).load(id).expect("it is saved")
    }

    pub fn horses(&self, seat: Seat) -> String {
        let stored = self.stored();
        let places = stored.game().position().horses(seat).iter().map(ToString::to_string);
        places.collect::<Vec<_>>().join(" ")
    }
}
