//! Bubbles, water and monsters as short tuples.

use bubble_rules::{Act, Bubble, Cell, Direction, Leg, Monster, Motion, Owner, Point, Species, Splash, Tick};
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

/// `[act, facing, to, until]`
type LegRow = (Act, Direction, Cell, Tick);

/// `[id, species, from, since, now, next, health, full, safeUntil, whim]`
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct MonsterRow(u8, Species, Cell, Tick, LegRow, LegRow, u8, u8, Tick, u16);

impl From<&Monster> for MonsterRow {
    fn from(
        &Monster { id, species, from, since, now, next, health, full, safe_until, whim }: &Monster,
    ) -> Self {
        let row = |Leg { act, facing, to, until }| (act, facing, to, until);
        Self(id, species, from, since, row(now), row(next), health, full, safe_until, whim)
    }
}

impl MonsterRow {
    pub fn monster(&self) -> Monster {
        let &Self(id, species, from, since, now, next, health, full, safe_until, whim) = self;
        let leg = |(act, facing, to, until)| Leg { act, facing, to, until };
        Monster { id, species, from, since, now: leg(now), next: leg(next), health, full, safe_until, whim }
    }
}
