//! What the lobby and the routes say in protocol 1. They tell of party rooms too, as nearly as it can.

use crate as now;
use crate::{ErrorCode, MapChoice, RoomCode, RoomState};
use bubble_rules::{Mode, Rules};
use serde::Serialize;

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum LobbyMessage<'a> {
    Lobby { rooms: Vec<RoomSummary<'a>>, players: Vec<OnlinePlayer<'a>>, online: usize },
    Error { code: ErrorCode },
}

#[derive(Serialize)]
pub struct OnlinePlayer<'a> {
    name: &'a str,
    room: Option<&'a RoomCode>,
}

#[derive(Serialize)]
pub struct RoomSummary<'a> {
    code: &'a RoomCode,
    name: Option<&'a str>,
    private: bool,
    host: Option<&'a str>,
    players: &'a [String],
    watchers: usize,
    state: RoomState,
    mode: Mode,
    map: &'a MapChoice,
}

impl<'a> LobbyMessage<'a> {
    pub fn of(message: &'a now::LobbyMessage) -> Option<Self> {
        match message {
            now::LobbyMessage::Lobby(now::LobbyList { rooms, players, online }) => {
                let players = players
                    .iter()
                    .map(|it| OnlinePlayer { name: &it.name, room: it.room.as_ref() })
                    .collect();
                Some(Self::Lobby { rooms: rooms.iter().map(Into::into).collect(), players, online: *online })
            }
            now::LobbyMessage::Error(refusal) => Some(Self::Error { code: refusal.code.in_version_1() }),
            now::LobbyMessage::Changes { .. } | now::LobbyMessage::Notice { .. } => None,
        }
    }
}

/// Players past the sixth count as watchers, a newer mode as the default, and a newer map as `random`.
impl<'a> From<&'a now::RoomSummary> for RoomSummary<'a> {
    fn from(room: &'a now::RoomSummary) -> Self {
        let classic = Rules::Classic.row();
        let (players, others) = room.players.split_at(room.players.len().min(classic.ruleset.seats.into()));
        Self {
            code: &room.code,
            name: room.name.as_deref(),
            private: room.private,
            host: room.host.as_deref(),
            players,
            watchers: room.watchers + others.len(),
            state: room.state,
            mode: if classic.modes.contains(&room.mode) { room.mode } else { Mode::default() },
            map: if room.map.is_classic() { &room.map } else { &MapChoice::Random },
        }
    }
}
