//! Plays, likes and reports, each of which counts once for a person.

use super::Record;
use super::rows::Rows;
use crate::stored::Format;
use crate::{Index, Millis};
use bubble_protocol::limits::REPORT_NOTES;
use bubble_protocol::{ErrorCode, MapChoice, PlazaReply, ReportReason, clean_chat};

const GONE_PREFIX: &str = "gone/";
/// One alarm deletes this many rows, and the next comes this much later.
const SWEPT_AT_ONCE: usize = 200;
const SWEEP_EVERY_MS: Millis = 1000;

/// What one person has done about one map.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Visit {
    pub has_played: bool,
    pub likes: bool,
    /// The last revision that they reported.
    pub reported: Option<u32>,
}

fn visits_of(id: &str) -> String {
    format!("visit/{id}/")
}

impl Rows<'_> {
    pub fn visit(&self, id: &str, visitor: &str) -> Result<Visit, ErrorCode> {
        Ok(self.read(&(visits_of(id) + visitor))?.unwrap_or_default())
    }

    pub fn like(&mut self, me: &str, id: &str, is_liked: bool) -> Result<PlazaReply, ErrorCode> {
        let record = self.once(
            me,
            self.listed(id)?,
            |visit| visit.likes = is_liked,
            |record| {
                record.likes = record.likes.saturating_add_signed(if is_liked { 1 } else { -1 });
            },
        )?;
        self.card(Some(me), Some(record))
    }

    pub fn count_a_play(&mut self, me: &str, map: &MapChoice) -> Result<PlazaReply, ErrorCode> {
        let record = match map {
            MapChoice::Shipped { id } => self.record(id)?.filter(Record::is_ours),
            MapChoice::Custom { text } => self.original_of(text)?,
            MapChoice::Random | MapChoice::Surprise => None,
        };
        if let Some(record) = record.filter(Record::is_listed) {
            self.once(me, record, |visit| visit.has_played = true, |record| record.plays += 1)?;
        }
        Ok(PlazaReply::Done)
    }

    pub fn report(
        &mut self,
        me: &str,
        id: &str,
        reason: ReportReason,
        note: Option<String>,
    ) -> Result<PlazaReply, ErrorCode> {
        let note = match clean_chat(&note.unwrap_or_default()) {
            Err(ErrorCode::EmptyText) => None,
            note => Some(note?),
        };
        let record = self.listed(id)?;
        let revision = record.revision;
        if !self.maker(me)?.is_barred {
            self.once(
                me,
                record,
                |visit| visit.reported = Some(revision),
                |Record { reports, notes, .. }| {
                    match reports.iter_mut().find(|(known, _)| *known == reason) {
                        Some((_, count)) => *count += 1,
                        None => reports.push((reason, 1)),
                    }
                    notes.extend(note);
                    notes.drain(..notes.len().saturating_sub(REPORT_NOTES));
                },
            )?;
        }
        Ok(PlazaReply::Done)
    }

    fn listed(&self, id: &str) -> Result<Record, ErrorCode> {
        self.record(id)?.filter(Record::is_listed).ok_or(ErrorCode::NotFound)
    }

    /// Makes a `note` in the person's visit, and only if that is news does it `count`.
    fn once(
        &mut self,
        me: &str,
        record: Record,
        note: impl FnOnce(&mut Visit),
        count: impl FnOnce(&mut Record),
    ) -> Result<Record, ErrorCode> {
        let before = self.visit(&record.id, me)?;
        let mut visit = before.clone();
        note(&mut visit);
        if visit == before {
            return Ok(record);
        }
        self.put(visits_of(&record.id) + me, visit.write());
        Ok(self.amend(&record, count))
    }

    /// A map may have more visits than one event could delete.
    pub fn sweep_later(&mut self, id: &str) {
        self.put(format!("{GONE_PREFIX}{id}"), "");
        self.wake_at(self.now() + SWEEP_EVERY_MS);
    }

    pub fn sweep(&mut self, index: Index) {
        let mut left = SWEPT_AT_ONCE;
        for gone in index(GONE_PREFIX, GONE_PREFIX, SWEPT_AT_ONCE) {
            let prefix = visits_of(&gone[GONE_PREFIX.len()..]);
            for key in index(&prefix, &prefix, left).into_iter().chain([gone]).take(left) {
                self.delete(key);
                left -= 1;
            }
            if left == 0 {
                return self.wake_at(self.now() + SWEEP_EVERY_MS);
            }
        }
    }
}
