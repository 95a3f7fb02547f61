//! A stage's tide, which comes from one side a line at a time. It depends on nothing but the clock.

use crate::{Cell, Direction, Drops, Event, Monster, Tick, World};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// When the sea takes each line of a stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Flood {
    /// The way in which it flows.
    pub way: Direction,
    /// From the end of the countdown to the first line, and from each to the next.
    pub after: Tick,
    pub pace: Tick,
}

impl World {
    /// The tick at which a stage's tide takes `cell`. The raft floats.
    pub fn floods_at(&self, cell @ Cell(x, y): Cell) -> Option<Tick> {
        let Flood { way, after, pace } = self.goal.flood.filter(|_| self.goal.raft != Some(cell))?;
        let line = match way {
            Direction::Right => x,
            Direction::Down => y,
            Direction::Left => self.board.width - 1 - x,
            Direction::Up => self.board.height - 1 - y,
        };
        pace.checked_mul(line.try_into().ok()?)?.checked_add(after)?.checked_add(self.starts_at)
    }

    pub(super) fn advance_the_flood(&mut self, drops: &mut impl Drops, events: &mut Vec<Event>) {
        if self.goal.flood.is_none() {
            return;
        }
        let now = self.tick;
        for cell in Cell::all() {
            if self.floods_at(cell) == Some(now) && self.board.contains(cell) {
                self.sink(cell);
            }
        }
        self.sweep_players_away(drops, events);
        let is_sunk = |monster: &mut Monster| self.board.blocks.get(monster.at(now).cell()).row().engulfs;
        for monster in self.monsters.extract_if(.., is_sunk) {
            events.push(Event::Sank { cell: monster.at(now).cell(), species: monster.species });
        }
    }
}
