//! Bubbles on the move: kicked, carried by a belt, or thrown.

use crate::{Cell, Direction, Event, LEAP, Motion, Player, World};

/// The cells that a throw covers, where there is room.
const THROW: i32 = 3;

impl World {
    /// For a player who is blocked.
    pub(super) fn kick(&mut self, index: usize, events: &mut Vec<Event>) {
        let player = &self.players[index];
        let (direction, cell) = (player.facing, player.cell().next(player.facing));
        let seat = player.seat;
        if player.kicks() && self.send_sliding(cell, direction) {
            events.push(Event::Kicked { seat, cell });
        }
    }

    /// Kicks the bubble in `cell`, if there is one and it has room. Returns whether it did.
    pub(super) fn send_sliding(&mut self, cell: Cell, direction: Direction) -> bool {
        let lying = self.bubbles.iter().position(|bubble| bubble.blocks(cell));
        let Some(kicked) = lying.filter(|&it| self.has_room_for(it, cell.next(direction))) else {
            return false;
        };
        // A belt may have carried it off centre.
        self.bubbles[kicked].at = cell.centre();
        self.bubbles[kicked].motion = Some(Motion::Kicked(direction));
        true
    }

    /// The index of the bubble that `player` would throw, which is the one ahead or else the one underfoot, and where it
    /// would land: in the first vacant cell from three on, or failing that in the furthest before.
    pub fn throw_of(&self, player: &Player, aim: Direction) -> Option<(usize, Cell)> {
        let lying_in = |cell| self.bubbles.iter().position(|bubble| bubble.blocks(cell));
        let index = lying_in(player.cell().next(aim)).or_else(|| lying_in(player.cell()))?;
        let distances = (THROW..self.board.width).chain((1..THROW).rev());
        let mut cells = distances.map(|cells| self.bubbles[index].cell().toward(aim, cells));
        Some((index, cells.find(|&cell| self.is_vacant(cell))?))
    }

    /// Its fuse burns on, but not to the end before it has landed.
    pub(super) fn throw(&mut self, index: usize, to: Cell) {
        let (bubble, until) = (&mut self.bubbles[index], self.tick + LEAP);
        (bubble.motion, bubble.at) = (Some(Motion::Thrown { from: bubble.cell(), until }), to.centre());
        bubble.bursts_at = bubble.bursts_at.map(|tick| tick.max(until));
    }

    pub(crate) fn slide_bubbles(&mut self) {
        for index in 0..self.bubbles.len() {
            let mut bubble = self.bubbles[index];
            if bubble.lands_at().is_some_and(|tick| tick <= self.tick) {
                self.bubbles[index].motion = None;
            } else if bubble.motion.is_some() || self.board.belt(bubble.cell()).is_some() {
                bubble.slide(1, &self.board, |cell| self.has_room_for(index, cell));
                self.bubbles[index] = bubble;
            }
        }
    }

    /// [`World::is_vacant`], less the bubble's own claim.
    fn has_room_for(&self, index: usize, cell: Cell) -> bool {
        self.board.holds_things(cell)
            && self.item_at(cell).is_none()
            && !self.bubbles.iter().enumerate().any(|(other, bubble)| other != index && bubble.claims(cell))
    }
}
