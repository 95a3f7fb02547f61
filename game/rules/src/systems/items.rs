//! Items appearing, and being picked up.

use crate::{Cell, Drops, Event, Loot, Tile, World};

impl World {
    /// The dice are rolled only now, so the world never holds a secret.
    pub(crate) fn clear_water(&mut self, drops: &mut impl Drops) {
        self.water.retain(|splash| splash.until > self.tick);
        // With no early exit this is a few vector comparisons, and most ticks have no wreck.
        if !self.board.blocks.0.iter().fold(false, |found, &tile| found | (tile == Tile::Wreck)) {
            return;
        }
        for index in 0..self.board.blocks.0.len() {
            if self.board.blocks.0[index] == Tile::Wreck {
                self.clear_wreck(Cell::from_index(index), drops);
            }
        }
    }

    fn clear_wreck(&mut self, cell: Cell, drops: &mut impl Drops) {
        if !self.is_wet(cell) && self.is_vacant(cell) {
            self.board.blocks.set(cell, Tile::Floor);
            self.items.extend(drops.for_wreck(&self.rules).map(|item| Loot { cell, item }));
        }
    }

    pub(crate) fn pick_up_items(&mut self, events: &mut Vec<Event>) {
        for player in &mut self.players {
            let cell = player.cell();
            if let Some(index) =
                self.items.iter().position(|loot| loot.cell == cell && player.can_take(loot.item))
            {
                let item = self.items.remove(index).item;
                player.take(item, self.tick);
                events.push(Event::Picked { seat: player.seat, cell, item });
            }
        }
    }
}
