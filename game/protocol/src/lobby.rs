//! What the lobby tells, and what creating a room takes.

use crate::{MapChoice, Refusal, RoomCode, RoomState, Wear};
use bubble_rules::{Mode, Rules};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The body of `POST /api/rooms`, which may be empty.
#[derive(Clone, Debug, Default, Serialize, Deserialize, TS)]
#[ts(optional_fields)]
pub struct CreateRoom {
    pub name: Option<String>,
    pub private: Option<bool>,
    pub rules: Option<Rules>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct RoomSummary {
    pub code: RoomCode,
    pub name: Option<String>,
    pub private: bool,
    /// The owner's name. An empty room has none.
    pub host: Option<String>,
    /// The names of the seated. Neither these nor the watchers include the absent.
    pub players: Vec<String>,
    pub watchers: usize,
    pub state: RoomState,
    pub rules: Rules,
    /// How many can play at once.
    pub seats: usize,
    pub mode: Mode,
    pub map: MapChoice,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct OnlinePlayer {
    pub name: String,
    /// None while in the lobby.
    pub room: Option<RoomCode>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub card: Option<Wear>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum LobbyMessage {
    /// Both lists are capped. `online` is how long `players` would be without its cap.
    Lobby {
        rooms: Vec<RoomSummary>,
        players: Vec<OnlinePlayer>,
        online: usize,
    },
    Error(Refusal),
}
