//! All that the page calls in wasm. Structured values cross as JSON text, whose types
//! `examples/types.rs` prints. This crate only translates: it must hold no logic of its own.

mod lessons;
mod lookups;
mod matches;
mod practice;

pub use lessons::Sitting;
pub use lookups::*;
pub use matches::{MatchClient, Replay};
pub use practice::LocalRoom;

use serde::de::{DeserializeOwned, IntoDeserializer, value};
use wasm_bindgen::prelude::wasm_bindgen;

/// Reads a word such as `left` as the value that it names.
fn word<T: DeserializeOwned>(text: &str) -> Result<T, value::Error> {
    T::deserialize(text.into_deserializer())
}

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
