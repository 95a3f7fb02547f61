//! The two clocks of a match, both in ticks. Each is the local time plus an offset, which is steered
//! gently toward what the network shows, so that motion never stutters.

use crate::within::Within;
use bubble_protocol::TICK_MS;
use std::collections::VecDeque;

/// Ticks to spare when the slowest ordinary input reaches the server.
const MARGIN: f64 = 0.5;
/// An input this many ticks slower than the fastest met a stall, which is no reason to run further ahead.
const STALL: f64 = 3.0;
/// Other players are drawn this far past the update that is just arriving.
const OTHERS_AHEAD: f64 = 0.5;
/// The share of its error that a clock makes up in a tick, and the most that this may change its speed.
const GAIN: f64 = 0.06;
const MOST_SLEW: f64 = 0.15;
/// A clock further out than this jumps.
const SNAP: f64 = 6.0;

/// Recent measurements of an offset, and the offset in use.
#[derive(Debug)]
struct Steered {
    offset: f64,
    target: f64,
    samples: VecDeque<(f64, f64)>,
}

impl Steered {
    fn new(offset: f64) -> Self {
        Self { offset, target: offset, samples: VecDeque::new() }
    }

    /// Returns the samples of the last `window` ms, but at least three.
    fn sample(&mut self, offset: f64, now: f64, window: f64) -> Vec<f64> {
        self.samples.push_back((now, offset));
        while self.samples.len() > 3 && self.samples[0].0 < now - window {
            self.samples.pop_front();
        }
        self.samples.iter().map(|&(_, offset)| offset).collect()
    }

    fn steer(&mut self, ticks: f64) {
        let error = self.target - self.offset;
        let most = if error.abs() > SNAP { f64::INFINITY } else { ticks * MOST_SLEW.min(error.abs() * GAIN) };
        self.offset += error.within(-most, most);
    }
}

#[derive(Debug)]
pub struct Clocks {
    own: Steered,
    others: Steered,
    now: f64,
}

impl Clocks {
    /// For a match whose `tick` is seen here at `at`, with a guess at the round trip.
    pub fn new(tick: f64, at: f64, ping: f64, now: f64) -> Self {
        let offset = tick - at / TICK_MS;
        Self {
            own: Steered::new(offset + ping / TICK_MS + MARGIN),
            others: Steered::new(offset + OTHERS_AHEAD),
            now,
        }
    }

    pub fn advance(&mut self, now: f64) {
        let ticks = (now - std::mem::replace(&mut self.now, now)) / TICK_MS;
        self.own.steer(ticks);
        self.others.steer(ticks);
    }

    /// Ahead of the server, so that an input stamped by it arrives before its tick is played.
    pub fn own(&self) -> f64 {
        self.now / TICK_MS + self.own.offset
    }

    /// Keeps pace with the updates as they arrive.
    pub fn others(&self) -> f64 {
        self.now / TICK_MS + self.others.offset
    }

    /// Something sent at `sent` reached the server when its clock read `tick`.
    pub fn note_arrival(&mut self, sent: f64, tick: f64, now: f64) {
        let offsets = self.own.sample(tick - sent / TICK_MS, now, 3000.0);
        let fastest = offsets.iter().copied().fold(f64::INFINITY, f64::min);
        let ordinary = offsets.iter().copied().filter(|&offset| offset <= fastest + STALL);
        self.own.target = ordinary.fold(fastest, f64::max) + MARGIN;
        if offsets.len() == 1 {
            self.own.offset = self.own.target;
        }
    }

    /// The update for `tick` has just come. Those that a stall held up are left out of the mean.
    pub fn note_update(&mut self, tick: f64, now: f64) {
        let offsets = self.others.sample(tick - now / TICK_MS, now, 1000.0);
        let promptest = offsets.iter().copied().fold(f64::NEG_INFINITY, f64::max);
        let prompt = offsets.iter().filter(|&&offset| offset >= promptest - STALL);
        self.others.target = prompt.clone().sum::<f64>() / prompt.count() as f64 + OTHERS_AHEAD;
    }
}
