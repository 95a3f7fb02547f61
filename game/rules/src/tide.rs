//! When the sea takes each cell. It depends on nothing but the clock, so anyone can look ahead.

use crate::{CELLS, Cell, HEIGHT, TICKS_PER_SECOND, Tick, WIDTH, World};

const SECOND: Tick = TICKS_PER_SECOND;
/// From the start of the tide to the bell.
pub const TIDE: Tick = 60 * SECOND;
/// A cell shows for this long that the sea is about to take it.
pub const TIDE_WARNING: Tick = 3 * SECOND;
/// The rings of cells around the arena.
const RINGS: i32 = 5;
const PER_RING: Tick = 7 * SECOND;
/// The surf clears a cell this long before the sea takes it. That is more than a ring, so nobody is walled in.
const SURF: Tick = 10 * SECOND;
const ARENA_CLEARED: Tick = 27 * SECOND;
/// Then mounts bolt, and the arena goes, a cell each second, in this order.
pub(crate) const ARENA_SINKS: Tick = 45 * SECOND;
const ARENA_ORDER: [[Tick; 5]; 3] = [[0, 6, 10, 8, 2], [4, 12, 14, 13, 5], [3, 9, 11, 7, 1]];

/// Everything that the tide does falls on a multiple of this many ticks from its start.
pub(crate) const TIDE_BEAT: Tick = 10;

/// For each cell, the ticks from the start of the tide until the surf clears it, and until the sea takes it.
pub(crate) const SCHEDULE: [(Tick, Tick); CELLS] = {
    let (mut schedule, mut index) = ([(0, 0); CELLS], 0);
    while index < CELLS {
        schedule[index] = times(Cell::from_index(index));
        index += 1;
    }
    schedule
};

const fn least(one: i32, other: i32) -> i32 {
    if one < other { one } else { other }
}

/// Each ring goes from its four corners to the middle of each side, so that it treats every spawn alike.
const fn times(Cell(x, y): Cell) -> (Tick, Tick) {
    let (inward_x, inward_y) = (least(x, WIDTH - 1 - x), least(y, HEIGHT - 1 - y));
    let ring = least(inward_x, inward_y);
    if ring >= RINGS {
        let turn = ARENA_ORDER[(y - RINGS) as usize][(x - RINGS) as usize];
        return (ARENA_CLEARED, ARENA_SINKS + SECOND * turn);
    }
    let (from_corner, side) = (inward_x + inward_y - 2 * ring, WIDTH / 2 + 1 - ring);
    let beats = PER_RING / TIDE_BEAT * from_corner as Tick / side as Tick;
    let taken = TIDE_WARNING + PER_RING * ring as Tick + beats * TIDE_BEAT;
    (taken.saturating_sub(SURF), taken)
}

impl World {
    /// The tick at which the tide starts, under rules that have one.
    pub fn tide_starts_at(&self) -> Option<Tick> {
        self.rules.tide.then(|| self.ends_at().saturating_sub(TIDE))
    }

    /// Whether the tide has started.
    pub fn is_tide_in(&self) -> bool {
        self.tide_starts_at().is_some_and(|start| self.tick >= start)
    }

    /// Once the tide has started: the cell that the sea takes last, and the ticks that it has left.
    pub fn last_dry_cell(&self) -> Option<(Cell, Tick)> {
        const MIDDLE: Cell = Cell(WIDTH / 2, HEIGHT / 2);
        let start = self.tide_starts_at().filter(|&start| self.tick >= start)?;
        Some((MIDDLE, (start + const { times(MIDDLE).1 }).saturating_sub(self.tick)))
    }

    /// The cells that the sea will take within so many ticks, each with the ticks that it has left.
    pub fn sinking_within(&self, ticks: Tick) -> impl Iterator<Item = (Cell, Tick)> {
        let start = self.tide_starts_at().filter(|&start| self.tick + ticks >= start);
        let cells = if start.is_some() || self.goal.flood.is_some() { CELLS } else { 0 };
        Cell::all().zip(&SCHEDULE).take(cells).filter_map(move |(cell, (_, taken))| {
            let left =
                start.map(|start| start + taken).or_else(|| self.floods_at(cell))?.checked_sub(self.tick)?;
            (1..=ticks).contains(&left).then_some((cell, left))
        })
    }
}
