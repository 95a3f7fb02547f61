//! A bubble on the board.

use crate::{BELT_SPEED, Board, Cell, Direction, KICK_SPEED, Owner, Point, Tick, stride};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// What is moving a bubble, and which way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Motion {
    /// By a player.
    Kicked(Direction),
    /// By a belt.
    Carried(Direction),
}

impl Motion {
    /// Which way.
    pub const fn direction(self) -> Direction {
        let (Self::Kicked(direction) | Self::Carried(direction)) = self;
        direction
    }

    /// Units moved in a tick.
    pub const fn stride(self) -> i32 {
        stride(match self {
            Self::Kicked(_) => KICK_SPEED,
            Self::Carried(_) => BELT_SPEED,
        })
    }
}

/// A bubble that has yet to burst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Bubble {
    /// Made of the tick and the owner, so that a predicted bubble has the id the server will give it.
    pub id: u32,
    pub owner: Owner,
    pub at: Point,
    pub power: u8,
    /// A remote bubble has no fuse.
    pub bursts_at: Option<Tick>,
    pub motion: Option<Motion>,
}

impl Bubble {
    /// The cell under its centre.
    pub const fn cell(&self) -> Cell {
        self.at.cell()
    }

    /// Whether it waits for its owner's key.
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

    /// How it goes on from the centre of its cell, if it does. `has_room` says whether it may enter a cell.
    pub fn onward(&self, board: &Board, has_room: impl Fn(Cell) -> bool) -> Option<Motion> {
        let motion = match self.motion {
            Some(kicked @ Motion::Kicked(_)) => kicked,
            _ => Motion::Carried(board.belt(self.cell())?),
        };
        has_room(self.cell().next(motion.direction())).then_some(motion)
    }

    /// Moves it on by `ticks`. One at rest sets off, if a belt will take it, only in the last of them.
    pub fn slide(&mut self, ticks: Tick, board: &Board, has_room: impl Fn(Cell) -> bool) {
        let ticks = if self.motion.is_some() { ticks as i32 } else { 1 };
        self.motion = self.motion.or_else(|| self.onward(board, &has_room));
        let mut units = self.motion.map_or(0, Motion::stride) * ticks;
        while let Some(direction) = self.motion.map(Motion::direction) {
            let centre = self.heading().centre();
            let distance = self.at.ahead(direction, centre);
            if units < distance {
                self.at = self.at.toward(direction, units);
                return;
            }
            self.at = centre;
            units -= distance;
            self.motion = self.onward(board, &has_room);
        }
    }
}
