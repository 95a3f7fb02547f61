//! When ticks fall. Deadlines are absolute, so no repeated or late wake-up can change the speed.

use crate::Millis;
use bubble_protocol::TICK_MS;
use bubble_rules::{TICKS_PER_SECOND, Tick};

/// After a longer stall the lost time is let go, rather than played too fast to follow.
const CATCH_UP: Tick = 5;

#[derive(Clone, Copy, Debug)]
pub struct Pace {
    /// When tick 0 would have been due.
    zero: Millis,
}

impl Pace {
    /// A pace at which `tick` is due `at`.
    pub fn with(tick: Tick, at: Millis) -> Self {
        Self { zero: at - Self { zero: 0 }.due(tick) }
    }

    pub fn due(self, tick: Tick) -> Millis {
        self.zero + Millis::from(tick) * 1000 / Millis::from(TICKS_PER_SECOND)
    }

    /// The time in ticks, to two decimals.
    pub fn clock(self, now: Millis) -> f64 {
        ((now - self.zero) as f64 / TICK_MS * 100.0).round() / 100.0
    }

    /// Bounds how many ticks after `played` are overdue.
    pub fn forgive(&mut self, played: Tick, now: Millis) {
        if self.due(played + CATCH_UP) < now {
            *self = Self::with(played + CATCH_UP, now);
        }
    }
}
