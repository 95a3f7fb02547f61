//! Bots: a public view of the world in, a key press out.
//!
//! This crate knows nothing of rooms, clocks or the dice that drop items.

mod sight;

pub use sight::Sight;

use bubble_rules::{CELLS, Cell, Direction, Keys, Level, Press, Seat, Splash, World};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bot {
    level: Level,
    seat: Seat,
    #[serde(default)]
    luck: u32,
}

impl Bot {
    pub fn new(level: Level, seat: Seat, seed: u64) -> Self {
        Self { level, seat, luck: (seed ^ seed >> 32) as u32 }
    }

    /// The keys for the step that follows `sight`.
    pub fn keys(&mut self, sight: &Sight) -> Keys {
        let world = sight.world();
        let Some(me) = world.player(self.seat).filter(|me| me.is_alive()) else { return Keys::default() };
        if me.is_trapped() {
            return Keys { hold: None, press: Some(Press::Item) };
        }
        let splash = |cell, power| Splash {
            cell,
            reach: Splash::reach_on(&world.board, cell, power),
            owner: self.seat,
            until: 0,
        };
        let threats: Vec<_> =
            world.bubbles.iter().map(|bubble| splash(bubble.cell(), bubble.power)).collect();
        let is_safe = |cell| !world.is_wet(cell) && !threats.iter().any(|threat| threat.covers(cell));
        let is_dry = |cell| world.admits(me, cell) && !world.is_wet(cell);
        let here = me.cell();
        if !is_safe(here) {
            return Keys { hold: first_step(here, is_dry, is_safe).flatten(), press: None };
        }
        let is_worth_a_bubble = |cell| {
            let water = splash(cell, me.stats.power);
            water.cells().any(|wet| has_target(world, self.seat, wet))
                && first_step(cell, is_dry, |shelter| is_safe(shelter) && !water.covers(shelter)).is_some()
        };
        let is_goal = |cell| world.item_at(cell).is_some() || is_worth_a_bubble(cell);
        match first_step(here, |cell| is_dry(cell) && is_safe(cell), is_goal) {
            Some(None) => Keys { hold: None, press: world.can_lay(me).then_some(Press::Bubble) },
            step => Keys { hold: step.flatten(), press: None },
        }
    }
}

fn has_target(world: &World, seat: Seat, cell: Cell) -> bool {
    world.board.blocks.get(cell).is_breakable()
        || world.players.iter().any(|other| other.seat != seat && other.is_free() && other.cell() == cell)
}

/// The first step toward the nearest goal: `Some(None)` when `start` is one.
fn first_step(
    start: Cell,
    is_open: impl Fn(Cell) -> bool,
    is_goal: impl Fn(Cell) -> bool,
) -> Option<Option<Direction>> {
    let mut seen = [false; CELLS];
    let mut queue = std::collections::VecDeque::from([(start, None)]);
    while let Some((cell, first)) = queue.pop_front() {
        if is_goal(cell) {
            return Some(first);
        }
        for direction in Direction::ALL {
            let next = cell.next(direction);
            if is_open(next) && next.index().is_some_and(|index| !std::mem::replace(&mut seen[index], true)) {
                queue.push_back((next, first.or(Some(direction))));
            }
        }
    }
    None
}
