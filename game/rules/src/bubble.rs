//! A bubble on the board.

use crate::{BELT_SPEED, Board, Cell, Direction, KICK_SPEED, Owner, Point, Splash, Tick, stride};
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
    /// With a glove. It counts as being where it will land, but until then it blocks nobody and cannot burst.
    Thrown { from: Cell, until: Tick },
}

impl Motion {
    /// Which way it goes along the floor, and the units moved in a tick.
    pub const fn course(self) -> Option<(Direction, i32)> {
        match self {
            Self::Kicked(direction) => Some((direction, stride(KICK_SPEED))),
            Self::Carried(direction) => Some((direction, stride(BELT_SPEED))),
            Self::Thrown { .. } => None,
        }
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
    /// At rest in the middle of `cell`.
    pub fn new(id: u32, owner: impl Into<Owner>, cell: Cell, power: u8, bursts_at: Option<Tick>) -> Self {
        Self { id, owner: owner.into(), at: cell.centre(), power, bursts_at, motion: None }
    }

    /// The water that it would make on `board`.
    pub fn splash(&self, board: &Board, until: Tick) -> Splash {
        Splash::new(board, self.cell(), self.power, self.owner, until)
    }

    /// The cell under its centre.
    pub const fn cell(&self) -> Cell {
        self.at.cell()
    }

    /// Whether it waits for its owner's key.
    pub const fn is_remote(&self) -> bool {
        self.bursts_at.is_none()
    }

    /// Makes it burst at `tick`, unless it would sooner.
    pub fn light(&mut self, tick: Tick) {
        self.bursts_at = Some(self.bursts_at.map_or(tick, |at| at.min(tick)));
    }

    /// The tick at which it lands, while it is in the air.
    pub const fn lands_at(&self) -> Option<Tick> {
        if let Some(Motion::Thrown { until, .. }) = self.motion { Some(until) } else { None }
    }

    /// The cell whose centre a moving bubble reaches next; for one at rest, its own.
    pub fn heading(&self) -> Cell {
        match self.motion.and_then(Motion::course) {
            Some((direction, _)) if self.at.ahead(direction, self.cell().centre()) <= 0 => {
                self.cell().next(direction)
            }
            _ => self.cell(),
        }
    }

    /// No crate, item or other bubble may enter a cell that this one claims.
    pub fn claims(&self, cell: Cell) -> bool {
        self.cell() == cell || self.heading() == cell
    }

    /// A kicked bubble passes under players, and a thrown one over them; any other is in their way.
    pub fn blocks(&self, cell: Cell) -> bool {
        self.cell() == cell && matches!(self.motion, None | Some(Motion::Carried(_)))
    }

    /// How it goes on from the centre of its cell, if it does. `has_room` says whether it may enter a cell.
    pub fn onward(&self, board: &Board, has_room: impl Fn(Cell) -> bool) -> Option<Motion> {
        let motion = match self.motion {
            Some(kicked @ Motion::Kicked(_)) => kicked,
            _ => Motion::Carried(board.belt(self.cell())?),
        };
        has_room(self.cell().next(motion.course()?.0)).then_some(motion)
    }

    /// Moves it on by `ticks`. One at rest sets off, if a belt will take it, only in the last of them.
    pub fn slide(&mut self, ticks: Tick, board: &Board, has_room: impl Fn(Cell) -> bool) {
        let ticks = if self.motion.is_some() { ticks as i32 } else { 1 };
        self.motion = self.motion.or_else(|| self.onward(board, &has_room));
        let mut units = self.motion.and_then(Motion::course).map_or(0, |(_, stride)| stride) * ticks;
        while let Some((direction, _)) = self.motion.and_then(Motion::course) {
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
