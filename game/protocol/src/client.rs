//! What a client says.

use crate::limits::MESSAGE_BYTES;
use crate::{ErrorCode, Input, MapChoice, MemberId};
use bubble_rules::{Character, Level, Mode, Team, Tick};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum ClientMessage {
    /// The first message on every socket, and the only one on the lobby's.
    Hello(Hello),
    Choose {
        character: Character,
    },
    Ready {
        ready: bool,
    },
    Team {
        team: Team,
    },
    Chat {
        text: String,
    },
    /// Gives up the seat at once, and closes the socket.
    Leave,
    /// Host only.
    Configure(Configure),
    /// Host only.
    Remove {
        member: MemberId,
    },
    /// Host only.
    Start,
    /// Host only, once no human is alive: the bots finish at speed.
    Skip,
    Input(Input),
    /// About once a second in a match: the last tick received. `at` comes back in a `clock`.
    Ack {
        tick: Tick,
        #[serde(default)]
        at: f64,
    },
    #[serde(other)]
    #[ts(skip)]
    Unknown,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[ts(optional_fields)]
pub struct Hello {
    pub version: u32,
    #[serde(default)]
    pub name: String,
    /// From an earlier `welcome`, to return to the same seat.
    pub token: Option<String>,
    pub character: Option<Character>,
    /// The number of a match whose end the client has not seen. If that has ended, its result is sent again.
    pub playing: Option<u32>,
}

/// Changes the settings that it names.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[ts(optional_fields)]
pub struct Configure {
    /// An empty name restores the default.
    pub name: Option<String>,
    pub private: Option<bool>,
    pub mode: Option<Mode>,
    pub map: Option<MapChoice>,
    pub level: Option<Level>,
    /// The most bots that fill empty seats: 0 to 5.
    pub bots: Option<u8>,
}

pub fn decode(text: &str) -> Result<ClientMessage, ErrorCode> {
    if text.len() > MESSAGE_BYTES {
        return Err(ErrorCode::TooLarge);
    }
    serde_json::from_str(text).map_err(|_| ErrorCode::Malformed)
}
