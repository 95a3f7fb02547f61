//! A bubble on the board.

use crate::{Cell, Direction, Point, Seat, Tick};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Motion {
    Kicked(Direction),
    /// By a belt.
    Carried(Direction),
}

impl Motion {
    pub const fn direction(self) -> Direction {
        let (Self::Kicked(direction) | Self::Carried(direction)) = self;
        direction
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Bubble {
    /// Made of the tick and the owner, so that a predicted bubble has the id the server will give it.
    pub id: u32,
    pub owner: Seat,
    pub at: Point,
    pub power: u8,
    /// A remote bubble has no fuse.
    pub bursts_at: Option<Tick>,
    pub motion: Option<Motion>,
}

impl Bubble {
    pub const fn cell(&self) -> Cell {
        self.at.cell()
    }

    pub const fn is_remote(&self) -> bool {
        self.bursts_at.is_none()
    }

    /// The cell whose centre a moving bubble reaches next; for one at rest, its own.
    pub fn heading(&self) -> Cell {
        match self.motion.map(Motion::direction) {
            Some(direction) if self.at.ahead(direction, self.cell().centre()) <= 0 => {
                self.cell().next(direction)
            }
            _ => self.cell(),
        }
    }

    /// No crate, item or other bubble may enter a cell that this one claims.
    pub fn claims(&self, cell: Cell) -> bool {
        self.cell() == cell || self.heading() == cell
    }

    /// A kicked bubble passes under players; any other is in their way.
    pub fn blocks(&self, cell: Cell) -> bool {
        self.cell() == cell && !matches!(self.motion, Some(Motion::Kicked(_)))
    }
}
