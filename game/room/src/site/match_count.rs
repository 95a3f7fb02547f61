//! The day's finished matches, each counted once however often its room delivers it.

use super::operator_state::DAY_MS;
use crate::Millis;

/// Its row in the site's storage. No lobby has such a name.
pub const MATCH_COUNT_KEY: &str = "finished-matches";
/// A repeat comes within a minute of the site answering again, and is known among this many others.
const REMEMBERED: usize = 1000;

#[derive(Debug, Default)]
pub struct MatchCount {
    /// Counted from 1970.
    pub day: Millis,
    pub count: u32,
    /// Their ids, oldest first.
    pub recent: Vec<String>,
}

impl MatchCount {
    pub fn today(&self, now: Millis) -> u32 {
        if self.day == now / DAY_MS { self.count } else { 0 }
    }

    /// Says whether it was new.
    pub fn add(&mut self, id: &str, now: Millis) -> bool {
        let is_new = self.recent.iter().all(|known| known != id);
        if is_new {
            (self.count, self.day) = (self.today(now) + 1, now / DAY_MS);
            self.recent.drain(..self.recent.len().saturating_sub(REMEMBERED - 1));
            self.recent.push(id.into());
        }
        is_new
    }
}
