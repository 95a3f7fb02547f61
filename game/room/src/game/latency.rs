//! What the room can tell of a person's connection, from how long the ticks take to be acknowledged.

use crate::Millis;
use bubble_protocol::{Quality, SeatConnection};
use bubble_rules::Seat;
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
pub struct Latency(VecDeque<u16>);

impl Latency {
    /// A tick has been acknowledged this long after it was due.
    pub fn note(&mut self, round_trip: Millis) {
        self.0.drain(..(self.0.len() + 1).saturating_sub(SAMPLES));
        self.0.push_back(round_trip.clamp(0, 9999) as u16);
    }

    /// The quickest of late, in milliseconds.
    pub fn round_trip(&self) -> Option<u16> {
        self.0.iter().copied().min()
    }

    pub fn of(&self, seat: Seat) -> Option<SeatConnection> {
        let round_trip = self.round_trip()?;
        let stalled = self.0.iter().filter(|&&it| it >= round_trip + STALL_MS).count() * 100 / SAMPLES;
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
        (0..SAMPLES).for_each(|nth| latency.note(round_trip + if nth < stalls { 250 } else { 0 }));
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
