//! What the players are told of a match. That is all of it, but for a hit that the victim's late keys may yet undo:
//! while the room waits for those, the victim is shown standing free, and the score as it was.

use super::Match;
use crate::IS_SERVER;
use bubble_protocol::Update;
use bubble_rules::{Event, Life, Seat, Tick, World};

impl Match {
    /// The world that the updates so far lead to.
    pub fn told_world(&self) -> &World {
        self.told.as_deref().unwrap_or(&self.world)
    }

    /// The victims of the hits that are being held back.
    pub(super) fn held_hits(&self) -> Vec<Seat> {
        self.untold.iter().filter_map(|&(_, event)| event.victim()).collect()
    }

    /// The update from the world last told, `before`. A hit is held back while it `is_in_doubt`, and nothing has come of it.
    pub(super) fn tell(&mut self, before: &World, is_in_doubt: &dyn Fn(Seat, Tick) -> bool) -> Update {
        let has_gone_on = |victim| {
            self.untold.iter().any(|&(_, event)| matches!(event, Event::Freed { seat, .. } | Event::Died { seat, .. } if seat == victim))
        };
        let hits = self.untold.iter().filter_map(|&(tick, event)| Some((event.victim()?, tick)));
        let held = hits.filter(|&(seat, tick)| is_in_doubt(seat, tick) && !has_gone_on(seat));
        let held: Vec<_> = held.map(|(seat, _)| seat).filter(|_| self.world.outcome.is_none()).collect();
        self.told = (IS_SERVER && !held.is_empty()).then(|| Box::new(unhit(&self.world, &held, before)));

        let waits = |event| match event {
            Event::Scored { .. }
            | Event::Stole { .. }
            | Event::Dropped { .. }
            | Event::Delivered { .. }
            | Event::Recovered { .. } => !held.is_empty(),
            _ => event.victim().is_some_and(|seat| held.contains(&seat)),
        };
        let mut update = Update::between(before, self.told_world()).with_digest_of(self.told_world());
        update.events =
            self.untold.extract_if(.., |&mut (_, event)| !waits(event)).map(|(_, event)| event).collect();
        update
    }
}

/// `world`, with the hits on these seats and whatever counts them as they were `before`.
fn unhit(world: &World, seats: &[Seat], before: &World) -> World {
    let mut told = World { objective: before.objective, lull: before.lull, ..world.clone() };
    for (player, was) in told.players.iter_mut().zip(&before.players) {
        player.traps = was.traps;
        if seats.contains(&player.seat) {
            (player.life, player.mount, player.effects) = (Life::Free, was.mount, was.effects);
        }
    }
    told
}
