//! The plaza: the maps that people have published, beside those that ship. It believes nothing of a map but its text, and
//! nothing of its proof but the keys, which it plays again.
//!
//! Its rows are read as they are needed. Only the maps that wait for their check are in memory, and a page sends one again
//! if that is lost.

mod audience;
mod content;
mod errands;
mod lists;
mod makers;
mod moderation;
mod proof;
mod publishing;
mod record;
mod rows;
mod shape;
mod shipped;

use crate::checking::{Pacer, Queue, Verdict};
use crate::footprint::Answer;
use crate::storage::Turn;
use crate::{Effect, Index, Millis, Policy, Storage};
use bubble_protocol::{
    ErrorCode, Fingerprint, ModerationList, ModerationOrder, ModerationView, PersonId, PlazaReply,
    PlazaRequest, Submission, checksum, encode,
};
use bubble_rules::MapKind;
use publishing::Job;
use rows::Rows;
use serde::{Deserialize, Serialize};

pub use audience::Visit;
pub use content::Content;
pub use errands::{moderate_plaza, serve_plaza};
pub use makers::Maker;
pub use record::Record;
pub use rows::Ledger;

/// For this long after a person has gone, a map of theirs may still be on its way here.
const FORGETTING_MS: Millis = 60_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum PlazaQuestion {
    /// Answered as the request is. The `person`'s object has confirmed the device, and somebody who only reads may be nobody.
    /// `space` is what the site has just granted.
    Visitor {
        person: Option<PersonId>,
        name: Option<String>,
        address: String,
        request: PlazaRequest,
        space: u64,
    },
    HandOver {
        from: PersonId,
        to: PersonId,
    },
    /// They are deleted, or have expired.
    Forget(PersonId),
    Order(ModerationOrder),
    Review {
        list: ModerationList,
        after: Option<String>,
    },
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum PlazaAnswer {
    ForAVisitor(Answer<PlazaReply>),
    ForTheOperator(ModerationView),
    Done,
}

pub struct Plaza {
    policy: Policy,
    /// The id and text of each map that ships, until storage is known to hold them.
    unstocked: Option<Vec<(&'static str, &'static str)>>,
    /// It becomes the secret of a plaza that has none yet.
    random: Fingerprint,
    queue: Queue<Job, Result<PlazaReply, ErrorCode>>,
    forgotten: Vec<(PersonId, Millis)>,
}

impl Plaza {
    pub fn new(policy: Policy, shipped: Vec<(&'static str, &'static str)>, random: u128) -> Self {
        Self {
            policy,
            unstocked: Some(shipped),
            random: random.into(),
            queue: Queue::new(),
            forgotten: Vec::new(),
        }
    }

    /// The id and text of every map, raid and stage of this release.
    pub fn shipped() -> Vec<(&'static str, &'static str)> {
        MapKind::ALL.into_iter().flat_map(|kind| kind.row().iter().copied()).collect()
    }

    /// Brings the shipped maps up to date. The host carries this out before each question, and only the first costs anything.
    pub fn stock(&mut self, storage: Storage, now: Millis) -> Vec<Effect> {
        let Some(shipped) = self.unstocked.take() else { return Vec::new() };
        let stocked =
            self.rows(storage, now).and_then(|mut rows| rows.stock(&shipped).and_then(|()| rows.commit()));
        stocked.unwrap_or_default()
    }

    /// A refusal changes nothing.
    pub fn answer(
        &mut self,
        storage: Storage,
        index: Index,
        now: Millis,
        question: PlazaQuestion,
    ) -> (Result<PlazaAnswer, ErrorCode>, Vec<Effect>) {
        match self.rows(storage, now).and_then(|rows| self.hear(rows, index, question)) {
            Ok((answer, effects)) => (Ok(answer), effects),
            Err(code) => (Err(code), Vec::new()),
        }
    }

    /// When the host should next call [`Self::pulse`]. With no map waiting it does not ask, so it can hibernate.
    pub fn next_pulse(&self) -> Option<Millis> {
        self.queue.next_pulse()
    }

    /// Does one slice of the first map's check, if the thread's `pacer` lets it.
    pub fn pulse(&mut self, storage: Storage, pacer: &mut Pacer, now: Millis) -> Vec<Effect> {
        let (policy, random, mut effects) = (self.policy, &self.random, Vec::new());
        self.queue.work(pacer, now, |job| {
            let proven = job.proof.work().transpose()?;
            Some(Rows::open(Turn::new(storage, now), policy, random).and_then(|mut rows| {
                let reply = rows.publish(job, proven)?;
                effects = rows.commit()?;
                Ok(reply)
            }))
        });
        effects
    }

    /// The alarm deletes the plays and likes of maps that are gone, some at a time.
    pub fn ring(&self, storage: Storage, index: Index, now: Millis) -> Vec<Effect> {
        let swept = self.rows(storage, now).and_then(|mut rows| {
            rows.sweep(index);
            rows.commit()
        });
        swept.unwrap_or_default()
    }

    fn rows<'a>(&self, storage: Storage<'a>, now: Millis) -> Result<Rows<'a>, ErrorCode> {
        Rows::open(Turn::new(storage, now), self.policy, &self.random)
    }

    fn hear(
        &mut self,
        mut rows: Rows,
        index: Index,
        question: PlazaQuestion,
    ) -> Result<(PlazaAnswer, Vec<Effect>), ErrorCode> {
        self.forgotten.retain(|&(_, at)| rows.now() < at + FORGETTING_MS);
        match question {
            PlazaQuestion::Visitor { person, name, address, request, space } => {
                rows.take_up(space)?;
                let may_grow = matches!(
                    request,
                    PlazaRequest::Publish(_)
                        | PlazaRequest::Played { .. }
                        | PlazaRequest::Report { .. }
                        | PlazaRequest::Like { is_liked: true, .. }
                );
                if let Some(bytes) = if may_grow && space == 0 { rows.lacking_space()? } else { None } {
                    return Ok((PlazaAnswer::ForAVisitor(Answer::NeedsSpace(bytes)), Vec::new()));
                }
                let reply = self.serve(&mut rows, index, person, name, address, request)?;
                return Ok((PlazaAnswer::ForAVisitor(Answer::Reply(reply)), rows.commit()?));
            }
            PlazaQuestion::Review { list, after } => {
                return Ok((PlazaAnswer::ForTheOperator(rows.review(index, list, after)?), Vec::new()));
            }
            PlazaQuestion::HandOver { from, to } => {
                self.check_that_they_stay(&to)?;
                rows.hand_over(&rows.maker_id(&from), &rows.maker_id(&to))?;
            }
            PlazaQuestion::Forget(person) => {
                self.queue.withdraw(&person);
                rows.forget(&rows.maker_id(&person))?;
                self.forgotten.push((person, rows.now()));
            }
            PlazaQuestion::Order(order) => rows.obey(order)?,
        }
        Ok((PlazaAnswer::Done, rows.commit()?))
    }

    fn serve(
        &mut self,
        rows: &mut Rows,
        index: Index,
        person: Option<PersonId>,
        name: Option<String>,
        address: String,
        request: PlazaRequest,
    ) -> Result<PlazaReply, ErrorCode> {
        let viewer = person.as_ref().map(|person| rows.maker_id(person));
        let (viewer, person) = (viewer.as_deref(), person.ok_or(ErrorCode::CutOff));
        let me = viewer.ok_or(ErrorCode::CutOff);
        match request {
            PlazaRequest::Browse(query) => rows.browse(index, viewer, query),
            PlazaRequest::Open { id } => rows.card(viewer, rows.record(&content::id_in(&id))?),
            PlazaRequest::Find { text } => rows.card(viewer, rows.original_of(&text)?),
            PlazaRequest::Like { id, is_liked } => rows.like(me?, &id, is_liked),
            PlazaRequest::Played { map } => rows.count_a_play(me?, &map),
            PlazaRequest::Report { id, reason, note } => rows.report(me?, &id, reason, note),
            PlazaRequest::Mine => rows.mine(me?, name),
            PlazaRequest::Withdraw { id } => rows.withdraw(me?, &id).and_then(|()| rows.mine(me?, name)),
            PlazaRequest::Publish(submission) => {
                self.submit(rows, person?, name.ok_or(ErrorCode::BadName)?, address, submission)
            }
            PlazaRequest::Verdict { ticket } => match self.queue.verdict(&person?, ticket) {
                Verdict::Checking => Ok(PlazaReply::Checking { ticket }),
                Verdict::Reached(reply) => reply,
                Verdict::Unknown => Ok(PlazaReply::Unknown),
            },
            PlazaRequest::HandOver { .. } => Err(ErrorCode::Malformed),
        }
    }

    fn submit(
        &mut self,
        rows: &mut Rows,
        person: PersonId,
        name: String,
        address: String,
        submission: Submission,
    ) -> Result<PlazaReply, ErrorCode> {
        self.check_that_they_stay(&person)?;
        let ticket = checksum(&encode(&submission));
        match rows.receive(rows.maker_id(&person), name, submission)? {
            Ok(job) => self
                .queue
                .admit(person, address, ticket, job, rows.now())
                .map(|()| PlazaReply::Checking { ticket }),
            Err(reply) => Ok(reply),
        }
    }

    fn check_that_they_stay(&self, person: &PersonId) -> Result<(), ErrorCode> {
        if self.forgotten.iter().any(|(gone, _)| gone == person) {
            Err(ErrorCode::Unavailable)
        } else {
            Ok(())
        }
    }
}
