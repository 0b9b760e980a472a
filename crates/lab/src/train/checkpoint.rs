//! The whole state of training, in one file.

use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use cangua_engine::lab::Network;
use cangua_records::disk::{self, Access};

use super::Plan;
use super::adam::Adam;

/// For a run that trains every weight, and for one with `--added-rules`.
const MAGIC: [&[u8; 20]; 2] = [b"cangua checkpoint 1\n", b"cangua checkpoint 2\n"];
/// The magic, the seed and four counts. Four sets of weights follow, as floats.
const HEAD: usize = MAGIC[0].len() + 8 + 4 * 4;
const LENGTH: usize = HEAD + 4 * 4 * Network::WEIGHTS;
const MISFIT: &str = "it is cut short, or made for another network";

pub struct Checkpoint {
    pub plan: Plan,
    /// Rounds done.
    pub round: u32,
    pub network: Network,
    pub adam: Adam,
}

impl Checkpoint {
    pub fn to_bytes(&self) -> Vec<u8> {
        let Plan { seed, rounds, games, added_rules } = self.plan;
        let mut bytes = [&MAGIC[usize::from(added_rules)][..], &seed.to_le_bytes()].concat();
        bytes.extend([rounds, games, self.round, self.adam.steps].map(u32::to_le_bytes).concat());
        for numbers in [&self.network, &self.adam.latest, &self.adam.mean, &self.adam.square] {
            bytes.extend(numbers.weights().flat_map(f32::to_le_bytes));
        }
        bytes
    }

    pub fn read(path: &Path) -> Result<Checkpoint> {
        let bytes = crate::read_up_to(path, LENGTH + 1)?;
        let added_rules = bytes.starts_with(MAGIC[1]);
        let rest = bytes.strip_prefix(MAGIC[usize::from(added_rules)]);
        let mut rest = rest.context("it is not a training checkpoint")?;
        let is_whole = bytes.len() > HEAD && (bytes.len() - HEAD).is_multiple_of(4 * 4);
        ensure!(is_whole, MISFIT);
        let seed = u64::from_le_bytes(take(&mut rest)?);
        let mut count = || take(&mut rest).map(u32::from_le_bytes);
        let (rounds, games, round, steps) = (count()?, count()?, count()?, count()?);
        let floats: Vec<f32> = rest.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect();
        ensure!(floats.iter().all(|number| number.is_finite()), "it is damaged");
        let mut sets = floats.chunks(floats.len() / 4);
        let mut numbers = || sets.next().and_then(Network::from_weights).context(MISFIT);
        let (network, latest, mean, square) = (numbers()?, numbers()?, numbers()?, numbers()?);
        let plan = Plan { seed, rounds, games, added_rules };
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
