//! Judging a match from the messages that a page has heard of it: a JSON array of `match` and `tick`, as many as there were.

use crate::message::Message;
use bubble_career::{FinishedMatch, Judged, RecordRow, Recording, UnfinishedMatch};
use bubble_protocol::{MatchState, MemberId};

pub fn judge_match(finished: &FinishedMatch, frames: &str) -> Judged {
    let me = finished.roster.iter().find(|entrant| Some(entrant.seat) == finished.seat);
    finished.judge(follow(me.and_then(|me| me.member), frames).0)
}

pub fn judge_leaving(leaving: UnfinishedMatch, frames: &str) -> Option<RecordRow> {
    let (recording, state) = follow(Some(leaving.member), frames);
    let MatchState { mode, roster, world, .. } = *state?;
    leaving.judge(mode, roster, &world, recording)
}

/// Also gives the match as it was at the last frame. A message that cannot be read costs only what it held.
fn follow(member: Option<MemberId>, frames: &str) -> (Recording, Option<Box<MatchState>>) {
    let (mut recording, mut state) = (Recording::default(), None);
    for message in Message::each(frames).unwrap_or_default() {
        match (message, &mut state) {
            (Some(Message::Match(new)), _) => {
                recording.meet(member, &new);
                state = Some(new);
            }
            (Some(Message::Tick(update)), Some(state)) => {
                recording.before(&state.world, &update);
                update.apply(&mut state.world);
                recording.after(&state.world, &update.events);
            }
            (Some(_), _) => {}
            (None, _) => recording.miss(),
        }
    }
    (recording, state)
}
