//! A room, as its members see it.

use crate::{Refusal, RoomCode};
use bubble_rules::{Character, Level, Mode, SEATS, STANDARD_MAP, Seat, Team};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Public, and never reused within a room.
pub type MemberId = u32;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum MapChoice {
    /// A file of assets/maps, without its extension.
    Shipped { id: String },
    /// One of the shipped maps, drawn at each start.
    Random,
    /// The text of a map file.
    Custom { text: String },
}

/// What the host decides.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Settings {
    /// Without one, the page names the room after its host.
    pub name: Option<String>,
    /// Unlisted: only the code leads to it.
    pub private: bool,
    pub mode: Mode,
    pub map: MapChoice,
    pub level: Level,
    /// The most bots that fill empty seats.
    pub bots: u8,
}

impl Settings {
    pub const MOST_BOTS: u8 = SEATS as u8 - 1;
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            name: None,
            private: false,
            mode: Mode::default(),
            map: MapChoice::Shipped { id: STANDARD_MAP.into() },
            level: Level::default(),
            bots: Self::MOST_BOTS,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum RoomState {
    Waiting,
    Playing,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct MemberView {
    pub id: MemberId,
    pub name: String,
    /// A member without a seat watches.
    pub seat: Option<Seat>,
    pub character: Character,
    /// Also the member's colour. In free-for-all it is the seat.
    pub team: Team,
    pub ready: bool,
    /// Disconnected.
    pub away: bool,
    /// Away for longer than the grace: out of any match, and a watcher may take the seat.
    #[serde(default)]
    pub absent: bool,
    pub wins: u32,
}

/// Someone whose browser the owner keeps out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct RemovedMember {
    pub id: MemberId,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct RoomView {
    pub code: RoomCode,
    pub state: RoomState,
    /// Who may start: the owner, or the next player while the owner is away or idle.
    pub host: Option<MemberId>,
    /// Whoever opened the room, or inherited it.
    pub owner: Option<MemberId>,
    pub settings: Settings,
    /// In order of arrival.
    pub members: Vec<MemberView>,
    #[serde(default)]
    pub removed: Vec<RemovedMember>,
    /// The refusal that the host's `start` would get now.
    pub cannot_start: Option<Refusal>,
    /// Whether the host's `skip` would act now.
    #[serde(default)]
    pub can_skip: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum ChatLine {
    Said {
        member: MemberId,
        name: String,
        text: String,
    },
    Joined {
        name: String,
    },
    Left {
        name: String,
    },
    /// By the owner.
    Removed {
        name: String,
    },
    /// Became the owner.
    Host {
        name: String,
    },
    /// The match could not go on, and has no result.
    Abandoned,
}
