//! The rules that a scene cannot express. The others are in tests/scenes, at the repository's root.

mod bosses;
mod chance;
mod content;
mod decision;
mod ending;
mod goals;
mod map_files;
mod maps;
mod modes;
mod properties;
mod random_play;
mod round;
mod stage_files;
mod surprises;

use bubble_rules::{Cell, Character, Drops, Event, Inputs, Player, Seat, Tick, World};

/// An empty board with no countdown, and a 宝宝 without a teammate in each of `cells`.
fn open_world(cells: &[Cell]) -> World {
    let player = |(seat, &cell): (Seat, _)| Player::new(seat, seat.index() as u8, Character::Baobao, cell);
    World { players: Seat::ALL.into_iter().zip(cells).map(player).collect(), ..World::default() }
}

/// Steps until `tick` with no key down.
fn wait_until(world: &mut World, tick: Tick, drops: &mut impl Drops) -> Vec<Event> {
    (world.tick..tick).flat_map(|_| world.step(&Inputs::default(), drops)).collect()
}
