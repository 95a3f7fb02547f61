//! What a room says.

use crate::{ChatLine, Cheer, Emote, MemberId, Outfit, Refusal, RoomView, Score, Update};
use bubble_rules::{Character, Decision, Level, MapSheet, Mode, Outcome, Rules, Seat, Team, Tick, World};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[allow(clippy::large_enum_variant, reason = "the large one is sent every tick, and a box would cost more")]
pub enum ServerMessage {
    /// The answer to `hello`. The token is a secret: it returns its holder to this seat.
    Welcome {
        version: u32,
        you: MemberId,
        token: String,
        watching: Option<Watching>,
        chat: Vec<ChatLine>,
        /// Of the last match that this member played or watched, whether or not they have seen it.
        result: Option<MatchResult>,
        /// The `content` of the `hello` is not the server's: update, and come back with the token.
        outdated: bool,
    },
    /// After `welcome`, and after every change.
    Room(RoomView),
    Chat {
        line: ChatLine,
    },
    Emote {
        member: MemberId,
        emote: Emote,
        /// Whom it cheers.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        seat: Option<Seat>,
    },
    /// The same from a bot, in a match.
    BotEmote {
        seat: Seat,
        emote: Emote,
    },
    /// The full state: at the start, on joining, and whenever the match is held or goes on.
    /// It replaces whatever the client has, even with an earlier tick, and releases its keys.
    Match(Box<MatchState>),
    Tick(Update),
    /// The answer to `ack`: the match's clock, in ticks, when the `ack` sent `at` arrived.
    Clock {
        at: f64,
        tick: f64,
    },
    /// How each person in the match is connected: after a `match`, and when that has changed.
    Connections {
        seats: Vec<SeatConnection>,
    },
    /// For those who watch without a seat: how many are behind the relay, and what they have cheered since the last.
    Crowd {
        watchers: usize,
        cheers: Vec<Cheer>,
    },
    /// For members, at most once a second: how often those behind the relay have cheered each seat since the last.
    Cheered {
        seats: Vec<(Seat, u32)>,
    },
    /// For members: whether a screen shows their room large. Until this comes, none does.
    Featured {
        featured: bool,
    },
    /// For screens: the members who play by one, and have no board of their own.
    Controllers {
        members: Vec<MemberId>,
    },
    /// The room is waiting again; a `room` follows.
    Result(MatchResult),
    Error(Refusal),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct SeatConnection {
    pub seat: Seat,
    /// The round trip, in milliseconds.
    pub ping: u16,
    pub quality: Quality,
}

/// A connection's round trip and its stalls, in a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Quality {
    Good,
    Fair,
    Poor,
}

/// Why a member is not playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Watching {
    Full,
    Playing,
    /// They asked to.
    Chosen,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Entrant {
    pub seat: Seat,
    /// A bot has none.
    pub member: Option<MemberId>,
    /// For a bot, a code that the page words: `bot-0` to `bot-11`, or for a stage's rival `rival:Chinese|English`.
    pub name: String,
    pub bot: Option<Level>,
    pub character: Character,
    pub team: Team,
    /// One of as many as there are seats.
    pub colour: u8,
    #[serde(default, skip_serializing_if = "Outfit::is_empty")]
    #[ts(as = "Option<Outfit>", optional)]
    pub wears: Outfit,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct MatchState {
    /// Counts the room's matches, from 1.
    pub number: u32,
    pub mode: Mode,
    pub map: MapSheet,
    pub roster: Vec<Entrant>,
    pub world: World,
    /// Milliseconds until the ticks go on after a restore; none while the match waits for its players.
    pub resumes_in: Option<u32>,
    /// The id of its stage, if that ships with the game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub stage: Option<String>,
    /// The file of any other stage.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub stage_text: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct MatchResult {
    pub number: u32,
    pub rules: Rules,
    pub mode: Mode,
    pub outcome: Outcome,
    pub roster: Vec<Entrant>,
    /// In the order of `roster`.
    pub scores: Vec<Score>,
    /// What each has earned for a series or a club, in the same order. A result that an earlier release stored has none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<u32>>", optional)]
    pub points: Vec<u32>,
    /// What each who waited for a seat has earned.
    #[serde(default)]
    pub bench_points: u32,
    /// None in a result that an earlier release stored.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub decision: Option<Decision>,
    /// For a match on a stage.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub stage: Option<StageResult>,
}

/// How the players fared on a stage.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct StageResult {
    /// That of a stage which ships with the game. Only such a stage counts for the adventure.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub id: Option<String>,
    /// The file of any other.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub text: Option<String>,
    pub level: Level,
    /// From the end of the countdown.
    pub ticks: Tick,
    /// None unless it was cleared, and with a bot among the players only the first.
    pub stars: [bool; 3],
}
