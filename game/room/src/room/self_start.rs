//! Matches that start by themselves: the next of a series, and those of a room that quick join made.

use super::Room;
use crate::Millis;
use crate::table::Member;
use bubble_protocol::limits::{FIRST_START_MS, NEXT_START_MS, UNATTENDED_MS};
use bubble_protocol::{ErrorCode, MemberId};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SelfStart {
    pub at: Option<Millis>,
    /// Until the next match starts, or somebody lets go.
    pub is_held: bool,
}

impl Room {
    pub(super) fn hold_the_start(&mut self, id: MemberId, hold: bool) -> Result<(), ErrorCode> {
        if self.is_playing() || !self.stored.series.goes_on_by_itself() {
            return Err(ErrorCode::OutOfTurn);
        }
        let has_a_say =
            self.stored.table.host() == Some(id) || self.stored.table.players().any(|it| it.id == id);
        self.stored.self_start.is_held = has_a_say.then_some(hold).ok_or(ErrorCode::NotSeated)?;
        Ok(())
    }

    /// Sets the countdown going while nothing is in the way, stops it when something is, and starts at its end.
    pub(super) fn follow_the_countdown(&mut self) {
        let stored = &self.stored;
        let is_wanted = !self.is_playing()
            && stored.series.goes_on_by_itself()
            && !stored.self_start.is_held
            && self.now < stored.acted_at + UNATTENDED_MS
            && stored.table.players().any(Member::is_here)
            && stored.cannot_start().is_none();
        // After a result it is longer, so that there is time to read that.
        let wait = if self.match_ended_at == Some(self.now) { NEXT_START_MS } else { FIRST_START_MS };
        let at = is_wanted.then(|| stored.self_start.at.unwrap_or(self.now + wait));
        self.stored.self_start.at = at;
        if at.is_some_and(|at| at <= self.now) && self.begin_match().is_err() {
            self.stored.self_start = SelfStart { at: None, is_held: true };
        }
    }
}
