//! Why a match ended as it did. It is read from the last state, so a replay is explained as its match was.

use crate::{Life, Objective, Outcome, Player, Seat, Team, World};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// What settled a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    /// One team outlasted the others.
    LastStanding,
    /// The last teams went out together, and the winner had trapped the most opponents.
    MostTraps,
    /// Nobody is left in, and nobody has won.
    AllOut,
    /// The bell rang with more than one team in, or before a stage's goal was met.
    TimeUp,
    /// The highest tally at the bell.
    Ahead,
    /// A team that had as high a tally as the winner, or higher, has left.
    LeaderLeft,
    /// The first to lead after a tie at the bell.
    SuddenDeath,
    /// Nobody took the lead in sudden death.
    StillTied,
    /// Time was called with the best tallies level, and there was no sudden death.
    Tied,
    AllPearls,
    /// Every monster is popped.
    Cleared,
    /// All the winner's opponents have left.
    Forfeit,
    /// The sandcastle has outlasted the monsters, or the round.
    Held,
    CastleFell,
    /// The duckling is home.
    Nested,
    DucklingFled,
    /// The raft has left with the players.
    Sailed,
    /// The players have enough pearls.
    Gathered,
    /// Their rival has, or too few are left.
    Outraced,
    /// The rival has no heart left, or fewer than the players at the bell.
    RivalBeaten,
    /// The same of the players.
    Bested,
}

/// What a result needs besides its scores, to explain its outcome.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Decision {
    pub reason: Reason,
    /// Each team with its points or its pearls, highest first, under an objective that counts either.
    /// Where traps broke a tie, the winner with theirs.
    pub tallies: Vec<(Team, u16)>,
    /// Those who left before the end.
    pub left: Vec<Seat>,
}

impl World {
    /// None until the match is over.
    pub fn decision(&self) -> Option<Decision> {
        let (outcome, mut tallies) = (self.outcome?, Vec::<(Team, u16)>::new());
        let reason = self.reason(outcome);
        let count = |team| match reason {
            Reason::MostTraps => (outcome == Outcome::Won { team }).then(|| self.traps_of(team) as u16),
            _ => self.tally(team),
        };
        for team in self.players.iter().map(|player| player.team) {
            if let Some(tally) = count(team).filter(|&tally| !tallies.contains(&(team, tally))) {
                tallies.insert(tallies.iter().filter(|&&(_, other)| other >= tally).count(), (team, tally));
            }
        }
        let left = self.players.iter().filter(|player| player.life == Life::Left);
        Some(Decision { reason, tallies, left: left.map(|player| player.seat).collect() })
    }

    fn reason(&self, outcome: Outcome) -> Reason {
        let is_anyone_in = self.players.iter().any(Player::is_in);
        let Outcome::Won { team } = outcome else {
            return match self.objective {
                Objective::Monsters => self.goal_reason(),
                _ if !is_anyone_in => Reason::AllOut,
                Objective::LastStanding => Reason::TimeUp,
                _ if self.tick <= self.ends_at() => Reason::Tied,
                Objective::Brawl(_) | Objective::Raid(_) => Reason::StillTied,
            };
        };
        let is_matched = |other: &Player| other.team != team && self.tally(other.team) >= self.tally(team);
        match self.objective {
            Objective::Monsters => self.goal_reason(),
            Objective::LastStanding if !is_anyone_in => Reason::MostTraps,
            Objective::Raid(raid) if raid.pearls.iter().all(|pearl| pearl.team == team) => Reason::AllPearls,
            _ if self.contenders().all(|other| other == team) => Reason::Forfeit,
            Objective::LastStanding => Reason::LastStanding,
            _ if self.players.iter().any(is_matched) => Reason::LeaderLeft,
            _ if self.tick > self.ends_at() => Reason::SuddenDeath,
            Objective::Brawl(_) | Objective::Raid(_) => Reason::Ahead,
        }
    }
}
