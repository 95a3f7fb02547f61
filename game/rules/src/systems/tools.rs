//! What each tool does. A use that would do nothing is not spent.

use crate::{Cell, Dart, Direction, Effect, Event, Gift, LEAP, Player, SHIELD, Tile, Tool, World};

impl World {
    /// `aim` is the way that the player's key leads in this tick, or else the way that they face.
    pub(super) fn use_tool(&mut self, index: usize, aim: Direction, events: &mut Vec<Event>) -> Option<()> {
        let (player, now) = (&self.players[index], self.tick);
        let (seat, cell, tool) = (player.seat, player.cell(), player.bag.tool?.kind);
        match tool {
            Tool::Remote => self.can_lay(player).then(|| self.lay(index, None, events))?,
            Tool::Glove => self.throw_of(player, aim).map(|(bubble, to)| self.throw(bubble, to))?,
            Tool::Dart => self
                .board
                .is_open(cell.next(aim))
                .then(|| self.darts.push(Dart { seat, from: cell, aim, thrown_at: now }))?,
            Tool::Shield => (!player.is_under(Effect::Shielded, now))
                .then(|| self.players[index].receive(Gift::Effect(Effect::Shielded, SHIELD), now))?,
            Tool::Spring => self.landing(player, aim).map(|to| self.jump(index, aim, to))?,
            Tool::Banana => self.takes_a_peel(cell).then(|| self.board.ground.set(cell, Tile::Peel))?,
        }
        self.players[index].bag.spend_tool();
        events.extend((tool != Tool::Remote).then_some(Event::Used { seat, cell, tool }));
        Some(())
    }

    /// Where a jump would end: two cells on, if the player may be there. A flyer has no ground to jump from.
    pub fn landing(&self, player: &Player, aim: Direction) -> Option<Cell> {
        Some(player.cell().toward(aim, 2)).filter(|&cell| !player.flies() && self.admits(player, cell))
    }

    fn jump(&mut self, index: usize, aim: Direction, to: Cell) {
        let player = &mut self.players[index];
        (player.at, player.facing, player.effects[Effect::Skidding]) = (to.centre(), aim, 0);
        player.receive(Gift::Effect(Effect::Airborne, LEAP), self.tick);
        player.stand_still();
    }

    /// Only bare floor does.
    pub fn takes_a_peel(&self, cell: Cell) -> bool {
        self.board.is_open(cell) && self.board.ground.get(cell) == Tile::Floor
    }
}
