//! Watching a room without a seat.

use crate::{Emote, ServerMessage};
use bubble_rules::Seat;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// So many watchers have made this face, for the player in `seat` or for nobody in particular.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Cheer {
    pub seat: Option<Seat>,
    pub emote: Emote,
    pub count: u32,
}

/// What a relay sends its watchers: a room's messages, oldest first, each with its age in milliseconds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename = "batch")]
pub struct Batch<Message = ServerMessage> {
    pub messages: Vec<(u32, Message)>,
}
