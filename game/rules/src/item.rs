//! Items and mounts. What taking one does is in [`crate::Player::take`].

use crate::Cell;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Needles, and remotes, that a bag holds.
pub const BAG_LIMIT: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Mount {
    Turtle,
    Owl,
    PirateTurtle,
    Ufo,
}

impl Mount {
    /// In px/s. It replaces the rider's.
    pub const fn speed(self) -> u16 {
        match self {
            Self::Turtle => 84,
            Self::Owl => 156,
            Self::PirateTurtle => 204,
            Self::Ufo => 180,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Item {
    Power,
    Bubble,
    Speed,
    Needle,
    Remote,
    Kick,
    MaxPower,
    MaxSpeed,
    #[serde(untagged)]
    Mount(Mount),
}

impl Item {
    /// Each item's share of the drops, in hundredths of a percent.
    pub const SHARES: &[(Self, u32)] = &[
        (Self::Power, 2800),
        (Self::Bubble, 2000),
        (Self::Speed, 1600),
        (Self::Needle, 800),
        (Self::Remote, 800),
        (Self::Kick, 800),
        (Self::MaxPower, 650),
        (Self::MaxSpeed, 200),
        (Self::Mount(Mount::PirateTurtle), 125),
        (Self::Mount(Mount::Owl), 125),
        (Self::Mount(Mount::Ufo), 100),
    ];
}

/// An item lying on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Loot {
    pub cell: Cell,
    pub item: Item,
}
