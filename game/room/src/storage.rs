//! An object that has no memory, and reads what it needs for each question.

use crate::stored::Format;
use crate::{Effect, Millis};
use bubble_protocol::ErrorCode;

/// Reads a row of the object's storage.
pub type Storage<'a> = &'a dyn Fn(&str) -> Option<String>;

/// Lists the keys with a prefix that come after a key, in order, and no more than so many.
pub type Index<'a> = &'a dyn Fn(&str, &str, usize) -> Vec<String>;

/// One question, or one alarm.
pub(crate) struct Turn<'a> {
    pub storage: Storage<'a>,
    pub now: Millis,
    pub out: Vec<Effect>,
}

impl<'a> Turn<'a> {
    pub fn new(storage: Storage<'a>, now: Millis) -> Self {
        Self { storage, now, out: Vec::new() }
    }

    /// What a later release wrote is left as it is, for that release.
    pub fn read<T: Format>(&self, key: &str) -> Result<Option<T>, ErrorCode> {
        (self.storage)(key).map(|row| T::read(&row)).transpose().map_err(|_| ErrorCode::Unavailable)
    }

    pub fn save(&mut self, key: &str, row: &impl Format) {
        self.out.push(Effect::Save { key: key.into(), value: row.write(), confirmed: true });
    }

    pub fn forget(&mut self, key: String) {
        self.out.push(Effect::Forget { key });
    }

    pub fn wake_at(&mut self, at: Millis) {
        self.out.push(Effect::WakeAt { at, confirmed: true });
    }
}
