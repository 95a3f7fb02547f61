//! What happened in a step, for sound, effects and statistics. Of the rules, only an objective reads them.

use crate::{Cell, Item, Mount, Owner, Seat, Species, Tile, Tool};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// One thing that happened, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[ts(rename = "GameEvent")]
pub enum Event {
    /// A player laid a bubble.
    Laid { seat: Seat, cell: Cell },
    /// A player kicked the bubble in `cell`.
    Kicked { seat: Seat, cell: Cell },
    /// A player pushed the crate in `cell`.
    Pushed { seat: Seat, cell: Cell },
    /// A bubble burst.
    Burst { by: Owner, cell: Cell },
    /// Water broke an obstacle.
    Broke { by: Owner, cell: Cell, block: Tile },
    /// Water removed a bush or a peel.
    Cleared { cell: Cell, ground: Tile },
    /// Water destroyed an item.
    Burned { cell: Cell, item: Item },
    /// A player picked up an item.
    Picked { seat: Seat, cell: Cell, item: Item },
    /// Loot of the dead, or a tool that was replaced, flew to `cell`.
    Thrown { from: Cell, cell: Cell, item: Item },
    /// Water took a rider's mount.
    Unseated { seat: Seat, cell: Cell, mount: Mount },
    /// Water trapped a player.
    Trapped { seat: Seat, by: Owner, cell: Cell },
    /// By the player's own needle, or by a teammate.
    Freed { seat: Seat, by: Seat, cell: Cell },
    /// Always followed by `died`.
    Popped { seat: Seat, by: Seat, cell: Cell },
    /// The tide took a player. Always followed by `died`.
    Swept { seat: Seat, cell: Cell },
    /// The surf wore away whatever stood or grew here.
    Worn { cell: Cell },
    /// A supply came down, and lies there as an item.
    Landed { cell: Cell },
    /// A ghost laid a pale bubble.
    Haunted { seat: Seat, cell: Cell },
    /// A player in `cell` used a tool. A remote's use is a `laid`.
    Used { seat: Seat, cell: Cell, tool: Tool },
    /// This player's dart hit the bubble in `cell`.
    Darted { seat: Seat, cell: Cell },
    /// A player stepped on a peel.
    Slipped { seat: Seat, cell: Cell },
    /// A player came out of the portal in `cell`.
    Warped { seat: Seat, from: Cell, cell: Cell },
    /// A player caught another's curse.
    Cursed { seat: Seat, by: Seat, cell: Cell },
    /// A cannon fired.
    Fired { cell: Cell },
    /// A player came back, or joined.
    Returned { seat: Seat, cell: Cell },
    /// A player gained or lost what the objective counts: points, pearls or monsters.
    Scored { seat: Seat, cell: Cell, points: i8 },
    /// A sprout became a box, or a crate that a boss threw came down.
    Grew { cell: Cell },
    /// A player lifted a pearl of the other side's.
    Stole { seat: Seat, cell: Cell },
    /// A carrier let it fall.
    Dropped { seat: Seat, cell: Cell },
    /// A carrier brought it home.
    Delivered { seat: Seat, cell: Cell },
    /// The pearl that lay in `cell` went back to its base.
    Recovered { cell: Cell },
    /// Water hit a monster that can take more.
    Struck { by: Owner, cell: Cell, species: Species },
    /// Water trapped a monster.
    Caught { by: Owner, cell: Cell, species: Species },
    /// Nobody popped it in time.
    Escaped { cell: Cell, species: Species },
    /// A player popped a monster, or its boss.
    Vanquished { seat: Seat, cell: Cell, species: Species },
    /// A monster swallowed a bubble, or squashed one.
    Gulped { cell: Cell },
    /// A monster announced an attack.
    Roared { cell: Cell, species: Species },
    /// A boss came down from a leap.
    Stomped { cell: Cell },
    /// A monster kicked the bubble in `cell`.
    Booted { cell: Cell },
    /// A monster laid a bubble in `cell`, or threw one there.
    Lobbed { cell: Cell },
    /// A monster came up through the floor.
    Surfaced { cell: Cell, species: Species },
    /// The boss in `cell` changed its arena.
    Quaked { cell: Cell, species: Species },
    /// A wave of monsters was announced. They are counted from 1, and `cell` is where its first comes.
    Wave { cell: Cell, number: u8, of: u8 },
    /// One of its monsters came.
    Arrived { cell: Cell, species: Species },
    /// The tide took a monster.
    Sank { cell: Cell, species: Species },
    /// The sandcastle or the duckling lost a heart, and has so many left.
    Bitten { cell: Cell, hearts: u8 },
    /// A player gathered a stage's pearl.
    Gathered { seat: Seat, cell: Cell },
    /// A player stepped onto the raft.
    Boarded { seat: Seat, cell: Cell },
    /// A player was popped, drowned, swept away or left.
    Died { seat: Seat, cell: Cell },
}

impl Event {
    /// Who was trapped by it, or lost their mount.
    pub const fn victim(self) -> Option<Seat> {
        match self {
            Self::Trapped { seat, .. } | Self::Unseated { seat, .. } => Some(seat),
            _ => None,
        }
    }
}
