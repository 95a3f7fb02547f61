//! The systems that [`crate::World::step`] runs, a file for each part of the rule book.

mod bubbles;
mod bursting;
mod crates;
mod dying;
mod flooding;
pub(crate) mod haunting;
mod items;
mod pressing;
pub(crate) mod supplying;
mod trapping;
mod walking;
