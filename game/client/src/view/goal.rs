//! What is drawn of a stage's goal. It is the same for every goal: the rules say which meters and marks there are.

use super::{Spot, share_left};
use bubble_rules::{Cell, Direction, GoalKind, Mark, MarkKind, Meter, Mood, Seat, Signs, World};
use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct GoalView {
    pub kind: GoalKind,
    /// The chief one comes first.
    pub meters: Vec<Meter>,
    pub marks: Vec<MarkView>,
    /// The way in which the stage's tide flows.
    pub tide: Option<Direction>,
    /// The nearest cell where the goal wants `me`.
    pub wanted: Option<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct MarkView {
    pub kind: MarkKind,
    #[serde(flatten)]
    pub spot: Spot,
    pub facing: Direction,
    pub mood: Mood,
    /// How much of its warning has passed: that of a bite, or of an arrival.
    pub share: f32,
    /// Those that it has, and had at first.
    pub hearts: Option<(u8, u8)>,
}

impl GoalView {
    /// A moment of the step that led to `world`.
    pub(super) fn new(world: &World, share: f64) -> Self {
        let Signs { meters, marks } = world.signs();
        let time = f64::from(world.tick) - 1.0 + share;
        let view = |&Mark { kind, from, at, facing, mood, due, hearts, .. }: &Mark| {
            let passed = due.map_or(0.0, |(until, span)| 1.0 - share_left(until, span, time) as f32);
            MarkView { kind, spot: Spot::between(from, at, share), facing, mood, share: passed, hearts }
        };
        let tide = world.goal.flood.map(|flood| flood.way);
        Self { kind: world.goal.kind, meters, marks: marks.iter().map(view).collect(), tide, wanted: None }
    }

    pub(crate) fn point_the_way(&mut self, world: &World, me: Seat) {
        let Some(here) = world.player(me).filter(|me| me.is_free()).map(|me| me.cell()) else { return };
        self.wanted = world.wanted(me).iter().map(|want| want.cell).min_by_key(|cell| cell.distance(here));
    }
}
