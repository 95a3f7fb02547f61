//! What tells the models of a person apart.

use bubble_rules::{CELL, Cell, Player, Tick};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Model {
    /// Has had the rules explained, and has played a few times.
    Beginner,
    /// Plays every week.
    Regular,
}

/// Chances are in percent.
#[derive(Clone, Copy)]
pub struct Skill {
    /// How old their picture of everything but themselves is.
    pub reaction: Tick,
    /// How many cells away, on either axis, they see what goes on.
    pub attention: i32,
    /// The chance that they overlook someone else's bubble for its first second, and in each second that their eyes
    /// stray from the monsters.
    pub overlooks: usize,
    /// They take no one else's water to run further than this.
    pub longest_arm: u8,
    /// They allow for chains, and walk through where water will be if they reckon that there is time.
    pub times_fuses: bool,
    /// With an opponent about, they keep out of dead ends and passages.
    pub keeps_room: bool,
    /// A turn or a stop comes up to this many ticks early or late.
    pub mistiming: Tick,
    /// The chance at each cell of the wrong key.
    pub wrong_turns: usize,
    /// The chance that they lay a bubble without looking for the way out.
    pub rashness: usize,
    /// From one bubble of theirs to the next, at least.
    pub rest: Tick,
    /// How many steps they go out of their way for an opponent, while there are boxes to break.
    pub pursuit: u32,
}

impl Skill {
    pub fn attends_to(self, me: &Player, cell: Cell) -> bool {
        cell.centre().gap(me.cell().centre()) <= self.attention * CELL
    }
}

impl Model {
    pub const ALL: [Self; 2] = [Self::Beginner, Self::Regular];

    pub const fn skill(self) -> Skill {
        match self {
            Self::Beginner => Skill {
                reaction: 8,
                attention: 4,
                overlooks: 12,
                longest_arm: 5,
                times_fuses: false,
                keeps_room: false,
                mistiming: 2,
                wrong_turns: 3,
                rashness: 3,
                rest: 45,
                pursuit: 3,
            },
            Self::Regular => Skill {
                reaction: 6,
                attention: 7,
                overlooks: 2,
                longest_arm: u8::MAX,
                times_fuses: true,
                keeps_room: true,
                mistiming: 1,
                wrong_turns: 0,
                rashness: 0,
                rest: 12,
                pursuit: 5,
            },
        }
    }
}
