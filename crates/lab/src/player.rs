//! Everyone who can sit at a table in the lab.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, bail};
use cangua_engine::lab::{Network, Search, greedy};
use cangua_engine::{Level, Move, Position, Roll};
use rand::Rng;
use rand::seq::IndexedRandom;

use crate::program::Program;

/// The names that [`Contestant::named`] takes, for `--help` and for errors.
pub const NAMES: &str = "random, greedy, easy, normal, hard, master, net:DEPTH, net:DEPTH:FILE or referee:LEVEL:COMMAND";

#[derive(Clone)]
pub struct Contestant {
    pub name: String,
    mind: Strategy,
}

#[derive(Clone)]
enum Strategy {
    Random,
    Greedy,
    Level(Level),
    Network { network: Arc<Network>, depth: u8 },
    Program(Arc<Program>),
}

impl Contestant {
    pub fn named(name: &str) -> Result<Contestant> {
        let mind = match name.split_once(':') {
            None if name == "random" => Strategy::Random,
            None if name == "greedy" => Strategy::Greedy,
            Some(("net", rest)) => network(rest)?,
            Some(("referee", rest)) => Strategy::Program(Arc::new(Program::new(rest)?)),
            _ => match serde_json::from_value(name.into()) {
                Ok(level) => Strategy::Level(level),
                Err(_) => bail!("a player is one of {NAMES}"),
            },
        };
        Ok(Contestant { name: name.to_owned(), mind })
    }

    /// `whim` serves the random player alone, and has nothing to do with the dice.
    pub fn choose(
        &self,
        position: &Position,
        roll: Roll,
        whim: &mut impl Rng,
    ) -> Result<Option<Move>> {
        Ok(match &self.mind {
            Strategy::Random => position.moves(roll).choose(whim).copied(),
            Strategy::Greedy => greedy(position, roll),
            Strategy::Level(level) => level.choose(position, roll),
            Strategy::Network { network, depth } => {
                Search::new(network, position).choose(roll, *depth)
            }
            Strategy::Program(program) => program.choose(position, roll)?,
        })
    }
}

fn network(description: &str) -> Result<Strategy> {
    let (depth, network) = match description.split_once(':') {
        Some((depth, path)) => (depth, read_weights(Path::new(path))?),
        None => (description, Network::shipped().clone()),
    };
    let depth = (depth.parse().ok().filter(|&depth| depth <= Search::MAX_DEPTH))
        .with_context(|| format!("the depth is 0 to {}, not {depth:?}", Search::MAX_DEPTH))?;
    Ok(Strategy::Network { network: Arc::new(network), depth })
}

pub fn read_weights(path: &Path) -> Result<Network> {
    Network::from_bytes(&crate::read_up_to(path, 2 * Network::WEIGHTS + 1)?)
        .with_context(|| format!("{} does not hold this network's weights", path.display()))
}
