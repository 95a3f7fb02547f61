//! The part of a room's messages that prediction and replays need. Reading only this keeps the page's
//! wasm small, and lets a later server say things that this client has never heard of.

use bubble_protocol::{MatchState, MemberId, RoomState, Update};
use serde::Deserialize;

#[derive(Debug, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum News {
    Welcome {
        you: MemberId,
    },
    Room {
        state: RoomState,
    },
    Match(Box<MatchState>),
    Tick(Box<Update>),
    Clock {
        at: f64,
        tick: f64,
    },
    #[serde(other)]
    Other,
}
