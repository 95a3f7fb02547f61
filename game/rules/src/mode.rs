//! The table of modes: who plays with whom, and for what. The systems see only teams: alone, a player is a team of one.

use crate::table::table;
use crate::{Objective, SEATS};
use serde::Serialize;
use ts_rs::TS;

/// A side in a match, from 0. It is also its members' colour.
pub type Team = u8;

/// All that tells one mode from another.
#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ModeRow {
    /// The most teams.
    pub teams: Team,
    /// The most players in each.
    pub team_size: u8,
    /// As it is at the start of a match.
    pub objective: Objective,
}

table! {
    /// A way to split the players into teams, and to win.
    #[derive(Default)]
    pub enum Mode: ModeRow {
        #[default]
        FreeForAll   => ModeRow { teams: SEATS as Team, team_size: 1, objective: Objective::LastStanding },
        ThreeOnThree => ModeRow { teams: 2, team_size: 3, objective: Objective::LastStanding },
        Pairs        => ModeRow { teams: 3, team_size: 2, objective: Objective::LastStanding },
        FourOnFour   => ModeRow { teams: 2, team_size: 4, objective: Objective::LastStanding },
        FourPairs    => ModeRow { teams: 4, team_size: 2, objective: Objective::LastStanding },
    }
}

impl Mode {
    /// The most teams.
    pub const fn teams(self) -> Team {
        self.row().teams
    }

    /// The most players in a team.
    pub const fn team_size(self) -> usize {
        self.row().team_size as usize
    }

    /// The most players. The rule set and the map may seat fewer.
    pub const fn seats(self) -> usize {
        self.teams() as usize * self.team_size()
    }
}
