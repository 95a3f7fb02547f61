//! The events of protocol 1.

use bubble_rules::Event as Now;
use bubble_rules::{Cell, Item, Mount, Seat, Tile};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Event {
    Laid { seat: Seat, cell: Cell },
    Kicked { seat: Seat, cell: Cell },
    Pushed { seat: Seat, cell: Cell },
    Burst { seat: Seat, cell: Cell },
    Broke { seat: Seat, cell: Cell, block: Tile },
    Cleared { cell: Cell },
    Burned { cell: Cell, item: Item },
    Picked { seat: Seat, cell: Cell, item: Item },
    Thrown { from: Cell, cell: Cell, item: Item },
    Unseated { seat: Seat, cell: Cell, mount: Mount },
    Trapped { seat: Seat, by: Seat, cell: Cell },
    Freed { seat: Seat, by: Seat, cell: Cell },
    Popped { seat: Seat, by: Seat, cell: Cell },
    Died { seat: Seat, cell: Cell },
}

impl Event {
    /// None for what protocol 1 cannot tell.
    pub fn of(event: Now) -> Option<Self> {
        Some(match event {
            Now::Laid { seat, cell } => Self::Laid { seat, cell },
            Now::Kicked { seat, cell } => Self::Kicked { seat, cell },
            Now::Pushed { seat, cell } => Self::Pushed { seat, cell },
            Now::Burst { by, cell } => Self::Burst { seat: by.seat()?, cell },
            Now::Broke { by, cell, block } => Self::Broke { seat: by.seat()?, cell, block },
            Now::Cleared { cell, .. } => Self::Cleared { cell },
            Now::Burned { cell, item } => Self::Burned { cell, item },
            Now::Picked { seat, cell, item } => Self::Picked { seat, cell, item },
            Now::Thrown { from, cell, item } => Self::Thrown { from, cell, item },
            Now::Unseated { seat, cell, mount } => Self::Unseated { seat, cell, mount },
            Now::Trapped { seat, by, cell } => Self::Trapped { seat, by: by.seat()?, cell },
            Now::Freed { seat, by, cell } => Self::Freed { seat, by, cell },
            Now::Popped { seat, by, cell } => Self::Popped { seat, by, cell },
            Now::Died { seat, cell } => Self::Died { seat, cell },
            _ => return None,
        })
    }
}

impl From<Event> for Now {
    fn from(event: Event) -> Self {
        match event {
            Event::Laid { seat, cell } => Self::Laid { seat, cell },
            Event::Kicked { seat, cell } => Self::Kicked { seat, cell },
            Event::Pushed { seat, cell } => Self::Pushed { seat, cell },
            Event::Burst { seat, cell } => Self::Burst { by: seat.into(), cell },
            Event::Broke { seat, cell, block } => Self::Broke { by: seat.into(), cell, block },
            Event::Cleared { cell } => Self::Cleared { cell, ground: Tile::Bush },
            Event::Burned { cell, item } => Self::Burned { cell, item },
            Event::Picked { seat, cell, item } => Self::Picked { seat, cell, item },
            Event::Thrown { from, cell, item } => Self::Thrown { from, cell, item },
            Event::Unseated { seat, cell, mount } => Self::Unseated { seat, cell, mount },
            Event::Trapped { seat, by, cell } => Self::Trapped { seat, by: by.into(), cell },
            Event::Freed { seat, by, cell } => Self::Freed { seat, by, cell },
            Event::Popped { seat, by, cell } => Self::Popped { seat, by, cell },
            Event::Died { seat, cell } => Self::Died { seat, cell },
        }
    }
}
