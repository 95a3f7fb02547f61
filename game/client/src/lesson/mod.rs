//! A step of the tutorial, or a puzzle: a small world under the real rules, and something to do in it.

mod attempt;
mod goal;
mod script;
mod session;

pub use attempt::{Attempt, Judgement};
pub use goal::{Goal, Miss};
pub use script::{Action, Cue, Script};
pub use session::{LessonSession, LessonView};

use bubble_rules::{Seat, Splash, World};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The seat of whoever is learning.
pub const LEARNER: Seat = Seat::ALL[0];

/// What a lesson allows, or what earns its stars.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Budget {
    pub seconds: u32,
    /// With none, any number.
    pub bubbles: Option<u32>,
}

/// All that is needed to play a lesson. docs/contributors/contributing.md gives the file that it is made from.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct Lesson {
    pub world: World,
    /// Water that comes back as fast as it clears.
    pub springs: Vec<Splash>,
    pub goal: Goal,
    pub limit: Budget,
    /// Keeping within each of its two figures earns a star.
    pub par: Budget,
    /// Of the other players.
    #[ts(skip)]
    pub cues: Vec<Cue>,
    #[ts(skip)]
    pub solution: Vec<Cue>,
}
