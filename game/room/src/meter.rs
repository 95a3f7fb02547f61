//! The estimate of what the site spends of its host's quotas.
//!
//! An isolate can vanish at any moment, and with it whatever it has counted. So it tells the site of its spending
//! in advance, a little at a time. What it leaves unspent makes the estimate run high, and nothing makes it run low.

use crate::Millis;
use crate::site::DAY_MS;
use bubble_protocol::Usage;

/// An object that cannot hibernate is billed for this much memory.
const GB: f64 = 0.128;
/// The least that is told in advance. Each telling is itself a request and a row.
const ADVANCE: Usage = Usage::FREE_EACH_DAY.times(0.0001);
/// A busy isolate tells this share of its day's spending in advance, and so tells less often.
const ADVANCE_SHARE: f64 = 0.02;

/// What things cost.
pub mod price {
    use super::{GB, Millis, Usage};
    use bubble_protocol::limits::{BATCH_MS, EMOTE_RATE};

    pub const REQUEST: Usage = Usage { requests: 1.0, ..awake(50) };
    /// Cloudflare bills twenty incoming messages as one request.
    pub const MESSAGE: Usage = REQUEST.times(1.0 / 20.0);
    pub const ROW: Usage = Usage { rows: 1.0, ..awake(0) };
    /// A whole one, of eight.
    pub const MATCH: Usage = Usage { requests: 470.0, rows: 280.0, gb_seconds: 27.0 };
    /// A running match tells what it has spent only beside its reports, so this much of it may be untold.
    pub const BETWEEN_REPORTS: Usage = MATCH.times(0.4);

    /// The most that it costs to relay a room to so many watchers for so long, if all of them cheer all that they may.
    pub fn relayed(watchers: usize, span: Millis) -> Usage {
        let (watchers, minutes) = (watchers as f64, span as f64 / 60_000.0);
        // A socket takes a request of the Worker's, one to open it and one to close it.
        let mut usage = REQUEST.times(span as f64 / BATCH_MS as f64 + 3.0 * watchers + 3.0 * minutes);
        let cheers = f64::from(EMOTE_RATE.burst) + f64::from(EMOTE_RATE.per_minute) * minutes;
        usage.add(MESSAGE.times(watchers * (1.0 + cheers)));
        usage.add(ROW.times(6.0 + minutes));
        usage
    }

    pub const fn awake(span: Millis) -> Usage {
        Usage { requests: 0.0, rows: 0.0, gb_seconds: GB * span as f64 / 1000.0 }
    }
}

/// One isolate's spending, for one day.
#[derive(Debug, Default)]
pub struct Meter {
    day: Millis,
    spent: Usage,
    told: Usage,
    /// What was told, and did not arrive.
    lost: Usage,
}

impl Meter {
    pub fn count(&mut self, usage: Usage, now: Millis) {
        if self.day != now / DAY_MS {
            *self = Self { day: now / DAY_MS, ..Self::default() };
        }
        self.spent.add(usage);
    }

    /// What to tell the site, once the last advance is used up.
    pub fn take_due(&mut self) -> Option<Usage> {
        if !self.spent.reaches(self.told) {
            return None;
        }
        let mut due = std::mem::take(&mut self.lost);
        due.add(self.told.times(-1.0));
        self.told = self.spent.times(1.0 + ADVANCE_SHARE);
        self.told.add(ADVANCE);
        due.add(self.told);
        Some(due)
    }

    /// It goes with the next that is due, so that a site in trouble is asked no more often for it.
    pub fn give_back(&mut self, due: Usage) {
        self.lost.add(due);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_told_is_never_less_than_what_is_spent_and_is_told_seldom() {
        let (mut meter, mut told, mut tellings) = (Meter::default(), Usage::default(), 0);
        for spent in 1..=10_000 {
            meter.count(price::REQUEST, 0);
            if let Some(due) = meter.take_due() {
                told.add(due);
                tellings += 1;
            }
            assert!((spent as f64..spent as f64 * 1.021 + 10.1).contains(&told.requests), "{spent}");
        }
        assert!(tellings < 160, "{tellings}");
    }

    #[test]
    fn a_telling_that_is_lost_goes_with_the_next_and_no_advance_outlasts_its_day() {
        let mut meter = Meter::default();
        let mut due_after = |rows, now, is_lost| {
            meter.count(price::ROW.times(rows), now);
            meter.take_due().inspect(|&due| meter.give_back(due.times(is_lost))).map(|due| due.rows.round())
        };
        let dues = [
            due_after(1.0, 0, 1.0),
            due_after(1.0, 0, 0.0),
            due_after(10.0, 0, 0.0),
            due_after(1.0, DAY_MS, 0.0),
        ];
        assert_eq!(dues, [Some(11.0), None, Some(22.0), Some(11.0)]);
    }
}
