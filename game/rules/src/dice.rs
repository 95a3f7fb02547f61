//! All the chance in a match.

use crate::{Cell, Item};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

const DROP_PERCENT: usize = 35;
const LOOT_PERCENT: usize = 30;

/// Decides what boxes and the dead leave behind. The real one never leaves the server.
pub trait Drops {
    /// What a broken box or crate drops.
    fn for_wreck(&mut self) -> Option<Item>;
    /// Which of the `free` cells one item of a dead player is thrown to, if it is thrown at all.
    fn for_loot(&mut self, free: &[Cell]) -> Option<Cell>;
}

/// For scenes, and for whoever looks ahead without knowing the dice.
pub struct NoDrops;

impl Drops for NoDrops {
    fn for_wreck(&mut self) -> Option<Item> {
        None
    }

    fn for_loot(&mut self, _: &[Cell]) -> Option<Cell> {
        None
    }
}

/// A generator that gives the same numbers on every platform, and can be saved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dice(ChaCha8Rng);

impl Dice {
    pub fn new(seed: [u8; 32]) -> Self {
        Self(ChaCha8Rng::from_seed(seed))
    }

    /// For tests and the arena: 64 bits are too few to keep a secret.
    pub fn from_number(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    pub fn bytes<const N: usize>(&mut self) -> [u8; N] {
        let mut bytes = [0; N];
        self.0.fill_bytes(&mut bytes);
        bytes
    }

    /// One of `0..sides`; 0 when there are none.
    pub fn roll(&mut self, sides: usize) -> usize {
        ((u64::from(self.0.next_u32()) * sides as u64) >> 32) as usize
    }

    pub fn percent(&mut self, chance: usize) -> bool {
        self.roll(100) < chance
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        choices.get(self.roll(choices.len())).copied()
    }

    pub fn shuffle<T>(&mut self, list: &mut [T]) {
        for last in (1..list.len()).rev() {
            list.swap(last, self.roll(last + 1));
        }
    }
}

impl Drops for Dice {
    fn for_wreck(&mut self) -> Option<Item> {
        if !self.percent(DROP_PERCENT) {
            return None;
        }
        let total: u32 = Item::SHARES.iter().map(|(_, share)| share).sum();
        let mut roll = self.roll(total as usize) as u32;
        for &(item, share) in Item::SHARES {
            if roll < share {
                return Some(item);
            }
            roll -= share;
        }
        None
    }

    fn for_loot(&mut self, free: &[Cell]) -> Option<Cell> {
        if self.percent(LOOT_PERCENT) { self.pick(free) } else { None }
    }
}
