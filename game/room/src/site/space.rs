//! The storage that all persons take together. Each asks here before it grows, so that no number of them can fill it.

use super::DAY_MS;
use crate::Millis;
use crate::identity::fingerprint;
use bubble_protocol::limits::SPACE_A_DAY;

/// Its row in the site's storage. No lobby has such a name.
pub const SPACE_KEY: &str = "space";

#[derive(Debug, Default)]
pub struct Space {
    pub taken: u64,
    /// Counted from 1970.
    pub day: Millis,
    /// What each group of addresses has taken that day. The groups are drawn anew each day, and no address is kept.
    pub today: Vec<(u16, u64)>,
}

impl Space {
    const GROUPS: u16 = 1024;

    /// Says whether they fit into `all`, into a day's tenth of that, and into the address's day.
    pub fn take(&mut self, bytes: u64, address: Option<&str>, all: u64, now: Millis) -> bool {
        if std::mem::replace(&mut self.day, now / DAY_MS) != self.day {
            self.today.clear();
        }
        let group = address.map_or(Self::GROUPS, |address| self.group_of(address));
        let own = self.today.iter().find(|it| it.0 == group).map_or(0, |it| it.1) + bytes;
        let today = self.today.iter().map(|it| it.1).sum::<u64>() + bytes;
        let fits = self.taken + bytes <= all && today <= SPACE_A_DAY.max(all / 10) && own <= SPACE_A_DAY;
        if fits {
            self.taken += bytes;
            self.today.retain(|it| it.0 != group);
            self.today.push((group, own));
        }
        fits
    }

    pub fn free(&mut self, bytes: u64) {
        self.taken = self.taken.saturating_sub(bytes);
    }

    fn group_of(&self, address: &str) -> u16 {
        let hash = fingerprint(&self.day.to_string(), address);
        u16::from_str_radix(&hash.as_str()[..4], 16).unwrap_or_default() % Self::GROUPS
    }
}
