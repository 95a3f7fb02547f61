//! What can be wrong with a stage, besides what can be wrong with any map.

use super::check::{MOST_WAVES, SPAWN_CLEARANCE, WAVE_MONSTERS};
use super::headings::{NAMES, spelling};
use super::{STAGE_MONSTERS, Star};
use crate::{CELLS, Cell, GoalKind, MOST_PEARLS, MapProblem, table};
use serde::Serialize;
use thiserror::Error;
use ts_rs::TS;

table! {
    /// What a stage puts in a cell. Its row is what a message calls it.
    pub enum Placed: &'static str {
        Monster  => "the monster",
        Castle   => "the sandcastle",
        Raft     => "the raft",
        Rival    => "the rival",
        Item     => "the item",
        Way      => "the way",
        Pearl    => "the pearl",
        Duckling => "the duckling",
    }
}

/// One thing that is wrong with a stage.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum StageProblem {
    #[error("unknown heading {found:?}: a stage has those of a map, and {}", NAMES.join(", "))]
    UnknownHeading { found: String },
    #[error("cannot read {found:?}: write {heading}: {form}")]
    Unreadable { found: String, heading: &'static str, form: &'static str },
    #[error("the goal {} needs the heading {}", spelling(.goal), .any_of.join(" or "))]
    Missing { goal: GoalKind, any_of: Vec<&'static str> },
    #[error("the goal {} has no use for the heading {heading}", spelling(.goal))]
    Useless { goal: GoalKind, heading: &'static str },
    #[error("the headings rival, called, greets, gloats and yields go together, and {heading} is missing")]
    HalfARival { heading: &'static str },
    #[error("a stage has at most {STAGE_MONSTERS} monsters with its extras, and this has {found}")]
    MonsterCount { found: usize },
    #[error(
        "a stage has at most {MOST_WAVES} waves, in order of time and before the bell, each of 1 to {WAVE_MONSTERS} monsters and no boss, and wave {wave} is not so"
    )]
    BadWave { wave: usize },
    #[error("a stage has at most {MOST_PEARLS} pearls, each in a cell of its own")]
    BadPearls,
    #[error("there are only {found} pearls to gather")]
    TooFewPearls { found: usize },
    #[error("a way has 2 to {CELLS} cells, and its corners are each in a straight line from the last")]
    BadWay,
    #[error("{} at {},{} is not on open ground that the players can break through to", .what.row(), .cell.0, .cell.1)]
    OutOfReach { what: Placed, cell: Cell },
    #[error("the monster at {},{} starts fewer than {SPAWN_CLEARANCE} steps from a spawn", .cell.0, .cell.1)]
    MonsterAtSpawn { cell: Cell },
    #[error("{} at {},{} shares its cell with a spawn or with something else", .what.row(), .cell.0, .cell.1)]
    Taken { what: Placed, cell: Cell },
    #[error("there is no spawn at {},{}", .cell.0, .cell.1)]
    NoSpawn { cell: Cell },
    #[error(
        "a boss has two further boards of 15 by 13 tiles, each in one piece, with room for it in the middle and portals in pairs"
    )]
    BadArena { phase: usize },
    #[error("the second and the third star are the same")]
    SameStars,
    #[error("this stage cannot give the star {} {}", spelling(&.star.kind), .star.amount)]
    ImpossibleStar { star: Star },
}

impl StageProblem {
    /// The cell that is at fault, if one is.
    pub(super) fn cell(&self) -> Option<Cell> {
        match *self {
            Self::OutOfReach { cell, .. }
            | Self::MonsterAtSpawn { cell }
            | Self::Taken { cell, .. }
            | Self::NoSpawn { cell } => Some(cell),
            _ => None,
        }
    }
}

impl From<StageProblem> for MapProblem {
    fn from(problem: StageProblem) -> Self {
        Self::Stage { problem }
    }
}
