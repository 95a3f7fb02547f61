//! Items appearing, and being picked up.

use crate::{Cell, Drops, Event, Item, Loot, Tile, World};

impl World {
    /// The dice are rolled only now, so the world never holds a secret.
    pub(crate) fn clear_water(&mut self, drops: &mut impl Drops) {
        self.water.retain(|splash| splash.until > self.tick);
        // With no early exit this is a few vector comparisons, and most ticks have no wreck.
        if !self.board.blocks.0.iter().fold(false, |found, &tile| found | (tile == Tile::Wreck)) {
            return;
        }
        for cell in Cell::all() {
            if self.board.blocks.get(cell) == Tile::Wreck && !self.is_wet(cell) && self.is_vacant(cell) {
                self.board.blocks.set(cell, Tile::Floor);
                self.items.extend(drops.for_wreck(&self.rules).map(|item| Loot { cell, item }));
            }
        }
    }

    pub(crate) fn pick_up_items(&mut self, events: &mut Vec<Event>) {
        for index in 0..self.players.len() {
            let player = &mut self.players[index];
            let (seat, cell, held) = (player.seat, player.cell(), player.bag.tool.map(|held| held.kind));
            let is_taken =
                |loot: &Loot| loot.cell == cell && player.can_take(loot.item) && player.is_afoot(self.tick);
            let Some(lying) = self.items.iter().position(is_taken) else { continue };
            let item = self.items.remove(lying).item;
            player.take(item, self.tick);
            events.push(Event::Picked { seat, cell, item });
            if let Some(old) = held.filter(|&old| player.bag.uses(old) == 0) {
                self.drop_tool(index, old.item(), events);
            }
        }
    }

    /// Into the nearest cell that takes it, and of those the one furthest behind the player. Without one it is lost.
    fn drop_tool(&mut self, index: usize, item: Item, events: &mut Vec<Event>) {
        self.players[index].taken.retain(|&taken| taken != item);
        let (from, facing) = (self.players[index].cell(), self.players[index].facing);
        let rank = |&cell: &Cell| (cell.distance(from), from.centre().ahead(facing, cell.centre()));
        if let Some(cell) = self.loot_cells(from).min_by_key(rank) {
            self.items.push(Loot { cell, item });
            events.push(Event::Thrown { from, cell, item });
        }
    }
}
