//! When ticks fall. Deadlines are absolute, so no repeated or late wake-up can change the speed.
//! All rooms keep to the same beats, so those that share a thread are woken together, and find its caches warm.

use crate::Millis;
use bubble_rules::{TICKS_PER_SECOND, Tick};

/// After a longer stall the lost time is let go, rather than played too fast to follow.
const CATCH_UP: Tick = 5;
/// With fewer, so many rooms share a beat that the last of them waits.
const BEATS_PER_TICK: i64 = 4;
const BEATS_PER_SECOND: i64 = BEATS_PER_TICK * TICKS_PER_SECOND as i64;

#[derive(Clone, Copy, Debug)]
pub struct Pace {
    /// The beat, counted from the start of time, on which tick 0 would have been due.
    zero: i64,
}

impl Pace {
    /// A pace at which `tick` is due on the last beat that is not after `at`.
    pub fn with(tick: Tick, at: Millis) -> Self {
        Self { zero: ((at + 1) * BEATS_PER_SECOND - 1) / 1000 - BEATS_PER_TICK * i64::from(tick) }
    }

    pub fn due(self, tick: Tick) -> Millis {
        (self.zero + BEATS_PER_TICK * i64::from(tick)) * 1000 / BEATS_PER_SECOND
    }

    /// The time in ticks, to two decimals.
    pub fn clock(self, now: Millis) -> f64 {
        ((now * BEATS_PER_SECOND - self.zero * 1000) as f64 / (10 * BEATS_PER_TICK) as f64).round() / 100.0
    }

    /// Bounds how many ticks after `played` are overdue.
    pub fn forgive(&mut self, played: Tick, now: Millis) {
        if self.due(played + CATCH_UP) < now {
            *self = Self::with(played + CATCH_UP, now);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn matches_that_start_at_different_moments_tick_at_the_same_ones() {
        let starts = [1000, 1007, 1008, 1015, 1016, 1024];
        assert_eq!(starts.map(|at| Pace::with(7, at).due(7)), [1000, 1000, 1008, 1008, 1016, 1016]);
        assert_eq!(starts.map(|at| Pace::with(7, at).due(9)), [1066, 1066, 1075, 1075, 1083, 1083]);
        assert_eq!(Pace::with(7, 1005).clock(1050), 8.5);
    }
}
