//! Ghosts, and their pale bubbles.

use crate::{
    Cell, Direction, Event, FUSE, GHOST_REST, Life, Owner, Point, Seat, Splash, Tick, WATER_STAYS, World,
    stride,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// In px/s.
const GHOST_SPEED: u16 = 120;

/// A ghost's pale bubble. It is in nobody's way, and only its fuse bursts it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Wisp {
    pub seat: Seat,
    pub cell: Cell,
    pub bursts_at: Tick,
}

impl Wisp {
    /// The water that it would make in `world`.
    pub fn splash(&self, world: &World) -> Splash {
        Splash::new(&world.board, self.cell, 1, Owner::Ghost(self.seat), self.bursts_at + WATER_STAYS)
    }
}

impl World {
    pub(super) fn float(&mut self, index: usize, direction: Direction) {
        let (first, last) = (Cell(0, 0).centre(), Cell(self.board.width - 1, self.board.height - 1).centre());
        let ghost = &mut self.players[index];
        let Point(x, y) = ghost.at.toward(direction, stride(GHOST_SPEED));
        ghost.at = Point(x.min(last.0).max(first.0), y.min(last.1).max(first.1));
        (ghost.facing, ghost.walking) = (direction, true);
    }

    /// For a ghost who is ready. A press that does nothing costs no wait.
    pub(super) fn haunt(&mut self, index: usize, events: &mut Vec<Event>) {
        let (seat, cell) = (self.players[index].seat, self.players[index].cell());
        if self.board.is_open(cell) && !self.is_tide_in() && self.wisps.iter().all(|wisp| wisp.cell != cell) {
            self.wisps.push(Wisp { seat, cell, bursts_at: self.tick + FUSE });
            self.players[index].life = Life::Ghost { ready_at: self.tick + GHOST_REST };
            events.push(Event::Haunted { seat, cell });
        }
    }
}
