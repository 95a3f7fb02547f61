//! What a leaderboard allows when. A day begins at midnight in Beijing; a stage's allows everything at any time.

use crate::Millis;
use crate::site::DAY_MS;
use crate::trial::is_a_stage;
use bubble_protocol::Trial;
use bubble_protocol::limits::{LEADERBOARD_DAYS, RUN_LATE_DAYS};

const AHEAD_OF_UTC_MS: Millis = 8 * 60 * 60_000;
/// A try that is begun just before midnight ends after it, and is not marked as late for that.
const LAST_TRY_MS: Millis = 10 * 60_000;

/// The start of the day that comes so many `days` after the trial's. A stage has none.
fn start(trial: &Trial, days: u32) -> Option<Millis> {
    let Trial::Daily { day } = trial else { return None };
    Some((Millis::from(*day) + Millis::from(days)) * DAY_MS - AHEAD_OF_UTC_MS)
}

pub fn expires_at(trial: &Trial) -> Option<Millis> {
    start(trial, LEADERBOARD_DAYS + 1)
}

/// There is such a leaderboard: not for a day that has yet to come or is long past, nor for a stage that there is not.
pub fn is_kept(trial: &Trial, now: Millis) -> bool {
    match trial {
        Trial::Daily { .. } => start(trial, 0) <= Some(now) && Some(now) < expires_at(trial),
        Trial::Stage { id, level } => is_a_stage(id, *level),
    }
}

pub fn takes_runs(trial: &Trial, now: Millis) -> bool {
    start(trial, RUN_LATE_DAYS + 1).is_none_or(|end| now < end)
}

pub fn is_late(trial: &Trial, came_at: Millis) -> bool {
    start(trial, 1).is_some_and(|end| came_at >= end + LAST_TRY_MS)
}

/// Not while an imitation would still be on time.
pub fn can_be_watched(trial: &Trial, now: Millis) -> bool {
    start(trial, 1).is_none_or(|end| now >= end + LAST_TRY_MS)
}
