//! The maps that ship with the game. They are records like any other, which follow each deploy and keep their counts.

use super::makers::Maker;
use super::record::OURS;
use super::rows::Rows;
use super::{Content, Record};
use crate::identity::fingerprint;
use bubble_protocol::{ErrorCode, encode};

impl Rows<'_> {
    /// `shipped` has the id and text of each, in the order in which they are listed.
    pub fn stock(&mut self, shipped: &[(&str, &str)]) -> Result<(), ErrorCode> {
        let digest = Some(fingerprint("shipped", &encode(&shipped)));
        if std::mem::replace(&mut self.ledger.shipped, digest) == self.ledger.shipped {
            return Ok(());
        }
        let maps: Vec<String> = shipped.iter().map(|&(id, _)| id.into()).collect();
        for dropped in self.maps_of(&self.maker(OURS)?)?.iter().filter(|record| !maps.contains(&record.id)) {
            self.remove(dropped)?;
        }
        for (place, &(id, text)) in (0..).zip(shipped) {
            let Some((content, classic)) = Content::read(text) else { continue };
            let old = self.record(id)?;
            let mut record = match old.clone() {
                Some(old) => Record {
                    revision: old.revision + u32::from(old.content != content),
                    content,
                    published_at: -place,
                    ..old
                },
                // So that the featured are not empty before the operator has chosen any.
                None => Record {
                    featured_at: (id == content.kind.standard()).then_some(-place),
                    ..Record::new(id.into(), content, OURS.into(), -place)
                },
            };
            self.claim_shapes(&mut record, &classic);
            self.replace(old.as_ref(), Some(&record));
        }
        self.save_maker(OURS, &Maker { maps, ..Maker::default() });
        Ok(())
    }
}
