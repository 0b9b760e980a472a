//! Runs the table: feeds it taps and time, and acts on its cues.

mod chatter;
mod prompt;
mod session;
mod view;

use std::cell::{Cell, RefCell};

use cangua_engine::Dice;
use cangua_records::{GameId, Record};
use cangua_sound::Effect;
use cangua_ui::{BoardAdapter, Command, Screen, TableAdapter};

use super::results;
use crate::context::Context;
use crate::frames::Frames;
use crate::geometry::Point;
use crate::lesson::Lesson;
use crate::lineup::Lineup;
use crate::table::{Choice, Intent, Options};
use crate::{dialog, navigation};
use session::{Match, Session};

#[derive(Default)]
pub struct State {
    session: RefCell<Option<Session>>,
    frames: Frames,
    /// Changes whenever the game does, so that a late answer to an older question is dropped.
    ticket: Cell<u64>,
}

pub fn connect(app: &Context) {
    let table = app.adapter::<TableAdapter>();
    table.on_command(handler!(app, |app, command| match command {
        Command::Roll => act(app, Intent::Roll),
        Command::Skip => act(app, Intent::Skip),
        Command::Confirm => act(app, Intent::Confirm),
        Command::Offer => act(app, Intent::Rush),
        Command::Previous => act(app, Intent::StepFocus { forward: false }),
        Command::Next => act(app, Intent::StepFocus { forward: true }),
        Command::Pause => pause(app),
        Command::Hint => run(app, |session| session.ask_for_hint(app)),
        Command::Undo => run(app, |session| session.undo(app)),
    }));
    table.on_choose(handler!(app, |app, index| act(app, Intent::Choose(index as usize))));
    table.on_preview(handler!(app, |app, index, over| act(
        app,
        Intent::Hover(index as usize, over)
    )));
    table.on_typed(handler!(app, |app, key| {
        Choice::named(&key).map(|index| act(app, Intent::Choose(index))).is_some()
    }));
    let tapped = handler!(app, |app, x, y| act(app, Intent::Tap(Point { x, y })));
    app.adapter::<BoardAdapter>().on_tapped(tapped);
}

pub fn options(app: &Context) -> Options {
    let settings = app.settings();
    Options {
        speed: settings.speed,
        auto_roll: settings.auto_roll,
        auto_move: settings.auto_move,
        confirm_moves: settings.confirm_moves,
    }
}

pub fn start(app: &Context, mut lineup: Lineup) {
    let mut roll_off = Vec::new();
    if lineup.first.is_none() {
        // These throws have dice of their own, so the game's rolls do not depend on who is seated.
        let mut dice = Dice::new(app.platform.entropy(), lineup.rules.bowl());
        if let Some((rounds, first)) = dice.roll_off(&lineup.seated()) {
            (roll_off, lineup.first) = (rounds, Some(first));
        }
    }
    let Ok(setup) = lineup.setup() else { return };
    let (seed, now) = (app.platform.entropy(), app.platform.now());
    let mut record = Record::new(setup, lineup.sitters(), lineup.undo, seed, now);
    app.write(|library| library.save(&mut record, now));
    sit_down(app, Session::new(app, Match::Game(Box::new(record)), roll_off));
}

pub fn resume(app: &Context, id: Option<GameId>) {
    let record = id.and_then(|id| app.library.borrow().load(id));
    match record {
        Some(record) => sit_down(app, Session::new(app, Match::Game(Box::new(record)), Vec::new())),
        None => navigation::refresh(app),
    }
}

pub fn teach(app: &Context) {
    sit_down(app, Session::new(app, Match::Lesson(Lesson::new()), Vec::new()));
}

fn sit_down(app: &Context, session: Session) {
    leave(app);
    app.screens.table.session.replace(Some(session));
    navigation::jump(app, Screen::Table);
}

pub fn leave(app: &Context) {
    app.screens.table.session.take();
    app.screens.table.ticket.update(|ticket| ticket + 1);
}

pub fn pause(app: &Context) {
    if record(app).is_some() {
        navigation::open(app, Screen::Pause);
    } else {
        let body = tr!("You can take it again from How to play.");
        dialog::confirm(app, tr!("Leave the lesson?"), body, tr!("Leave"), navigation::home);
    }
}

/// The game at the table, unless that is the lesson.
pub fn record(app: &Context) -> Option<Record> {
    app.screens.table.session.borrow().as_ref()?.record().cloned()
}

pub fn change_record(app: &Context, change: impl FnOnce(&mut Record)) {
    if let Some(session) = &mut *app.screens.table.session.borrow_mut() {
        session.change_record(app, change);
    }
}

pub fn show(app: &Context) {
    run(app, |session| session.take_up_settings(app));
}

pub fn start_or_stop(app: &Context) {
    let state = &app.screens.table;
    // Saving may raise a dialog while the session is in use; `run` then calls this again.
    let Ok(session) = state.session.try_borrow() else { return };
    let is_moving = session.as_ref().is_some_and(Session::is_moving);
    let running = is_moving && navigation::is_live(app, Screen::Table);
    state.frames.run(app, running, |app, elapsed| run(app, |session| session.advance(elapsed)));
}

fn act(app: &Context, intent: Intent) {
    if navigation::is_live(app, Screen::Table) {
        app.sound.borrow_mut().wake();
        run(app, |session| session.act(intent));
    }
}

/// The one way in: makes a change, saves what came of it, and only then draws.
fn run(app: &Context, change: impl FnOnce(&mut Session)) {
    let is_over = {
        let Some(session) = &mut *app.screens.table.session.borrow_mut() else { return };
        change(session);
        session.follow_cues(app);
        view::paint(app, session);
        session.is_over()
    };
    if is_over { finish(app) } else { start_or_stop(app) }
}

fn finish(app: &Context) {
    let Some(session) = app.screens.table.session.take() else { return };
    app.play(Effect::Fanfare);
    match session.game {
        Match::Game(record) => {
            results::keep_unlocks(app, &record, session.unlocked);
            app.subject.replace(Some(*record));
            navigation::jump(app, Screen::Results);
        }
        Match::Lesson(_) => {
            navigation::jump(app, Screen::Setup);
            let body =
                tr!("Launch, run, block, kick, climb: that is the whole game. Now pick who plays.");
            dialog::tell(app, tr!("You are ready!"), body);
        }
    }
}
