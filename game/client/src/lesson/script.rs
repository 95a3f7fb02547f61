//! Players who follow a list of cues.

use bubble_rules::{Direction, Event, Inputs, Keys, NoDrops, Press, SEATS, Seat, Tick, World};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

/// What a scripted player does.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    Hold(Option<Direction>),
    Press(Press),
    Leave,
}

/// After so many steps, this seat does this.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Cue(pub Tick, pub Seat, pub Action);

/// Steps a world by its cues, with no dice.
#[derive(Debug, Default)]
pub struct Script {
    cues: Vec<Cue>,
    keys: Inputs,
    /// One press acts in a tick, and a second waits for the next.
    presses: [VecDeque<Press>; SEATS],
}

impl Script {
    /// Cues of one tick keep their order.
    pub fn new(cues: Vec<Cue>) -> Self {
        Self { cues, ..Self::default() }
    }

    /// Plays one tick. `own` are the keys of a first seat that has no cues.
    pub fn step(&mut self, world: &mut World, own: Option<Keys>) -> Vec<Event> {
        for &Cue(tick, seat, action) in &self.cues {
            match action {
                _ if tick != world.tick => {}
                Action::Hold(direction) => self.keys[seat.index()].hold = direction,
                Action::Press(press) => self.presses[seat.index()].push_back(press),
                Action::Leave => drop(world.leave(seat, &mut NoDrops)),
            }
        }
        for (keys, presses) in self.keys.iter_mut().zip(&mut self.presses) {
            keys.press = presses.pop_front();
        }
        self.keys[0] = own.unwrap_or(self.keys[0]);
        world.step(&self.keys, &mut NoDrops)
    }
}
