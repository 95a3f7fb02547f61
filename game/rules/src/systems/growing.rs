//! Boxes that grow back. Each is a sprout for a while first.

use crate::map::region;
use crate::{Cell, Direction, Drops, Event, Player, TICKS_PER_SECOND, Tick, Tile, World};

const EVERY: Tick = 2 * TICKS_PER_SECOND;
const AT_ONCE: usize = 3;
/// Sprouts come while there are fewer boxes and crates than this.
const PLENTY: usize = 36;

impl World {
    pub(crate) fn grow_boxes(&mut self, drops: &mut impl Drops, events: &mut Vec<Event>) {
        if !self.tick.is_multiple_of(EVERY) {
            return;
        }
        for cell in Cell::all() {
            if self.board.ground.get(cell) == Tile::Sprout {
                self.board.ground.set(cell, Tile::Floor);
                if self.has_room_for_a_box(cell) && !self.would_wall_in(cell) {
                    self.board.blocks.set(cell, Tile::Box);
                    events.push(Event::Grew { cell });
                }
            }
        }
        let boxes = self.board.blocks.0.iter().filter(|tile| tile.is_breakable()).count();
        let free: Vec<_> = Cell::all().filter(|&cell| self.has_room_for_a_box(cell)).collect();
        for _ in 0..PLENTY.saturating_sub(boxes).min(AT_ONCE) {
            drops.for_sprout(&free).into_iter().for_each(|cell| self.board.ground.set(cell, Tile::Sprout));
        }
    }

    /// None grows beside a player, whose way out of a blast it could be.
    fn has_room_for_a_box(&self, cell: Cell) -> bool {
        let is_beside = |player: &Player| player.cell().distance(cell) <= 1 || player.overlaps(cell);
        self.board.ground.get(cell) == Tile::Floor
            && self.takes_loot(cell)
            && !self.monsters.iter().any(|monster| monster.claims(cell))
            && !self.players.iter().any(|player| player.is_alive() && is_beside(player))
    }

    /// Whether some of its neighbours could no longer be walked to from the others.
    pub(super) fn would_wall_in(&self, cell: Cell) -> bool {
        let is_open = |other| other != cell && self.board.is_open(other);
        let mut neighbours =
            Direction::ALL.into_iter().map(|way| cell.next(way)).filter(|&other| is_open(other));
        let joined = neighbours.next().map(|first| region(&self.board, first, is_open)).unwrap_or_default();
        neighbours.any(|other| !joined.contains(&other))
    }
}
