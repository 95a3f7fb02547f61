//! The server's log. No line can hold a name, chat, a token or an address.

use bubble_protocol::{ErrorCode, RoomCode};
use bubble_rules::{Outcome, Tick};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
pub enum LogLine {
    RoomOpened {
        room: RoomCode,
    },
    /// Empty for too long, or else idle.
    RoomClosed {
        room: RoomCode,
        empty: bool,
        matches: u32,
    },
    /// An abandoned match has no outcome.
    MatchEnded {
        room: RoomCode,
        outcome: Option<Outcome>,
        ticks: Tick,
        humans: usize,
    },
    /// A match was rebuilt from storage; `panicked` when this room was the cause.
    Restored {
        room: RoomCode,
        tick: Tick,
        panicked: bool,
    },
    Refused {
        room: Option<RoomCode>,
        code: ErrorCode,
    },
    /// The platform failed at something, such as reaching the lobby.
    Failed {
        what: &'static str,
    },
}
