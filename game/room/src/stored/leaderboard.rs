//! A leaderboard's rows. A replay is a row of its own, in that file's format, and the rest are keys with no content.

use super::mirror::{Mirror, mirror};
use crate::leaderboard;
use bubble_protocol::Fingerprint;
use bubble_rules::Character;

mirror! {
    struct Footprint for crate::footprint::Footprint { granted: u64, used: u64 }
    struct Entry for leaderboard::Entry {
        name: String, character: Character, score: RunScore, came_at: i64, marks: Vec<Fingerprint>, bytes: u64
    }
    struct RunScore for bubble_protocol::RunScore { count: u32, ticks: u32 }
    struct Tally for leaderboard::Tally { counts: Vec<(u8, u32)> }
}
