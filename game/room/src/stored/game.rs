//! A match: running, as a part of its room, or finished, as a file.

use super::mirror::{Mirror, mirror};
use super::world::{Outcome, Player, World};
use crate::game;
use bubble_career::Recording;
use bubble_protocol as protocol;
use bubble_protocol::Outfit;
use bubble_rules::{Character, KeyRuns, Level, Mode, Reason, Rules, Seat, StarKind, Theme, Twist};
use serde::{Deserialize, Serialize};

mirror! {
    struct LiveMatch for game::LiveMatch {
        game: Match, is_skipping: bool, strikes = panics: (u8, u32), #[serde(default)] is_waiting: bool,
        #[serde(default)] guesses: Vec<(u32, Seat)>;
        pace, lease_until, resumed_at, strides, latencies, connections
    }
    struct Match for game::Match {
        number: u32, rules: Rules, mode: Mode, map: MapSheet, roster: Vec<Entrant>, world: World, dice: Dice,
        bots: Vec<(Seat, Bot)>, scores: [Score; 8], leavers: Vec<Seat>, log: Option<MatchLog>,
        #[serde(default)] recorded: Vec<Recorded>, staging: Option<Staging>, #[serde(default)] deeds: Deeds;
        handing_over, queues, acted_at, past, untold, told, is_stopped
    }
    struct Staging for game::Staging {
        id: Option<String>, #[serde(default, skip_serializing_if = "Option::is_none")] text: Option<String>,
        stars: [Star; 3], is_helped: bool
    }
    struct Star for bubble_rules::Star { kind: StarKind, amount: u32 }
    #[derive(Default)]
    struct Deeds for bubble_rules::Deeds { hurts: u32, bubbles: u32, boxes: u32, chain: u32, pops: u32 }
    struct Recorded for game::Recorded { member: u32, recording: Recording; is_following }
    #[serde(rename_all = "camelCase")]
    struct MapSheet for bubble_rules::MapSheet { name: String, english_name: Option<String>, theme: Theme, rows: Vec<String> }
    struct Entrant for protocol::Entrant {
        seat: Seat, member: Option<u32>, name: String, bot: Option<Level>, character: Character, team: u8, colour: u8,
        #[serde(default)] wears: Outfit
    }
    struct Score for protocol::Score {
        traps: u32, pops: u32, rescues: u32, boxes: u32, items: u32, survived: u32, #[serde(default)] points: u32
    }
    #[serde(rename_all = "camelCase")]
    struct Options for protocol::Options {
        minutes: u8, drop_percent: u8, extra_power: u8, tide: bool, ghosts: bool, wins: u8, twist: Option<Twist>,
        #[serde(default)] rich: bool
    }

    struct LoggedMatch for game::LoggedMatch { id: String, result: MatchResult, log: Option<MatchLog> }
    struct MatchResult for protocol::MatchResult {
        number: u32, rules: Rules, mode: Mode, outcome: Outcome, roster: Vec<Entrant>, scores: Vec<Score>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")] points: Vec<u32>,
        #[serde(default, rename = "benchPoints")] bench_points: u32,
        #[serde(default, skip_serializing_if = "Option::is_none")] decision: Option<Decision>,
        #[serde(default, skip_serializing_if = "Option::is_none")] stage: Option<StageResult>
    }
    struct StageResult for protocol::StageResult {
        id: Option<String>, #[serde(default, skip_serializing_if = "Option::is_none")] text: Option<String>,
        level: Level, ticks: u32, stars: [bool; 3]
    }
    struct Decision for bubble_rules::Decision { reason: Reason, tallies: Vec<(u8, u16)>, left: Vec<Seat> }
    struct MatchLog for game::MatchLog { header: Header, seed: [u8; 32], keys: [KeyRuns; 8], changes: Vec<(u32, Change)> }
    struct Header for game::Header {
        revision: String, number: u32, rules: Rules, mode: Mode, level: Level, options: Options, map: String,
        #[serde(default, skip_serializing_if = "Option::is_none")] stage: Option<String>,
        roster: Vec<Entrant>, carried: Vec<(Seat, Player)>
    }
    enum Change for game::Change { Left(seat: Seat), TookOver(entrant: Entrant), Joined(entrant: Entrant), Stopped }
}

#[derive(Serialize, Deserialize)]
pub struct Dice {
    seed: [u8; 32],
    word_pos: u64,
}

impl Mirror<bubble_rules::Dice> for Dice {
    fn of(dice: &bubble_rules::Dice) -> Self {
        let (seed, word_pos) = dice.position();
        Self { seed, word_pos }
    }

    fn into_domain(self) -> bubble_rules::Dice {
        bubble_rules::Dice::at(self.seed, self.word_pos)
    }
}

/// Its plans are in the bot's own format. A release that cannot read them loses nothing: the bot makes new ones.
#[derive(Serialize, Deserialize)]
pub struct Bot {
    level: Level,
    seat: Seat,
    plans: serde_json::Value,
}

impl Mirror<bubble_bots::Bot> for Bot {
    fn of(bot: &bubble_bots::Bot) -> Self {
        Self { level: bot.level, seat: bot.seat, plans: serde_json::json!(bot) }
    }

    fn into_domain(self) -> bubble_bots::Bot {
        serde_json::from_value(self.plans).unwrap_or_else(|_| bubble_bots::Bot::new(self.level, self.seat, 0))
    }
}
