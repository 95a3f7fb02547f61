//! What the room can tell of a person's connection, from how long the ticks take to be acknowledged, and what it
//! allows for that. A stamp is the client's word, so it is believed only where it fits the round trip, and within a budget.

use crate::Millis;
use crate::rate::Bucket;
use bubble_protocol::limits::{REPRIEVE_RATE, REWIND, REWIND_RATE};
use bubble_protocol::{Input, Quality, SeatConnection, TICK_MS};
use bubble_rules::{Seat, Tick};
use std::collections::VecDeque;

/// The round trips that are kept: about ten seconds of play.
const SAMPLES: usize = 48;
/// One that took this much longer than the quickest met a stall. An `ack` may be two ticks old without one.
const STALL_MS: u16 = 150;
/// The round trip, and the percent of them that met a stall, from which a connection is fair and from which it is poor.
const FAIR: (u16, usize) = (150, 5);
const POOR: (u16, usize) = (300, 25);
/// A ping is told to the nearest multiple of this, so that it seldom changes.
const PING_STEP_MS: u16 = 20;

#[derive(Debug, Default)]
pub struct Latency {
    round_trips: VecDeque<u16>,
    acknowledged: Tick,
    /// The client has said that all its keys up to this tick have been sent.
    reached: Tick,
    rewinds: Bucket,
    reprieves: Bucket,
}

impl Latency {
    /// `tick` has been acknowledged this long after it was due.
    pub fn note(&mut self, tick: Tick, round_trip: Millis) {
        self.acknowledged = self.acknowledged.max(tick);
        self.round_trips.drain(..(self.round_trips.len() + 1).saturating_sub(SAMPLES));
        self.round_trips.push_back(round_trip.clamp(0, 9999) as u16);
    }

    /// The quickest of late, in milliseconds.
    pub fn round_trip(&self) -> Option<u16> {
        self.round_trips.iter().copied().min()
    }

    /// The whole ticks that are shorter than a round trip: no answer to a tick can come within so many more.
    fn blind_ticks(&self) -> Tick {
        ((f64::from(self.round_trip().unwrap_or(0)) - 1.0) / TICK_MS) as Tick
    }

    pub fn reach(&mut self, tick: Tick) {
        self.reached = self.reached.max(tick);
    }

    /// The tick at which an input that came too late for its own may act, when `next` is the next to be played.
    /// One that `follows` another in the queue goes back no further than that, and so costs nothing.
    pub fn tick_for(&mut self, input: Input, follows: bool, next: Tick, now: Millis) -> Tick {
        let tick = input.tick.max(self.reached + 1).min(next);
        let was_sent_in_time = input.ack.is_some() && input.tick > self.acknowledged + self.blind_ticks();
        let may_go_back = was_sent_in_time
            && next - tick <= REWIND
            && (follows || self.rewinds.admit_many((next - tick) as usize, now, REWIND_RATE));
        if may_go_back { tick } else { next }
    }

    /// Whether keys that undo a hit at `tick` may still be on their way, once `played` has been. The wait ends before
    /// anyone could have seen the water and answered it.
    pub fn may_undo(&self, tick: Tick, played: Tick, now: Millis) -> bool {
        self.reached < tick
            && played < tick + self.blind_ticks().min(REWIND)
            && self.reprieves.admits_at(REPRIEVE_RATE) <= now
    }

    pub fn count_a_reprieve(&mut self, now: Millis) {
        self.reprieves.admit(now, REPRIEVE_RATE);
    }

    pub fn of(&self, seat: Seat) -> Option<SeatConnection> {
        let round_trip = self.round_trip()?;
        let stalled =
            self.round_trips.iter().filter(|&&it| it >= round_trip + STALL_MS).count() * 100 / SAMPLES;
        let is = |(slow, stalling)| round_trip >= slow || stalled >= stalling;
        let quality = match (is(FAIR), is(POOR)) {
            (_, true) => Quality::Poor,
            (true, _) => Quality::Fair,
            _ => Quality::Good,
        };
        Some(SeatConnection {
            seat,
            ping: (round_trip + PING_STEP_MS / 2) / PING_STEP_MS * PING_STEP_MS,
            quality,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Of a connection on which the first so many round trips met a stall.
    fn graded(round_trip: Millis, stalls: usize) -> Option<(u16, Quality)> {
        let mut latency = Latency::default();
        (0..SAMPLES).for_each(|nth| latency.note(0, round_trip + if nth < stalls { 250 } else { 0 }));
        latency.of(Seat::ALL[0]).map(|it| (it.ping, it.quality))
    }

    #[test]
    fn a_connection_is_graded_by_its_round_trip_or_its_stalls_whichever_is_worse() {
        assert_eq!(Latency::default().of(Seat::ALL[0]), None);
        assert_eq!(graded(23, 2), Some((20, Quality::Good)));
        assert_eq!(graded(23, 3), Some((20, Quality::Fair)));
        assert_eq!(graded(23, 12), Some((20, Quality::Poor)));
        assert_eq!(graded(155, 0), Some((160, Quality::Fair)));
        assert_eq!(graded(400, 0), Some((400, Quality::Poor)));
    }
}
