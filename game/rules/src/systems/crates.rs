//! Pushing crates.

use crate::{Event, LEAN, SLIDE, Slide, Tile, World};

impl World {
    /// For a player who is blocked.
    pub(super) fn lean(&mut self, index: usize, events: &mut Vec<Event>) {
        let player = &mut self.players[index];
        let from = player.cell().next(player.facing);
        let to = from.next(player.facing);
        let tile = self.board.blocks.get(from);
        let is_resting_crate = tile.row().pushable && !self.slides.iter().any(|slide| slide.covers(from));
        if !is_resting_crate || player.flies() {
            player.leaning_since = None;
            return;
        }

        let leaned = self.tick + 1 - *player.leaning_since.get_or_insert(self.tick);
        let has_a_player = self.players.iter().any(|other| other.is_alive() && other.overlaps(to));
        let has_a_monster = self.monsters.iter().any(|monster| monster.claims(to));
        if leaned >= LEAN && self.is_vacant(to) && !has_a_player && !has_a_monster {
            self.board.blocks.set(to, tile);
            self.slides.push(Slide { from, to, until: self.tick + SLIDE });
            self.players[index].leaning_since = None;
            events.push(Event::Pushed { seat: self.players[index].seat, cell: from });
        }
    }

    pub(crate) fn slide_crates(&mut self) {
        for arrived in self.slides.extract_if(.., |slide| slide.until <= self.tick) {
            self.board.blocks.set(arrived.from, Tile::Floor);
        }
    }
}
