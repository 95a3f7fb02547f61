//! What a goal says of itself, in terms that are the same for all.

use crate::table;
use crate::{Cell, Direction, Point, Team, Tick};
use serde::Serialize;
use ts_rs::TS;

/// What a player is wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errand {
    /// To stand there.
    Reach,
    /// To break what stands there.
    Break,
    /// To keep the monsters from there.
    Defend,
}

/// A place where a player is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Want {
    pub cell: Cell,
    pub errand: Errand,
}

table! {
    /// What a [`Meter`] counts.
    pub enum MeterKind {
        /// Those that are left, on the board or in waves to come.
        Monsters,
        /// Those that have been announced.
        Waves,
        Hearts,
        /// The cells that the duckling has walked.
        Way,
        Pearls,
        /// The players on the raft.
        Aboard,
    }
}

/// How far a side has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Meter {
    pub kind: MeterKind,
    pub team: Team,
    pub have: usize,
    pub of: usize,
}

table! {
    /// What a [`Mark`] is.
    pub enum MarkKind {
        Castle,
        Duckling,
        Nest,
        /// A cell that the duckling has yet to walk, facing the next.
        Footprint,
        Raft,
        Pearl,
        /// A monster is about to come here.
        Arrival,
    }
}

table! {
    /// How a ward is faring. Any other mark is calm.
    pub enum Mood {
        Calm,
        Walking,
        /// Something is in its way.
        Waiting,
        Scared,
        /// It has just lost a heart.
        Hurt,
    }
}

/// Something of a goal's that is drawn on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub kind: MarkKind,
    /// Its middle a tick ago, and now.
    pub from: Point,
    pub at: Point,
    pub facing: Direction,
    pub mood: Mood,
    /// What it warns of comes at the first of these ticks, after a warning as long as the second.
    pub due: Option<(Tick, Tick)>,
    /// Those that it has, and had at first.
    pub hearts: Option<(u8, u8)>,
    /// It is drawn in place of the block in its cell.
    pub is_a_block: bool,
}

impl Mark {
    /// One that only lies there.
    pub(super) const fn new(kind: MarkKind, cell: Cell) -> Self {
        let (at, facing, mood) = (cell.centre(), Direction::Down, Mood::Calm);
        Self { kind, from: at, at, facing, mood, due: None, hearts: None, is_a_block: false }
    }
}

/// All that is shown of a goal.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Signs {
    /// The chief one comes first.
    pub meters: Vec<Meter>,
    pub marks: Vec<Mark>,
}

impl Signs {
    pub(super) fn count(&mut self, kind: MeterKind, team: Team, have: usize, of: usize) {
        self.meters.push(Meter { kind, team, have, of });
    }
}
