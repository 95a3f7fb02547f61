//! What a stage is played for. A goal is a row of [`GoalKind`] and a file, which says how it ends, where it wants the
//! players and what is shown of it. Bots, the view and the page read only that.
//!
//! Goals are made of the same few parts, and any stage may have each: [`waves`], a [`ward`], [`pearls`] and a [`flood`].

mod duel;
mod escape;
mod escort;
mod flood;
mod guard;
mod pearls;
mod pop;
mod race;
mod signs;
mod ward;
mod waves;

use crate::table;
use crate::{Cell, Drops, Event, Outcome, Player, Reason, Seat, Team, Tick, World};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use flood::Flood;
pub use pearls::MOST_PEARLS;
pub use signs::{Errand, Mark, MarkKind, Meter, MeterKind, Mood, Signs, Want};
pub use waves::Wave;

/// The players' side on a stage.
pub const CREW: Team = 0;
/// Their rival's.
pub const RIVALS: Team = 1;

/// All that tells one goal from another.
#[derive(Clone, Copy, Debug)]
pub struct GoalRow {
    /// The headings that its file must have: one out of each list.
    pub needs: &'static [&'static [&'static str]],
    /// Those that it may have besides, of the ones that only some goals can use.
    pub takes: &'static [&'static str],
    /// The popped come back, unless the stage says otherwise.
    pub returns: bool,
    /// From how many steps away monsters go for its ward.
    lure: u8,
    /// Its own part of a tick.
    step: fn(&mut World, &mut Vec<Event>),
    /// How it has ended, if it has. Failing that, it is lost at the bell or when the players are all out.
    end: fn(&World) -> Option<End>,
    /// Where it wants a player. With nothing, they fight whatever there is to fight.
    wants: fn(&World, &Player) -> Vec<Want>,
    /// Its meters, the chief one first, and its marks.
    show: fn(&World, &mut Signs),
}

/// A goal with nothing to it, for the others to differ from.
const PLAIN: GoalRow = GoalRow {
    needs: &[],
    takes: &[],
    returns: false,
    lure: 0,
    step: |_, _| {},
    end: |_| None,
    wants: |_, _| Vec::new(),
    show: |_, _| {},
};

table! {
    /// A kind of goal.
    #[derive(Default)]
    pub enum GoalKind: GoalRow {
        #[default]
        Pop    => pop::ROW,
        Guard  => guard::ROW,
        Escort => escort::ROW,
        Escape => escape::ROW,
        Race   => race::ROW,
        Duel   => duel::ROW,
    }
}

#[derive(Clone, Copy, Debug)]
enum End {
    Cleared(Reason),
    Lost(Reason),
}

/// All of a goal that is settled at the start of a match. Outside a stage it is the default.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Goal {
    pub kind: GoalKind,
    /// How many monsters were there at first.
    pub monsters: u8,
    pub waves: Vec<Wave>,
    /// Every cell that the ward walks, from its start on. A sandcastle has one, and a stage with no ward none.
    pub way: Vec<Cell>,
    /// Those that the ward starts with, or each side of a duel.
    pub hearts: u8,
    pub pearls: Vec<Cell>,
    /// The pearls that win a race.
    pub gather: u8,
    pub raft: Option<Cell>,
    pub flood: Option<Flood>,
    /// Where each seat started, and comes back.
    pub homes: Vec<(Seat, Cell)>,
}

/// All of a goal that changes. An update holds the whole of it when any of it has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Progress {
    /// The waves that have come, and when the next does, once it is announced.
    pub waves: u8,
    pub wave_at: Option<Tick>,
    /// The ward is in this cell of its way, or will be at `arrives_at`.
    pub walked: u8,
    pub arrives_at: Tick,
    /// When it loses a heart to the monsters beside it.
    pub bite_at: Option<Tick>,
    /// It has just lost one, and loses no other until then.
    pub safe_until: Tick,
    /// By team. The crew's are its ward's, if it has one.
    pub hearts: [u8; 2],
    pub pearls: [u8; 2],
    /// A bit for each pearl that is gone.
    pub taken: u32,
    /// A bit for each seat that is on the raft.
    pub aboard: u8,
}

impl Goal {
    pub(crate) fn is_unused(&self) -> bool {
        self.homes.is_empty() && *self == Self::default()
    }

    /// Every cell that it names.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        let arrivals = self.waves.iter().flat_map(|wave| &wave.monsters).map(|&(cell, _)| cell);
        let homes = self.homes.iter().map(|&(_, cell)| cell);
        self.way.iter().chain(&self.pearls).copied().chain(self.raft).chain(arrivals).chain(homes)
    }
}

impl Progress {
    pub(crate) fn is_unused(&self) -> bool {
        *self == Self::default()
    }
}

impl World {
    /// A stage's part of a tick, which ends in its verdict.
    pub(crate) fn pursue_goal(&mut self, drops: &mut impl Drops, events: &mut Vec<Event>) -> Option<Outcome> {
        self.advance_the_flood(drops, events);
        self.bring_waves(events);
        self.harm_the_ward(events);
        self.gather_pearls(events);
        (self.goal.kind.row().step)(self, events);
        Some(match self.end()? {
            End::Cleared(_) => Outcome::Won { team: CREW },
            End::Lost(_) => Outcome::Lost,
        })
    }

    /// Why a stage that is over has ended.
    pub(crate) fn goal_reason(&self) -> Reason {
        self.end().map_or(Reason::TimeUp, |(End::Cleared(reason) | End::Lost(reason))| reason)
    }

    fn end(&self) -> Option<End> {
        let end = (self.goal.kind.row().end)(self);
        let all_out = (!self.crew().any(Player::is_in)).then_some(End::Lost(Reason::AllOut));
        end.or(all_out).or(self.has_bell_rung().then_some(End::Lost(Reason::TimeUp)))
    }

    fn has_bell_rung(&self) -> bool {
        self.tick >= self.ends_at()
    }

    /// The players of a stage, without their rival.
    pub fn crew(&self) -> impl Iterator<Item = &Player> {
        self.players.iter().filter(|player| player.team == CREW)
    }

    /// Where the goal wants whoever plays `seat`. Any one of these will do.
    pub fn wanted(&self, seat: Seat) -> Vec<Want> {
        self.player(seat).map(|player| (self.goal.kind.row().wants)(self, player)).unwrap_or_default()
    }

    /// All that is shown of the goal.
    pub fn signs(&self) -> Signs {
        let mut signs = Signs::default();
        (self.goal.kind.row().show)(self, &mut signs);
        self.show_waves(&mut signs);
        self.show_pearls(&mut signs);
        signs
    }

    /// Where `seat` started a stage, while one can stand there.
    pub(crate) fn home_of(&self, seat: Seat) -> Option<Cell> {
        let &(_, cell) = self.goal.homes.iter().find(|&&(known, _)| known == seat)?;
        self.board.is_open(cell).then_some(cell)
    }
}
