//! The options that say which game is played.

use anyhow::{Context, Result, ensure};
use cangua_engine::{Passes, Rules, Seat, Setup};
use serde::de::DeserializeOwned;

#[derive(clap::Args)]
pub struct SetupOptions {
    /// traditional, two-dice, quick, short, or house rules as JSON, such as '{"fly":true}'
    #[arg(long, default_value = "traditional", value_parser = rules)]
    rules: Rules,
    /// The seats in play [default: red,yellow for two players, else in order from red]
    #[arg(long, value_delimiter = ',', value_parser = word::<Seat>)]
    seats: Vec<Seat>,
    /// Which way the turn passes: right or left
    #[arg(long, default_value = "right", value_parser = word::<Passes>)]
    passes: Passes,
}

impl SetupOptions {
    /// The game for this many players. The first seat listed starts.
    pub fn setup(&self, players: usize) -> Result<Setup> {
        ensure!((2..=4).contains(&players), "a game has two to four players, not {players}");
        let seats = match (&self.seats[..], players) {
            ([], 2) => &[Seat::Red, Seat::Yellow],
            ([], _) => &Seat::ALL[..players],
            (seats, _) => seats,
        };
        ensure!(seats.len() == players, "{players} players cannot fill {} seats", seats.len());
        Ok(Setup::new(self.rules, seats, seats[0], self.passes)?)
    }
}

pub fn rules(text: &str) -> Result<Rules> {
    match text {
        "traditional" => Ok(Rules::TRADITIONAL),
        "two-dice" => Ok(Rules::TWO_DICE),
        "short" => Ok(Rules::SHORT),
        "quick" => Ok(Rules::QUICK),
        _ if text.trim_start().starts_with('{') => Ok(serde_json::from_str(text)?),
        _ => None.context("rules are traditional, two-dice, quick, short or a JSON object"),
    }
}

/// Reads a word as the referee does.
pub fn word<T: DeserializeOwned>(text: &str) -> Result<T> {
    Ok(serde_json::from_value(text.into())?)
}
