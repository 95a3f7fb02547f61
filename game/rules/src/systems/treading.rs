//! What the ground does to whoever steps on it: portals and peels.

use crate::{Cell, Effect, Event, Gift, SEATS, SKID, Tile, World};

impl World {
    /// Each player's cell, in the order of `players`.
    pub(crate) fn player_cells(&self) -> [Cell; SEATS] {
        std::array::from_fn(|index| self.players.get(index).map_or(Cell(0, 0), |player| player.cell()))
    }

    /// For those who have entered a cell since `before`, or have just landed in it.
    pub(crate) fn tread(&mut self, before: [Cell; SEATS], events: &mut Vec<Event>) {
        for (player, from) in self.players.iter_mut().zip(before) {
            let (seat, cell) = (player.seat, player.cell());
            let has_come = cell != from || player.effects[Effect::Airborne] == self.tick;
            if !has_come || !player.is_afoot(self.tick) || player.flies() {
                continue;
            }
            if let Some(exit) = self.board.exit(cell) {
                player.at = exit.centre();
                events.push(Event::Warped { seat, from: cell, cell: exit });
            } else if self.board.ground.get(cell).row().trips {
                self.board.ground.set(cell, Tile::Floor);
                player.receive(Gift::Effect(Effect::Skidding, SKID), self.tick);
                events.push(Event::Slipped { seat, cell });
            }
        }
    }
}
