//! The few ticks of movement between two decisions, and the keys that carry them out.

use bubble_rules::{CENTRED, Cell, Direction, Player, World};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Steering {
    /// In the middle of this cell.
    Stay(Cell),
    /// From this cell to the middle of the next.
    Walk(Cell, Direction),
    /// From this cell, against the crate or bubble in the next, until it gives way.
    Shove(Cell, Direction),
}

/// The move has ended, or has come to nothing.
pub struct Over;

impl Steering {
    pub fn key(self, world: &World, me: &Player) -> Result<Option<Direction>, Over> {
        match self {
            Self::Stay(cell) if me.cell() == cell => Ok(centring(me)),
            Self::Walk(cell, direction) if me.cell() == cell => Ok(Some(direction)),
            Self::Walk(cell, direction) if me.cell() == cell.next(direction) => {
                // It stops on whichever side of the middle is nearer.
                let is_short = me.at.ahead(direction, me.cell().centre()) > me.stride() / 2;
                is_short.then_some(direction).or_else(|| centring(me)).map(Some).ok_or(Over)
            }
            Self::Shove(cell, direction) if me.cell() == cell && !world.admits(me, cell.next(direction)) => {
                Ok(Some(direction))
            }
            _ => Err(Over),
        }
    }
}

/// The key that leads to the middle of the cell, unless the player is there.
pub fn centring(me: &Player) -> Option<Direction> {
    let off = |&direction: &Direction| me.at.ahead(direction, me.cell().centre());
    Direction::ALL.into_iter().max_by_key(off).filter(|direction| off(direction) > CENTRED)
}
