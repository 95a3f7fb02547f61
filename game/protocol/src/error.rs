//! Why something was refused. The server sends codes, never sentences: the page words them.

use crate::MemberId;
use bubble_rules::Team;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The close code after `leave`.
pub const NORMAL_CLOSE: u16 = 1000;
/// The lobby's close code for an error that has none of its own.
pub const POLICY_CLOSE: u16 = 1008;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum ErrorCode {
    // A message is refused, and the socket stays open.
    Malformed,
    UnknownMessage,
    OutOfTurn,
    NotHost,
    NotSeated,
    NotReady,
    NoOpponent,
    NoSuchMember,
    HumansAlive,
    TeamFull,
    BadMap,
    EmptyText,
    TextTooLong,
    TooFast,
    NotInRules,
    BlockedWord,
    EndsSeries,
    OverBudget,
    ChatOff,
    NotKeeper,
    NotOrganiser,
    TooFewEntrants,
    CupFull,
    CupOver,
    // The socket is closed.
    Binary,
    TooLarge,
    WrongVersion,
    Replaced,
    Removed,
    UnknownToken,
    RoomNotFound,
    RoomFull,
    RoomIdle,
    NoHello,
    Silent,
    Flood,
    BadName,
    LobbyFull,
    BlockedName,
    RoomClosed,
    OverQuota,
    NotAMember,
    NotAtThisTable,
    CupNotFound,
    // HTTP only.
    NotFound,
    WrongMethod,
    ForeignOrigin,
    NotASocket,
    RateLimited,
    Unavailable,
    Maintenance,
    WrongToken,
    CutOff,
    Deleted,
    NotACode,
    WrongCode,
    TooMuchKept,
    SiteFull,
    ClubNotFound,
    ClubFull,
}

impl ErrorCode {
    /// The code with which this error closes a socket, if it does.
    pub const fn close_code(self) -> Option<u16> {
        Some(match self {
            Self::Binary => 1003,
            Self::TooLarge => 1009,
            Self::WrongVersion => 4000,
            Self::Replaced => 4001,
            Self::Removed => 4002,
            Self::UnknownToken => 4003,
            Self::RoomNotFound | Self::CupNotFound => 4004,
            Self::RoomFull => 4005,
            Self::RoomIdle | Self::RoomClosed => 4006,
            Self::NoHello => 4007,
            Self::Silent => 4008,
            Self::Flood => 4009,
            Self::BadName | Self::BlockedName => 4010,
            Self::LobbyFull => 4011,
            Self::OverQuota => 4012,
            Self::NotAMember | Self::NotAtThisTable => 4013,
            _ => return None,
        })
    }

    pub const fn http_status(self) -> u16 {
        match self {
            Self::WrongToken | Self::CutOff | Self::Deleted => 401,
            Self::ForeignOrigin | Self::NotAMember | Self::NotKeeper | Self::NotHost => 403,
            Self::NotFound
            | Self::RoomNotFound
            | Self::WrongCode
            | Self::ClubNotFound
            | Self::CupNotFound => 404,
            Self::WrongMethod => 405,
            Self::TooLarge | Self::TooMuchKept => 413,
            Self::NotASocket => 426,
            Self::RateLimited => 429,
            Self::Unavailable | Self::Maintenance | Self::OverBudget | Self::OverQuota => 503,
            Self::SiteFull => 507,
            _ => 400,
        }
    }

    /// As it is written on the wire.
    pub fn word(self) -> String {
        crate::encode(&self).replace('"', "")
    }
}

/// A code, with whatever the sender needs to know to put the matter right.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(optional_fields)]
pub struct Refusal {
    pub code: ErrorCode,
    /// Those who are not ready.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub members: Option<Vec<MemberId>>,
    /// The team that is too large.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub team: Option<Team>,
    /// The most players in a team, or the most graphemes in a text.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub limit: Option<usize>,
}

impl Refusal {
    /// The refusal of a text that may have up to `limit` graphemes.
    pub fn of_text(code: ErrorCode, limit: usize) -> Self {
        Self { limit: Some(limit), ..code.into() }
    }
}

impl From<ErrorCode> for Refusal {
    fn from(code: ErrorCode) -> Self {
        Self { code, members: None, team: None, limit: None }
    }
}
