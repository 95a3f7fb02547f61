//! A stage: a map for four with a goal, and how its file is read, checked and set on the board. docs/makers/maps.md gives the format.
//!
//! A match needs only what `setting.rs` leaves in its world, so the page that predicts it holds none of this.

mod arenas;
mod brief;
mod check;
mod headings;
mod islands;
mod limits;
mod problem;
mod setting;
mod sheet;
mod stars;

use crate::{Cell, Character, Goal, Item, Level, Loot, Seat, Species, Tick};

pub(crate) use arenas::first_board;
pub use brief::{RivalBrief, RivalLines, StageBrief};
pub(crate) use check::{Written, is_stage, read};
pub use islands::Island;
pub use limits::{StageChoices, StageLimits};
pub use problem::{Placed, StageProblem};
pub use sheet::{StageSheet, WaveSheet};
pub use stars::{Deeds, Star, StarKind};

/// The spawns of a stage.
pub const STAGE_SPAWNS: usize = 4;
/// The most monsters that it may list, and that its waves bring the board to.
pub const STAGE_MONSTERS: usize = 16;
/// A rival takes none of the players' seats.
pub const RIVAL_SEAT: Seat = Seat::ALL[STAGE_SPAWNS];

/// What a stage's file says besides its map and its first monsters.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stage {
    /// The name of its file, if it ships with the game.
    pub id: Option<&'static str>,
    /// The whole of that file.
    pub text: String,
    /// As it is for one player on `easy`.
    pub goal: Goal,
    /// For each of the goal's waves, those that come with a crowd, one for each.
    pub wave_extras: Vec<Vec<(Cell, Species)>>,
    pub stars: [Star; 3],
    pub rival: Option<Rival>,
    /// Each of these three is the mode's, the goal's or the room's, unless the stage gives it.
    pub round: Option<Tick>,
    pub returns_after: Option<Tick>,
    pub drop_percent: Option<u8>,
    /// The spawn of the first seat.
    pub first: Option<Cell>,
    /// What every player starts with.
    pub kit: Vec<Item>,
    pub items: Vec<Loot>,
}

/// A bot on the other side. Each of its words is in Chinese and in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rival {
    pub cell: Cell,
    pub character: Character,
    /// On a `normal` stage.
    pub level: Level,
    /// What it starts with.
    pub carries: Vec<Item>,
    pub name: [String; 2],
    /// At the start, when it has won, and when it has lost.
    pub greets: [String; 2],
    pub gloats: [String; 2],
    pub yields: [String; 2],
}

impl Rival {
    /// How well it plays on a stage of this level.
    pub fn level_at(&self, level: Level) -> Level {
        let shifted = (self.level as usize + level as usize).saturating_sub(Level::Normal as usize);
        Level::ALL[shifted.min(Level::COUNT - 1)]
    }
}
