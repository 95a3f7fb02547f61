//! The water of one burst.

use crate::{Board, Cell, Direction, Owner, Tick};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A cross of water.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Splash {
    pub cell: Cell,
    /// Cells covered up, down, left and right. An arm includes the obstacle that stops it, even a
    /// solid: that cell stays dry, but a flyer above it is hit.
    pub reach: [u8; 4],
    pub owner: Owner,
    /// The tick at which it is gone.
    pub until: Tick,
}

impl Splash {
    /// The water of a burst of `power` in `cell`.
    pub fn new(board: &Board, cell: Cell, power: u8, owner: Owner, until: Tick) -> Self {
        Self { cell, reach: Self::reach_on(board, cell, power), owner, until }
    }

    /// How far water of `power` would run each way from `cell`.
    pub fn reach_on(board: &Board, cell: Cell, power: u8) -> [u8; 4] {
        Direction::ALL.map(|direction| {
            let ahead = |cells: u8| cell.toward(direction, cells.into());
            match (1..=power).find(|&cells| !board.lets_water_through(ahead(cells))) {
                Some(cells) if board.contains(ahead(cells)) => cells,
                Some(cells) => cells - 1,
                None => power,
            }
        })
    }

    /// Whether `cell` is in the cross.
    pub fn covers(&self, cell: Cell) -> bool {
        let [up, down, left, right] = self.reach.map(i32::from);
        let (dx, dy) = (cell.0 - self.cell.0, cell.1 - self.cell.1);
        (dx == 0 && (-up..=down).contains(&dy)) || (dy == 0 && (-left..=right).contains(&dx))
    }

    /// Whether it bursts or lights a bubble that lies in `cell`.
    pub fn sets_off(&self, cell: Cell) -> bool {
        self.covers(cell) && self.owner.chains()
    }

    /// The centre, and then each arm.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let arms = Direction::ALL.into_iter().zip(self.reach).flat_map(move |(direction, reach)| {
            (1..=reach).map(move |cells| self.cell.toward(direction, cells.into()))
        });
        std::iter::once(self.cell).chain(arms)
    }
}
