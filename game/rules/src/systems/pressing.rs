//! The bubble key and the item key.

use crate::{Bubble, Event, FUSE, Inputs, Life, Player, Press, SEATS, Seat, Tick, World};

impl World {
    pub(crate) fn use_keys(&mut self, inputs: &Inputs, events: &mut Vec<Event>) {
        for index in 0..self.players.len() {
            let player = &self.players[index];
            let Some(press) = inputs[player.seat.index()].press else { continue };
            match (press, player.life) {
                (Press::Bubble, Life::Free) if self.has_remote_out(player.seat) => {
                    self.light_remotes(player.seat, self.tick);
                }
                (Press::Bubble, Life::Free) if self.can_lay(player) => {
                    self.lay(index, Some(self.tick + FUSE), events);
                }
                (Press::Item, Life::Free) if player.remotes > 0 && self.can_lay(player) => {
                    self.players[index].remotes -= 1;
                    self.lay(index, None, events);
                }
                (Press::Item, Life::Trapped { .. }) if player.needles > 0 => {
                    events.push(Event::Freed { seat: player.seat, by: player.seat, cell: player.cell() });
                    self.players[index].needles -= 1;
                    self.players[index].get_free(self.tick);
                }
                _ => {}
            }
        }
    }

    pub fn has_remote_out(&self, seat: Seat) -> bool {
        self.bubbles.iter().any(|bubble| bubble.owner == seat && bubble.is_remote())
    }

    /// Whether the player has a bubble to spare, and stands where one may lie.
    pub fn can_lay(&self, player: &Player) -> bool {
        let cell = player.cell();
        let out = self.bubbles.iter().filter(|bubble| bubble.owner == player.seat).count();
        out < player.stats.bubbles.into()
            && self.board.is_open(cell)
            && !self.is_claimed(cell)
            && !self.is_wet(cell)
    }

    fn lay(&mut self, index: usize, bursts_at: Option<Tick>, events: &mut Vec<Event>) {
        let player = &self.players[index];
        let (seat, cell) = (player.seat, player.cell());
        let id = self.tick * SEATS as u32 + seat.index() as u32;
        let power = player.stats.power;
        self.bubbles.push(Bubble { id, owner: seat, at: cell.centre(), power, bursts_at, motion: None });
        events.push(Event::Laid { seat, cell });
    }

    pub(super) fn light_remotes(&mut self, seat: Seat, bursts_at: Tick) {
        for bubble in self.bubbles.iter_mut().filter(|bubble| bubble.owner == seat) {
            bubble.bursts_at.get_or_insert(bursts_at);
        }
    }
}
