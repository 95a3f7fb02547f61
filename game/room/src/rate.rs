//! Rate limits.

use crate::Millis;
use bubble_protocol::limits::Rate;

/// A leaky bucket, kept as the time at which it will have run dry.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bucket {
    pub dry_at_micros: i64,
}

impl Bucket {
    /// Counts one more, unless that is past the limit.
    pub fn admit(&mut self, now: Millis, rate: Rate) -> bool {
        self.admit_many(1, now, rate)
    }

    /// Counts all of these, or none.
    pub fn admit_many(&mut self, count: usize, now: Millis, rate: Rate) -> bool {
        let level = (self.dry_at_micros - now * 1000).max(0) + micros_each(rate) * count as i64;
        let fits = level <= micros_each(rate) * i64::from(rate.burst);
        if fits {
            self.dry_at_micros = now * 1000 + level;
        }
        fits
    }

    /// The first millisecond at which one more fits.
    pub fn admits_at(self, rate: Rate) -> Millis {
        (self.dry_at_micros - micros_each(rate) * i64::from(rate.burst - 1)) / 1000 + 1
    }
}

fn micros_each(rate: Rate) -> i64 {
    60_000_000 / i64::from(rate.per_minute)
}
