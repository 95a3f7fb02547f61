//! A club, its matches, and what its room keeps of it. A replay is a row of its own, in that file's format.

use super::game::Score;
use super::mirror::{Mirror, mirror};
use super::room::{Bucket, Playlist, Settings};
use crate::club;
use bubble_protocol as protocol;
use bubble_protocol::{ClubCode, ClubRole, CupCode, Fingerprint, RoomCode};
use bubble_rules::{Character, Level, Mode};

mirror! {
    struct Charter for club::Charter {
        link: ClubLink, time_zone: String, needs_approval: bool, members: Vec<Member>, room: Option<(RoomCode, i64)>,
        settings: Settings, playlists: Vec<Playlist>, maps: Vec<String>, matches: u32, changes: Bucket,
        #[serde(default)] cups: Vec<CupSummary>
    }
    struct CupSummary for protocol::CupSummary {
        code: CupCode, name: Option<String>, phase: CupPhase, entrants: usize, sides: Vec<String>, opened_at: i64,
        ended_at: Option<i64>, champion: Option<(String, Character)>
    }
    enum CupPhase for protocol::CupPhase { Gathering, Break, Playing, Over }
    struct ClubLink for club::ClubLink { badge: ClubBadge, quiet: bool, rolled_names: bool, revision: u32 }
    struct ClubBadge for protocol::ClubBadge { code: ClubCode, name: String, emblem: u8 }
    struct Member for club::Member {
        person: Fingerprint, name: String, character: Character, role: ClubRole, seen_at: i64, rating: Option<i32>
    }

    struct History for club::History {
        matches: Vec<ClubMatch>, months: Vec<Month>, earlier_skills: Vec<Skill>, folded: Vec<String>
    }
    struct ClubMatch for protocol::ClubMatch {
        id: String, ended_at: i64, month: String, evening: String, mode: Mode, map: (String, Option<String>),
        players: Vec<Placing>, bench: Vec<Fingerprint>, bench_points: u32, guessed: Vec<Fingerprint>, is_struck: bool,
        has_replay: bool
    }
    struct Placing for protocol::Placing {
        person: Option<Fingerprint>, name: String, bot: Option<Level>, character: Character, team: u8, place: u8,
        won: bool, points: u32, score: Score
    }
    struct Month for club::Month { period: String, tallies: Vec<(Fingerprint, Tally)> }
    struct Tally for protocol::Tally { points: u32, played: u32, wins: u32, honour: u32, total: Score }
    struct Skill for club::Skill { person: Fingerprint, mean: f64, uncertainty: f64 }

    struct PlayedMatch for club::PlayedMatch { played: ClubMatch, settings: Settings }
    struct Affiliation for crate::room::Affiliation { link: ClubLink, passes: Vec<Pass> }
    struct Pass for club::Pass { person: Fingerprint, is_keeper: bool, rating: i32 }
}
