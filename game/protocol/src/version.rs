//! The versions of the protocol that the server speaks.

use crate::{ErrorCode, LobbyMessage, RoomSummary, ServerMessage, encode, v1};
use serde::{Deserialize, Serialize};

/// The newest version, which is that of this crate's types.
pub const PROTOCOL_VERSION: u32 = 2;

/// What one client speaks. Whoever has not said is taken to speak the first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Protocol {
    #[default]
    V1 = 1,
    V2 = 2,
}

impl Protocol {
    /// Oldest first.
    pub const ALL: [Self; 2] = [Self::V1, Self::V2];

    /// The one that a `hello` or a request names.
    pub fn numbered(version: u32) -> Result<Self, ErrorCode> {
        Self::ALL.into_iter().find(|&protocol| protocol as u32 == version).ok_or(ErrorCode::WrongVersion)
    }
}

/// Something that the server says.
pub trait Outgoing {
    /// Its text for a client of `protocol`, unless that version has no word for it.
    fn encode_for(&self, protocol: Protocol) -> Option<String>;
}

impl Outgoing for ServerMessage {
    fn encode_for(&self, protocol: Protocol) -> Option<String> {
        match protocol {
            Protocol::V1 => v1::ServerMessage::of(self).as_ref().map(encode),
            Protocol::V2 => Some(encode(self)),
        }
    }
}

impl Outgoing for LobbyMessage {
    fn encode_for(&self, protocol: Protocol) -> Option<String> {
        match protocol {
            Protocol::V1 => v1::LobbyMessage::of(self).as_ref().map(encode),
            Protocol::V2 => Some(encode(self)),
        }
    }
}

impl RoomSummary {
    /// As it is written for a client of `protocol`.
    pub fn told_in(&self, protocol: Protocol) -> impl Serialize {
        #[derive(Serialize)]
        #[serde(untagged)]
        enum Told<'a> {
            V1(v1::RoomSummary<'a>),
            V2(&'a RoomSummary),
        }
        match protocol {
            Protocol::V1 => Told::V1(self.into()),
            Protocol::V2 => Told::V2(self),
        }
    }
}
