//! The two effects that need a step of their own: a star's strength, and a curse that goes from hand to hand.

use crate::{Effect, Event, TOUCH, WARD, World};

impl World {
    pub(crate) fn shine_stars(&mut self) {
        for player in &mut self.players {
            match (player.is_under(Effect::Starred, self.tick), player.plain_stats) {
                (true, None) => {
                    (player.plain_stats, player.stats) = (Some(player.stats), player.character.row().cap)
                }
                (false, Some(plain)) => (player.plain_stats, player.stats) = (None, plain),
                _ => {}
            }
        }
    }

    /// The curse goes with the time that it has left, and its last bearer is rid of it.
    pub(crate) fn pass_curses(&mut self, events: &mut Vec<Event>) {
        let now = self.tick;
        for index in 0..self.players.len() {
            let bearer = &self.players[index];
            let Some(curse) = bearer.curse(now).filter(|_| bearer.is_afoot(now)) else { continue };
            let (by, at, until) = (bearer.seat, bearer.at, bearer.effects[curse]);
            let Some(victim) = self.players.iter_mut().find(|other| {
                let can_catch = other.curse(now).is_none() && !other.is_under(Effect::Warded, now);
                can_catch && other.is_afoot(now) && other.at.gap(at) <= TOUCH
            }) else {
                continue;
            };
            victim.effects[curse] = until;
            events.push(Event::Cursed { seat: victim.seat, by, cell: victim.cell() });
            let effects = &mut self.players[index].effects;
            (effects[curse], effects[Effect::Warded]) = (0, now + WARD);
        }
    }
}
