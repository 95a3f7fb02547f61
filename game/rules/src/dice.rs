//! All the chance in a match.

use crate::{Cell, Item, Loot, Ruleset};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// Decides what boxes and the dead leave behind: by default, nothing. The real one never leaves the server.
pub trait Drops {
    /// What a broken box or crate drops.
    fn for_wreck(&mut self, _rules: &Ruleset) -> Option<Item> {
        None
    }
    /// Which of the `free` cells one item of a dead player is thrown to, if it is thrown at all.
    fn for_loot(&mut self, _rules: &Ruleset, _free: &[Cell]) -> Option<Cell> {
        None
    }
    /// An item for one of the `free` cells, from the sky.
    fn for_supply(&mut self, _rules: &Ruleset, _free: &[Cell]) -> Option<Loot> {
        None
    }
    /// Which of the `free` cells a box grows back in.
    fn for_sprout(&mut self, _free: &[Cell]) -> Option<Cell> {
        None
    }
}

/// For scenes, and for whoever looks ahead without knowing the dice.
pub struct NoDrops;

impl Drops for NoDrops {}

/// A generator that gives the same numbers on every platform, and can be saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dice(ChaCha8Rng);

impl Dice {
    /// From a secret seed.
    pub fn new(seed: [u8; 32]) -> Self {
        Self(ChaCha8Rng::from_seed(seed))
    }

    /// For tests and the arena: 64 bits are too few to keep a secret.
    pub fn from_number(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    /// Their seed, and how far they have been rolled.
    pub fn position(&self) -> ([u8; 32], u64) {
        (self.0.get_seed(), self.0.get_word_pos() as u64)
    }

    /// The dice that had this [`Self::position`].
    pub fn at(seed: [u8; 32], rolled: u64) -> Self {
        let mut dice = Self::new(seed);
        dice.0.set_word_pos(rolled.into());
        dice
    }

    /// Random bytes, such as the seed of other dice.
    pub fn bytes<const N: usize>(&mut self) -> [u8; N] {
        let mut bytes = [0; N];
        // The same bytes as `fill_bytes`, which would bring a second copy of the generator into the page.
        for chunk in bytes.chunks_mut(4) {
            chunk.copy_from_slice(&self.0.next_u32().to_le_bytes()[..chunk.len()]);
        }
        bytes
    }

    /// 32 hexadecimal digits, which nobody can guess and which never come twice.
    pub fn token(&mut self) -> String {
        format!("{:032x}", u128::from_le_bytes(self.bytes()))
    }

    /// One of `0..sides`; 0 when there are none.
    pub fn roll(&mut self, sides: usize) -> usize {
        ((u64::from(self.0.next_u32()) * sides as u64) >> 32) as usize
    }

    /// True in `chance` of a hundred rolls.
    pub fn percent(&mut self, chance: usize) -> bool {
        self.roll(100) < chance
    }

    /// One of `choices`, unless there are none.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        choices.get(self.roll(choices.len())).copied()
    }

    /// Puts `list` in a random order.
    pub fn shuffle<T>(&mut self, list: &mut [T]) {
        for last in (1..list.len()).rev() {
            list.swap(last, self.roll(last + 1));
        }
    }
}

impl Drops for Dice {
    fn for_wreck(&mut self, rules: &Ruleset) -> Option<Item> {
        if !self.percent(rules.drop_percent.into()) {
            return None;
        }
        let shares = || rules.shares.iter().map(|(item, share)| (item, usize::from(share)));
        let mut roll = self.roll(shares().map(|(_, share)| share).sum());
        for (item, share) in shares() {
            if roll < share {
                return Some(item);
            }
            roll -= share;
        }
        None
    }

    fn for_loot(&mut self, rules: &Ruleset, free: &[Cell]) -> Option<Cell> {
        if self.percent(rules.loot_percent.into()) { self.pick(free) } else { None }
    }

    fn for_supply(&mut self, rules: &Ruleset, free: &[Cell]) -> Option<Loot> {
        Some(Loot { cell: self.pick(free)?, item: self.for_wreck(&Ruleset { drop_percent: 100, ..*rules })? })
    }

    fn for_sprout(&mut self, free: &[Cell]) -> Option<Cell> {
        self.pick(free)
    }
}
