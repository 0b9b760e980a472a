//! Weights as files keep them: the rows in order, with no header.

use super::inputs::{FIRST_INPUTS, INPUTS};
use super::{LAST_ROW, NARROW, Network, onward_slot};

/// Stored weights are 16-bit multiples of one over this.
const FIXED_POINT: f32 = 4096.0;
/// The first layer's units in the first release.
const FIRST_WIDTH: usize = 128;

impl Network {
    /// How many weights the first release's network had.
    pub const FIRST_WEIGHTS: usize = (FIRST_INPUTS + NARROW + 1) * FIRST_WIDTH;

    /// Reads what [`Network::to_bytes`] wrote, in any release, unless the length is wrong.
    pub fn from_bytes(bytes: &[u8]) -> Option<Network> {
        let (pairs, []) = bytes.as_chunks() else { return None };
        let weight = |&pair| f32::from(i16::from_le_bytes(pair)) / FIXED_POINT;
        Network::from_weights(&pairs.iter().map(weight).collect::<Vec<_>>())
    }

    /// The weights as they are shipped, rounded to 16 bits.
    pub fn to_bytes(&self) -> Vec<u8> {
        let fixed = self.weights().map(|weight| (weight * FIXED_POINT).round() as i16);
        fixed.flat_map(i16::to_le_bytes).collect()
    }

    /// The network whose [`Network::weights`] these are, unless their number is wrong.
    ///
    /// The first release's network fits in a corner of today's. With zeros around it, it gives
    /// the chances that it always gave.
    pub fn from_weights(weights: &[f32]) -> Option<Network> {
        let mut network = Network::zeroed();
        match weights.len() {
            Network::WEIGHTS => {
                network.weights_mut().zip(weights).for_each(|(to, from)| *to = *from)
            }
            Network::FIRST_WEIGHTS => {
                let (inputs, rest) = weights.split_at(FIRST_INPUTS * FIRST_WIDTH);
                let (onward, last) = rest.split_at(NARROW * FIRST_WIDTH);
                let rows = (0..INPUTS).zip(inputs.chunks(FIRST_WIDTH)).chain([(LAST_ROW, last)]);
                for (row, weights) in rows {
                    network.rows[row].0[..FIRST_WIDTH].copy_from_slice(weights);
                }
                for (unit, weights) in onward.as_chunks::<NARROW>().0.iter().enumerate() {
                    let (row, part) = onward_slot(unit);
                    network.rows[row].0.as_chunks_mut().0[part] = *weights;
                }
            }
            _ => return None,
        }
        Some(network)
    }
}
