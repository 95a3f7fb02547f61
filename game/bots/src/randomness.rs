//! A bot's random choices. Each is a hash of its seed and the question, so there is no generator to save.

use bubble_rules::Cell;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Randomness(u32);

impl Randomness {
    pub fn new(seed: u64) -> Self {
        Self(0).about(seed as u32).about((seed >> 32) as u32)
    }

    /// The same topic always gives the same value.
    pub fn about(self, topic: u32) -> Self {
        let mut bits = self.0.wrapping_add(topic).wrapping_add(1);
        for _ in 0..2 {
            bits = bits.wrapping_mul(0x9e37_79b1);
            bits ^= bits >> 15;
        }
        Self(bits)
    }

    pub fn at(self, Cell(x, y): Cell) -> Self {
        self.about((x + 16 * y) as u32)
    }

    /// One of `0..sides`.
    pub fn roll(self, sides: u32) -> u32 {
        ((u64::from(self.0) * u64::from(sides)) >> 32) as u32
    }
}
