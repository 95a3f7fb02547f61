//! What each person does in a match, gathered from the updates that they are sent, just as their page gathers it.
//! So the room can give their record its row when the page is gone.

use super::Match;
use bubble_career::{FinishedMatch, RecordRow, Recording};
use bubble_protocol::{MatchResult, MemberId, Update};
use bubble_rules::World;

#[derive(Clone, Debug)]
pub struct Recorded {
    pub member: MemberId,
    pub recording: Recording,
    /// They have been sent the full state, and are still connected.
    pub is_following: bool,
}

impl Match {
    /// The member is being sent the full state.
    pub fn record_for(&mut self, member: MemberId) {
        let known = self.recorded.extract_if(.., |it| it.member == member).next();
        let mut recording = known.map(|it| it.recording).unwrap_or_default();
        recording.meet(Some(member), &self.state(None));
        self.recorded.push(Recorded { member, recording, is_following: true });
    }

    pub fn pause_recording(&mut self, member: MemberId) {
        self.recorded.iter_mut().filter(|it| it.member == member).for_each(|it| it.is_following = false);
    }

    /// `before` is the world that the update starts from.
    pub(super) fn record(&mut self, before: &World, update: &Update) {
        let after = self.told.as_deref().unwrap_or(&self.world);
        for Recorded { recording, .. } in self.recorded.iter_mut().filter(|it| it.is_following) {
            recording.before(before, update);
            recording.after(after, &update.events);
        }
    }

    /// The row of each who played, and what its id ends in. One who was never connected has done nothing.
    pub fn judge(&mut self, result: &MatchResult) -> Vec<(MemberId, u32, RecordRow)> {
        let MatchResult { mode, outcome, roster, scores, .. } = result.clone();
        let mut finished =
            FinishedMatch { mode, outcome, roster, scores, seat: None, beside: Vec::new(), daily: None };
        let people = result.roster.iter().filter_map(|entrant| Some((entrant.member?, entrant.seat)));
        let row = |(member, seat)| {
            let recording =
                self.recorded.extract_if(.., |it| it.member == member).next().map(|it| it.recording);
            finished.seat = Some(seat);
            let judged = finished.judge(recording.unwrap_or_default());
            Some((member, judged.signature, judged.row?))
        };
        people.filter_map(row).collect()
    }
}
