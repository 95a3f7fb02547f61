//! Cells, points and directions. A cell is 200 units or 40 px wide, so every speed is whole units a tick.

use crate::table;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Of a full board, in cells.
pub const WIDTH: i32 = 15;
/// Of a full board, in cells.
pub const HEIGHT: i32 = 13;
/// The cells of a full board.
pub const CELLS: usize = (WIDTH * HEIGHT) as usize;
/// The side of a cell, in units.
pub const CELL: i32 = 200;
/// Half the side of a player's 26 px body.
pub const HALF_BODY: i32 = 65;
/// A blocked player this near the centre line of an open lane slides toward it.
pub const CORNER_ASSIST: i32 = 130;
/// Players this near on both axes touch.
pub const TOUCH: i32 = 140;
/// A kicked bubble, in px/s.
pub const KICK_SPEED: u16 = 360;
/// A conveyor belt, in px/s: slower than the slowest mount, so anyone can walk against it.
pub const BELT_SPEED: u16 = 60;

/// A skid on a peel, in px/s.
pub const SKID_SPEED: u16 = 300;
/// The fastest that anyone goes with a pearl, in px/s.
pub const LADEN_SPEED: u16 = 78;
/// What ice adds to anyone's speed, in px/s.
pub const ICE_BOOST: u16 = 48;
/// This near the middle of a cell, a body is clear of all four neighbours.
pub const CENTRED: i32 = CELL / 2 - HALF_BODY;

/// Turns px/s into units a tick.
pub const fn stride(speed: u16) -> i32 {
    speed as i32 / 6
}

table! {
    /// A way to face or move, in the order that the wire and the arms of water use.
    pub enum Direction {
        Up,
        Down,
        Left,
        Right,
    }
}

impl Direction {
    /// One step, as `(dx, dy)`.
    pub const fn offset(self) -> (i32, i32) {
        match self {
            Self::Up => (0, -1),
            Self::Down => (0, 1),
            Self::Left => (-1, 0),
            Self::Right => (1, 0),
        }
    }

    /// The way back.
    pub const fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// A quarter turn to the right.
    pub const fn clockwise(self) -> Self {
        match self {
            Self::Up => Self::Right,
            Self::Right => Self::Down,
            Self::Down => Self::Left,
            Self::Left => Self::Up,
        }
    }

    /// The two directions at right angles to this one.
    pub const fn sides(self) -> [Self; 2] {
        match self {
            Self::Up | Self::Down => [Self::Left, Self::Right],
            Self::Left | Self::Right => [Self::Up, Self::Down],
        }
    }
}

/// `[x, y]` from the top left. It may lie off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, TS)]
pub struct Cell(pub i32, pub i32);

impl Cell {
    /// Every cell of a full board, row by row.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..CELLS).map(Self::from_index)
    }

    /// The cell at that place in [`Cell::all`].
    pub const fn from_index(index: usize) -> Self {
        Self(index as i32 % WIDTH, index as i32 / WIDTH)
    }

    /// Its place in [`Cell::all`], unless it lies outside a full board.
    pub fn index(self) -> Option<usize> {
        ((0..WIDTH).contains(&self.0) && (0..HEIGHT).contains(&self.1))
            .then(|| (self.1 * WIDTH + self.0) as usize)
    }

    /// Its neighbour.
    pub const fn next(self, direction: Direction) -> Self {
        self.toward(direction, 1)
    }

    /// The cell so many steps away.
    pub const fn toward(self, direction: Direction, cells: i32) -> Self {
        let (dx, dy) = direction.offset();
        Self(self.0 + dx * cells, self.1 + dy * cells)
    }

    /// The point in its middle.
    pub const fn centre(self) -> Point {
        Point(self.0 * CELL + CELL / 2, self.1 * CELL + CELL / 2)
    }

    /// Steps to `other` on an empty board.
    pub const fn distance(self, other: Self) -> i32 {
        (self.0 - other.0).abs() + (self.1 - other.1).abs()
    }
}

/// `[x, y]` in units, from the board's top left corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub struct Point(pub i32, pub i32);

impl Point {
    /// The cell that it lies in.
    pub const fn cell(self) -> Cell {
        Cell(self.0.div_euclid(CELL), self.1.div_euclid(CELL))
    }

    /// The point so many units away.
    pub const fn toward(self, direction: Direction, units: i32) -> Self {
        let (dx, dy) = direction.offset();
        Self(self.0 + dx * units, self.1 + dy * units)
    }

    /// How far `other` lies ahead in `direction`; negative when it lies behind.
    pub const fn ahead(self, direction: Direction, other: Self) -> i32 {
        let (dx, dy) = direction.offset();
        (other.0 - self.0) * dx + (other.1 - self.1) * dy
    }

    /// The larger of the distances on the two axes.
    pub fn gap(self, other: Self) -> i32 {
        (self.0 - other.0).abs().max((self.1 - other.1).abs())
    }
}
