//! Every message and its limits, as docs/makers/protocol.md describes them; updates encoded and applied.
//!
//! This crate says what may be said. It must not know who may say it, or when: that is `bubble-room`.

mod client;
mod club;
mod code;
mod cup;
mod error;
mod input;
mod leaderboard;
pub mod limits;
mod lobby;
mod operator;
mod options;
mod person;
mod player;
mod playlist;
mod plaza;
mod reader;
mod rolled_names;
mod room;
mod score;
mod server;
mod standings;
mod text;
mod trial;
mod update;
mod watch;
mod wear;

pub use bubble_rules::Rules;
pub use client::{ClientMessage, Configure, Emote, Hello, Pick, decode, decode_as};
pub use club::*;
pub use code::{ClubCode, CupCode, FoundCode, RoomCode};
pub use cup::*;
pub use error::{ErrorCode, NORMAL_CLOSE, POLICY_CLOSE, Refusal};
pub use input::{Input, InputQueue};
pub use leaderboard::*;
pub use lobby::{CreateRoom, LobbyList, LobbyMessage, OnlinePlayer, Piece, RoomSummary};
pub use operator::{Crowd, Order, RoomRow, Sample, SiteStatus, Usage};
pub use options::{OptionChanges, Options};
pub use person::{DeviceId, DeviceKey, Fingerprint, PersonId, QuickJoin};
pub use player::{
    Account, Changes, CodeKind, DeviceView, PlayerCall, PlayerReply, PlayerRequest, PlayerResponse, Revision,
};
pub use playlist::{Playlist, Round};
pub use plaza::*;
pub use reader::{Tree, Unreadable, from_word, read};
pub use rolled_names::RolledNames;
pub use room::{
    BotView, ChatLine, MapChoice, MemberId, MemberView, RemovedMember, RoomState, RoomView, Settings,
};
pub use score::{Score, count_scores};
pub use server::{
    Entrant, MatchResult, MatchState, Quality, SeatConnection, ServerMessage, StageResult, Watching,
};
pub use standings::{Award, Contender, Standings};
pub use text::{clean_chat, clean_name, clean_room_name, numbered};
pub use trial::Trial;
pub use update::{Applied, Strides, Update, checksum};
pub use watch::{Batch, Cheer};
pub use wear::{Outfit, Slot, Wear};

/// The one version that the server speaks.
pub const PROTOCOL_VERSION: u32 = 2;
/// The heartbeat. The runtime answers it without waking the room.
pub const PING: &str = "ping";
pub const PONG: &str = "pong";
pub const TICK_MS: f64 = 1000.0 / bubble_rules::TICKS_PER_SECOND as f64;

/// The text of a message.
pub fn encode(message: &impl serde::Serialize) -> String {
    // Only a map with keys that are not strings can fail, and no message holds one.
    serde_json::to_string(message).unwrap_or_default()
}
