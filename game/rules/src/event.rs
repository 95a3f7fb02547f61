//! What happened in a step, for sound, effects and statistics. No rule reads an event.

use crate::{Block, Cell, Item, Mount, Seat};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[ts(rename = "GameEvent")]
pub enum Event {
    Laid {
        seat: Seat,
        cell: Cell,
    },
    Kicked {
        seat: Seat,
        cell: Cell,
    },
    Pushed {
        seat: Seat,
        cell: Cell,
    },
    /// `seat` owned the bubble.
    Burst {
        seat: Seat,
        cell: Cell,
    },
    Broke {
        seat: Seat,
        cell: Cell,
        block: Block,
    },
    /// Water removed a bush.
    Cleared {
        cell: Cell,
    },
    Burned {
        cell: Cell,
        item: Item,
    },
    Picked {
        seat: Seat,
        cell: Cell,
        item: Item,
    },
    /// Loot of the dead flew to `cell`.
    Thrown {
        from: Cell,
        cell: Cell,
        item: Item,
    },
    Unseated {
        seat: Seat,
        cell: Cell,
        mount: Mount,
    },
    Trapped {
        seat: Seat,
        by: Seat,
        cell: Cell,
    },
    /// By the player's own needle, or by a teammate.
    Freed {
        seat: Seat,
        by: Seat,
        cell: Cell,
    },
    /// Always followed by `died`.
    Popped {
        seat: Seat,
        by: Seat,
        cell: Cell,
    },
    Died {
        seat: Seat,
        cell: Cell,
    },
}
