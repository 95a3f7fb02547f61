//! The words for the rules' values, in options, reports and a program's answers.

use bubble_rules::{RowId, plain_form};
use serde::Serialize;

/// Reads the id of a row of one of the rules' tables.
pub fn id<T: RowId + Serialize>(text: &str) -> Result<T, String> {
    among(T::IDS, text)
}

pub fn among<T: Copy + Serialize>(values: &[T], text: &str) -> Result<T, String> {
    let found = values.iter().copied().find(|&value| word(value) == plain_form(text));
    found.ok_or_else(|| format!("expected {}", words(values)))
}

pub fn words<T: Serialize>(values: &[T]) -> String {
    values.iter().map(word).collect::<Vec<_>>().join(", ")
}

/// The word that messages use for a level, a character or an item.
pub fn word(value: impl Serialize) -> String {
    serde_json::json!(value).as_str().unwrap_or_default().to_owned()
}
