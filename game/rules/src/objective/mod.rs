//! The ways to win, a file for each. A variant holds whatever state its objective keeps.

mod brawl;
mod decision;
mod last_standing;
mod monsters;
mod raid;

use crate::{Dice, Drops, Event, Life, Map, OVERTIME, Ruleset, Team, World};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use brawl::Brawl;
pub use decision::{Decision, Reason};
pub use raid::{Pearl, Place, Raid};

/// What a match is played for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Objective {
    /// The last team alive wins.
    #[default]
    LastStanding,
    /// The most points win.
    Brawl(Brawl),
    /// The most pearls win.
    Raid(Raid),
    /// The players win by meeting a stage's goal.
    Monsters,
}

/// How a match ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Outcome {
    Won {
        team: Team,
    },
    Draw,
    /// The game has beaten the players.
    Lost,
}

impl Objective {
    /// What it makes of a rule set.
    pub fn adapt(self, rules: Ruleset) -> Ruleset {
        let calm = Ruleset {
            tide: false,
            ghosts: false,
            traps_break_ties: false,
            keeps_items: true,
            ..rules.rich()
        };
        match self {
            Self::LastStanding => rules,
            Self::Brawl(_) => brawl::rules(calm),
            Self::Raid(_) => raid::rules(calm),
            Self::Monsters => monsters::rules(calm),
        }
    }
}

impl World {
    /// What the objective does to the board before the countdown.
    pub(crate) fn prepare_objective(&mut self, map: &Map, dice: &mut Dice) {
        match self.objective {
            Objective::Brawl(_) => brawl::thin_the_boxes(self, dice),
            Objective::Monsters => self.set_the_stage(map, dice),
            Objective::LastStanding | Objective::Raid(_) => {}
        }
    }

    /// The last system of a step: the objective's own step, which ends in its verdict.
    pub(crate) fn pursue_objective(&mut self, drops: &mut impl Drops, events: &mut Vec<Event>) {
        self.outcome = match self.objective {
            Objective::LastStanding => last_standing::verdict(self, events),
            Objective::Brawl(brawl) => brawl.step(self, drops, events),
            Objective::Raid(raid) => raid.step(self, events),
            Objective::Monsters => monsters::step(self, drops, events),
        };
    }

    /// A team's points or pearls, under an objective that counts either.
    pub fn tally(&self, team: Team) -> Option<u16> {
        match &self.objective {
            Objective::Brawl(brawl) => Some(brawl.points_of(self, team)),
            Objective::Raid(raid) => Some(raid.pearls_of(team)),
            Objective::LastStanding | Objective::Monsters => None,
        }
    }

    /// The team of each player who has not left.
    fn contenders(&self) -> impl Iterator<Item = Team> {
        self.players.iter().filter(|player| player.life != Life::Left).map(|player| player.team)
    }

    /// The team whose tally is above every other's.
    pub fn leader(&self) -> Option<Team> {
        let best = self.contenders().max_by_key(|&team| self.tally(team))?;
        let is_ahead = self.contenders().all(|team| team == best || self.tally(team) < self.tally(best));
        (is_ahead && self.tally(best) > Some(0)).then_some(best)
    }

    /// Ends a match that counts points or pearls as it stands, with no overtime.
    pub fn call_time(&mut self) {
        self.outcome =
            self.outcome.or(self.leader().map(|team| Outcome::Won { team })).or(Some(Outcome::Draw));
    }

    /// The leader wins at the bell. After a tie there, whoever leads first does. So does a team whose opponents have all left.
    fn verdict_by_tally(&self) -> Option<Outcome> {
        let Some(first) = self.contenders().next() else { return Some(Outcome::Draw) };
        let is_alone =
            self.contenders().all(|team| team == first) && self.players.iter().any(|it| it.team != first);
        let winner =
            if is_alone { Some(first) } else { (self.tick >= self.ends_at()).then(|| self.leader())? };
        winner
            .map(|team| Outcome::Won { team })
            .or((self.tick >= self.ends_at() + OVERTIME).then_some(Outcome::Draw))
    }
}
