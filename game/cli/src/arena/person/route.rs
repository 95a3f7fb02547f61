//! A person's sense of the way to where a stage wants them: round what stands, or through it where that is much shorter.

use bubble_rules::{Board, CELLS, Cell, Direction};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Waiting for one bubble feels like this many steps.
const DIGGING: u32 = 9;

/// How far each cell feels from the nearest of the wanted ones.
pub struct Route([Option<u32>; CELLS]);

impl Route {
    pub fn to(board: &Board, wanted: &[Cell]) -> Self {
        let mut left = [None; CELLS];
        let mut queue: BinaryHeap<_> =
            wanted.iter().filter_map(|cell| Some(Reverse((0, cell.index()?)))).collect();
        while let Some(Reverse((steps, index))) = queue.pop() {
            if left[index].is_some() {
                continue;
            }
            left[index] = Some(steps);
            // To be in a portal's cell, one steps into its twin.
            let cell = Cell::from_index(index);
            let door = board.exit(cell).unwrap_or(cell);
            let before = Direction::ALL.map(|way| door.next(way)).into_iter();
            let steps = steps + 1 + DIGGING * hits(board, cell);
            let before = before.filter(|&cell| board.is_breachable(cell)).filter_map(Cell::index);
            queue.extend(before.map(|index| Reverse((steps, index))));
        }
        Self(left)
    }

    pub fn left(&self, cell: Cell) -> Option<u32> {
        self.0[cell.index()?]
    }

    /// The first step from `cell`, which may be into a box or a portal. None once there.
    pub fn way_on(&self, board: &Board, cell: Cell) -> Option<Direction> {
        let left = self.left(cell)?;
        Direction::ALL.into_iter().find(|&way| {
            let next = board.exit(cell.next(way)).unwrap_or(cell.next(way));
            self.left(next).is_some_and(|then| then + 1 + DIGGING * hits(board, next) == left)
        })
    }
}

/// The bubbles that it takes to open `cell`.
fn hits(board: &Board, cell: Cell) -> u32 {
    let worn = std::iter::successors(Some(board.blocks.get(cell)), |tile| tile.row().washed);
    worn.take_while(|tile| tile.is_breakable()).count() as u32
}
