//! Weights as files keep them: the rows in order, with no header.

use super::inputs::{FIRST_INPUTS, INPUTS, SECOND_INPUTS};
use super::{LAST_ROW, NARROW, Network, WIDTH, onward_slot};

/// Stored weights are 16-bit multiples of one over this.
const FIXED_POINT: f32 = 4096.0;
/// The inputs and the first layer's units of each release's network, with today's last.
const SHAPES: [(usize, usize); 3] = [(FIRST_INPUTS, 128), (SECOND_INPUTS, WIDTH), (INPUTS, WIDTH)];

impl Network {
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
    /// An earlier release's network fits in a corner of today's. With zeros around it, it gives
    /// the chances that it always gave.
    pub fn from_weights(weights: &[f32]) -> Option<Network> {
        let fits =
            |&(inputs, width): &(usize, usize)| (inputs + NARROW + 1) * width == weights.len();
        let (inputs, width) = SHAPES.into_iter().find(fits)?;
        let (inputs, rest) = weights.split_at(inputs * width);
        let (onward, last) = rest.split_at(NARROW * width);
        let mut network = Network::zeroed();
        for (row, weights) in (0..INPUTS).zip(inputs.chunks(width)).chain([(LAST_ROW, last)]) {
            network.rows[row].0[..width].copy_from_slice(weights);
        }
        for (unit, weights) in onward.as_chunks::<NARROW>().0.iter().enumerate() {
            let (row, part) = onward_slot(unit);
            network.rows[row].0.as_chunks_mut().0[part] = *weights;
        }
        Some(network)
    }
}
