//! All that the page calls in wasm, but for the room of `bubble-practice`. Structured values cross as JSON text, whose types
//! `examples/types.rs` prints. This crate only translates: it must hold no logic of its own.

mod lessons;
mod lookups;
mod matches;

pub use lessons::LessonSession;
pub use lookups::*;
pub use matches::{MatchClient, ReplayDecoder};

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
