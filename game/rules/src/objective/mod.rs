//! The ways to win, a file for each. A variant holds whatever state its objective keeps.

mod brawl;
mod decision;
mod last_standing;
mod monsters;
mod raid;

use crate::{Cell, Dice, Drops, Event, Life, Map, OVERTIME, RIVALS, Ruleset, Seat, Team, World};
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

impl Outcome {
    /// When the players lose a stage, their rival has won it.
    pub fn favours(self, team: Team) -> bool {
        self == Self::Won { team } || (self == Self::Lost && team == RIVALS)
    }
}

/// What bots and rooms need to know of an objective. They ask this, and not which it is.
#[derive(Clone, Copy, Debug)]
pub struct Traits {
    /// To be popped is to have lost.
    pub is_survival: bool,
    /// Teams are placed by their points, and not by how long they lasted.
    pub counts_points: bool,
    /// A cup may call time on it.
    pub can_be_stopped: bool,
    /// It wants a team's players in the same places.
    pub has_posts: bool,
    /// The players are all against the game.
    pub is_cooperative: bool,
}

impl Objective {
    /// Its row of the table of traits.
    pub const fn traits(self) -> Traits {
        const NONE: Traits = Traits {
            is_survival: false,
            counts_points: false,
            can_be_stopped: false,
            has_posts: false,
            is_cooperative: false,
        };
        match self {
            Self::LastStanding => Traits { is_survival: true, ..NONE },
            Self::Brawl(_) => Traits { counts_points: true, can_be_stopped: true, ..NONE },
            Self::Raid(_) => Traits { counts_points: true, has_posts: true, ..NONE },
            Self::Monsters => Traits { has_posts: true, is_cooperative: true, ..NONE },
        }
    }

    /// A seat's own points, under an objective that keeps them.
    pub fn points(&self, seat: Seat) -> Option<u16> {
        if let Self::Brawl(brawl) = self { Some(brawl.points[seat.index()]) } else { None }
    }

    /// Whoever joins in a seat starts from nothing.
    pub(crate) fn forget(&mut self, seat: Seat) {
        if let Self::Brawl(brawl) = self {
            brawl.points[seat.index()] = 0;
        }
    }

    /// The cells in which something of its own lies on the floor.
    pub fn lying(&self) -> impl Iterator<Item = Cell> {
        let pearls = if let Self::Raid(raid) = self { &raid.pearls[..] } else { &[] };
        pearls
            .iter()
            .filter_map(|it| if let Place::Lying { cell, .. } = it.place { Some(cell) } else { None })
    }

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
