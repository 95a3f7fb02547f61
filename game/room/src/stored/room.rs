//! A room, in its newest version.

use super::club::Affiliation;
use super::cup::Heat;
use super::game::{Entrant, LiveMatch, MatchResult, Options, Score};
use super::mirror::{Mirror, mirror};
use super::player::Claim;
use super::world::Player;
use crate::{LobbyId, access, membership, series};
use bubble_protocol as protocol;
use bubble_protocol::{Award, Fingerprint, Outfit, RoomCode};
use bubble_rules::{Character, Level, Mode, Rules, Seat};

mirror! {
    struct Room for crate::state::State {
        code: RoomCode, door = access: Access, table = membership: Membership, series: Series, live: Option<LiveMatch>,
        chat: Chat, opened_at: i64, acted_at: i64, left_at: i64, saves: Bucket, self_start: SelfStart, is_closed: bool,
        #[serde(default)] site: SiteState, #[serde(default)] lobby: LobbyId, club: Option<Affiliation>,
        #[serde(skip_serializing_if = "Option::is_none")] heat: Option<Heat>
    }
    #[derive(Default)]
    struct SiteState for crate::SiteState { notice: Option<String>, notice_at: i64, over_budget_until: Option<i64> }
    struct Bucket for crate::rate::Bucket { dry_at_micros: i64 }
    struct SelfStart for crate::room::SelfStart { at: Option<i64>, is_held: bool }

    struct Access for access::Access {
        passes = credentials: Vec<Credentials>, removals: Vec<Removal>, #[serde(default)] leavers: Vec<Leaver>;
        newcomers, links
    }
    struct Credentials for access::Credentials { member: u32, token_hash: Option<String>, identity: Option<Identity>; spent }
    struct Identity for access::Identity { claim: Claim, role: Role, #[serde(default)] wants_record: bool }
    enum Role for access::Role { Themself, SecondTab, Sofa(number: u8) }
    struct Leaver for access::Leaver { member: u32, identity: Identity, turn: Option<u32>; spent }
    struct Removal for access::Removal { member: RemovedMember, person: Fingerprint, #[serde(default)] is_of_a_guest: bool }
    struct RemovedMember for protocol::RemovedMember { id: u32, name: String }

    struct Membership for membership::Membership {
        members: Vec<Member>, owner: Option<u32>, awaited: Option<(u32, i64)>, last_id: u32, last_turn: u32,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")] is_drawn: bool
    }
    struct Member for membership::Member {
        id: u32, name: String, presence: Presence, wishes = options: ClientOptions, acted_at: i64, is_idle: bool,
        seat: Option<Seat>, turn: u32, watches_only: bool, character: Character, is_random: bool, team: u8, ready: bool,
        #[serde(default)] wears: Outfit;
        emotes
    }
    enum Presence for membership::Presence { Here(socket: u32), AwaySince(time: i64), AbsentSince(time: i64) }
    struct ClientOptions for membership::ClientOptions { quick_stop: bool, #[serde(default)] sparse: bool }

    struct Series for series::Series {
        settings: Settings, spawns: usize, matches: u32, standings = records: Vec<MemberRecord>,
        results: Vec<MatchResult>, contest = standings: Option<Standings>, last_map: String, voyage: Voyage,
        #[serde(default, skip_serializing_if = "Option::is_none")] listed_map: Option<MapChoice>
    }
    struct Settings for protocol::Settings {
        name: Option<String>, private: bool, rules: Rules, mode: Mode, map: MapChoice, level: Level, bots: u8,
        options: Options, automatic: bool, #[serde(default)] quiet: bool, #[serde(default)] rolled_names: bool,
        playlist: Option<Playlist>
    }
    struct Playlist for protocol::Playlist { name: String, rounds: Vec<Round> }
    struct Round for protocol::Round { mode: Mode, map: MapChoice }
    #[serde(tag = "kind")]
    enum MapChoice for protocol::MapChoice { Shipped { id: String }, Random, Surprise, Custom { text: String } }
    struct MemberRecord for series::MemberRecord {
        member: u32, wins: u32, #[serde(default)] honour: u32, last_match: Option<u32>, is_owed: bool
    }
    struct Standings for protocol::Standings { first: u32, played: u32, over: bool, contenders: Vec<Contender> }
    struct Contender for protocol::Contender {
        entrant: Entrant, played: u32, wins: u32, #[serde(default)] points: u32, total: Score, champion: bool,
        awards: Vec<Award>;
        place
    }
    struct Voyage for series::Voyage { crew: Vec<(Entrant, Player)>, is_under_way: bool }

    #[serde(transparent)]
    struct Chat for crate::chat::Chat { lines: Vec<ChatLine> }
    #[serde(tag = "kind")]
    enum ChatLine for protocol::ChatLine {
        Said { member: u32, name: String, text: String, person: Option<Fingerprint> }, Joined { name: String },
        Left { name: String }, Removed { name: String }, Host { name: String }, Abandoned, Notice { text: String }
    }
}
