//! `inputs`: who does what, and when.

use super::values::{check_tick, or_none, seat};
use bubble_rules::{Direction, Inputs, NoDrops, Press, SEATS, Seat, Tick, World};
use serde::Deserialize;
use std::collections::{BTreeMap, VecDeque};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Input {
    tick: Tick,
    player: i64,
    #[serde(default, deserialize_with = "or_none")]
    hold: Option<Option<Direction>>,
    press: Option<Press>,
    leave: Option<bool>,
}

enum Action {
    Hold(Option<Direction>),
    Press(Press),
    Leave,
}

#[derive(Default)]
pub struct Script {
    /// Those of one tick keep the order of the file.
    actions: BTreeMap<Tick, Vec<(Seat, Action)>>,
    keys: Inputs,
    /// One press acts in a tick, and a second waits for the next.
    presses: [VecDeque<Press>; SEATS],
}

impl Script {
    pub fn add(&mut self, input: &Input, world: &World) -> Result<(), String> {
        check_tick(input.tick)?;
        let action = match (input.hold, input.press, input.leave) {
            (Some(direction), None, None) => Action::Hold(direction),
            (None, Some(press), None) => Action::Press(press),
            (None, None, Some(true)) => Action::Leave,
            _ => return Err("an input has exactly one of `hold`, `press` and `leave = true`".into()),
        };
        self.actions.entry(input.tick).or_default().push((seat(input.player, world)?, action));
        Ok(())
    }

    pub fn step(&mut self, world: &mut World) {
        for (seat, action) in self.actions.remove(&world.tick).unwrap_or_default() {
            match action {
                Action::Hold(direction) => self.keys[seat.index()].hold = direction,
                Action::Press(press) => self.presses[seat.index()].push_back(press),
                Action::Leave => drop(world.leave(seat, &mut NoDrops)),
            }
        }
        for (keys, presses) in self.keys.iter_mut().zip(&mut self.presses) {
            keys.press = presses.pop_front();
        }
        world.step(&self.keys, &mut NoDrops);
    }
}
