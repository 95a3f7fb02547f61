//! The operator's state: today's use of the quotas, the notice, and whether new rooms may open.

use crate::Millis;
use bubble_protocol::{Crowd, Sample, Usage};

/// Its row in the lobby's storage. No room has such a code.
pub const OPERATOR_KEY: &str = "desk";
pub const DAY_MS: Millis = 24 * 60 * 60_000;
const QUARTER_MS: Millis = 15 * 60_000;
/// New rooms stop at this share of the budget. The rest is for the rooms that are open, and for the estimate's error.
const NEAR: f64 = 0.9;
/// What a running match is taken to need still: a whole one, of eight.
const A_MATCH: Usage = Usage { requests: 450.0, rows: 250.0, gb_seconds: 24.0 };

#[derive(Debug, Default)]
pub struct OperatorState {
    pub notice: Option<String>,
    pub maintenance: bool,
    /// That of the samples, counted from 1970.
    pub day: Millis,
    pub samples: Vec<Sample>,
}

impl OperatorState {
    pub fn samples(&self, now: Millis) -> &[Sample] {
        if self.day == now / DAY_MS { &self.samples } else { &[] }
    }

    pub fn used(&self, now: Millis) -> Usage {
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

    pub fn is_near(&self, budget: Usage, crowd: Crowd, now: Millis) -> bool {
        let mut promised = self.used(now);
        promised.add(A_MATCH.times(crowd.matches as f64));
        promised.reaches(budget.times(NEAR))
    }
}
