//! What the plaza stores, as one question sees it: with its own changes, none of which is written until it has succeeded.
//!
//! | Key | Holds |
//! | --- | --- |
//! | `ledger`, `footprint` | What concerns the whole plaza, and its share of the site's space |
//! | `map/ID` | A [`Record`] |
//! | `maker/MAKER` | A [`super::Maker`] |
//! | `shape/SHAPE` | The id of the map that was first with that shape |
//! | `denied/MAKER/SHAPE` | Nothing. They have withdrawn a hidden map of that shape |
//! | `visit/ID/MAKER` | A [`super::Visit`] |
//! | `list/…/ID` | Nothing. In the order of these keys a page is listed: see `lists` |
//! | `barred/MAKER`; `gone/ID` | Nothing. The barred, and the maps whose visits are yet to be deleted |

use super::Record;
use crate::footprint::{FOOTPRINT_KEY, Footprint};
use crate::identity::fingerprint;
use crate::storage::Turn;
use crate::stored::Format;
use crate::{Effect, Millis, Policy};
use bubble_protocol::{ErrorCode, Fingerprint, PersonId};
use std::collections::BTreeMap;

const LEDGER_KEY: &str = "ledger";
/// What SQLite adds to a row.
const ROW_BYTES: u64 = 16;
/// More than the largest map takes with all its keys.
const MAP_BYTES: u64 = 40_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Ledger {
    /// Nobody who lacks it can tell a maker's id from their person's.
    pub secret: Fingerprint,
    /// Of the shipped maps, as they were last stored.
    pub shipped: Option<Fingerprint>,
    pub needs_approval: bool,
    /// How many of people's maps there are, and how many maps are in each of these two lists.
    pub published: u32,
    pub reported: u32,
    pub waiting: u32,
}

pub struct Rows<'a> {
    turn: Turn<'a>,
    pub policy: Policy,
    pub ledger: Ledger,
    stored_ledger: Option<Ledger>,
    /// None deletes the row.
    changes: BTreeMap<String, Option<String>>,
}

impl<'a> Rows<'a> {
    pub fn open(turn: Turn<'a>, policy: Policy, random: &Fingerprint) -> Result<Self, ErrorCode> {
        let stored_ledger: Option<Ledger> = turn.read(LEDGER_KEY)?;
        let ledger = stored_ledger.clone().unwrap_or_else(|| Ledger {
            secret: random.clone(),
            shipped: None,
            needs_approval: false,
            published: 0,
            reported: 0,
            waiting: 0,
        });
        Ok(Self { turn, policy, ledger, stored_ledger, changes: BTreeMap::new() })
    }

    pub fn now(&self) -> Millis {
        self.turn.now
    }

    pub fn wake_at(&mut self, at: Millis) {
        self.turn.wake_at(at);
    }

    /// What stands for a person in every row and every answer.
    pub fn maker_id(&self, person: &PersonId) -> String {
        self.keyed_hash("maker", person.as_str()).as_str()[..16].into()
    }

    pub fn keyed_hash(&self, purpose: &str, text: &str) -> Fingerprint {
        fingerprint(purpose, &[self.ledger.secret.as_str(), text].concat())
    }

    pub fn text(&self, key: &str) -> Option<String> {
        self.changes.get(key).cloned().unwrap_or_else(|| (self.turn.storage)(key))
    }

    pub fn read<T: Format>(&self, key: &str) -> Result<Option<T>, ErrorCode> {
        Turn::new(&|key| self.text(key), self.now()).read(key)
    }

    pub fn put(&mut self, key: String, value: impl Into<String>) {
        self.changes.insert(key, Some(value.into()));
    }

    pub fn delete(&mut self, key: String) {
        self.changes.insert(key, None);
    }

    /// Takes up what the site has `granted`.
    pub fn take_up(&mut self, granted: u64) -> Result<(), ErrorCode> {
        if granted > 0 {
            let mut footprint = self.footprint()?;
            footprint.granted += granted;
            self.put(FOOTPRINT_KEY.into(), footprint.write());
        }
        Ok(())
    }

    /// The maps that are waiting, and the shipped ones, may overdraw it. Whoever comes next then makes up for them.
    pub fn lacking_space(&self) -> Result<Option<u64>, ErrorCode> {
        Ok(self.footprint()?.lacking(MAP_BYTES))
    }

    /// The writes of all that has changed, and of the space that this takes or frees.
    pub fn commit(mut self) -> Result<Vec<Effect>, ErrorCode> {
        if self.stored_ledger.as_ref() != Some(&self.ledger) {
            self.put(LEDGER_KEY.into(), self.ledger.write());
        }
        if self.changes.is_empty() {
            return Ok(self.turn.out);
        }
        let (mut footprint, has_grown) = (self.footprint()?, self.changes.remove(FOOTPRINT_KEY).is_some());
        let before = footprint;
        for (key, new) in self.changes {
            let old = (self.turn.storage)(&key);
            let bytes = |row: &Option<String>| {
                row.as_ref().map_or(0, |row| ROW_BYTES + (key.len() + row.len()) as u64)
            };
            footprint.used = (footprint.used + bytes(&new)).saturating_sub(bytes(&old));
            match new {
                _ if new == old => {}
                Some(value) => self.turn.out.push(Effect::Save { key, value, confirmed: true }),
                None => self.turn.forget(key),
            }
        }
        let spare = footprint.granted.saturating_sub(footprint.used + 2 * MAP_BYTES);
        if spare > MAP_BYTES {
            footprint.granted -= spare;
            self.turn.out.push(Effect::FreeSpace(spare));
        }
        if has_grown || footprint != before {
            self.turn.save(FOOTPRINT_KEY, &footprint);
        }
        Ok(self.turn.out)
    }

    fn footprint(&self) -> Result<Footprint, ErrorCode> {
        Ok(self.read(FOOTPRINT_KEY)?.unwrap_or(Footprint::EMPTY))
    }

    pub fn record(&self, id: &str) -> Result<Option<Record>, ErrorCode> {
        if is_an_id(id) { self.read(&record_key(id)) } else { Ok(None) }
    }

    /// Every change of a map comes through here, so that the lists and their counts follow it.
    pub fn replace(&mut self, old: Option<&Record>, new: Option<&Record>) {
        let [before, after] = [old, new].map(|record| record.map(Record::list_keys).unwrap_or_default());
        before.difference(&after).for_each(|key| self.delete(key.clone()));
        after.difference(&before).for_each(|key| self.put(key.clone(), ""));
        let recount = |count: &mut u32, is_counted: fn(&Record) -> bool| {
            *count = (*count + u32::from(new.is_some_and(is_counted)))
                .saturating_sub(old.is_some_and(is_counted).into());
        };
        recount(&mut self.ledger.published, |record| !record.is_ours());
        recount(&mut self.ledger.reported, |record| !record.reports.is_empty());
        recount(&mut self.ledger.waiting, Record::awaits_approval);
        match (old, new) {
            (_, Some(new)) => self.put(record_key(&new.id), new.write()),
            (Some(old), None) => self.delete(record_key(&old.id)),
            (None, None) => {}
        }
    }

    pub fn amend(&mut self, old: &Record, change: impl FnOnce(&mut Record)) -> Record {
        let mut new = old.clone();
        change(&mut new);
        self.replace(Some(old), Some(&new));
        new
    }
}

fn record_key(id: &str) -> String {
    format!("map/{id}")
}

/// Whether it could be a map's or a maker's, and so may go into a key.
pub fn is_an_id(id: &str) -> bool {
    (1..=64).contains(&id.len())
        && id.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
}
