//! What a lesson asks for, and the ways to miss it.

use super::LEARNER;
use bubble_rules::{Cell, Event, Player, World};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "LessonGoal")]
pub enum Goal {
    /// Stand free in this cell.
    Reach(Cell),
    /// Break every box, and stay dry until the water is gone.
    Break,
    /// Pick up every item.
    Collect,
    /// Get out of a trap.
    Escape,
    /// Free a teammate.
    Rescue,
    /// Have every opponent trapped at once.
    Trap,
    /// Pop every opponent.
    Pop,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Miss {
    /// Trapped, with no needle.
    Soaked,
    /// Trapped, and the needle went unused.
    Drowned,
    /// Water destroyed an item that was needed.
    Burned,
    /// Someone who was to be touched ran out of time first.
    Untouched,
    OutOfBubbles,
    OutOfTime,
}

impl Goal {
    /// After a step that led to `world`.
    pub(super) fn is_met(self, world: &World, events: &[Event]) -> bool {
        let Some(me) = world.player(LEARNER).filter(|me| me.is_free()) else { return false };
        let mut opponents = world.players.iter().filter(|other| other.team != me.team);
        let has_freed = |oneself: bool| {
            events.iter().any(|event| matches!(*event, Event::Freed { seat, by: LEARNER, .. } if (seat == LEARNER) == oneself))
        };
        match self {
            Self::Reach(cell) => me.cell() == cell,
            Self::Break => {
                world.water.is_empty() && !world.board.blocks.0.iter().any(|tile| tile.is_breakable())
            }
            Self::Collect => world.items.is_empty(),
            Self::Escape => has_freed(true),
            Self::Rescue => has_freed(false),
            Self::Trap => opponents.all(Player::is_trapped),
            Self::Pop => !opponents.any(Player::is_alive),
        }
    }

    /// What, if anything, has put it out of reach in that step.
    pub(super) fn miss(self, world: &World, events: &[Event]) -> Option<Miss> {
        let was_popped =
            |dead| events.iter().any(|event| matches!(*event, Event::Popped { seat, .. } if seat == dead));
        let has_needle = world.player(LEARNER).is_some_and(|me| me.bag.needles > 0);
        events.iter().find_map(|event| match *event {
            Event::Trapped { seat: LEARNER, .. } if !has_needle => Some(Miss::Soaked),
            Event::Died { seat: LEARNER, .. } => Some(Miss::Drowned),
            Event::Died { seat, .. } if !was_popped(seat) => Some(Miss::Untouched),
            Event::Burned { .. } if self == Self::Collect => Some(Miss::Burned),
            _ => None,
        })
    }
}
