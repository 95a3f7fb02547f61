//! What can be wrong with a stage, besides what can be wrong with any map.

use super::STAGE_MONSTERS;
use super::check::{MOST_WAVES, SPAWN_CLEARANCE, WAVE_MONSTERS};
use crate::{Cell, MOST_PEARLS, MapProblem};
use thiserror::Error;

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Problem {
    #[error("unknown heading {found:?}: a stage has those of a map, and {known}")]
    UnknownHeading { found: String, known: String },
    #[error("cannot read {found:?}: write {heading}: {form}")]
    Unreadable { found: String, heading: &'static str, form: &'static str },
    #[error("the goal {goal} needs the heading {}", .any_of.join(" or "))]
    Missing { goal: String, any_of: &'static [&'static str] },
    #[error("the goal {goal} has no use for the heading {heading}")]
    Useless { goal: String, heading: &'static str },
    #[error("the headings rival, called, greets, gloats and yields go together, and {0} is missing")]
    HalfARival(&'static str),
    #[error("a stage has at most {STAGE_MONSTERS} monsters with its extras, and this has {0}")]
    MonsterCount(usize),
    #[error(
        "a stage has at most {MOST_WAVES} waves, in order of time and before the bell, each of 1 to {WAVE_MONSTERS} monsters and no boss"
    )]
    BadWave,
    #[error("a stage has at most {MOST_PEARLS} pearls, each in a cell of its own")]
    BadPearls,
    #[error("there are only {0} pearls to gather")]
    TooFewPearls(usize),
    #[error("{what} at {},{} is not on open ground that the players can break through to", .cell.0, .cell.1)]
    OutOfReach { what: &'static str, cell: Cell },
    #[error("the monster at {},{} starts fewer than {SPAWN_CLEARANCE} steps from a spawn", .0.0, .0.1)]
    MonsterAtSpawn(Cell),
    #[error("{what} at {},{} shares its cell with a spawn or with something else", .cell.0, .cell.1)]
    Taken { what: &'static str, cell: Cell },
    #[error("there is no spawn at {},{}", .0.0, .0.1)]
    NoSpawn(Cell),
    #[error(
        "a boss has two further boards of 15 by 13 tiles, each in one piece, with room for it in the middle and portals in pairs"
    )]
    BadArena,
    #[error("this stage cannot give the star {0}")]
    ImpossibleStar(String),
}

/// Only the command line shows these, so the page has no words for each.
impl From<Problem> for MapProblem {
    fn from(problem: Problem) -> Self {
        Self::Stage { why: problem.to_string() }
    }
}
