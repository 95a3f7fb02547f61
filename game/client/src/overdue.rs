//! One's own player while keys are overdue. Ticks that they were meant for have been confirmed without them, but the
//! room will go back when they come. So the player walks on by those keys, through the confirmed worlds.

use bubble_protocol::InputQueue;
use bubble_rules::{Cell, Event, Inputs, NoDrops, Seat, Tick, World};

#[derive(Debug)]
pub struct Overdue {
    /// The confirmed world, but for one's own player and deeds.
    pub world: World,
    /// Those that have not acted in it.
    pub inputs: InputQueue,
    since: Tick,
    picked: Vec<Cell>,
}

impl Overdue {
    /// From the last world that lacked none of these inputs.
    pub fn new(world: World, inputs: InputQueue) -> Self {
        Self { since: world.tick, world, inputs, picked: Vec::new() }
    }

    /// Plays one's own keys for the tick of `confirmed`, and takes everything else from that.
    pub fn follow(&mut self, me: Seat, confirmed: &World) {
        let mut own = std::mem::replace(&mut self.world, confirmed.clone());
        let mut keys = Inputs::default();
        keys[me.index()] = self.inputs.keys_for(confirmed.tick, |_, ()| {});
        for event in own.step(&keys, &mut NoDrops) {
            if let Event::Picked { seat, cell, .. } = event {
                self.picked.extend((seat == me).then_some(cell));
            }
        }
        self.world.items.retain(|loot| !self.picked.contains(&loot.cell));
        let laid = own.bubbles.iter().filter(|it| it.owner == me && own.age_of(it) < own.tick - self.since);
        self.world.bubbles.extend(laid.filter(|it| confirmed.bubbles.iter().all(|known| known.id != it.id)));
        if let Some((player, walked)) = self.world.player_mut(me).zip(own.player(me)) {
            player.clone_from(walked);
        }
    }
}
