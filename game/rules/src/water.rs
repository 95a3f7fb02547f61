//! The water of one burst.

use crate::{Board, Cell, Direction, Seat, Tick};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A cross of water.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Splash {
    pub cell: Cell,
    /// Cells covered up, down, left and right. An arm includes the obstacle that stops it, even a
    /// solid: that cell stays dry, but a flyer above it is hit.
    pub reach: [u8; 4],
    pub owner: Seat,
    pub until: Tick,
}

impl Splash {
    /// How far water of `power` would run each way from `cell`.
    pub fn reach_on(board: &Board, cell: Cell, power: u8) -> [u8; 4] {
        Direction::ALL.map(|direction| {
            let ahead = |cells: u8| cell.toward(direction, cells.into());
            match (1..=power).find(|&cells| !board.is_open(ahead(cells))) {
                Some(cells) if board.contains(ahead(cells)) => cells,
                Some(cells) => cells - 1,
                None => power,
            }
        })
    }

    pub fn covers(&self, cell: Cell) -> bool {
        let [up, down, left, right] = self.reach.map(i32::from);
        let (dx, dy) = (cell.0 - self.cell.0, cell.1 - self.cell.1);
        (dx == 0 && (-up..=down).contains(&dy)) || (dy == 0 && (-left..=right).contains(&dx))
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let arms = Direction::ALL.into_iter().zip(self.reach).flat_map(move |(direction, reach)| {
            (1..=reach).map(move |cells| self.cell.toward(direction, cells.into()))
        });
        std::iter::once(self.cell).chain(arms)
    }
}
