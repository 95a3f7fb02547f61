//! What the site keeps.

use super::mirror::{Mirror, mirror};
use crate::site;
use bubble_protocol as protocol;
use bubble_protocol::CupCode;

mirror! {
    struct OperatorState for site::OperatorState {
        notice: Option<String>, #[serde(default)] notice_at: i64, maintenance: bool, day: i64, samples: Vec<Sample>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")] reservations: Vec<Reservation>
    }
    struct Reservation for site::Reservation { cup: CupCode, matches: u32, until: i64 }
    struct Sample for protocol::Sample { quarter: u8, crowd: Crowd, used: Usage }
    struct Crowd for protocol::Crowd { rooms: usize, players: usize, matches: usize }
    #[serde(rename_all = "camelCase")]
    struct Usage for protocol::Usage { requests: f64, rows: f64, gb_seconds: f64 }

    struct MatchCount for site::MatchCount { day: i64, count: u32, recent: Vec<String> }
    struct Space for site::Space { taken: u64, day: i64, today: Vec<(u16, u64)> }
}
