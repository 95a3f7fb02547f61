//! Bubbles on the move: kicked, or carried by a belt.

use crate::{Cell, Event, Motion, World};

impl World {
    /// For a player who is blocked.
    pub(super) fn kick(&mut self, index: usize, events: &mut Vec<Event>) {
        let player = &self.players[index];
        let (direction, cell) = (player.facing, player.cell().next(player.facing));
        if player.kicks()
            && let Some(kicked) = self.bubbles.iter().position(|bubble| bubble.blocks(cell))
            && self.has_room_for(kicked, cell.next(direction))
        {
            events.push(Event::Kicked { seat: player.seat, cell });
            // A belt may have carried it off centre.
            self.bubbles[kicked].at = cell.centre();
            self.bubbles[kicked].motion = Some(Motion::Kicked(direction));
        }
    }

    pub(crate) fn slide_bubbles(&mut self) {
        for index in 0..self.bubbles.len() {
            let mut bubble = self.bubbles[index];
            if bubble.motion.is_some() || self.board.belt(bubble.cell()).is_some() {
                bubble.slide(1, &self.board, |cell| self.has_room_for(index, cell));
                self.bubbles[index] = bubble;
            }
        }
    }

    /// [`World::is_vacant`], less the bubble's own claim.
    fn has_room_for(&self, index: usize, cell: Cell) -> bool {
        self.board.is_open(cell)
            && self.item_at(cell).is_none()
            && !self.bubbles.iter().enumerate().any(|(other, bubble)| other != index && bubble.claims(cell))
    }
}
