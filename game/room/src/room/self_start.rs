//! Matches that start by themselves: the next of a series, and those of a room that quick join made.

use super::Room;
use crate::Millis;
use crate::membership::Member;
use bubble_protocol::limits::{FIRST_START_MS, NEXT_START_MS, UNATTENDED_MS};
use bubble_protocol::{ErrorCode, MemberId};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SelfStart {
    pub at: Option<Millis>,
    /// Until the next match starts, or somebody lets go.
    pub is_held: bool,
}

impl Room {
    pub(super) fn hold_the_start(&mut self, id: MemberId, hold: bool) -> Result<(), ErrorCode> {
        if self.is_playing() || !self.state.series.goes_on_by_itself() {
            return Err(ErrorCode::OutOfTurn);
        }
        let has_a_say =
            self.state.membership.host() == Some(id) || self.state.membership.players().any(|it| it.id == id);
        self.state.self_start.is_held = has_a_say.then_some(hold).ok_or(ErrorCode::NotSeated)?;
        Ok(())
    }

    /// Sets the countdown going while nothing is in the way, stops it when something is, and starts at its end.
    pub(super) fn follow_the_countdown(&mut self) {
        let state = &self.state;
        let is_wanted = !self.is_playing()
            && state.series.goes_on_by_itself()
            // The stage after a trial's is another trial, in a room of its own.
            && self.attempt.is_none()
            && !state.self_start.is_held
            && self.now < state.acted_at + UNATTENDED_MS
            && state.membership.players().any(Member::is_here)
            && state.cannot_start().is_none();
        // After a result it is longer, so that there is time to read that.
        let wait = if self.match_ended_at == Some(self.now) { NEXT_START_MS } else { FIRST_START_MS };
        let at = is_wanted.then(|| state.self_start.at.unwrap_or(self.now + wait));
        self.state.self_start.at = at;
        if at.is_some_and(|at| at <= self.now) && self.begin_match().is_err() {
            self.state.self_start = SelfStart { at: None, is_held: true };
        }
    }
}
