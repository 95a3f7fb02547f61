//! The values that a stage's headings may have, for the reader and for the editor's controls.

use super::check::{MOST_WAVES, SPECIAL, WAVE_MONSTERS};
use super::{STAGE_MONSTERS, STAGE_SPAWNS, StarKind};
use crate::{GoalKind, MOST_PEARLS};
use serde::Serialize;
use ts_rs::TS;

/// The least and the most.
pub type Span = [u32; 2];

/// Times are in seconds.
#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct StageLimits {
    pub seconds: Span,
    pub returns: Span,
    pub drops: Span,
    pub wave_after: Span,
    pub gather: Span,
    pub hearts: Span,
    pub tide_after: Span,
    pub tide_pace: Span,
    pub star_amount: Span,
    /// Each of these is the most.
    pub kit: usize,
    pub spawns: usize,
    pub monsters: usize,
    pub waves: usize,
    pub wave_monsters: usize,
    pub pearls: usize,
}

pub const LIMITS: StageLimits = StageLimits {
    seconds: [20, 300],
    returns: [0, 30],
    drops: [0, 100],
    wave_after: [0, 300],
    gather: [1, MOST_PEARLS as u32],
    hearts: [1, 9],
    tide_after: [3, 300],
    tide_pace: [1, 60],
    star_amount: [0, 999],
    kit: 32,
    spawns: STAGE_SPAWNS,
    monsters: STAGE_MONSTERS,
    waves: MOST_WAVES,
    wave_monsters: WAVE_MONSTERS,
    pearls: MOST_PEARLS,
};

/// What a maker of stages can choose from.
#[derive(Clone, Debug, Serialize, TS)]
pub struct StageChoices {
    pub limits: StageLimits,
    /// Each goal, with the headings that it has no use for.
    pub goals: Vec<(GoalKind, Vec<&'static str>)>,
    /// The kinds that the second and the third star may be of.
    pub stars: Vec<StarKind>,
}

impl Default for StageChoices {
    fn default() -> Self {
        let useless = |goal: GoalKind| SPECIAL.into_iter().filter(|heading| !goal.uses(heading)).collect();
        Self {
            limits: LIMITS,
            goals: GoalKind::ALL.map(|goal| (goal, useless(goal))).into(),
            stars: StarKind::ALL[1..].into(),
        }
    }
}
