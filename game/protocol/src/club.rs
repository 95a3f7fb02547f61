//! `POST /api/clubs`: what is asked of a club, and what it shows its members.

use crate::{Award, ClubCode, CupSummary, DeviceKey, PersonId, Playlist, RoomCode, RoomSummary, Score};
use bubble_rules::{Character, Level, Mode, Team};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[ts(optional_fields)]
pub struct ClubCall {
    pub browser: DeviceKey,
    pub person: Option<PersonId>,
    /// The caller's, as they are now. Founding, opening and playing need the name.
    pub name: Option<String>,
    pub character: Option<Character>,
    /// The club's code as it was typed, or a link with it. Founding has none.
    pub club: Option<String>,
    pub request: ClubRequest,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum ClubRequest {
    /// With a `room`, which the caller must own, that becomes the club's, with its people and its results.
    Found {
        name: String,
        emblem: u8,
        time_zone: String,
        room: Option<RoomCode>,
    },
    /// The little that anybody with the link may see. It joins nobody.
    Glance,
    /// What the big screen shows. It joins nobody, and is for anybody whom `open` would let in.
    Screen,
    /// Joins the club, or asks to.
    Open,
    /// Leads to the club's room, which is opened if need be.
    Play,
    /// The latest first, from this many on.
    History {
        from: usize,
    },
    Member {
        person: PersonId,
    },
    Replay {
        id: String,
    },
    /// From somebody who played that match. `file` is in base64, and the first that comes is kept.
    KeepReplay {
        id: String,
        file: String,
    },
    AddMap {
        text: String,
    },
    /// A keeper's takes the place of any of that name.
    SavePlaylist {
        playlist: Playlist,
    },
    Leave,
    /// The caller's place and past go to the person whose device has this key.
    HandOver {
        browser: DeviceKey,
        person: Option<PersonId>,
    },
    // The rest are the keepers'.
    Change(ClubChanges),
    RemoveMap {
        text: String,
    },
    RemovePlaylist {
        name: String,
    },
    /// `member` approves or readmits, and `removed` removes or turns away. Only the founder names or drops a keeper.
    SetRole {
        person: PersonId,
        role: ClubRole,
    },
    /// Members keep their way in, and anybody else needs the new link.
    RenewLink,
    Strike {
        id: String,
        is_struck: bool,
    },
    Delete,
}

/// Changes what it names.
#[derive(Clone, Debug, Default, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(optional_fields)]
pub struct ClubChanges {
    pub name: Option<String>,
    pub emblem: Option<u8>,
    pub time_zone: Option<String>,
    pub needs_approval: Option<bool>,
    pub quiet: Option<bool>,
    pub rolled_names: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum ClubReply {
    /// `role` is none for a stranger, and `matches` counts the club's for a member, who can tell by it that there is news.
    Glance {
        badge: ClubBadge,
        role: Option<ClubRole>,
        matches: Option<u32>,
        /// For a member: the first of the club's `cups`.
        cup: Option<CupSummary>,
    },
    Screen {
        badge: ClubBadge,
        /// This evening's table, which is empty until its first match.
        tonight: Vec<TableRow>,
        /// The club's latest.
        cup: Option<CupSummary>,
    },
    Club(Box<ClubView>),
    Room {
        code: RoomCode,
    },
    History {
        matches: Vec<ClubMatch>,
        has_more: bool,
    },
    Member(MemberPage),
    Replay {
        file: String,
    },
    Done,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct ClubResponse {
    pub reply: ClubReply,
    /// The club's room, if it is open and the reply is the club, its screen or a member's glance.
    pub room: Option<RoomSummary>,
}

/// What tells one club from another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct ClubBadge {
    pub code: ClubCode,
    pub name: String,
    /// Below `limits::EMBLEMS`.
    pub emblem: u8,
}

/// From the least to the most that one may do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum ClubRole {
    Removed,
    /// For approval.
    Waiting,
    Member,
    Keeper,
    Founder,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ClubView {
    pub badge: ClubBadge,
    pub time_zone: String,
    pub needs_approval: bool,
    pub quiet: bool,
    pub rolled_names: bool,
    pub me: PersonId,
    /// In order of joining. Only keepers see those who wait, or were removed.
    pub members: Vec<ClubMember>,
    /// That of the last evening with a match. An evening lasts until five in the morning.
    pub tonight: ClubTable,
    /// Whether that evening is this one.
    pub is_tonight: bool,
    pub month: ClubTable,
    /// Of the months that are over, the latest first. Each has only its champions' rows.
    pub champions: Vec<ClubTable>,
    pub playlists: Vec<Playlist>,
    pub maps: Vec<String>,
    pub matches: u32,
    /// Those under way come first, then those yet to start, and then the rest, the latest first.
    pub cups: Vec<CupSummary>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct ClubMember {
    pub person: PersonId,
    pub name: String,
    pub character: Character,
    pub role: ClubRole,
    /// None until they have played another member.
    pub rating: Option<Rating>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Rating {
    /// It starts at 1,000.
    pub points: i32,
    /// How many of [`Self::RANKS`] that reaches.
    pub rank: usize,
}

impl Rating {
    pub const RANKS: [i32; 5] = [850, 975, 1100, 1250, 1400];
    pub const FIRST: i32 = 1000;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct ClubTable {
    /// Such as `2027-01-08` or `2027-01`, in the club's time zone.
    pub period: String,
    /// The most points first.
    pub rows: Vec<TableRow>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct TableRow {
    pub person: PersonId,
    /// Empty for a past champion who is no longer a member.
    pub name: String,
    pub character: Character,
    /// From 1, with no gaps. Equals share one.
    pub place: u32,
    pub tally: Tally,
    pub awards: Vec<Award>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Tally {
    pub points: u32,
    pub played: u32,
    pub wins: u32,
    /// Right guesses from the bench.
    pub honour: u32,
    pub total: Score,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ClubMatch {
    /// Its room's code, a slash, and its number there.
    pub id: String,
    #[ts(type = "number")]
    pub ended_at: i64,
    /// The month and the evening that it counts for.
    pub month: String,
    pub evening: String,
    pub mode: Mode,
    /// The map's name, and its English one.
    pub map: (String, Option<String>),
    pub players: Vec<Placing>,
    /// Those who waited for a seat, and what each got for it.
    pub bench: Vec<PersonId>,
    pub bench_points: u32,
    /// Those who guessed a winner.
    pub guessed: Vec<PersonId>,
    pub is_struck: bool,
    pub has_replay: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Placing {
    /// None for a bot, a guest or a program.
    pub person: Option<PersonId>,
    /// Empty for a person who is no longer a member.
    pub name: String,
    pub bot: Option<Level>,
    pub character: Character,
    pub team: Team,
    /// From 1. Teammates and equals share one.
    pub place: u8,
    pub won: bool,
    pub points: u32,
    pub score: Score,
}

/// From the matches that the club still has.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct MemberPage {
    /// Their last ten, the latest last.
    pub form: Vec<FormEntry>,
    pub favourite: Option<Character>,
    /// The time and the rating after each match against other members.
    #[ts(type = "[number, number][]")]
    pub curve: Vec<(i64, i32)>,
    /// Whom they have met most comes first.
    pub versus: Vec<Versus>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct FormEntry {
    pub place: u8,
    pub players: usize,
    pub won: bool,
}

/// How often they were placed ahead of, behind and level with a friend, and on the friend's team.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Versus {
    pub person: PersonId,
    pub ahead: u32,
    pub behind: u32,
    pub level: u32,
    pub together: u32,
}
