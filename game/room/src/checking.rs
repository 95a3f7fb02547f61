//! The runs and maps that wait for their check, which takes one slice of work at a time: objects share a thread with the rooms.

use crate::Millis;
use crate::rate::Bucket;
use bubble_protocol::limits::{OWN_RUN_RATE, RUN_RATE, WAITING_RUNS, WAITING_RUNS_OF_AN_ADDRESS};
use bubble_protocol::{ErrorCode, PersonId};
use std::collections::VecDeque;

/// The work of one slice, in which a tick counts once for itself and once for each bot. Time cannot be the measure, since
/// on Cloudflare the clock stands still while code runs.
pub const SLICE_WORK: usize = 96;
/// From the start of one of a queue's slices to that of its next.
const SLICE_EVERY_MS: Millis = 8;
/// And to that of any other queue's in the thread.
const SLICES_APART_MS: Millis = 4;
/// One that finds the thread taken asks again after this long. It shares no factor with the others, so its turn comes.
const GIVE_WAY_MS: Millis = 21;
/// The persons whose last check is remembered. A burst of [`RUN_RATE`] fits.
const REMEMBERED: usize = 256;

/// Keeps the slices of all the queues in one thread apart, however many have something waiting.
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

/// What has become of a check.
#[derive(Clone)]
pub enum Verdict<Reply> {
    Checking,
    Reached(Reply),
    /// It is not the person's last, or has been forgotten.
    Unknown,
}

struct Waiting<Job> {
    person: PersonId,
    address: String,
    ticket: u32,
    job: Job,
}

/// Somebody's last check.
struct Sender<Reply> {
    person: PersonId,
    ticket: u32,
    verdict: Verdict<Reply>,
    checks: Bucket,
}

pub struct Queue<Job, Reply> {
    waiting: VecDeque<Waiting<Job>>,
    /// The latest last.
    senders: VecDeque<Sender<Reply>>,
    checks: Bucket,
    next_slice_at: Millis,
}

impl<Job, Reply: Clone> Queue<Job, Reply> {
    pub fn new() -> Self {
        let (waiting, senders, checks, next_slice_at) = Default::default();
        Self { waiting, senders, checks, next_slice_at }
    }

    /// The `ticket` is a checksum of what was sent. A person has one job waiting at most, and sending that again changes nothing.
    pub fn admit(
        &mut self,
        person: PersonId,
        address: String,
        ticket: u32,
        job: Job,
        now: Millis,
    ) -> Result<(), ErrorCode> {
        if let Some(own) = self.waiting.iter().find(|it| it.person == person) {
            return if own.ticket == ticket { Ok(()) } else { Err(ErrorCode::RateLimited) };
        }
        let mut checks = self.sender(&person).map(|it| it.checks).unwrap_or_default();
        let neighbours = self.waiting.iter().filter(|it| it.address == address).count();
        let has_room = self.waiting.len() < WAITING_RUNS && neighbours < WAITING_RUNS_OF_AN_ADDRESS;
        if !(has_room && checks.admit(now, OWN_RUN_RATE) && self.checks.admit(now, RUN_RATE)) {
            return Err(ErrorCode::RateLimited);
        }
        self.senders.retain(|it| it.person != person);
        self.senders.drain(..self.senders.len().saturating_sub(REMEMBERED - 1));
        self.senders.push_back(Sender { person: person.clone(), ticket, verdict: Verdict::Checking, checks });
        self.waiting.push_back(Waiting { person, address, ticket, job });
        self.next_slice_at = self.next_slice_at.max(now);
        Ok(())
    }

    pub fn verdict(&self, person: &PersonId, ticket: u32) -> Verdict<Reply> {
        let sender = self.sender(person).filter(|it| it.ticket == ticket);
        sender.map_or(Verdict::Unknown, |it| it.verdict.clone())
    }

    pub fn withdraw(&mut self, person: &PersonId) {
        self.waiting.retain(|it| it.person != *person);
        self.tell(person, Verdict::Unknown);
    }

    pub fn next_pulse(&self) -> Option<Millis> {
        self.waiting.front().map(|_| self.next_slice_at)
    }

    /// One `slice` of the first job, if it is due. The last slice gives the reply.
    pub fn work(&mut self, pacer: &mut Pacer, now: Millis, slice: impl FnOnce(&mut Job) -> Option<Reply>) {
        let Some(first) = self.waiting.front_mut().filter(|_| now >= self.next_slice_at) else { return };
        if !pacer.admit(now) {
            return self.next_slice_at = now + GIVE_WAY_MS;
        }
        self.next_slice_at = now + SLICE_EVERY_MS;
        let Some(reply) = slice(&mut first.job) else { return };
        if let Some(done) = self.waiting.pop_front() {
            self.tell(&done.person, Verdict::Reached(reply));
        }
    }

    fn sender(&self, person: &PersonId) -> Option<&Sender<Reply>> {
        self.senders.iter().find(|it| it.person == *person)
    }

    fn tell(&mut self, person: &PersonId, verdict: Verdict<Reply>) {
        if let Some(sender) = self.senders.iter_mut().find(|it| it.person == *person) {
            sender.verdict = verdict;
        }
    }
}
