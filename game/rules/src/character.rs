//! The playable characters.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Character {
    #[default]
    Baobao,
    Pirate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Stats {
    /// On foot, in px/s.
    pub speed: u16,
    /// Cells that water reaches each way.
    pub power: u8,
    /// Bubbles that may be out at once.
    pub bubbles: u8,
}

impl Character {
    pub const ALL: [Self; 2] = [Self::Baobao, Self::Pirate];

    pub const fn start(self) -> Stats {
        match self {
            Self::Baobao => Stats { speed: 144, power: 1, bubbles: 1 },
            Self::Pirate => Stats { speed: 120, power: 2, bubbles: 1 },
        }
    }

    pub const fn cap(self) -> Stats {
        match self {
            Self::Baobao => Stats { speed: 240, power: 7, bubbles: 6 },
            Self::Pirate => Stats { speed: 216, power: 7, bubbles: 8 },
        }
    }
}
