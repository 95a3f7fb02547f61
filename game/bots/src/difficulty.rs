//! What tells the levels apart. They share every search, and each reads its row of this table.

use crate::attack::CORNERED;
use bubble_rules::{Level, Tick};

#[derive(Clone, Copy)]
pub struct Difficulty {
    /// Ticks before it takes in an opponent's new bubble: at least this many,
    pub reaction: Tick,
    /// and up to this many more.
    pub lapse: Tick,
    /// Ticks that it likes to have in hand when water comes.
    pub margin: Tick,
    /// Ticks between two bubbles of its own.
    pub cooldown: Tick,
    /// Whether it times the fuses, and so crosses cells that water will reach later. It then also
    /// cuts off some exits where it cannot cut off all, kicks, goes to meet supplies, and saves its tools and needles for the right moment.
    pub is_cunning: bool,
    /// Ticks for which it leaves a trapped opponent alone.
    pub mercy: Tick,
    /// How many times their usual worth items are to it.
    pub greed: i32,
    /// The percent of an opponent's ways out that a bubble must take, early in the round.
    pub least_squeeze: i32,
    /// How many steps away it looks for a cell from which to corner someone.
    pub ambush_steps: usize,
    /// The percent of the round after which it lays bubbles into a chain at the last moment.
    pub snipes_from: i32,
    /// How many steps it imagines an opponent taking to lay the worst bubble. `None` fears only real ones.
    pub wariness: Option<u32>,
}

impl Difficulty {
    pub fn of(level: Level) -> Self {
        match level {
            Level::Easy => Self {
                reaction: 11,
                lapse: 8,
                margin: 4,
                cooldown: 30,
                is_cunning: false,
                mercy: 75,
                greed: 1,
                least_squeeze: CORNERED,
                ambush_steps: 1,
                snipes_from: i32::MAX,
                wariness: None,
            },
            Level::Normal => Self {
                reaction: 9,
                lapse: 8,
                margin: 3,
                cooldown: 4,
                is_cunning: true,
                mercy: 0,
                greed: 1,
                least_squeeze: 40,
                ambush_steps: 2,
                snipes_from: 35,
                wariness: None,
            },
            Level::Hard => Self {
                reaction: 4,
                lapse: 0,
                margin: 1,
                cooldown: 0,
                is_cunning: true,
                mercy: 0,
                greed: 3,
                least_squeeze: 80,
                ambush_steps: 3,
                snipes_from: 0,
                wariness: Some(2),
            },
        }
    }
}
