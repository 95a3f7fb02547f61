//! A maker's maps: listing them, withdrawing one, and what becomes of them when their person moves or goes.

use super::Record;
use super::rows::{Rows, is_an_id};
use crate::stored::Format;
use bubble_protocol::limits::PLAZA_MAPS;
use bubble_protocol::{ErrorCode, PlazaReply};

pub const BARRED_PREFIX: &str = "barred/";

/// There is a row only while they have a map, or are barred.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Maker {
    pub name: String,
    pub maps: Vec<String>,
    pub is_barred: bool,
}

fn key(id: &str) -> String {
    format!("maker/{id}")
}

impl Rows<'_> {
    pub fn maker(&self, id: &str) -> Result<Maker, ErrorCode> {
        Ok(if is_an_id(id) { self.read(&key(id))? } else { None }.unwrap_or_default())
    }

    pub fn save_maker(&mut self, id: &str, maker: &Maker) {
        let barred = format!("{BARRED_PREFIX}{id}");
        if maker.is_barred {
            self.put(barred, "")
        } else {
            self.delete(barred)
        }
        if maker.is_barred || !maker.maps.is_empty() {
            self.put(key(id), maker.write())
        } else {
            self.delete(key(id))
        }
    }

    pub fn maps_of(&self, maker: &Maker) -> Result<Vec<Record>, ErrorCode> {
        maker.maps.iter().filter_map(|id| self.record(id).transpose()).collect()
    }

    pub fn amend_maps_of(&mut self, maker: &Maker, change: impl Fn(&mut Record)) -> Result<(), ErrorCode> {
        self.maps_of(maker)?.iter().for_each(|record| _ = self.amend(record, &change));
        Ok(())
    }

    pub fn mine(&mut self, me: &str, name: Option<String>) -> Result<PlazaReply, ErrorCode> {
        name.into_iter().try_for_each(|name| self.rename(me, name))?;
        let maker = self.maker(me)?;
        let mut records = self.maps_of(&maker)?;
        records.sort_by_key(|record| -record.published_at);
        Ok(PlazaReply::Mine {
            maps: records.into_iter().map(|record| self.view(Some(me), record)).collect::<Result<_, _>>()?,
            limit: PLAZA_MAPS,
            is_barred: maker.is_barred,
            needs_approval: self.ledger.needs_approval,
        })
    }

    /// Where maps need approval, each keeps the name that it was approved with.
    pub fn rename(&mut self, me: &str, name: String) -> Result<(), ErrorCode> {
        let maker = Maker { name, ..self.maker(me)? };
        if !maker.is_barred && !self.ledger.needs_approval {
            self.save_maker(me, &maker);
            self.amend_maps_of(&maker, |record| record.maker_name.clone_from(&maker.name))?;
        }
        Ok(())
    }

    /// One that is gone already is no error, since the answer to an earlier try may have been lost.
    pub fn withdraw(&mut self, me: &str, id: &str) -> Result<(), ErrorCode> {
        match self.record(id)? {
            Some(record) if record.maker == me => {
                self.remove(&record)?;
                // Or withdrawing a hidden map would be the way to publish it again.
                if record.is_hidden {
                    self.deny_shapes(me, &record.shapes);
                }
                Ok(())
            }
            Some(_) => Err(ErrorCode::NotFound),
            None => Ok(()),
        }
    }

    pub fn remove(&mut self, record: &Record) -> Result<(), ErrorCode> {
        self.release_shapes(&record.id, &record.shapes);
        self.replace(Some(record), None);
        self.sweep_later(&record.id);
        let mut maker = self.maker(&record.maker)?;
        maker.maps.retain(|id| *id != record.id);
        self.save_maker(&record.maker, &maker);
        Ok(())
    }

    /// Their maps and their name go. What they have played and liked stays counted.
    pub fn forget(&mut self, id: &str) -> Result<(), ErrorCode> {
        self.maps_of(&self.maker(id)?)?.iter().try_for_each(|record| self.remove(record))?;
        self.save_maker(id, &Maker::default());
        Ok(())
    }

    /// A bar on either of them then holds for all the maps.
    pub fn hand_over(&mut self, from: &str, to: &str) -> Result<(), ErrorCode> {
        let (former, mut heir) = (self.maker(from)?, self.maker(to)?);
        if from == to || former == Maker::default() {
            return Ok(());
        }
        if heir.name.is_empty() {
            heir.name = former.name;
        }
        heir.maps.extend(former.maps);
        heir.is_barred |= former.is_barred;
        if heir.maps.len() > 2 * PLAZA_MAPS {
            return Err(ErrorCode::TooMuchKept);
        }
        self.save_maker(from, &Maker::default());
        self.save_maker(to, &heir);
        self.amend_maps_of(&heir, |record| (record.maker, record.is_barred) = (to.into(), heir.is_barred))
    }
}
