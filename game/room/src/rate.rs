//! Rate limits.

use crate::Millis;
use bubble_protocol::limits::Rate;

/// A leaky bucket, kept as the time at which it will have run dry.
#[derive(Clone, Copy, Debug, Default)]
pub struct Bucket {
    dry_at_micros: i64,
}

impl Bucket {
    /// Counts one more, unless that is past the limit.
    pub fn admit(&mut self, now: Millis, rate: Rate) -> bool {
        let cost = 1_000_000 / i64::from(rate.per_second);
        let level = (self.dry_at_micros - now * 1000).max(0) + cost;
        let fits = level <= cost * i64::from(rate.burst);
        if fits {
            self.dry_at_micros = now * 1000 + level;
        }
        fits
    }
}
