//! The systems that [`crate::World::step`] runs, a file for each part of the rule book.

mod arenas;
mod bosses;
mod bubbles;
mod bursting;
mod cannons;
mod crates;
pub(crate) mod darts;
mod dying;
mod flooding;
mod growing;
pub(crate) mod haunting;
mod items;
pub(crate) mod lulls;
mod monster_attacks;
mod monster_combat;
mod monster_habits;
mod monster_moves;
mod pressing;
mod returning;
mod status_effects;
pub(crate) mod supplying;
mod tools;
mod trapping;
mod treading;
mod walking;
