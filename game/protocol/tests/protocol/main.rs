//! What is said on the wire arrives whole, and what people type is cleaned.

mod classic;
mod codes;
mod decoding;
mod inputs;
#[path = "../../../rules/tests/rules/random_play.rs"]
mod random_play;
mod reading;
mod text;
mod updates;
