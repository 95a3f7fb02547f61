//! What a room keeps on disk. Each released version is a frozen module, which turns its JSON into that of
//! the next. tests/samples holds a room of each.

mod v1;

use crate::Millis;
use crate::chat::Chat;
use crate::door::Door;
use crate::game::LiveMatch;
use crate::rate::Bucket;
use crate::room::SelfStart;
use crate::series::Series;
use crate::table::Table;
use bubble_protocol::{RoomCode, Settings};
use serde::de::Error;
use serde::{Deserialize, Serialize};

/// A whole room is one row, so that a save is one write.
pub const ROOM_KEY: &str = "room";
/// A new field needs only `#[serde(default)]`. Any other change to a released version needs a new one.
pub const STORED_VERSION: u32 = 2;

#[derive(Debug, Serialize, Deserialize)]
pub struct Stored {
    version: u32,
    pub code: RoomCode,
    pub door: Door,
    pub table: Table,
    pub series: Series,
    pub live: Option<LiveMatch>,
    pub chat: Chat,
    pub opened_at: Millis,
    pub acted_at: Millis,
    /// When a member last left: for an empty room, since when it has been empty.
    pub left_at: Millis,
    /// Saves of changes. They refill too slowly to be forgotten in hibernation.
    #[serde(default)]
    pub saves: Bucket,
    #[serde(default)]
    pub self_start: SelfStart,
}

impl Stored {
    pub fn new(code: RoomCode, settings: Settings, now: Millis) -> Self {
        let (door, table, chat, saves, self_start) = Default::default();
        let (version, series, live) = (STORED_VERSION, Series::new(settings), None);
        Self {
            version,
            code,
            door,
            table,
            series,
            live,
            chat,
            opened_at: now,
            acted_at: now,
            left_at: now,
            saves,
            self_start,
        }
    }

    pub fn read(saved: &str) -> serde_json::Result<Self> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        match serde_json::from_str::<Versioned>(saved)?.version {
            STORED_VERSION => {
                let mut room: serde_json::Value = serde_json::from_str(saved)?;
                if let Some(chat) = room["chat"].as_array_mut() {
                    chat.retain(|line| line["kind"] != "turned-classic");
                }
                serde_json::from_value(room)
            }
            1 => Self::read(&v1::to_version_2(saved)?),
            version => Err(Error::custom(format!("a room of unknown version {version}"))),
        }
    }
}
