//! What tells the levels apart. They share every search, and each reads its row of this table.

use crate::attack::CORNERED;
use bubble_rules::{Level, TICKS_PER_SECOND, Tick};

const SECOND: Tick = TICKS_PER_SECOND;

#[derive(Clone, Copy)]
pub struct Difficulty {
    /// Ticks before it takes in an opponent's new bubble: at least this many,
    pub reaction: Tick,
    /// and up to this many more.
    pub lapse: Tick,
    /// The percent of opponents' bubbles that it takes in only when they are about to burst,
    pub overlooks: u32,
    /// and of those whose water it takes to run only one cell.
    pub misjudges: u32,
    /// For this long at the start of survival it makes a quarter as many of those two mistakes.
    pub careful_for: Tick,
    /// Ticks that it likes to have in hand when water comes.
    pub margin: Tick,
    /// Ticks between two bubbles of its own.
    pub cooldown: Tick,
    /// In survival, from its last bubble to the next that is only for boxes. It takes less while it is boxed in.
    pub dig_rest: Tick,
    /// In survival, for this long it starts no fight, and leaves an item to whoever is nearer.
    pub opening: Tick,
    /// What getting an opponent in line is worth to it, in percent of the usual.
    pub hunger: i32,
    /// It keeps away from opponents.
    pub is_shy: bool,
    /// Whether it times the fuses, and so crosses cells that water will reach later. It then also
    /// cuts off some exits where it cannot cut off all, kicks, goes to meet supplies, and saves its tools and needles for the right moment.
    pub is_cunning: bool,
    /// Ticks for which it leaves a trapped opponent alone.
    pub mercy: Tick,
    /// How many times their usual worth items are to it.
    pub greed: i32,
    /// How many cells away it notices an item.
    pub item_range: i32,
    /// The percent of an opponent's ways out that a bubble must take, early in the round.
    pub least_squeeze: i32,
    /// And the most that one may take. Below [`CORNERED`] it plays fair: it also makes no chain, and throws no dart.
    pub most_squeeze: i32,
    /// The percent of its traps in which it forgets that it has a needle.
    pub forgets: u32,
    /// The percent of the cells that the sea takes from which it sets off too late, when it has opponents to watch.
    pub dawdles: u32,
    /// The percent of the time for which it forgets where a stage wants it.
    pub strays: u32,
    /// How many steps away it looks for a cell from which to corner someone.
    pub ambush_steps: usize,
    /// The percent of the round after which it lays bubbles into a chain at the last moment.
    pub snipes_from: i32,
    /// How many steps it imagines an opponent taking to lay the worst bubble. `None` fears only real ones.
    pub wariness: Option<u32>,
}

const HARD: Difficulty = Difficulty {
    reaction: 4,
    lapse: 0,
    overlooks: 0,
    misjudges: 0,
    careful_for: 0,
    margin: 1,
    cooldown: 0,
    dig_rest: 0,
    opening: 0,
    hunger: 100,
    is_shy: false,
    is_cunning: true,
    mercy: 0,
    greed: 3,
    item_range: i32::MAX,
    least_squeeze: 80,
    most_squeeze: CORNERED,
    forgets: 0,
    dawdles: 0,
    strays: 0,
    ambush_steps: 3,
    snipes_from: 0,
    wariness: Some(2),
};

/// What `normal` is beside the players of a stage, where its slips would only let its people down.
pub const ALLY: Difficulty = Difficulty {
    reaction: 9,
    lapse: 8,
    margin: 3,
    cooldown: 4,
    greed: 1,
    least_squeeze: 40,
    ambush_steps: 2,
    wariness: None,
    ..HARD
};

const NORMAL: Difficulty = Difficulty {
    reaction: 10,
    lapse: 12,
    overlooks: 45,
    misjudges: 52,
    careful_for: 54 * SECOND,
    margin: 3,
    cooldown: 55,
    dig_rest: 13 * SECOND / 2,
    opening: 54 * SECOND,
    mercy: 15,
    greed: 1,
    least_squeeze: 30,
    ambush_steps: 1,
    snipes_from: i32::MAX,
    wariness: None,
    hunger: 300,
    dawdles: 25,
    strays: 15,
    ..HARD
};

const EASY: Difficulty = Difficulty {
    reaction: 14,
    lapse: 16,
    overlooks: 68,
    misjudges: 75,
    margin: 4,
    cooldown: 3 * SECOND,
    dig_rest: 12 * SECOND,
    opening: 42 * SECOND,
    is_cunning: false,
    mercy: 75,
    least_squeeze: CORNERED,
    most_squeeze: 40,
    ambush_steps: 0,
    careful_for: 40 * SECOND,
    item_range: 3,
    forgets: 60,
    dawdles: 55,
    strays: 35,
    ..NORMAL
};

const GENTLE: Difficulty = Difficulty {
    overlooks: 90,
    misjudges: 95,
    cooldown: 4 * SECOND,
    opening: 25 * SECOND,
    mercy: 100,
    most_squeeze: 25,
    item_range: 1,
    forgets: 100,
    dawdles: 90,
    strays: 55,
    careful_for: 0,
    ..EASY
};

impl Difficulty {
    pub fn plays_fair(&self) -> bool {
        self.most_squeeze < CORNERED
    }

    pub fn of(level: Level) -> Self {
        match level {
            Level::Gentle => GENTLE,
            Level::Easy => EASY,
            Level::Normal => NORMAL,
            Level::Hard => HARD,
        }
    }
}
