//! One file for each screen. Its `Props` are all that it reads, and its entry here says where they
//! come from.

mod album;
mod badges;
mod career;
mod credits;
mod cup;
mod cup_setup;
mod cups;
mod dice;
mod games;
mod guide;
mod home;
mod invitation;
mod journey;
mod lobby;
mod pause;
mod players;
mod privacy;
mod puzzle;
mod puzzles;
mod replay;
mod results;
mod review;
mod rules;
mod settings;
mod setup;
mod skill;
mod stage;
mod statistics;
mod table;
mod together;
mod wardrobe;

use cangua_engine::{Level, Rules, Seat};
use cangua_ui::{AppWindow, BoardAdapter, Screen};
use slint::ComponentHandle;

use super::list;
use super::page::Page;
use super::sender::EventSender;
use crate::geometry::{Orientation, Point};
use crate::state::{Command, Context, Features, Lineup, PuzzleMessage, Route, State};
use crate::table::Intent;
use crate::words::Language;

/// Each entry is `route => file { props }`. A screen that has a component of its own names it, and
/// its file has `connect` and `show`. A list's file has `page`. A missing part does not compile.
macro_rules! screens {
    (
        |$cx:ident, $features:ident|
        components { $($route:pat => $file:ident as $screen:ident { $($props:tt)* })+ }
        lists { $($list_route:pat => $list:ident { $($list_props:tt)* })+ }
    ) => {
        $(screens!(@props $cx, $features, $route, $file, $($props)*);)+
        $(screens!(@props $cx, $features, $list_route, $list, $($list_props)*);)+

        fn connect_each(ui: &AppWindow, sender: &EventSender) {
            $($file::connect(ui, sender);)+
        }

        /// Returns the component in view, and the name of its file.
        #[allow(unused_variables, reason = "what a route holds is read by `Props::of`")]
        pub fn show(ui: &AppWindow, state: &State) -> (Screen, &'static str) {
            match state.navigation.route() {
                $($route => {
                    if let Some(props) = $file::Props::of(state) {
                        $file::show(ui, props);
                    }
                    (Screen::$screen, stringify!($file))
                })+
                $($list_route => {
                    list::show(ui, page(state).unwrap_or_default());
                    (Screen::List, stringify!($list))
                })+
            }
        }

        fn page(state: &State) -> Option<Page> {
            None$(.or_else(|| $list::Props::of(state).map($list::page)))+
        }
    };
    (@props $cx:ident, $features:ident, $route:pat, $file:ident, $($props:tt)*) => {
        impl<'a> $file::Props<'a> {
            /// There are none while another screen is in view.
            #[allow(unused_variables, reason = "few screens read both")]
            fn of(state: &'a State) -> Option<Self> {
                let ($cx, $features) = (&state.context(), &state.features);
                let $route = $cx.route() else { return None };
                Some(Self { $($props)* })
            }
        }
    };
}

