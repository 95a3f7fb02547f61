//! The runs that wait for their check, which takes one slice of work at a time: objects share a thread with the rooms.

use super::Runner;
use super::check::{Check, Checked};
use crate::Millis;
use crate::rate::Bucket;
use bubble_protocol::limits::{OWN_RUN_RATE, RUN_RATE, WAITING_RUNS, WAITING_RUNS_OF_AN_ADDRESS};
use bubble_protocol::{ErrorCode, LeaderboardReply, PersonId, Run, Trial, checksum, encode};
use std::collections::VecDeque;

/// From the start of one of a leaderboard's slices to that of its next.
const SLICE_EVERY_MS: Millis = 8;
/// And to that of any other leaderboard's in the thread.
const SLICES_APART_MS: Millis = 4;
/// One that finds the thread taken asks again after this long. It shares no factor with the others, so its turn comes.
const GIVE_WAY_MS: Millis = 21;
/// The persons whose last run is remembered. A burst of [`RUN_RATE`] fits.
const REMEMBERED: usize = 256;

/// Keeps the slices of all the leaderboards in one thread apart, however many have runs waiting.
#[derive(Debug, Default)]
pub struct Pacer {
    last_slice_at: Millis,
}

impl Pacer {
    fn admit(&mut self, now: Millis) -> bool {
        let is_free = (now - self.last_slice_at).abs() >= SLICES_APART_MS;
        if is_free {
            self.last_slice_at = now;
        }
        is_free
    }
}

struct Waiting {
    runner: Runner,
    address: String,
    run: Run,
    came_at: Millis,
    /// None until its turn has come.
    check: Option<Box<Check>>,
}

/// Somebody's last run.
struct Sender {
    person: PersonId,
    ticket: u32,
    reply: LeaderboardReply,
    runs: Bucket,
}

#[derive(Default)]
pub struct Queue {
    waiting: VecDeque<Waiting>,
    /// The latest last.
    senders: VecDeque<Sender>,
    runs: Bucket,
    next_slice_at: Millis,
}

impl Queue {
    /// Gives the run's ticket. A person has one run waiting at most, and sending that again changes nothing.
    pub fn admit(
        &mut self,
        runner: Runner,
        address: String,
        run: Run,
        now: Millis,
    ) -> Result<u32, ErrorCode> {
        let ticket = checksum(&encode(&run));
        if let Some(own) = self.waiting.iter().find(|it| it.runner.person == runner.person) {
            return if own.run == run { Ok(ticket) } else { Err(ErrorCode::RateLimited) };
        }
        let mut runs = self.sender(&runner.person).map(|it| it.runs).unwrap_or_default();
        let neighbours = self.waiting.iter().filter(|it| it.address == address).count();
        let has_room = self.waiting.len() < WAITING_RUNS && neighbours < WAITING_RUNS_OF_AN_ADDRESS;
        if !(has_room && runs.admit(now, OWN_RUN_RATE) && self.runs.admit(now, RUN_RATE)) {
            return Err(ErrorCode::RateLimited);
        }
        self.senders.retain(|it| it.person != runner.person);
        self.senders.drain(..self.senders.len().saturating_sub(REMEMBERED - 1));
        let (person, reply) = (runner.person.clone(), LeaderboardReply::Checking { ticket });
        self.senders.push_back(Sender { person, ticket, reply, runs });
        self.waiting.push_back(Waiting { runner, address, run, came_at: now, check: None });
        self.next_slice_at = self.next_slice_at.max(now);
        Ok(ticket)
    }

    pub fn verdict(&self, person: &PersonId, ticket: u32) -> LeaderboardReply {
        let sender = self.sender(person).filter(|it| it.ticket == ticket);
        sender.map_or(LeaderboardReply::Unknown, |it| it.reply.clone())
    }

    pub fn withdraw(&mut self, person: &PersonId) {
        self.waiting.retain(|it| it.runner.person != *person);
        self.tell(person, LeaderboardReply::Unknown);
    }

    pub fn next_pulse(&self) -> Option<Millis> {
        self.waiting.front().map(|_| self.next_slice_at)
    }

    /// One slice, if it is due. A run that has passed goes to `list`, with the time that it came.
    pub fn work(
        &mut self,
        trial: &Trial,
        pacer: &mut Pacer,
        now: Millis,
        list: impl FnOnce(&Runner, Millis, Checked) -> LeaderboardReply,
    ) {
        let Some(first) = self.waiting.front_mut().filter(|_| now >= self.next_slice_at) else { return };
        if !pacer.admit(now) {
            return self.next_slice_at = now + GIVE_WAY_MS;
        }
        self.next_slice_at = now + SLICE_EVERY_MS;
        let outcome = match &mut first.check {
            Some(check) => check.play_on(),
            None => Check::new(trial, &first.runner.name, &first.run).map(|check| {
                first.check = Some(Box::new(check));
                None
            }),
        };
        let reply = match outcome {
            Ok(None) => return,
            Ok(Some(checked)) => list(&first.runner, first.came_at, checked),
            Err(why) => LeaderboardReply::Refused { why },
        };
        if let Some(done) = self.waiting.pop_front() {
            self.tell(&done.runner.person, reply);
        }
    }

    fn sender(&self, person: &PersonId) -> Option<&Sender> {
        self.senders.iter().find(|it| it.person == *person)
    }

    fn tell(&mut self, person: &PersonId, reply: LeaderboardReply) {
        if let Some(sender) = self.senders.iter_mut().find(|it| it.person == *person) {
            sender.reply = reply;
        }
    }
}
