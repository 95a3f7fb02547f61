//! A series that goes through modes and maps.

use crate::MapChoice;
use bubble_rules::Mode;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Round {
    pub mode: Mode,
    pub map: MapChoice,
}

/// Each round is played once, and whoever then has the most points is champion.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Playlist {
    /// For a shipped one, a code that the page words.
    pub name: String,
    pub rounds: Vec<Round>,
}

impl Playlist {
    /// The first is for a crowd. It leads with a brawl, where nobody who has a seat is ever out.
    pub fn shipped() -> [Self; 3] {
        use MapChoice::{Random, Surprise};
        use Mode::{Brawl, FourOnFour, FourPairs, FreeForAll, Raid, TeamBrawl};
        let list = |name: &str, rounds: Vec<(Mode, MapChoice)>| Self {
            name: name.into(),
            rounds: rounds.into_iter().map(|(mode, map)| Round { mode, map }).collect(),
        };
        [
            list(
                "crowd",
                [Brawl, Brawl, TeamBrawl, TeamBrawl, FreeForAll, FreeForAll]
                    .map(|mode| (mode, Random))
                    .into(),
            ),
            list(
                "tour",
                vec![
                    (FreeForAll, Random),
                    (Brawl, Random),
                    (FreeForAll, Surprise),
                    (Raid, Random),
                    (FreeForAll, Random),
                ],
            ),
            list("teams", [FourOnFour, Raid, FourPairs, TeamBrawl].map(|mode| (mode, Random)).into()),
        ]
    }
}