screens! {
    |cx, features|
    components {
        Route::Home => home as Home {
            library: cx.library,
            answers: &features.puzzles.answers,
            today: features.puzzles.today(),
            journey: cx.journey(),
            settings: cx.settings(),
            has_played: cx.preferences.has_played,
        }
        Route::Table => table as Table {
            session: features.tables.session.as_ref()?,
            names: features.tables.session.as_ref()?.names(cx),
            settings: features.tables.session.as_ref()?.settings(cx),
            outfit: cx.preferences.outfit,
            calm: cx.reduces_motion(),
        }
        Route::Results(story) => results as Results {
            story,
            library: cx.library,
            outfit: cx.preferences.outfit,
            riders: cx.riders(),
            lineup: features.rooms.view().is_none().then(|| cx.lineup()),
            cup: features.cups.of_game(story.game.id()),
        }
        Route::Replay => replay as Replay {
            replay: features.viewer.replay.as_ref()?,
            roster: &cx.library.roster,
            outfit: cx.preferences.outfit,
            calm: cx.reduces_motion(),
        }
        Route::Review => review as Review {
            review: features.viewer.review.as_ref()?, roster: &cx.library.roster,
        }
        Route::Guide(rules) => guide as Guide { rules, saved: &cx.library.rule_sets }
        Route::Credits(notices) => credits as Credits { notices }
        &Route::Statistics { tab, pages } => statistics as Statistics { tab, pages, library: cx.library }
        &Route::Career(subject) => career as Career { subject, library: cx.library }
        &Route::Badges(owner) => badges as Badges {
            owner, me: cx.named_own().or(cx.solo_player()), library: cx.library,
        }
        Route::Dice { game, all_games } => dice as Dice {
            game: game.as_ref(), all_games: *all_games, library: cx.library,
        }
        Route::Puzzle => puzzle as Puzzle {
            quiz: features.puzzles.quiz.as_ref()?,
            answers: &features.puzzles.answers,
            outfit: cx.preferences.outfit,
        }
    }
    lists {
        Route::Setup => setup {
            lineup: cx.lineup(),
            quick_game: quick_game(cx, features),
            settings: cx.settings(),
            system: cx.system,
            roster: &cx.library.roster,
        }
        Route::Rules => rules { lineup: cx.lineup(), saved: &cx.library.rule_sets }
        Route::Pause => pause {
            source: &*features.tables.session.as_ref()?.source,
            game: features.tables.record()?,
            names: features.tables.session.as_ref()?.names(cx),
            room: features.rooms.view(),
            settings: cx.settings(),
            system: cx.system,
        }
        Route::Settings => settings {
            settings: cx.settings(),
            system: cx.system,
            broker: cx.broker(),
            rules: rules_in_force(cx, features),
        }
        &Route::Games { pages } => games { pages, library: cx.library }
        Route::Players => players { library: cx.library }
        Route::Together => together {
            hosting: cx.system.hosting, riders: cx.riders(), library: cx.library,
        }
        Route::Invitation(invitation) => invitation {
            invitation, riders: cx.riders(), roster: &cx.library.roster,
        }
        Route::Lobby => lobby {
            room: features.rooms.view()?,
            hosting: cx.system.hosting,
            lineup: cx.lineup(),
            saved: &cx.library.rule_sets,
            is_over_table: cx.is_at_table(),
        }
        &Route::Puzzles(day) => puzzles {
            day,
            today: features.puzzles.today(),
            solver: cx.solver(),
            answers: &features.puzzles.answers,
            library: cx.library,
        }
        Route::Skill(_) => skill {
            player: cx.rated_player(),
            skill: features.ratings.skill(cx),
            ungraded: features.ratings.ungraded(cx).count(),
            quick_game: quick_game(cx, features).0,
            outfit: cx.preferences.outfit,
            library: cx.library,
        }
        Route::Wardrobe => wardrobe { outfit: cx.preferences.outfit, library: cx.library }
        Route::Album => album { skill: features.ratings.skill(cx), library: cx.library }
        Route::Privacy => privacy { policy: privacy::policy(Language::current()) }
        Route::Journey => journey {
            traveller: cx.traveller(),
            journey: cx.journey(),
            outfit: cx.preferences.outfit,
            library: cx.library,
        }
        &Route::Stage(stage) => stage {
            stage,
            traveller: cx.traveller(),
            journey: cx.journey(),
            outfit: cx.preferences.outfit,
            library: cx.library,
        }
        &Route::Cups { pages } => cups {
            pages,
            cups: &features.cups.shown,
            has_older: features.cups.has_older,
            roster: &cx.library.roster,
        }
        Route::CupSetup => cup_setup {
            draft: &features.cups.draft,
            house_rules: cx.lineup().rules,
            settings: cx.settings(),
            library: cx.library,
        }
        &Route::Cup(id) => cup {
            shown: features.cups.find(id)?,
            ceremony: features.cups.ceremony(),
            outfit: cx.preferences.outfit,
            library: cx.library,
        }
    }
}

fn quick_game(cx: &Context, features: &Features) -> (Lineup, Level) {
    let opponent = features.ratings.skill(cx).next_opponent();
    (cx.quick_game(opponent), opponent)
}

/// Those of the game in hand, or else of the one that Continue would open, or else of the next.
fn rules_in_force(cx: &Context, features: &Features) -> Rules {
    let in_hand = features.tables.record().map(|game| *game.game().setup().rules());
    let latest = || cx.library.latest().map(|game| *game.position.rules());
    in_hand.or_else(latest).unwrap_or_else(|| cx.lineup().rules)
}

pub fn connect(ui: &AppWindow, sender: &EventSender) {
    connect_each(ui, sender);
    list::connect(ui, sender, page);

    // The table and the puzzle show one board, and only the one in view takes a tap.
    let own = sender.clone();
    ui.global::<BoardAdapter>().on_tapped(move |nearest, x, y| {
        let board = Orientation { nearest: Seat::ALL[nearest as usize] };
        let tap = Intent::Tap(board, Point { x, y });
        own.send_from(|state| match state.navigation.route() {
            Route::Puzzle => Some(PuzzleMessage::Act(tap).into()),
            _ => Some(Command::Act(tap).into()),
        });
    });
}

/// Draws only what an animation moves.
pub fn animate(ui: &AppWindow, state: &State) {
    if let Some(props) = table::Props::of(state) {
        table::animate(ui, &props);
    }
}
