//! An estimate of what an object has spent of the host's quotas.

use crate::{Effect, Event};
use bubble_protocol::Usage;
use bubble_rules::TICKS_PER_SECOND;

/// Cloudflare bills this many incoming messages as one request.
const MESSAGES_PER_REQUEST: f64 = 20.0;
/// An object that cannot hibernate is billed for this much memory.
const GB: f64 = 0.128;

/// It is kept in memory only. A match keeps it there, and is nearly all that a room spends.
#[derive(Debug, Default)]
pub struct Meter(Usage);

impl Meter {
    pub fn count_event(&mut self, event: &Event) {
        self.0.requests += match event {
            // One to the Worker, and one to the object.
            Event::Opened(_) => 2.0,
            Event::Alarm(_) | Event::Closed(_) => 1.0,
            Event::Text(..) | Event::Unreadable(..) => 1.0 / MESSAGES_PER_REQUEST,
            Event::Pulse => 0.0,
        };
    }

    pub fn count_requests(&mut self, requests: f64) {
        self.0.requests += requests;
    }

    pub fn count_tick(&mut self) {
        self.0.gb_seconds += GB / f64::from(TICKS_PER_SECOND);
    }

    pub fn count_writes(&mut self, effects: &[Effect]) {
        let is_a_write = |effect: &&Effect| {
            matches!(effect, Effect::Save { .. } | Effect::Forget { .. } | Effect::WakeAt { .. })
        };
        self.0.rows += effects.iter().filter(is_a_write).count() as f64;
    }

    /// What was spent since this was last asked.
    pub fn take(&mut self) -> Usage {
        std::mem::take(&mut self.0)
    }
}
