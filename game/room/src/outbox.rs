//! Finished matches on their way out of a room, which never waits for their receiver.
//!
//! Each becomes a row in the same write that ends its match, is sent after that write and again at every alarm,
//! and is forgotten once it is acknowledged. So it arrives at least once, and the receiver counts it by its id.

use crate::effect::Effects;
use crate::stored::{Format, LAST_MATCH_KEY, Rows};
use crate::{Effect, LoggedMatch};

/// A row's key is this and the match's id.
const PREFIX: &str = "outbox/";
/// After a long outage, each alarm sends this many.
const AT_ONCE: usize = 8;

#[derive(Debug, Default)]
pub struct Outbox {
    /// On disk, these are still running.
    unsaved: Vec<LoggedMatch>,
    /// Their files, by id.
    unacknowledged: Rows,
}

impl Outbox {
    pub fn restore(rows: &Rows) -> Self {
        let own =
            rows.iter().filter_map(|(key, file)| Some((key.strip_prefix(PREFIX)?.into(), file.clone())));
        Self { unsaved: Vec::new(), unacknowledged: own.collect() }
    }

    pub fn is_empty(&self) -> bool {
        self.unsaved.is_empty() && self.unacknowledged.is_empty()
    }

    pub fn add(&mut self, finished: LoggedMatch) {
        self.unsaved.push(finished);
    }

    /// Call this with each save of the room.
    pub fn save(&mut self, out: &mut Effects) {
        for finished in self.unsaved.drain(..) {
            let (file, id) = (finished.write(), finished.id);
            for key in [format!("{PREFIX}{id}"), LAST_MATCH_KEY.into()] {
                out.push(Effect::Save { key, value: file.clone(), confirmed: true });
            }
            out.push(Effect::Deliver { id: id.clone(), file: file.clone() });
            self.unacknowledged.insert(id, file);
        }
    }

    pub fn send_again(&self, out: &mut Effects) {
        for (id, file) in self.unacknowledged.iter().take(AT_ONCE) {
            out.push(Effect::Deliver { id: id.clone(), file: file.clone() });
        }
    }

    pub fn acknowledge(&mut self, id: &str, out: &mut Effects) {
        if self.unacknowledged.remove(id).is_some() {
            out.push(Effect::Forget { key: format!("{PREFIX}{id}") });
        }
    }
}
