//! One file for each screen: `connect` wires its callbacks, and `show` fills it.

mod badges;
mod dice;
mod games;
mod guide;
mod history;
mod home;
mod pause;
mod players;
mod replay;
mod results;
mod review;
mod rules;
pub mod settings;
mod setup;
mod statistics;
pub mod table;

use cangua_ui::{CreditsAdapter, Screen};

use crate::context::Context;
use crate::navigation;

#[derive(Default)]
pub struct State {
    badges: badges::State,
    games: games::State,
    history: history::State,
    players: players::State,
    replay: replay::State,
    results: results::State,
    review: review::State,
    statistics: statistics::State,
    table: table::State,
}

pub fn connect(app: &Context) {
    app.adapter::<CreditsAdapter>().set_version(env!("CARGO_PKG_VERSION").into());
    badges::connect(app);
    dice::connect(app);
    games::connect(app);
    guide::connect(app);
    home::connect(app);
    pause::connect(app);
    players::connect(app);
    replay::connect(app);
    results::connect(app);
    review::connect(app);
    rules::connect(app);
    settings::connect(app);
    setup::connect(app);
    statistics::connect(app);
    table::connect(app);
}

pub fn show(app: &Context, screen: Screen) {
    match screen {
        Screen::Badges => badges::show(app),
        Screen::Career => statistics::show_career(app),
        Screen::Credits => {}
        Screen::Dice => dice::show(app),
        Screen::Games => games::show(app),
        Screen::Guide => guide::show(app),
        Screen::Home => home::show(app),
        Screen::Pause => pause::show(app),
        Screen::Players => players::show(app),
        Screen::Replay => replay::show(app),
        Screen::Results => results::show(app),
        Screen::Review => review::show(app),
        Screen::Rules => rules::show(app),
        Screen::Settings => settings::show(app),
        Screen::Setup => setup::show(app),
        Screen::Statistics => statistics::show(app),
        Screen::Table => table::show(app),
    }
}

/// Lets things move on the screen that has the player's attention, and stops them elsewhere.
pub fn start_and_stop(app: &Context) {
    table::start_or_stop(app);
    replay::start_or_stop(app);
    review::carry_on(app);
    app.platform.keep_screen_on(navigation::is_live(app, Screen::Table));
}
