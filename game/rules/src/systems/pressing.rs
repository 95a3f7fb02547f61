//! The bubble key and the item key.

use crate::{Bubble, Effect, Event, FUSE, HICCUP, Inputs, Keys, Life, Player, Press, Seat, Tick, World};

impl World {
    pub(crate) fn use_keys(&mut self, inputs: &Inputs, events: &mut Vec<Event>) {
        for index in 0..self.players.len() {
            let player = &self.players[index];
            let Keys { hold, press } = inputs[player.seat.index()];
            let Some(press) = press.or(self.hiccups(player).then_some(Press::Bubble)) else { continue };
            match (press, player.life) {
                (_, Life::Free) if !player.is_afoot(self.tick) => {}
                (Press::Bubble, Life::Free) if self.has_remote_out(player.seat) => {
                    self.light_remotes(player.seat, self.triggered_at());
                }
                (Press::Bubble, Life::Free) if self.can_lay(player) => {
                    self.lay(index, Some(self.tick + FUSE), events);
                }
                (Press::Item, Life::Free) => {
                    let aim = hold.map_or(player.facing, |key| player.meaning_of(key, self.tick));
                    self.use_tool(index, aim, events);
                }
                (Press::Item, Life::Trapped { .. }) if player.bag.needles > 0 => {
                    events.push(Event::Freed { seat: player.seat, by: player.seat, cell: player.cell() });
                    self.players[index].bag.needles -= 1;
                    self.players[index].get_free(self.tick, self.rules.protection());
                }
                (Press::Bubble, Life::Ghost { ready_at }) if ready_at <= self.tick => {
                    self.haunt(index, events)
                }
                _ => {}
            }
        }
    }

    /// Whether a curse lays a bubble for the player now. It spares them one on spikes, and leaves their remote ones be.
    fn hiccups(&self, player: &Player) -> bool {
        player.is_under(Effect::Hiccups, self.tick)
            && (player.effects[Effect::Hiccups] - self.tick) % HICCUP == 1
            && player.is_free()
            && !self.board.ground.get(player.cell()).row().pricks
            && !self.has_remote_out(player.seat)
    }

    /// Whether the seat's bubble key would burst its remote bubbles, and lay nothing.
    pub fn has_remote_out(&self, seat: Seat) -> bool {
        self.bubbles.iter().any(|bubble| bubble.owner == seat && bubble.is_remote())
    }

    /// Whether the player has a bubble to spare and no pearl, and stands where one may lie.
    pub fn can_lay(&self, player: &Player) -> bool {
        let cell = player.cell();
        let out = self.bubbles.iter().filter(|bubble| bubble.owner == player.seat).count();
        out < player.stats.bubbles.into()
            && !player.is_laden()
            && self.board.holds_things(cell)
            && !self.is_claimed(cell)
            && !self.is_wet(cell)
    }

    pub(super) fn lay(&mut self, index: usize, bursts_at: Option<Tick>, events: &mut Vec<Event>) {
        let player = &self.players[index];
        let (seat, cell) = (player.seat, player.cell());
        self.bubbles.push(Bubble::new(self.bubble_id(seat), seat, cell, player.stats.power, bursts_at));
        events.push(Event::Laid { seat, cell });
    }

    pub(super) fn light_remotes(&mut self, seat: Seat, bursts_at: Tick) {
        for bubble in self.bubbles.iter_mut().filter(|bubble| bubble.owner == seat) {
            bubble.bursts_at.get_or_insert(bursts_at);
        }
    }
}
