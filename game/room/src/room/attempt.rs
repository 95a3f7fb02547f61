//! The room of a trial follows its player's try, for the leaderboard.

use super::Room;
use crate::attempt::Attempt;
use crate::game::Match;
use bubble_protocol::ScoredRun;

impl Room {
    pub(crate) fn with_attempt(mut self, attempt: Attempt) -> Self {
        self.attempt = Some(attempt);
        self
    }

    pub(super) fn begin_the_attempt(&mut self) {
        if let (Some(attempt), Some(live)) = (&mut self.attempt, &self.state.live) {
            attempt.begin(&live.game, self.state.membership.players().any(|player| player.is_random));
        }
    }

    /// The try as it stands, if it is one that a leaderboard would take.
    pub fn run(&self) -> Option<ScoredRun> {
        self.attempt.as_ref()?.run(self.game())
    }

    /// For a check, which plays the match on with no clock.
    pub(crate) fn into_attempt(self) -> Option<(Match, Attempt)> {
        Some((self.state.live?.game, self.attempt?))
    }
}
