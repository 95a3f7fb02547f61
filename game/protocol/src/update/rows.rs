//! Bubbles and water as short tuples.

use bubble_rules::{Bubble, Cell, Motion, Owner, Point, Splash, Tick};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// `[id, owner, x, y, power, burstsAt, motion]`
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct BubbleRow(u32, Owner, i32, i32, u8, Option<Tick>, Option<Motion>);

impl From<&Bubble> for BubbleRow {
    fn from(&Bubble { id, owner, at, power, bursts_at, motion }: &Bubble) -> Self {
        Self(id, owner, at.0, at.1, power, bursts_at, motion)
    }
}

impl BubbleRow {
    pub fn bubble(&self) -> Bubble {
        let &Self(id, owner, x, y, power, bursts_at, motion) = self;
        Bubble { id, owner, at: Point(x, y), power, bursts_at, motion }
    }
}

/// `[x, y, reach, owner, until]`
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct SplashRow(i32, i32, [u8; 4], Owner, Tick);

impl From<&Splash> for SplashRow {
    fn from(&Splash { cell, reach, owner, until }: &Splash) -> Self {
        Self(cell.0, cell.1, reach, owner, until)
    }
}

impl SplashRow {
    pub fn splash(&self) -> Splash {
        let &Self(x, y, reach, owner, until) = self;
        Splash { cell: Cell(x, y), reach, owner, until }
    }
}
