//! One sitting at the table: the game, its state machine, and what their cues set off.

use cangua_engine::{Roll, Seat};
use cangua_records::{Record, Unlock, Watch};
use cangua_sound::Effect;
use cangua_ui::Screen;

use super::chatter::Chatter;
use crate::context::Context;
use crate::lesson::Lesson;
use crate::screens::{history, results};
use crate::table::{Beat, Cue, Intent, Options, Phase, Play, Speed, Table};
use crate::words::{Names, moves};
use crate::work::{Answer, Finding, Job, Question};
use crate::{banners, navigation, stage};

pub enum Match {
    Game(Box<Record>),
    Lesson(Lesson),
}

impl Match {
    pub fn play(&self) -> &dyn Play {
        match self {
            Match::Game(record) => &**record,
            Match::Lesson(lesson) => lesson,
        }
    }

    fn play_mut(&mut self) -> &mut dyn Play {
        match self {
            Match::Game(record) => &mut **record,
            Match::Lesson(lesson) => lesson,
        }
    }

    fn options(&self, app: &Context) -> Options {
        match self {
            Match::Game(_) => super::options(app),
            Match::Lesson(_) => Options {
                speed: Speed::Walk,
                auto_roll: false,
                auto_move: false,
                confirm_moves: false,
            },
        }
    }
}

pub struct Session {
    pub game: Match,
    pub table: Table,
    pub names: Names,
    pub chatter: Chatter,
    pub calm: bool,
    pub unlocked: Vec<Unlock>,
    /// The game as it was on sitting down, until the history has been read and it can be watched.
    arrival: Option<Record>,
    watch: Option<Watch>,
}

impl Session {
    pub fn new(app: &Context, mut game: Match, roll_off: Vec<Vec<(Seat, u8)>>) -> Session {
        let arrival = if let Match::Game(record) = &game { Some((**record).clone()) } else { None };
        let options = game.options(app);
        let mut table = Table::new(game.play_mut(), options, roll_off);
        arrival.iter().for_each(|record| table.recall(record.game()));
        history::read_ahead(app);
        let (names, chatter) = (Names::default(), Chatter::new(app.platform.now() as u8));
        Session {
            game,
            table,
            names,
            chatter,
            calm: false,
            unlocked: Vec::new(),
            arrival,
            watch: None,
        }
    }

    pub fn record(&self) -> Option<&Record> {
        if let Match::Game(record) = &self.game { Some(record) } else { None }
    }

    pub fn is_moving(&self) -> bool {
        self.table.is_moving() || self.chatter.bubble().is_some()
    }

    pub fn is_over(&self) -> bool {
        matches!(self.table.phase(), Phase::Over)
    }

    pub fn take_up_settings(&mut self, app: &Context) {
        let sitters = self.record().map(|record| *record.sitters()).unwrap_or_default();
        self.names = Names::new(&app.library.borrow(), &sitters);
        self.calm = app.reduces_motion();
        if navigation::is_live(app, Screen::Table) {
            let options = self.game.options(app);
            self.table.reconsider(self.game.play_mut(), options);
        }
    }

    pub fn act(&mut self, intent: Intent) {
        self.table.act(self.game.play_mut(), intent);
    }

    pub fn advance(&mut self, elapsed: u32) {
        self.chatter.advance(elapsed);
        self.table.advance(self.game.play_mut(), elapsed);
    }

    pub fn change_record(&mut self, app: &Context, change: impl FnOnce(&mut Record)) {
        if let Match::Game(record) = &mut self.game {
            change(record);
            app.write(|library| library.save(record, app.platform.now()));
        }
    }

    pub fn undo(&mut self, app: &Context) {
        if !self.record().is_some_and(Record::can_undo) || self.table.is_deaf() {
            return;
        }
        self.change_record(app, |record| _ = record.undo());
        app.screens.table.ticket.update(|ticket| ticket + 1);
        self.chatter.hush();
        self.table = Table::new(self.game.play_mut(), super::options(app), Vec::new());
        if let Match::Game(record) = &self.game {
            self.table.recall(record.game());
        }
    }

    /// The roll that a hint could be given for.
    pub fn open_to_hint(&self) -> Option<Roll> {
        let Phase::Choice(choice) = self.table.phase() else { return None };
        (choice.advice.is_none() && choice.moves.len() > 1).then_some(choice.roll)
    }

    pub fn ask_for_hint(&mut self, app: &Context) {
        let seat = self.game.play().position().turn();
        if let (true, Some(seat), Some(roll)) = (app.settings().hints, seat, self.open_to_hint()) {
            self.change_record(app, |record| record.mark_hint(seat));
            self.ask(app, Question::Advice(roll));
        }
    }

    pub fn follow_cues(&mut self, app: &Context) {
        for cue in self.table.take_cues() {
            match cue {
                Cue::Save => {
                    app.screens.table.ticket.update(|ticket| ticket + 1);
                    self.change_record(app, |_| {});
                }
                Cue::Think(level, roll) => self.ask(app, Question::Move(level, roll)),
                Cue::Begins(beat, played) => {
                    let speed = self.game.options(app).speed;
                    stage::sound(&beat, played.as_ref(), speed)
                        .into_iter()
                        .for_each(|effect| app.play(effect));
                    if beat == Beat::Kick && app.settings().vibration {
                        app.platform.vibrate();
                    }
                    played.iter().for_each(|played| self.chatter.hear(&beat, played));
                }
                Cue::Shown(played) => {
                    banners::announce(app, &moves::story(&played, &self.names));
                    self.celebrate(app);
                }
                Cue::Offers(seat, roll) => {
                    let name = &self.names[seat];
                    let pick = tr!("{name}, pick a move", name = name);
                    banners::announce(app, &format!("{}. {pick}", moves::rolled(name, roll)));
                }
                Cue::Over => self.celebrate(app),
            }
        }
    }

    fn ask(&self, app: &Context, question: Question) {
        let Some(record) = self.record() else { return };
        let ticket = app.screens.table.ticket.get();
        let done = handler!(app, |app, answer| if app.screens.table.ticket.get() == ticket {
            receive(app, answer);
        });
        app.platform.work(Job::new(record.game(), question), Box::new(done));
    }

    /// Tells of new badges. Those of the last turn are left to the results.
    fn celebrate(&mut self, app: &Context) {
        let is_over = self.game.play().position().turn().is_none();
        if let Some(arrival) = self.arrival.take_if(|_| is_over || history::read_ahead(app)) {
            self.watch = Some(app.library.borrow().watch(&arrival));
        }
        let (Some(watch), Match::Game(record)) = (&mut self.watch, &self.game) else { return };
        for unlock in watch.check(record) {
            if !is_over {
                banners::toast(app, results::badge(app, &unlock));
                app.play(Effect::Badge);
            }
            self.unlocked.push(unlock);
        }
    }
}

fn receive(app: &Context, Answer(finding): Answer) {
    if let Some(session) = &mut *app.screens.table.session.borrow_mut() {
        match finding {
            Finding::Move(Some(leg)) => session.table.thought(leg),
            Finding::Advice(Some(advice)) => session.table.advise(advice),
            _ => {}
        }
    }
    if navigation::is_live(app, Screen::Table) {
        super::run(app, |session| session.advance(0));
    }
}
