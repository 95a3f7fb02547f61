//! Names and chat: cleaned, then measured as people count them.

use crate::limits::{CHAT_GRAPHEMES, GRAPHEME_BYTES, NAME_GRAPHEMES, ROOM_NAME_GRAPHEMES};
use crate::{ErrorCode, Refusal};

/// The name of a player or a room, of at most `limit` graphemes.
pub fn clean_name(typed: &str, limit: usize) -> Result<String, ErrorCode> {
    within(bubble_rules::name_form(typed), limit)
}

/// An empty name is no name.
pub fn clean_room_name(typed: &str) -> Result<Option<String>, Refusal> {
    match clean_name(typed, ROOM_NAME_GRAPHEMES) {
        Err(ErrorCode::EmptyText) => Ok(None),
        name => name.map(Some).map_err(|code| Refusal::of_text(code, ROOM_NAME_GRAPHEMES)),
    }
}

pub fn clean_chat(typed: &str) -> Result<String, ErrorCode> {
    within(bubble_rules::sentence_form(typed), CHAT_GRAPHEMES)
}

fn within(text: String, limit: usize) -> Result<String, ErrorCode> {
    if text.is_empty() {
        Err(ErrorCode::EmptyText)
    } else if excess(&text, limit).is_some() {
        Err(ErrorCode::TextTooLong)
    } else {
        Ok(text)
    }
}

/// Where the first grapheme begins that is past the limit, or too large.
#[cfg(feature = "unicode")]
fn excess(text: &str, limit: usize) -> Option<usize> {
    let mut graphemes = unicode_segmentation::UnicodeSegmentation::grapheme_indices(text, true).enumerate();
    let is_excess = |index, grapheme: &str| index >= limit || grapheme.len() > GRAPHEME_BYTES;
    graphemes.find_map(|(index, (at, grapheme))| is_excess(index, grapheme).then_some(at))
}

/// The page has its browser count the graphemes.
#[cfg(not(feature = "unicode"))]
fn excess(text: &str, limit: usize) -> Option<usize> {
    text.char_indices().map(|(at, _)| at).find(|&at| at >= limit * GRAPHEME_BYTES)
}

/// `name`, or else `name` with the lowest number that makes it unused, shortened to fit if need be.
pub fn numbered(name: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let with_number = |number: u32| {
        let digits = number.to_string();
        name[..excess(name, NAME_GRAPHEMES - digits.len()).unwrap_or(name.len())].to_owned() + &digits
    };
    let mut candidates = std::iter::once(name.to_owned()).chain((2..).map(with_number));
    candidates.find(|candidate| !is_taken(candidate)).unwrap_or_default()
}
