//! The ways to win, a file for each. A variant holds whatever state its objective keeps.

mod last_standing;

use crate::{Event, Team, World};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// What a match is played for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Objective {
    /// The last team alive wins.
    #[default]
    LastStanding,
}

/// How a match ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Outcome {
    Won { team: Team },
    Draw,
}

impl World {
    /// The last system of a step: the objective's own step, which ends in its verdict.
    pub(crate) fn pursue_objective(&mut self, events: &[Event]) {
        self.outcome = match self.objective {
            Objective::LastStanding => last_standing::verdict(self, events),
        };
    }
}
