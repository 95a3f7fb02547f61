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
    /// In a list: it is on another continent than the visitor.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub far: bool,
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

/// Both lists are capped. `online` is how long `players` would be without its cap.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct LobbyList {
    pub rooms: Vec<RoomSummary>,
    pub players: Vec<OnlinePlayer>,
    pub online: usize,
}

/// A part of a new list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(untagged)]
pub enum Piece<Entry> {
    /// `[from, to]`: these entries of the old list, without the one at `to`.
    Kept(usize, usize),
    New(Entry),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum LobbyMessage {
    Lobby(LobbyList),
    /// The next list, in terms of the last.
    Changes {
        rooms: Vec<Piece<RoomSummary>>,
        players: Vec<Piece<OnlinePlayer>>,
        online: usize,
    },
    /// The operator's, or with none, its end.
    Notice {
        text: Option<String>,
    },
    Error(Refusal),
}

impl LobbyList {
    pub fn changes_since(&self, old: &Self) -> LobbyMessage {
        let (rooms, players) = (pieces(&old.rooms, &self.rooms), pieces(&old.players, &self.players));
        LobbyMessage::Changes { rooms, players, online: self.online }
    }
}

pub(crate) fn pieces<Entry: Clone + PartialEq>(old: &[Entry], new: &[Entry]) -> Vec<Piece<Entry>> {
    let mut pieces = Vec::new();
    for entry in new {
        match pieces.last_mut() {
            Some(Piece::Kept(_, to)) if old.get(*to) == Some(entry) => *to += 1,
            _ => pieces.push(match old.iter().position(|known| known == entry) {
                Some(from) => Piece::Kept(from, from + 1),
                None => Piece::New(entry.clone()),
            }),
        }
    }
    pieces
}
