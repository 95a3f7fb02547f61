//! What lies on the board or flies over it, as it is drawn.

use super::{Spot, leap, seconds, share_left};
use crate::Cover;
use bubble_rules::{
    Bubble, CANNON_WARNING, Cell, DART_PACE, Dart, Direction, FALL, Item, Motion, Owner, Splash, Supply,
    WATER_STAYS, Wisp, World,
};
use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct ItemView {
    pub cell: Cell,
    pub item: Item,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub cover: Option<Cover>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct BubbleView {
    #[serde(flatten)]
    pub spot: Spot,
    pub owner: Owner,
    /// Seconds left. A remote bubble has none.
    pub fuse: Option<f32>,
    /// From 0 as it is laid to 1 as it is full, and on to 2 while it settles. None after that, or if it never had to fill.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub filled: Option<f32>,
    /// Water, a remote's key or a dart has set it off, and it is about to burst.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub lit: bool,
    /// How much of a throw is behind it, from 0 to 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub flown: Option<f32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub cover: Option<Cover>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct SupplyView {
    pub cell: Cell,
    pub item: Item,
    /// From 1 as it is let go to 0 as it lands. Above 1, the flyer has yet to get there.
    pub height: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct DartView {
    #[serde(flatten)]
    pub spot: Spot,
    pub aim: Direction,
}

/// A cannon that is about to fire.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct ShotView {
    pub cell: Cell,
    pub aim: Direction,
    /// The open cells of its lane.
    pub reach: u8,
    /// The share of its warning that has passed.
    pub passed: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct WaterView {
    pub cell: Cell,
    /// Wet cells up, down, left and right.
    pub reach: [u8; 4],
    /// From 0 at the burst to 1 as it clears.
    pub age: f32,
}

impl BubbleView {
    /// At `time`, which is `share` of the way from `before` to `after`.
    pub(super) fn new(bubble: &Bubble, before: &World, after: &World, share: f64, time: f64) -> Self {
        let from = before.bubbles.iter().find(|old| old.id == bubble.id).unwrap_or(bubble);
        let (from, flown) = match bubble.motion {
            Some(Motion::Thrown { from, until }) => (from.centre(), leap(until, time + 1.0).or(Some(1.0))),
            _ => (from.at, None),
        };
        Self {
            spot: Spot::between(from, bubble.at, flown.unwrap_or(share)),
            owner: bubble.owner,
            fuse: bubble.bursts_at.map(|at| seconds(f64::from(at) - 1.0 - time)),
            filled: filled(after, bubble, time + 1.0),
            lit: after.is_lit(bubble),
            flown: flown.map(|share| share as f32),
            cover: None,
        }
    }

    pub(super) fn of_a_ghost(wisp: &Wisp, time: f64) -> Self {
        Self {
            spot: Spot::between(wisp.cell.centre(), wisp.cell.centre(), 0.0),
            owner: Owner::Ghost(wisp.seat),
            fuse: Some(seconds(f64::from(wisp.bursts_at) - 1.0 - time)),
            filled: None,
            lit: false,
            flown: None,
            cover: None,
        }
    }
}

/// See [`BubbleView::filled`].
fn filled(world: &World, bubble: &Bubble, time: f64) -> Option<f32> {
    let full_at = world.full_at(bubble);
    let filled = (full_at > 0).then(|| 1.0 + (time - f64::from(full_at)) / f64::from(world.rules.filling))?;
    (filled < 2.0).then_some(filled.max(0.0) as f32)
}

impl SupplyView {
    pub(super) fn new(&Supply { cell, item, lands_at }: &Supply, time: f64) -> Self {
        Self { cell, item, height: ((f64::from(lands_at) - 1.0 - time) / f64::from(FALL)).max(0.0) as f32 }
    }
}

impl DartView {
    pub(super) fn new(&Dart { from, aim, thrown_at, .. }: &Dart, time: f64) -> Self {
        let cells = 0.5 + (time + 1.0 - f64::from(thrown_at)) / f64::from(DART_PACE);
        Self { spot: Spot::between(from.centre(), from.next(aim).centre(), cells), aim }
    }
}

impl ShotView {
    pub(super) fn all_in(world: &World) -> Vec<Self> {
        let shots = world.shots_in(|left| (1..=CANNON_WARNING).contains(&left)).into_iter();
        shots
            .map(|(cell, aim, left)| {
                let reach =
                    world.shot(cell, aim).cells().filter(|&cell| world.board.is_open(cell)).count() as u8;
                Self { cell, aim, reach, passed: 1.0 - left as f32 / CANNON_WARNING as f32 }
            })
            .collect()
    }
}

impl WaterView {
    pub(super) fn new(splash: &Splash, world: &World, time: f64) -> Self {
        let reach = std::array::from_fn(|arm| {
            let tip = splash.cell.toward(Direction::ALL[arm], splash.reach[arm].into());
            splash.reach[arm].saturating_sub(world.board.blocks.get(tip).is_solid().into())
        });
        Self { cell: splash.cell, reach, age: 1.0 - share_left(splash.until, WATER_STAYS, time + 1.0) as f32 }
    }
}
