//! Death, and the loot it scatters.

use crate::{Cell, Drops, Event, FUSE, GHOST_REST, Life, Loot, Seat, World};
use std::ops::RangeInclusive;

/// How many cells away loot lands.
const LOOT_RANGE: RangeInclusive<i32> = 1..=3;

impl World {
    /// Leaving is dying, for good. The next step judges the match, so that those who leave together draw.
    pub fn leave(&mut self, seat: Seat, drops: &mut impl Drops) -> Vec<Event> {
        let mut events = Vec::new();
        if let Some(index) = self.players.iter().position(|player| player.seat == seat && player.is_alive()) {
            self.kill(index, drops, &mut events);
        }
        if let Some(player) = self.player_mut(seat) {
            player.life = Life::Left;
        }
        events
    }

    /// Where loot that is thrown from `from` may land.
    pub(super) fn loot_cells(&self, from: Cell) -> impl Iterator<Item = Cell> {
        Cell::all().filter(move |&cell| LOOT_RANGE.contains(&cell.distance(from)) && self.takes_loot(cell))
    }

    pub(super) fn kill(&mut self, index: usize, drops: &mut impl Drops, events: &mut Vec<Event>) {
        let player = &mut self.players[index];
        let (seat, from, mut taken) = (player.seat, player.cell(), std::mem::take(&mut player.taken));
        taken.retain(|item| item.lasts() || !self.rules.keeps_items);
        player.life = match self.rules.returns_after {
            0 if self.rules.ghosts => Life::Ghost { ready_at: self.tick + GHOST_REST },
            0 => Life::Dead,
            ticks => Life::Returning { at: self.tick + ticks },
        };
        player.mount = None;
        player.stand_still();
        events.push(Event::Died { seat, cell: from });
        self.light_remotes(seat, self.tick + FUSE);

        let mut free: Vec<Cell> = self.loot_cells(from).collect();
        for item in taken {
            if let Some(cell) = drops.for_loot(&self.rules, &free) {
                free.retain(|&other| other != cell);
                self.items.push(Loot { cell, item });
                events.push(Event::Thrown { from, cell, item });
            } else if self.rules.keeps_items {
                self.players[index].taken.push(item);
            }
        }
    }
}
