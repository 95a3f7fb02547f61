//! A person's things: texts by key, each in a row of its own, under an index that says when each last changed.

use crate::{Effect, Storage};
use bubble_protocol::limits::{
    CALL_BYTES, CHANGES_AT_ONCE, PERSON_BYTES, THING_BYTES, THING_KEY_BYTES, THINGS,
};
use bubble_protocol::{ErrorCode, PlayerReply, Revision};
use std::collections::BTreeMap;

/// A row's key is this and the thing's.
const PREFIX: &str = "thing/";
/// What a thing takes beside its text and its key, in the index and in the database.
const OVERHEAD: usize = 100;

#[derive(Clone, Debug)]
pub struct Thing {
    pub key: String,
    pub revision: Revision,
    pub bytes: usize,
}

#[derive(Clone, Debug, Default)]
pub struct Things {
    pub revision: Revision,
    /// The latest last.
    pub index: Vec<Thing>,
}

impl Things {
    pub fn bytes(&self) -> usize {
        self.index.iter().map(|thing| thing.bytes + 2 * thing.key.len() + OVERHEAD).sum()
    }

    pub fn text(key: &str, storage: Storage) -> Option<String> {
        storage(&format!("{PREFIX}{key}"))
    }

    /// As much as fits one answer.
    pub fn news(&self, since: Revision, storage: Storage) -> (Revision, PlayerReply) {
        let (mut things, mut bytes, mut revision) = (BTreeMap::new(), 0, since);
        for thing in self.index.iter().filter(|thing| thing.revision > since) {
            bytes += thing.bytes;
            if bytes > CALL_BYTES {
                return (revision, PlayerReply::News { revision, things, keys: None });
            }
            things.extend(Self::text(&thing.key, storage).map(|text| (thing.key.clone(), text)));
            revision = thing.revision;
        }
        let (revision, keys) = (self.revision, self.index.iter().map(|thing| thing.key.clone()).collect());
        (revision, PlayerReply::News { revision, things, keys: Some(keys) })
    }

    /// Gives the writes. After an error, use neither them nor this.
    pub fn change(&mut self, changes: BTreeMap<String, Option<String>>) -> Result<Vec<Effect>, ErrorCode> {
        let fits = |(key, text): (&String, &Option<String>)| {
            key.len() <= THING_KEY_BYTES && text.as_ref().is_none_or(|text| text.len() <= THING_BYTES)
        };
        if changes.len() > CHANGES_AT_ONCE || !changes.iter().all(fits) {
            return Err(ErrorCode::TooLarge);
        }
        let mut writes = Vec::new();
        for (key, text) in changes {
            let was_there = self.index.extract_if(.., |thing| thing.key == key).count() > 0;
            let row = format!("{PREFIX}{key}");
            self.revision = self.revision.checked_add(1).ok_or(ErrorCode::TooMuchKept)?;
            match text {
                Some(value) => {
                    self.index.push(Thing { key, revision: self.revision, bytes: value.len() });
                    writes.push(Effect::Save { key: row, value, confirmed: true });
                }
                None => writes.extend(was_there.then_some(Effect::Forget { key: row })),
            }
        }
        if self.index.len() > THINGS || self.bytes() > PERSON_BYTES {
            Err(ErrorCode::TooMuchKept)
        } else {
            Ok(writes)
        }
    }
}
