//! A cup, what a heat's room keeps of it, and that room's letter.

use super::club::{CupPhase, CupSummary};
use super::mirror::{Mirror, mirror};
use super::player::Claim;
use super::room::Bucket;
use crate::{LobbyId, cup, room};
use bubble_protocol as protocol;
use bubble_protocol::{ClubCode, CupCode, Outfit, RoomCode};
use bubble_rules::{Character, Mode, Twist};

mirror! {
    struct Tournament for cup::Tournament {
        code: CupCode, lobby: LobbyId, organiser: Claim, club: Option<CupClub>, name: Option<String>, minutes: u8,
        programme: Programme, sides: Vec<String>, quiet: bool, phase: CupPhase, entrants: Vec<Entrant>, last_id: u16,
        rounds: Vec<Round>, planned: u8, ends_by: i64, paused_until: Option<i64>, is_ending: bool, opened_at: i64,
        ended_at: Option<i64>, headroom: Option<u32>, space: u64, saves: Bucket
    }
    struct CupClub for cup::CupClub { code: ClubCode, name: String, quiet: bool, rolled_names: bool, told: Option<CupSummary> }
    enum Programme for protocol::Programme { Brawl, Teams, Mixed, Carnival }
    struct Entrant for cup::Entrant {
        id: u16, claim: Claim, name: String, character: Character, wears: Outfit, side: Option<u8>, status: Status,
        away_since: Option<i64>
    }
    enum Status for cup::Status { In, Left, Removed }
    struct Round for cup::Round {
        is_final: bool, mode: Mode, map: String, twist: Option<Twist>, times: HeatTimes, tables: Vec<Table>
    }
    struct Table for cup::Table {
        room: RoomCode, seats: Vec<(u16, u8)>, revision: u32, confirmed: Option<u32>, latecomers: Vec<(u16, u32)>,
        finishes: Option<Vec<Finish>>
    }
    struct Finish for room::Finish { entrant: u16, place: u8, points: u32, traps: u32, won: bool }

    struct HeatResult for room::HeatResult { room: RoomCode, round: u8, finishes: Vec<Finish> }
    struct Heat for room::Heat { terms: HeatTerms, came: Vec<u32>, has_reported: bool }
    struct HeatTerms for room::HeatTerms {
        cup: CupCode, round: u8, table: u8, is_final: bool, revision: u32, times: HeatTimes, paused_until: Option<i64>
    }
    struct HeatTimes for room::HeatTimes { starts_at: i64, bell_at: i64, ends_by: i64 }
}
