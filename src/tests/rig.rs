//! Stands in for the runner. Storage answers at once, and all else when the test says so.

use std::collections::VecDeque;

use cangua_engine::{BySeat, Passes, Roll, Rules, Seat};
use cangua_records::{Library, Memory, Record, Sitter};

use crate::network::Hosting;
use crate::platform::{Done, Platform};
use crate::runner::keeper;
use crate::state::{
    Command, Deal, Effect, Event, Lineup, Question, Report, Request, Response, Settings, State,
    System,
};
use crate::table::{Intent, Phase};
use crate::words::Language;
use crate::work::{Answer, Job};

pub const GUEST: Sitter = Sitter::Person(None);

pub const SYSTEM: System = System {
    language: Language::English,
    text_scale: 1.0,
    prefers_reduced_motion: false,
    can_vibrate: false,
    confirms_saving: true,
    has_weights: true,
    hosting: Hosting::No,
};

struct Clock;

impl Platform for Clock {
    fn now(&self) -> i64 {
        1_800_000_000
    }

    fn entropy(&self) -> u64 {
        7
    }

    fn work(&self, _: Job, _: Done<Answer>) {
        unreachable!()
    }

    fn utc_offset(&self) -> i32 {
        0
    }

    fn locale(&self) -> String {
        unreachable!()
    }

    fn save_file(&self, _: &str, _: Vec<u8>, _: Done<Result<bool, String>>) {
        unreachable!()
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

pub struct Rig {
    pub state: State,
    pub storage: Memory,
    library: Library,
    /// What the die shows when it is next thrown. With none left, the roll does not arrive.
    pub dice: VecDeque<u8>,
    /// Every effect so far.
    pub effects: Vec<Effect>,
}

impl Rig {
    pub fn open(storage: Memory) -> Rig {
        let library = Library::open(Box::new(storage.clone()));
        let state = State::new(library.preferences(), SYSTEM);
        let mut rig = Rig { state, storage, library, dice: VecDeque::new(), effects: Vec::new() };
        rig.send(Event::Resumed(SYSTEM));
        rig
    }

    /// At the table of a traditional duel that red starts.
    pub fn seated(sitters: [Sitter; 2], undo: bool, settings: Settings) -> Rig {
        let mut rig = Rig::open(Memory::new());
        rig.send(Event::Settings(settings)).start(Rules::TRADITIONAL, sitters, undo);
        rig
    }

    /// Red has a horse on 3, and a 6 to run or launch with.
    pub fn choosing(undo: bool, settings: Settings) -> Rig {
        let mut rig = Rig::seated([GUEST; 2], undo, settings);
        assert!(matches!(rig.throw(&[6, 3, 2, 6]).phase(), Phase::Choice(_)));
        rig
    }

    pub fn start(&mut self, rules: Rules, sitters: [Sitter; 2], undo: bool) {
        self.send(Event::Start(lineup(rules, sitters, undo))).wait();
    }

    pub fn send(&mut self, event: Event) -> &mut Rig {
        let mut queue = VecDeque::from([event]);
        while let Some(event) = queue.pop_front() {
            for effect in self.state.handle(event) {
                self.effects.push(effect.clone());
                queue.extend(match effect {
                    Effect::Store(request) => Some(Event::Stored(self.serve(request))),
                    Effect::AskName { naming, title, text } => {
                        Some(Event::NoField(Question::name(title, naming, text)))
                    }
                    Effect::Deal(lineup) => {
                        Some(Event::Dealt(lineup, Deal { roll_off_seed: 1, seed: 2, now: 3 }))
                    }
                    Effect::Roll(ticket, _) => (self.dice.pop_front())
                        .map(|face| Event::Rolled(ticket, Roll::new(&[face]).unwrap())),
                    _ => None,
                });
            }
        }
        self
    }

    pub fn serve(&mut self, request: Request) -> Report {
        keeper::serve(&mut self.library, request, &Clock)
    }

    /// Long enough for any turn to be shown.
    pub fn wait(&mut self) -> &mut Rig {
        for _ in 0..50 {
            self.send(Event::Tick(200));
        }
        self
    }

    pub fn act(&mut self, intent: Intent) -> &mut Rig {
        self.command(Command::Act(intent))
    }

    pub fn command(&mut self, command: Command) -> &mut Rig {
        self.send(Event::Table(command)).wait()
    }

    /// People throw these faces in turn.
    pub fn throw(&mut self, faces: &[u8]) -> &mut Rig {
        for &face in faces {
            assert!(matches!(self.phase(), Phase::Roll), "{:?} before the {face}", self.phase());
            self.dice.push_back(face);
            self.act(Intent::Roll);
        }
        self
    }

    pub fn accept(&mut self) -> &mut Rig {
        self.send(Event::Respond(Response::Accepted(String::new()))).wait()
    }

    /// The answer to the latest job, which has yet to be sent.
    pub fn answer(&self) -> Event {
        let work = self.effects.iter().rev().find_map(|effect| match effect {
            Effect::Work(ticket, job) => Some(Event::Answered(*ticket, job.clone().run())),
            _ => None,
        });
        work.expect("a job has been asked for")
    }

    pub fn phase(&self) -> &Phase {
        self.state.session.as_ref().expect("there is a game in hand").table.phase()
    }

    pub fn dialog(&self) -> Option<&str> {
        self.state.question().map(|question| question.title.as_str())
    }

    /// The game in hand, as another window would find it.
    pub fn stored(&self) -> Record {
        let id = self.state.game_in_hand().expect("there is a game in hand").id();
        Library::open(Box::new(self.storage.clone())).load(id).expect("it is saved")
    }

    pub fn horses(&self, seat: Seat) -> String {
        let stored = self.stored();
        let places = stored.game().position().horses(seat).iter().map(ToString::to_string);
        places.collect::<Vec<_>>().join(" ")
    }
}
