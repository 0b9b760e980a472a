use std::cell::RefCell;

use cangua_engine::{Leg, Position};
use cangua_records::GameId;
use cangua_ui::{BoardAdapter, Bubble, Entry, Mark, ReplayAdapter, Screen};

use crate::context::Context;
use crate::frames::Frames;
use crate::models::{list, pictured, refill};
use crate::stage::{self, Moment};
use crate::table::{Beat, Played, Show};
use crate::words::{Names, moves};
use crate::{art, navigation};

#[derive(Default)]
pub struct State {
    replay: RefCell<Option<Replay>>,
    frames: Frames,
}

struct Replay {
    game: GameId,
    turns: Vec<Played>,
    end: Position,
    names: Names,
    /// How many turns lie behind the position on the board.
    at: usize,
    show: Option<Show>,
    playing: bool,
    /// A turn from the review, and the move that was better.
    lesson: Option<(usize, Leg)>,
}

pub fn connect(app: &Context) {
    let page = app.adapter::<ReplayAdapter>();
    page.on_seek(handler!(app, |app, turn| change(app, |replay| replay.seek(turn as usize))));
    page.on_step(handler!(app, |app| change(app, |replay| {
        replay.seek(replay.at + usize::from(replay.show.is_some()));
        replay.begin(app);
    })));
    page.on_jump_to_kick(handler!(app, |app, later| change(app, |replay| {
        if let Some(turn) = replay.kick(later) {
            replay.seek(turn);
        }
    })));
    page.on_toggle(handler!(app, |app| change(app, |replay| {
        replay.playing = !replay.playing;
        if replay.playing && replay.show.is_none() {
            if replay.at == replay.turns.len() {
                replay.at = 0;
            }
            replay.begin(app);
        }
    })));
}

/// Opens the replay just before `turn`, with the move played beside a better one.
pub fn open_at(app: &Context, turn: usize, better: Leg) {
    navigation::open(app, Screen::Replay);
    change(app, |replay| {
        replay.seek(turn);
        replay.lesson = Some((turn, better));
    });
}

pub fn show(app: &Context) {
    let Some(record) = &*app.subject.borrow() else { return };
    let state = &app.screens.replay.replay;
    if state.borrow().as_ref().is_none_or(|replay| replay.game != record.id()) {
        let turns: Vec<_> =
            record.game().history().map(|(before, outcome)| Played { before, outcome }).collect();
        let kicks = (0..turns.len()).filter(|&turn| is_kick(&turns[turn]));
        let page = app.adapter::<ReplayAdapter>();
        page.set_kicks(list(kicks.map(|turn| turn as f32 / turns.len() as f32)));
        page.set_turns(turns.len() as i32);
        state.replace(Some(Replay {
            game: record.id(),
            turns,
            end: *record.game().position(),
            names: Names::new(&app.library.borrow(), record.sitters()),
            at: 0,
            show: None,
            playing: false,
            lesson: None,
        }));
    }
    let board = app.adapter::<BoardAdapter>();
    board.set_bubble(Bubble::default());
    board.set_seat(-1);
    change(app, |_| {});
}

pub fn start_or_stop(app: &Context) {
    let state = &app.screens.replay;
    if navigation::current(app) != Screen::Replay {
        state.replay.take();
    }
    let is_moving = state.replay.borrow().as_ref().is_some_and(|replay| replay.show.is_some());
    let running = is_moving && navigation::is_live(app, Screen::Replay);
    state
        .frames
        .run(app, running, |app, elapsed| change(app, |replay| replay.advance(app, elapsed)));
}

fn change(app: &Context, change: impl FnOnce(&mut Replay)) {
    if let Some(replay) = &mut *app.screens.replay.replay.borrow_mut() {
        change(replay);
        replay.paint(app);
    }
    start_or_stop(app);
}

fn is_kick(played: &Played) -> bool {
    played.outcome.moved.is_some_and(|moved| moved.kicks.is_some())
}

impl Replay {
    fn seek(&mut self, turn: usize) {
        (self.at, self.show, self.playing) = (turn.min(self.turns.len()), None, false);
    }

    fn kick(&self, later: bool) -> Option<usize> {
        let kicks = |turn: &usize| is_kick(&self.turns[*turn]);
        if later { (self.at + 1..self.turns.len()).find(kicks) } else { (0..self.at).rfind(kicks) }
    }

    fn begin(&mut self, app: &Context) {
        let pace = app.settings().speed.pace();
        self.show = self.turns.get(self.at).map(|&played| Show::turn(played, false, pace));
        self.playing &= self.show.is_some();
        if let Some((beat, _)) = self.show.as_ref().and_then(Show::now) {
            sound(app, beat, self.turns.get(self.at));
        }
    }

    fn advance(&mut self, app: &Context, elapsed: u32) {
        let Some(show) = &mut self.show else { return };
        if show.advance(elapsed, |beat| sound(app, beat, self.turns.get(self.at))).is_some() {
            (self.at, self.show) = (self.at + 1, None);
            if self.playing {
                self.begin(app);
            }
        }
    }

    fn paint(&self, app: &Context) {
        let next = self.turns.get(self.at);
        let position = next.map_or(&self.end, |played| &played.before);
        let (show, calm) = (self.show.as_ref(), app.reduces_motion());
        stage::paint(app, &Moment { position, show, eager: &[], waited: 0, calm }, &self.names);
        let (caption, marks) = match next {
            Some(played) => self.describe(played),
            None => {
                (pictured("props/crown", self.names.winners(position), String::new()), Vec::new())
            }
        };
        let board = app.adapter::<BoardAdapter>();
        board.set_marks(refill(board.get_marks(), marks.into_iter().filter(|_| show.is_none())));
        let page = app.adapter::<ReplayAdapter>();
        page.set_caption(caption);
        page.set_turn(self.at as i32);
        page.set_playing(self.playing);
        page.set_has_earlier_kick(self.kick(false).is_some());
        page.set_has_later_kick(self.kick(true).is_some());
    }

    fn describe(&self, played: &Played) -> (Entry, Vec<Mark>) {
        let (seat, roll) = (played.outcome.seat, played.outcome.roll);
        let better = self.lesson.filter(|&(turn, _)| turn == self.at).and_then(|(_, leg)| {
            played.before.moves(roll).into_iter().find(|legal| legal.leg() == leg)
        });
        let label = if better.is_some() { "A" } else { "" };
        let mut marks: Vec<_> = played
            .outcome
            .moved
            .iter()
            .flat_map(|moved| stage::move_marks(moved, label, false))
            .collect();
        let mut detail = moves::result(played, &self.names);
        if let (Some(moved), Some(better)) = (played.outcome.moved, better) {
            marks.extend(stage::move_marks(&better, "B", true));
            detail = tr!(
                "A, played: {played}\nB, better: {better}",
                played = moves::in_full(&moved, &self.names),
                better = moves::in_full(&better, &self.names),
            );
        }
        let title = format!("{}. {}", self.at + 1, moves::rolled(&self.names[seat], roll));
        (pictured(art::emblem(seat), title, detail), marks)
    }
}

fn sound(app: &Context, beat: &Beat, played: Option<&Played>) {
    if let Some(effect) = stage::sound(beat, played, app.settings().speed) {
        app.play(effect);
    }
}
