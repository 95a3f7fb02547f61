//! The server's log. No line can hold a name, chat, a token, an address or a room's code.

use crate::Millis;
use bubble_protocol::ErrorCode;
use bubble_rules::{Outcome, Tick};
use serde::Serialize;

/// Names a room by the millisecond at which it opened. Not by a hash of its code: there are few enough
/// codes to try them all.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct RoomTag(String);

impl RoomTag {
    pub fn new(opened_at: Millis) -> Self {
        Self(format!("{opened_at:x}"))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
pub enum LogLine {
    RoomOpened {
        room: RoomTag,
    },
    /// Empty for too long, or else idle.
    RoomClosed {
        room: RoomTag,
        empty: bool,
        matches: u32,
    },
    /// An abandoned match has no outcome.
    MatchEnded {
        room: RoomTag,
        outcome: Option<Outcome>,
        ticks: Tick,
        humans: usize,
    },
    /// A match was rebuilt from storage; `panicked` when this room was the cause.
    Restored {
        room: RoomTag,
        tick: Tick,
        panicked: bool,
    },
    Refused {
        room: Option<RoomTag>,
        code: ErrorCode,
    },
    /// The platform failed at something, such as reaching the lobby.
    Failed {
        what: &'static str,
    },
}
