//! The systems that [`crate::World::step`] runs, a file for each part of the rule book.

mod bubbles;
mod bursting;
mod crates;
mod dying;
mod items;
mod pressing;
mod trapping;
mod walking;
