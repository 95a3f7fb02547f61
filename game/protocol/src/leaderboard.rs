//! `POST /api/boards`: the runs that are sent to a trial's leaderboard, and what that shows.

use crate::update::{checksum, digest};
use crate::{DeviceKey, PersonId, Pick, Trial};
use bubble_rules::{Character, KeyRuns, Tick, World};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// One person's keys in a trial's match. The rest only says why a run is refused, and never what it is worth.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Run {
    /// That of the rules and the bots which it was played with.
    pub revision: String,
    pub character: Pick,
    /// The digest of the world before the first tick, which tells one trial from another.
    pub start: u32,
    #[ts(type = "string")]
    pub keys: KeyRuns,
    /// Of the keys, and of the world that they lead to.
    pub seal: u32,
}

impl Run {
    pub fn start_of(world: &World) -> u32 {
        digest(world)
    }

    pub fn seal_of(keys: &KeyRuns, end: &World) -> u32 {
        checksum(&keys.0) ^ digest(end)
    }
}

/// More is better, and then sooner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct RunScore {
    /// What the day's challenge counts. A stage has 0.
    pub count: u32,
    /// From the end of the countdown until the stage was cleared, or until the count last changed.
    pub ticks: Tick,
}

impl RunScore {
    /// Three bytes, which are the lower for the better score.
    pub fn order(self) -> u32 {
        const COUNTS: u32 = 1 << 10;
        const TICKS: u32 = 1 << 14;
        (COUNTS - 1).saturating_sub(self.count) * TICKS + self.ticks.min(TICKS - 1)
    }
}

/// What the room in the page gives for a try that a leaderboard would take.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct ScoredRun {
    pub run: Run,
    pub score: RunScore,
    /// [`RunScore::order`], by which the page knows its best.
    pub order: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[ts(optional_fields)]
pub struct LeaderboardCall {
    pub browser: DeviceKey,
    pub person: Option<PersonId>,
    /// The caller's, as it is now. Sending a run needs it.
    pub name: Option<String>,
    pub request: LeaderboardRequest,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum LeaderboardRequest {
    /// For every board. `false` takes the caller off all that they are on.
    Choose {
        is_listed: bool,
    },
    Look(Look),
    Submit {
        trial: Trial,
        run: Run,
    },
    /// What has become of a run that was `checking`.
    Verdict {
        trial: Trial,
        ticket: u32,
    },
    Replay {
        trial: Trial,
        person: PersonId,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[ts(optional_fields)]
pub struct Look {
    pub trial: Trial,
    /// The code of one of the caller's clubs, for its members alone.
    pub club: Option<String>,
    /// The `next` of the page before.
    pub after: Option<String>,
    /// One to find the place of. It is not checked, and not kept.
    pub score: Option<RunScore>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum LeaderboardReply {
    Chosen {
        is_listed: bool,
    },
    Board(Box<LeaderboardView>),
    Checking {
        ticket: u32,
    },
    /// The board has that run, or a better one of the caller's.
    Counted {
        score: RunScore,
    },
    Refused {
        why: RunRefusal,
    },
    /// The board has lost its memory of that run, so send it again.
    Unknown,
    /// A replay file, in base64.
    Replay {
        file: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum RunRefusal {
    /// Its keys do not lead to where it says.
    Changed,
    /// It is another day's, or another stage's.
    OtherTrial,
    OtherRules,
    TooLong,
    /// It clears no stage, counts nothing, or stops before its challenge is decided.
    NoScore,
    Copy,
    TooLate,
    NotListed,
    /// That day has yet to come or is long past, or there is no such stage.
    NoBoard,
    /// The replay of a day's run waits for the next day.
    NotYet,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct LeaderboardView {
    /// The caller has chosen to be.
    pub is_listed: bool,
    pub players: u32,
    pub rows: Vec<LeaderboardRow>,
    /// None on the last page.
    pub next: Option<String>,
    pub mine: Option<LeaderboardRow>,
    /// The place that the `score` asked about would have.
    pub would_be: Option<u32>,
    pub can_watch: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct LeaderboardRow {
    /// On the whole board. Equal scores share one.
    pub place: u32,
    pub person: PersonId,
    pub name: String,
    pub character: Character,
    pub score: RunScore,
    /// A day's run that came after its day.
    pub is_late: bool,
}
