//! The operator's state: today's use of the quotas, the notice, and whether new rooms and matches may begin.

use super::Reservation;
use crate::Millis;
use bubble_protocol::{Crowd, Sample, Usage};
use serde::{Deserialize, Serialize};

/// Its row in the site's storage. No lobby has such a name.
pub const OPERATOR_KEY: &str = "desk";
pub const DAY_MS: Millis = 24 * 60 * 60_000;
const QUARTER_MS: Millis = 15 * 60_000;
/// New rooms stop at this share of the budget, so that the open ones can play a little longer.
pub const ROOMS_STOP: f64 = 0.9;
/// New matches stop at this one. The rest is for those that start before their rooms have heard.
pub const MATCHES_STOP: f64 = 0.95;

/// What a room needs to know of the site.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SiteState {
    pub notice: Option<String>,
    /// When that was last set. It tells a repeated notice from the same one, and an old answer from a new.
    pub notice_at: Millis,
    /// No match starts before this.
    pub over_budget_until: Option<Millis>,
}

#[derive(Debug, Default)]
pub struct OperatorState {
    pub notice: Option<String>,
    pub notice_at: Millis,
    pub maintenance: bool,
    /// That of the samples, counted from 1970.
    pub day: Millis,
    pub samples: Vec<Sample>,
    pub reservations: Vec<Reservation>,
}

impl OperatorState {
    pub fn samples(&self, now: Millis) -> &[Sample] {
        if self.day == now / DAY_MS { &self.samples } else { &[] }
    }

    fn used(&self, now: Millis) -> Usage {
        self.samples(now).last().map(|sample| sample.used).unwrap_or_default()
    }

    pub fn note(&mut self, spent: Usage, crowd: Crowd, now: Millis) {
        let (mut used, quarter) = (self.used(now), (now % DAY_MS / QUARTER_MS) as u8);
        used.add(spent);
        if std::mem::replace(&mut self.day, now / DAY_MS) != self.day {
            self.samples.clear();
        }
        let before = self.samples.pop_if(|last| last.quarter == quarter).unwrap_or_default().crowd;
        let crowd = Crowd {
            rooms: before.rooms.max(crowd.rooms),
            players: before.players.max(crowd.players),
            matches: before.matches.max(crowd.matches),
        };
        self.samples.push(Sample { quarter, crowd, used });
    }

    /// With `each` added for every running match.
    pub fn used_with(&self, each: Usage, crowd: Crowd, now: Millis) -> Usage {
        let mut used = self.used(now);
        used.add(each.times(crowd.matches as f64));
        used
    }
}
