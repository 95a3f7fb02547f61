//! Who plays with whom. The rules themselves see only teams: alone, a player is a team of one.

use crate::SEATS;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub type Team = u8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    #[default]
    FreeForAll,
    ThreeOnThree,
    Pairs,
}

impl Mode {
    pub const fn teams(self) -> Team {
        match self {
            Self::FreeForAll => 6,
            Self::ThreeOnThree => 2,
            Self::Pairs => 3,
        }
    }

    pub const fn team_size(self) -> usize {
        SEATS / self.teams() as usize
    }
}
