//! The systems that [`crate::World::step`] runs, a file for each part of the rule book.

mod bubbles;
mod bursting;
mod cannons;
mod crates;
pub(crate) mod darts;
mod dying;
mod flooding;
pub(crate) mod haunting;
mod items;
mod pressing;
mod spells;
pub(crate) mod supplying;
mod tools;
mod trapping;
mod treading;
mod walking;
