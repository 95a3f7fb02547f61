//! Bubbles on the move: kicked, or carried by a belt.

use crate::{BELT_SPEED, Cell, Event, Ground, KICK_SPEED, Motion, World, stride};

impl World {
    /// For a player who is blocked.
    pub(super) fn kick(&mut self, index: usize, events: &mut Vec<Event>) {
        let player = &self.players[index];
        let (direction, cell) = (player.facing, player.cell().next(player.facing));
        if player.kick
            && player.mount.is_none()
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
            let Some(motion) = self.bubbles[index].motion.or_else(|| self.onward(index)) else { continue };
            self.bubbles[index].motion = Some(motion);
            let speed = if matches!(motion, Motion::Kicked(_)) { KICK_SPEED } else { BELT_SPEED };
            self.slide_bubble(index, stride(speed));
        }
    }

    fn slide_bubble(&mut self, index: usize, mut units: i32) {
        while let Some(motion) = self.bubbles[index].motion {
            let bubble = &mut self.bubbles[index];
            let centre = bubble.heading().centre();
            let distance = bubble.at.ahead(motion.direction(), centre);
            if units < distance {
                bubble.at = bubble.at.toward(motion.direction(), units);
                return;
            }
            bubble.at = centre;
            units -= distance;
            self.bubbles[index].motion = self.onward(index);
        }
    }

    /// How a bubble goes on from the centre of a cell, if it does.
    fn onward(&self, index: usize) -> Option<Motion> {
        let bubble = &self.bubbles[index];
        let motion = match (bubble.motion, self.board.ground.get(bubble.cell())) {
            (Some(kicked @ Motion::Kicked(_)), _) => kicked,
            (_, Ground::Belt(direction)) => Motion::Carried(direction),
            _ => return None,
        };
        self.has_room_for(index, bubble.cell().next(motion.direction())).then_some(motion)
    }

    /// [`World::is_vacant`], less the bubble's own claim.
    fn has_room_for(&self, index: usize, cell: Cell) -> bool {
        self.board.is_open(cell)
            && self.item_at(cell).is_none()
            && !self.bubbles.iter().enumerate().any(|(other, bubble)| other != index && bubble.claims(cell))
    }
}
