//! Where something is drawn.

use super::leap;
use bubble_rules::{CELL, Effect, Player, Point, Tick};
use serde::Serialize;
use ts_rs::TS;

/// A place on the board. The centre of the top left cell is (0.5, 0.5).
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, TS)]
pub struct Spot {
    pub x: f32,
    pub y: f32,
}

impl Spot {
    /// In cells, along the lanes.
    pub fn distance(self, other: Self) -> f32 {
        (self.x - other.x).abs() + (self.y - other.y).abs()
    }

    pub(crate) fn between(from: Point, to: Point, share: f64) -> Self {
        let mix = |from, to| {
            ((f64::from(from) + (f64::from(to) - f64::from(from)) * share) / f64::from(CELL)) as f32
        };
        Self { x: mix(from.0, to.0), y: mix(from.1, to.1) }
    }

    /// A player in the step that ends at `tick`. A jump is drawn from where it began, and a portal is no way to walk.
    pub(crate) fn of(before: &Player, after: &Player, tick: Tick, share: f64) -> Self {
        match leap(after.effects[Effect::Airborne], f64::from(tick) + share) {
            Some(flown) => Self::between(after.at.toward(after.facing, -2 * CELL), after.at, flown),
            None if before.at.gap(after.at) > CELL => Self::between(after.at, after.at, 0.0),
            None => Self::between(before.at, after.at, share),
        }
    }
}
