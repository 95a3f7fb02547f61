//! Bursts, chains, and what water destroys.

use crate::{Bubble, Cell, Event, Owner, Splash, Tile, WATER_STAYS, World};

impl World {
    pub(crate) fn burst_bubbles(&mut self, events: &mut Vec<Event>) {
        let standing = self.water.len();
        self.fire_cannons(events);
        while let Some(index) = self.strikes.iter().position(|it| it.until <= self.tick + WATER_STAYS) {
            let splash = self.strikes.remove(index);
            self.burst(splash, events);
        }
        while let Some(index) = self.next_to_burst() {
            let splash = self.bubbles.remove(index).splash(&self.board, self.tick + WATER_STAYS);
            self.burst(splash, events);
        }
        self.light_wet_bubbles();
        while let Some(index) = self.wisps.iter().position(|wisp| wisp.bursts_at <= self.tick) {
            let splash = self.wisps.remove(index).splash(self);
            self.burst(splash, events);
        }
        // Boxes go last, so that one chain cannot break two in a row.
        for index in standing..self.water.len() {
            let splash = self.water[index];
            splash.cells().for_each(|cell| self.wash(cell, splash.owner, events));
        }
        // A crate that slides into standing water breaks too.
        while let Some((cell, owner)) = self.next_wet_slide() {
            self.break_block(cell, Tile::Wreck, owner, events);
        }
    }

    fn burst(&mut self, splash: Splash, events: &mut Vec<Event>) {
        events.push(Event::Burst { by: splash.owner, cell: splash.cell });
        self.water.push(splash);
    }

    fn next_to_burst(&self) -> Option<usize> {
        let is_due = |at| at <= self.tick;
        let is_hit = |bubble| self.water_on(bubble).is_some() && is_due(self.full_at(bubble));
        let is_pricked = |cell| self.board.ground.get(cell).row().pricks;
        self.bubbles.iter().position(|bubble| {
            (bubble.bursts_at.is_some_and(is_due) || is_hit(bubble) || is_pricked(bubble.cell()))
                && bubble.lands_at().is_none()
        })
    }

    /// Those that water has left whole are still filling. Each bursts once it is full, wherever it is by then.
    fn light_wet_bubbles(&mut self) {
        for index in 0..self.bubbles.len() {
            let bubble = &self.bubbles[index];
            if self.water_on(bubble).is_some() {
                let full_at = self.full_at(bubble);
                self.bubbles[index].light(full_at);
            }
        }
    }

    /// The first standing water that sets `bubble` off. None reaches one in the air.
    pub fn water_on(&self, bubble: &Bubble) -> Option<&Splash> {
        self.water.iter().find(|splash| splash.sets_off(bubble.cell()) && bubble.lands_at().is_none())
    }

    fn next_wet_slide(&self) -> Option<(Cell, Owner)> {
        let mut cells = self.slides.iter().flat_map(|slide| [slide.to, slide.from]);
        cells.find_map(|cell| Some((cell, self.water.iter().find(|splash| splash.covers(cell))?.owner)))
    }

    fn wash(&mut self, cell: Cell, owner: Owner, events: &mut Vec<Event>) {
        if let Some(left) = self.board.blocks.get(cell).row().washed {
            self.break_block(cell, left, owner, events);
        }
        let ground = self.board.ground.get(cell);
        if let Some(left) = ground.row().washed {
            self.board.ground.set(cell, left);
            events.push(Event::Cleared { cell, ground });
        }
        let burned = self.items.extract_if(.., |loot| loot.cell == cell);
        events.extend(burned.map(|loot| Event::Burned { cell, item: loot.item }));
    }

    pub(super) fn break_block(&mut self, cell: Cell, left: Tile, owner: Owner, events: &mut Vec<Event>) {
        events.push(Event::Broke { by: owner, cell, block: self.board.blocks.get(cell) });
        self.replace_block(cell, left);
    }

    /// A crate that is sliding from or to `cell` goes from both its cells.
    pub(super) fn replace_block(&mut self, cell: Cell, left: Tile) {
        for slide in self.slides.extract_if(.., |slide| slide.covers(cell)) {
            self.board.blocks.set(slide.from, Tile::Floor);
            self.board.blocks.set(slide.to, Tile::Floor);
        }
        self.board.blocks.set(cell, left);
    }
}
