//! What the operator orders, and the lists that they are shown.

use super::Record;
use super::content::id_in;
use super::lists::List;
use super::makers::{BARRED_PREFIX, Maker};
use super::record::OURS;
use super::rows::Rows;
use crate::Index;
use bubble_protocol::limits::BARRED_MAKERS;
use bubble_protocol::{
    ErrorCode, ModerationList, ModerationOrder, ModerationRow, ModerationView, PlazaMaker,
};

impl Rows<'_> {
    pub fn obey(&mut self, order: ModerationOrder) -> Result<(), ErrorCode> {
        let now = self.now();
        match order {
            ModerationOrder::Hide { id, on } => {
                self.amend(&self.somebodys(&id)?, |record| {
                    record.is_hidden = on;
                    if on {
                        record.settle_reports();
                    }
                });
            }
            ModerationOrder::Feature { id, on } => {
                self.amend(&self.named(&id)?, |record| record.featured_at = on.then_some(now));
            }
            ModerationOrder::Approve { id, revision } => {
                let seen = Some(self.named(&id)?).filter(|record| record.revision == revision);
                self.amend(&seen.ok_or(ErrorCode::OutOfTurn)?, |record| record.is_waiting = false);
            }
            ModerationOrder::Dismiss { id } => _ = self.amend(&self.named(&id)?, Record::settle_reports),
            ModerationOrder::Erase { id } => self.remove(&self.somebodys(&id)?)?,
            ModerationOrder::Bar { maker, on } => self.bar(&maker, on)?,
            ModerationOrder::RequireApproval { on } => self.ledger.needs_approval = on,
        }
        Ok(())
    }

    pub fn review(
        &self,
        index: Index,
        list: ModerationList,
        after: Option<String>,
    ) -> Result<ModerationView, ErrorCode> {
        let (records, next) = List::for_the_operator(list).page(self, index, after)?;
        let row = |record: Record| ModerationRow {
            is_maker_barred: record.is_barred,
            reports: record.reports.clone(),
            notes: record.notes.clone(),
            map: record.plain_view(),
        };
        let barred = index(BARRED_PREFIX, BARRED_PREFIX, BARRED_MAKERS).into_iter().map(|key| {
            let id = &key[BARRED_PREFIX.len()..];
            Ok(PlazaMaker { id: id.into(), name: self.maker(id)?.name })
        });
        Ok(ModerationView {
            needs_approval: self.ledger.needs_approval,
            published: self.ledger.published,
            reported: self.ledger.reported,
            waiting: self.ledger.waiting,
            rows: records.into_iter().map(row).collect(),
            next,
            barred: barred.collect::<Result<_, ErrorCode>>()?,
        })
    }

    fn bar(&mut self, id: &str, is_barred: bool) -> Result<(), ErrorCode> {
        let maker = match self.maker(id)? {
            _ if id == OURS => return Err(ErrorCode::Malformed),
            maker if maker == Maker::default() => return Err(ErrorCode::NotFound),
            maker => Maker { is_barred, ..maker },
        };
        self.save_maker(id, &maker);
        self.amend_maps_of(&maker, |record| {
            record.is_barred = is_barred;
            if is_barred {
                record.settle_reports();
            }
        })
    }

    fn named(&self, typed: &str) -> Result<Record, ErrorCode> {
        self.record(&id_in(typed))?.ok_or(ErrorCode::NotFound)
    }

    fn somebodys(&self, typed: &str) -> Result<Record, ErrorCode> {
        Some(self.named(typed)?).filter(|record| !record.is_ours()).ok_or(ErrorCode::Malformed)
    }
}
