//! Reads JSON into the types that derive `Deserialize`, in a fraction of the usual code, for the page must download it.
//!
//! `serde_json` parses the text into a [`Json`]. The reader then finds each name itself, and hands a type its fields in
//! order and its variant by number. So the derived code that matches names, buffers values and words errors is never
//! called, and is left out. The price: an error says nothing, and `alias` and `deny_unknown_fields` are not heeded.
//!
//! This crate must know nothing of the game.

mod reader;
mod tagged;
mod tree;

pub use reader::Unreadable;
pub use tagged::Tagged;
pub use tree::Json;

use serde::de::DeserializeOwned;

/// Reads a word such as `left` as the value that it names.
pub fn word<T: DeserializeOwned>(text: &str) -> Result<T, Unreadable> {
    T::deserialize(&Json::Text(text.into()))
}

pub fn read<T: DeserializeOwned>(text: &str) -> Result<T, Unreadable> {
    T::deserialize(&serde_json::from_str::<Json>(text).map_err(|_| Unreadable)?)
}
