//! The leaderboard of one trial. It believes nothing of a run but its keys, which it plays again in the trial's own match.
//!
//! Its rows are read as they are needed. Only the runs that wait for their check are in memory, and a page sends one again
//! if that is lost.

mod check;
mod days;
mod errands;
mod mark;
mod ranking;
mod replay;
mod rows;
#[cfg(test)]
mod tests;

use crate::checking::{Pacer, Queue, Verdict};
use crate::footprint::{Answer, FOOTPRINT_KEY, Footprint};
use crate::storage::Turn;
use crate::{Effect, Index, Millis, Policy, Storage};
use bubble_protocol::limits::{RUN_REPLAY_BYTES, RUN_TICKS};
use bubble_protocol::{
    ErrorCode, LeaderboardReply, Look, PersonId, Run, RunRefusal, Trial, checksum, encode,
};
use check::Job;
use rows::Rows;
use serde::{Deserialize, Serialize};
use std::fmt;

pub(crate) use days::is_kept;
pub use errands::serve_leaderboard;
pub use ranking::Tally;
pub use replay::ReplayWriter;
pub use rows::Entry;

/// The name of a trial's object.
pub struct LeaderboardName<'a>(pub &'a Trial);

impl fmt::Display for LeaderboardName<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            Trial::Daily { day } => write!(out, "day-{day}"),
            Trial::Stage { id, level } => {
                write!(out, "stage-{id}-{}", bubble_protocol::encode(level).trim_matches('"'))
            }
        }
    }
}

/// Their object has confirmed that they are this person, and that they have chosen to be listed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Runner {
    pub person: PersonId,
    pub name: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum LeaderboardQuestion {
    /// With `members`, only those are shown. A `name` replaces the one that the person is listed under.
    Look {
        person: PersonId,
        name: Option<String>,
        look: Look,
        members: Option<Vec<PersonId>>,
    },
    /// `space` is what the site has just granted.
    Submit {
        runner: Runner,
        address: String,
        run: Run,
        space: u64,
    },
    Verdict(PersonId, u32),
    Replay(PersonId),
    Withdraw(PersonId),
}

pub type LeaderboardAnswer = Answer<LeaderboardReply>;

pub struct Leaderboard {
    trial: Trial,
    policy: Policy,
    queue: Queue<Job, LeaderboardReply>,
}

impl Leaderboard {
    pub fn new(trial: Trial, policy: Policy) -> Self {
        Self { trial, policy, queue: Queue::new() }
    }

    /// A refusal changes nothing.
    pub fn answer(
        &mut self,
        storage: Storage,
        index: Index,
        now: Millis,
        question: LeaderboardQuestion,
    ) -> (Result<LeaderboardAnswer, ErrorCode>, Vec<Effect>) {
        let mut rows = Rows::new(Turn::new(storage, now), &self.trial, self.policy);
        let reply = LeaderboardAnswer::Reply;
        let refused = |why| Ok(reply(LeaderboardReply::Refused { why }));
        let answer = match question {
            LeaderboardQuestion::Withdraw(person) => {
                self.queue.withdraw(&person);
                rows.withdraw(&person).map(|()| LeaderboardAnswer::Done)
            }
            // Space that has been granted was asked for in time.
            LeaderboardQuestion::Submit { space: 0, .. } if !days::takes_runs(&self.trial, now) => {
                refused(RunRefusal::TooLate)
            }
            _ if !is_kept(&self.trial, now) => refused(RunRefusal::NoBoard),
            LeaderboardQuestion::Look { person, name, look, members } => rows
                .view(index, &person, name, look, members)
                .map(|view| reply(LeaderboardReply::Board(Box::new(view)))),
            LeaderboardQuestion::Submit { runner, address, run, space } => {
                submit(&mut rows, &mut self.queue, runner, address, run, space)
            }
            LeaderboardQuestion::Verdict(person, ticket) => {
                Ok(reply(match self.queue.verdict(&person, ticket) {
                    Verdict::Checking => LeaderboardReply::Checking { ticket },
                    Verdict::Reached(reply) => reply,
                    Verdict::Unknown => LeaderboardReply::Unknown,
                }))
            }
            LeaderboardQuestion::Replay(_) if !days::can_be_watched(&self.trial, now) => {
                refused(RunRefusal::NotYet)
            }
            LeaderboardQuestion::Replay(person) => {
                rows.replay(&person).map(|file| reply(LeaderboardReply::Replay { file }))
            }
        };
        let effects = if answer.is_ok() { rows.turn.out } else { Vec::new() };
        (answer, effects)
    }

    /// When the host should next call [`Self::pulse`]. With no run waiting it does not ask, so it can hibernate.
    pub fn next_pulse(&self) -> Option<Millis> {
        self.queue.next_pulse()
    }

    /// Does one slice of the first run's check, if the thread's `pacer` lets it.
    pub fn pulse(&mut self, storage: Storage, pacer: &mut Pacer, now: Millis) -> Vec<Effect> {
        let mut rows = Rows::new(Turn::new(storage, now), &self.trial, self.policy);
        self.queue.work(pacer, now, |job| match job.work(&self.trial).transpose()? {
            Ok(checked) => {
                let reply = rows.list(&job.runner, job.came_at, checked);
                // A row that cannot be read is a later release's, and the run is left for that one.
                Some(reply.inspect_err(|_| rows.turn.out.clear()).unwrap_or(LeaderboardReply::Unknown))
            }
            Err(why) => Some(LeaderboardReply::Refused { why }),
        });
        rows.turn.out
    }

    /// Only a day's leaderboard has an alarm, which is its end.
    pub fn ring(storage: Storage, now: Millis) -> Vec<Effect> {
        let footprint = Turn::new(storage, now).read::<Footprint>(FOOTPRINT_KEY).ok().flatten();
        footprint.map_or(Vec::new(), |it| vec![Effect::Wipe, Effect::FreeSpace(it.granted)])
    }
}

fn submit(
    rows: &mut Rows,
    queue: &mut Queue<Job, LeaderboardReply>,
    runner: Runner,
    address: String,
    run: Run,
    granted: u64,
) -> Result<LeaderboardAnswer, ErrorCode> {
    if run.keys.iter().nth(RUN_TICKS as usize).is_some() {
        return Ok(LeaderboardAnswer::Reply(LeaderboardReply::Refused { why: RunRefusal::TooLong }));
    }
    if let Some(bytes) = rows.make_room(granted, RUN_REPLAY_BYTES as u64)? {
        return Ok(LeaderboardAnswer::NeedsSpace(bytes));
    }
    let (person, ticket, now) = (runner.person.clone(), checksum(&encode(&run)), rows.turn.now);
    queue.admit(person, address, ticket, Job { runner, run, came_at: now, check: None }, now)?;
    Ok(LeaderboardAnswer::Reply(LeaderboardReply::Checking { ticket }))
}
