//! The whole state of training, in one file.

use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use cangua_engine::lab::Network;
use cangua_records::disk::{self, Access};

use super::Plan;
use super::adam::Adam;

const MAGIC: &[u8] = b"cangua checkpoint 1\n";
/// The magic, the seed and four counts. Four sets of weights follow, as floats.
const HEAD: usize = MAGIC.len() + 8 + 4 * 4;
const LENGTH: usize = HEAD + 4 * 4 * Network::WEIGHTS;
const FIRST_LENGTH: usize = HEAD + 4 * 4 * Network::FIRST_WEIGHTS;

pub struct Checkpoint {
    pub plan: Plan,
    /// Rounds done.
    pub round: u32,
    pub network: Network,
    pub adam: Adam,
}

impl Checkpoint {
    pub fn to_bytes(&self) -> Vec<u8> {
        let Plan { seed, rounds, games } = self.plan;
        let mut bytes = [MAGIC, &seed.to_le_bytes()].concat();
        bytes.extend([rounds, games, self.round, self.adam.steps].map(u32::to_le_bytes).concat());
        for numbers in [&self.network, &self.adam.latest, &self.adam.mean, &self.adam.square] {
            bytes.extend(numbers.weights().flat_map(f32::to_le_bytes));
        }
        bytes
    }

    pub fn read(path: &Path) -> Result<Checkpoint> {
        let bytes = crate::read_up_to(path, LENGTH + 1)?;
        let mut rest = bytes.strip_prefix(MAGIC).context("it is not a training checkpoint")?;
        let is_whole = [LENGTH, FIRST_LENGTH].contains(&bytes.len());
        ensure!(is_whole, "it is cut short, or made for another network");
        let seed = u64::from_le_bytes(take(&mut rest)?);
        let mut count = || take(&mut rest).map(u32::from_le_bytes);
        let (rounds, games, round, steps) = (count()?, count()?, count()?, count()?);
        let floats: Vec<f32> = rest.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect();
        ensure!(floats.iter().all(|number| number.is_finite()), "it is damaged");
        let mut sets = floats.chunks(floats.len() / 4);
        let mut numbers = || sets.next().and_then(Network::from_weights).context("it is damaged");
        let (network, latest, mean, square) = (numbers()?, numbers()?, numbers()?, numbers()?);
        let plan = Plan { seed, rounds, games };
        Ok(Checkpoint { plan, round, network, adam: Adam { steps, latest, mean, square } })
    }
}

fn take<const N: usize>(rest: &mut &[u8]) -> Result<[u8; N]> {
    let mut bytes = [0; N];
    rest.read_exact(&mut bytes)?;
    Ok(bytes)
}

/// Writes a file whole or not at all, so that a killed run leaves the last one good.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let partial = path.with_added_extension("partial");
    let written = disk::replace(path, &partial, bytes, Access::Default, true);
    written.with_context(|| format!("cannot write {}", path.display()))
}
