//! One file for each screen: `connect` turns its callbacks into events, and `show` fills it from
//! the values that it is given.

mod badges;
mod career;
mod credits;
mod dice;
mod games;
mod guide;
mod home;
mod list;
mod pause;
mod players;
mod puzzle;
mod puzzles;
mod replay;
mod results;
mod review;
mod rules;
mod settings;
mod setup;
mod skill;
mod statistics;
mod table;
mod together;
mod wardrobe;

use cangua_ui::{AppWindow, BoardAdapter, Screen, Shell};
use slint::ComponentHandle;

use super::wire::Wire;
use crate::geometry::Point;
use crate::state::{Command, Event, Purpose, PuzzleEvent, Replay, Review, Route, State, Tab};
use crate::table::Intent;

/// Each entry is `route => Screen: file(what it is shown from);`. A missing one does not compile.
macro_rules! screens {
    ($state:ident; $($route:pat => $screen:ident: $file:ident($($argument:expr),*);)+) => {
        pub fn connect(ui: &AppWindow, wire: &Wire) {
            ui.global::<Shell>().on_open(on!(wire, |state, screen| open(screen, state)));
            $($file::connect(ui, wire);)+
            // The table and the puzzle show one board, and only the one in view takes a tap.
            ui.global::<BoardAdapter>().on_tapped(on!(wire, |state, x, y| {
                Some(tapped(state, Point { x, y }))
            }));
        }

        pub fn show(ui: &AppWindow, $state: &State) -> Screen {
            match $state.route() {
                $($route => {
                    $file::show(ui, $($argument),*);
                    Screen::$screen
                })+
            }
        }
    };
}

screens! {
    state;
    Route::Home => Home: home(state);
    Route::Setup => Setup: setup(&state.lineup(), state.settings(), &state.system, &state.archive.roster);
    Route::Rules => Rules: rules(&state.lineup().rules, &state.archive.rule_sets);
    Route::Table => Table: table(table::Sitting::of(state));
    Route::Pause => Pause: pause(state);
    Route::Results(story) => Results: results(story, &state.archive, state.outfit(), &state.riders());
    Route::Replay(replay) => Replay: replay(replay, &state.archive.roster, state.outfit(), state.reduces_motion());
    Route::Review(review) => Review: review(review, &state.archive.roster);
    Route::Settings => Settings: settings(state.settings(), &state.system, state.broker());
    Route::Guide(rules) => Guide: guide(rules, &state.archive.rule_sets);
    Route::Credits(notices) => Credits: credits(notices);
    Route::Games { pages } => Games: games(*pages, &state.archive);
    Route::Players => Players: players(&state.archive);
    Route::Statistics { tab, pages } => Statistics: statistics(*tab, *pages, &state.archive);
    Route::Career(subject) => Career: career(*subject, &state.archive);
    Route::Badges(owner) => Badges: badges(*owner, state.me(), &state.archive);
    Route::Dice { game, all_games } => Dice: dice(game.as_deref(), *all_games, &state.archive);
    Route::Together => Together: list(state);
    Route::Invitation(_) => Invitation: list(state);
    Route::Lobby => Lobby: list(state);
    Route::Puzzles(_) => Puzzles: list(state);
    Route::Puzzle(quiz) => Puzzle: puzzle(quiz, &state.archive.answers, state.outfit());
    Route::Skill(_) => Skill: list(state);
    Route::Wardrobe => Wardrobe: list(state);
}

fn tapped(state: &State, point: Point) -> Event {
    match state.route() {
        Route::Puzzle(_) => PuzzleEvent::Act(Intent::Tap(point)).into(),
        _ => Event::Table(Command::Act(Intent::Tap(point))),
    }
}

/// Draws only what an animation moves.
pub fn animate(ui: &AppWindow, state: &State) {
    table::Sitting::of(state).inspect(|sitting| table::animate(ui, sitting));
}

/// What a button that names a screen does. That screen is about the game in view, if there is one.
fn open(screen: Screen, state: &State) -> Option<Event> {
    let game = match state.route() {
        Route::Results(story) => Some(story.game.clone()),
        _ => state.game_in_hand().cloned().map(Into::into),
    };
    Some(Event::Open(match screen {
        Screen::Home => return Some(Event::Home),
        Screen::Setup => Route::Setup,
        Screen::Rules => Route::Rules,
        Screen::Replay => Route::Replay(Replay::new(game?)),
        Screen::Review => Route::Review(Review::new(game?)),
        Screen::Settings => Route::Settings,
        Screen::Guide => {
            Route::Guide(game.map_or(state.lineup().rules, |game| *game.game().setup().rules()))
        }
        Screen::Credits => Route::Credits(Vec::new()),
        Screen::Games => Route::Games { pages: 1 },
        Screen::Players => Route::Players,
        Screen::Statistics => Route::Statistics { tab: Tab::Family, pages: 1 },
        Screen::Badges => Route::Badges(None),
        Screen::Dice => match (game, state.archive.latest()) {
            // From the home screen, "this game" is the one that Continue would open.
            (None, Some(latest)) => return Some(Event::Fetch(latest.id, Purpose::Dice)),
            (game, _) => Route::Dice { game, all_games: false },
        },
        Screen::Together => Route::Together,
        Screen::Puzzles => return Some(PuzzleEvent::Today.into()),
        Screen::Skill => Route::Skill(None),
        Screen::Wardrobe => Route::Wardrobe,
        // These are reached by playing, or from a line of a list.
        Screen::Table | Screen::Pause | Screen::Results | Screen::Career => return None,
        Screen::Invitation | Screen::Lobby | Screen::Puzzle => return None,
    }))
}
