//! What each key does, once no control with the focus has taken it.

use cangua_ui::{AppWindow, Shell, Stroke};
use slint::ComponentHandle;
use slint::platform::Key;

use super::sender::EventSender;
use crate::state::{Command, Event, Go, PuzzleMessage, Route, Session, State};
use crate::table::{Intent, Phase};

/// In logical pixels, and as a share of the window's height.
const LINE: f32 = 80.0;
const PAGE: f32 = 0.6;

enum Use {
    Send(Box<Event>),
    /// It is ours, and does nothing.
    Swallow,
    Scroll {
        lines: f32,
        pages: f32,
    },
    None,
}

pub fn connect(ui: &AppWindow, sender: &EventSender) {
    let (sender, window) = (sender.clone(), ui.as_weak());
    ui.global::<Shell>().on_key(move |stroke| {
        match (sender.read(|state| use_of(&stroke, state)), window.upgrade()) {
            (Some(Use::Send(event)), _) => sender.send(*event),
            (Some(Use::Swallow), _) => {}
            (Some(Use::Scroll { lines, pages }), Some(ui)) => {
                let height = ui.window().size().to_logical(ui.window().scale_factor()).height;
                let shell = ui.global::<Shell>();
                shell.set_scrolled(shell.get_scrolled() + lines * LINE + pages * PAGE * height);
            }
            _ => return false,
        }
        true
    });
}

fn use_of(stroke: &Stroke, state: &State) -> Use {
    let Ok(key) = stroke.text.parse::<char>() else { return Use::None };
    // Shortcuts are the system's or the browser's. Shift is only how a question mark is typed.
    if stroke.command || (stroke.shift && key != '?') {
        return Use::None;
    }
    let State { navigation, features, .. } = state;
    let is = |named: Key| key == char::from(named);
    if is(Key::Back) && navigation.is_settling() {
        return Use::Swallow;
    }
    let uncovered = navigation.question().is_none().then(|| navigation.route());
    let event = match uncovered {
        Some(Route::Pause) if is(Key::Escape) => Some(Event::Go(Go::Close)),
        _ if is(Key::Escape) || is(Key::Back) => navigation.can_go_back().then_some(Event::Back),
        Some(Route::Table) => table_command(key, features.tables.session.as_ref()).map(Event::from),
        Some(Route::Puzzle) => {
            intent(key, features.puzzles.quiz.as_ref().map_or(0, |quiz| quiz.choice.moves.len()))
                .map(|intent| PuzzleMessage::Act(intent).into())
        }
        _ => None,
    };
    let scroll = |lines, pages| Use::Scroll { lines, pages };
    match event {
        // A key that is held must not go back through every screen, or play a whole game.
        _ if stroke.repeat && (event.is_some() || is(Key::Back)) => Use::Swallow,
        Some(event) => Use::Send(Box::new(event)),
        None if is(Key::DownArrow) => scroll(1.0, 0.0),
        None if is(Key::UpArrow) => scroll(-1.0, 0.0),
        None if is(Key::PageDown) => scroll(0.0, 1.0),
        None if is(Key::PageUp) => scroll(0.0, -1.0),
        None => Use::None,
    }
}

fn table_command(key: char, session: Option<&Session>) -> Option<Command> {
    let buttons =
        if let Phase::Choice(choice) = session?.table.phase() { choice.buttons().len() } else { 0 };
    intent(key, buttons).map(Command::Act).or(match key.to_ascii_uppercase() {
        'H' | '?' => Some(Command::Hint),
        'U' => Some(Command::Undo),
        _ => None,
    })
}

/// What a key asks for, with this many buttons on offer.
fn intent(key: char, buttons: usize) -> Option<Intent> {
    let index = |letter| letter as usize - 'A' as usize;
    let is = |named: Key| key == char::from(named);
    Some(match key.to_ascii_uppercase() {
        letter @ 'A'..='Z' if index(letter) < buttons => Intent::Choose(index(letter)),
        digit @ '1'..='9' => Intent::Choose(digit as usize - '1' as usize),
        _ if is(Key::Space) || is(Key::Return) => Intent::Confirm,
        _ if is(Key::LeftArrow) || is(Key::UpArrow) => Intent::StepFocus { forward: false },
        _ if is(Key::RightArrow) || is(Key::DownArrow) => Intent::StepFocus { forward: true },
        _ => return None,
    })
}
