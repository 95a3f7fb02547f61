//! Taking a map in: what is asked of it before its proof is checked, and again when that has held.

use super::proof::Proof;
use super::rows::{Rows, is_an_id};
use super::{Content, Record};
use bubble_protocol::limits::PLAZA_MAPS;
use bubble_protocol::{ErrorCode, Fingerprint, MapState, PlazaReply, PublishRefusal, Submission};
use bubble_rules::MapFile;

/// Those of an id. None can be taken for another, and without vowels they spell no word.
const ID_LETTERS: &[u8] = b"23456789bcdfghjkmnpqrstvwxyz";
const ID_LENGTH: usize = 8;

/// A map in the queue.
pub struct Job {
    maker: String,
    maker_name: String,
    content: Content,
    classic_shape: Fingerprint,
    /// That of the map which it replaces.
    id: Option<String>,
    source: Option<String>,
    pub proof: Proof,
}

/// What is to be done next, or the reply that ends the matter.
type Vetted<T> = Result<Result<T, PlazaReply>, ErrorCode>;

fn refused(why: PublishRefusal) -> PlazaReply {
    PlazaReply::Refused { why, original: None }
}

impl Rows<'_> {
    pub fn receive(
        &self,
        maker: String,
        maker_name: String,
        Submission { text, proof, id, source }: Submission,
    ) -> Vetted<Job> {
        if !source.iter().all(|source| is_an_id(source)) {
            return Err(ErrorCode::Malformed);
        }
        let Some((content, classic_shape)) = Content::read(&text) else {
            return Ok(Err(refused(PublishRefusal::BadMap)));
        };
        if content.name.is_empty() {
            return Ok(Err(refused(PublishRefusal::NoName)));
        }
        if content.clone().mask(self.policy) {
            return Ok(Err(refused(PublishRefusal::BlockedWord)));
        }
        let job = Job { maker, maker_name, content, classic_shape, id, source, proof: Proof::NotNeeded };
        let played = |content: &Content| MapFile::read(&content.text).ok().map(MapFile::played);
        Ok(self.vet(&job)?.and_then(|old| match proof {
            _ if old.is_some_and(|old| played(&old.content) == played(&job.content)) => Ok(job),
            Some(file) => Ok(Job { proof: Proof::Unread { file, map: job.content.text.clone() }, ..job }),
            None => Err(refused(PublishRefusal::NoProof)),
        }))
    }

    /// The proof has been checked. Anything else may have changed meanwhile.
    pub fn publish(
        &mut self,
        job: &Job,
        proven: Result<(), PublishRefusal>,
    ) -> Result<PlazaReply, ErrorCode> {
        let old = match self.vet(job)?.and_then(|old| proven.map(|()| old).map_err(refused)) {
            Ok(old) => old,
            Err(reply) => return Ok(reply),
        };
        let (content, now) = (job.content.clone(), self.now());
        let mut record = match old.clone() {
            // The operator chose to feature what it was.
            Some(old) => {
                Record { content, revision: old.revision + 1, updated_at: now, featured_at: None, ..old }
            }
            None => Record::new(self.new_id(job)?, content, job.maker.clone(), now),
        };
        record.maker_name.clone_from(&job.maker_name);
        record.is_waiting = self.ledger.needs_approval;
        record.source = record.source.or(job.source.clone().filter(|source| *source != record.id));
        self.claim_shapes(&mut record, &job.classic_shape);
        self.replace(old.as_ref(), Some(&record));

        let mut maker = self.maker(&job.maker)?;
        maker.name.clone_from(&job.maker_name);
        maker.maps.extend(old.is_none().then(|| record.id.clone()));
        self.save_maker(&job.maker, &maker);
        self.rename(&job.maker, maker.name)?;
        self.published(record)
    }

    /// Gives the map that it replaces, if any.
    fn vet(&self, job: &Job) -> Vetted<Option<Record>> {
        let maker = self.maker(&job.maker)?;
        if maker.is_barred {
            return Ok(Err(refused(PublishRefusal::Barred)));
        }
        let is_theirs = |record: &Record| record.maker == job.maker;
        let old = job
            .id
            .as_ref()
            .map(|id| self.record(id)?.filter(is_theirs).ok_or(ErrorCode::NotFound))
            .transpose()?;
        let holder = self.holder_of(&job.content.shape);
        let original = self.record(holder.as_deref().unwrap_or_default())?;
        // The answer to an earlier try may have been lost.
        let is_the_same = |it: &&Record| {
            is_theirs(it) && it.content == job.content && (old.is_none() || it.maker_name == job.maker_name)
        };
        if let Some(same) = old.as_ref().or(original.as_ref()).filter(is_the_same) {
            return self.published(same.clone()).map(Err);
        }
        let is_its_own = old
            .as_ref()
            .is_some_and(|old| holder.as_ref() == Some(&old.id) || old.content.shape == job.content.shape);
        let has_moved_on = |it: &Record| {
            is_theirs(it) && it.content.shape != job.content.shape && it.state() != MapState::Hidden
        };
        let is_taken = holder.is_some() && !original.as_ref().is_some_and(has_moved_on);
        if !is_its_own && (is_taken || self.is_denied(&job.maker, &job.content.shape)) {
            let original = self.view_if_seen(Some(&job.maker), original)?;
            return Ok(Err(PlazaReply::Refused { why: PublishRefusal::Copy, original }));
        }
        Ok(if old.is_none() && maker.maps.len() >= PLAZA_MAPS {
            Err(refused(PublishRefusal::TooMany))
        } else {
            Ok(old)
        })
    }

    fn published(&self, record: Record) -> Result<PlazaReply, ErrorCode> {
        Ok(PlazaReply::Published { map: self.view(Some(&record.maker.clone()), record)?.into() })
    }

    fn new_id(&self, job: &Job) -> Result<String, ErrorCode> {
        let mut hash = self.keyed_hash("map", &format!("{} {}", self.now(), job.content.shape.as_str()));
        loop {
            let (bits, base) =
                (u128::from_str_radix(hash.as_str(), 16).unwrap_or_default(), ID_LETTERS.len() as u128);
            let id: String = (0..ID_LENGTH as u32)
                .map(|place| char::from(ID_LETTERS[(bits / base.pow(place) % base) as usize]))
                .collect();
            if self.record(&id)?.is_none() {
                return Ok(id);
            }
            hash = self.keyed_hash("map", hash.as_str());
        }
    }
}
