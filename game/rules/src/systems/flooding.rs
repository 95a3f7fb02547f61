//! The tide: the surf clears the way, and the sea takes what is left behind.

use crate::tide::{ARENA_SINKS, SCHEDULE, TIDE_BEAT};
use crate::{Cell, Drops, Event, Tile, World};

impl World {
    pub(crate) fn raise_the_tide(&mut self, drops: &mut impl Drops, events: &mut Vec<Event>) {
        let elapsed = self.tide_starts_at().and_then(|start| self.tick.checked_sub(start));
        let Some(elapsed) = elapsed.filter(|elapsed| elapsed.is_multiple_of(TIDE_BEAT)) else { return };
        for (cell, (cleared, taken)) in Cell::all().zip(SCHEDULE) {
            if taken == elapsed && self.board.contains(cell) {
                self.sink(cell);
            } else if (cleared..taken).contains(&elapsed) {
                // More than once, since a crate may be pushed here.
                self.wear_away(cell, events);
            }
        }
        // So that the last bubbles count.
        if elapsed >= ARENA_SINKS {
            for player in &mut self.players {
                let (seat, cell) = (player.seat, player.cell());
                events.extend(player.mount.take().map(|mount| Event::Unseated { seat, cell, mount }));
            }
        }
        self.sweep_players_away(drops, events);
    }

    pub(crate) fn sweep_players_away(&mut self, drops: &mut impl Drops, events: &mut Vec<Event>) {
        for index in 0..self.players.len() {
            let player = &self.players[index];
            let is_sea = |cell| self.board.blocks.get(cell).row().engulfs;
            if player.is_alive() && is_sea(player.cell()) {
                events.push(Event::Swept { seat: player.seat, cell: player.cell() });
                self.kill(index, drops, events);
            } else if player.is_alive() && player.corners().into_iter().any(is_sea) {
                self.set_down(index);
            }
        }
    }

    fn wear_away(&mut self, cell: Cell, events: &mut Vec<Event>) {
        if self.board.blocks.get(cell).is_obstacle() || self.board.ground.get(cell) != Tile::Floor {
            events.push(Event::Worn { cell });
            self.replace_block(cell, Tile::Floor);
            self.board.ground.set(cell, Tile::Floor);
        }
    }

    /// A bubble goes under without bursting.
    pub(crate) fn sink(&mut self, cell: Cell) {
        self.replace_block(cell, Tile::Sea);
        self.board.ground.set(cell, Tile::Floor);
        self.bubbles.retain(|bubble| !bubble.claims(cell));
        self.items.retain(|loot| loot.cell != cell);
    }
}
