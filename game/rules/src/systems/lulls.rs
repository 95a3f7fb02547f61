//! The tide comes early to a match in which nothing happens.

use crate::{Event, TICKS_PER_SECOND, Tick, World};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

const SECOND: Tick = TICKS_PER_SECOND;
/// It never comes sooner in a match than this,
const SOONEST: Tick = 60 * SECOND;
/// nor before nobody has been hit for this long for each player who is left.
const PATIENCE: Tick = 3 * SECOND;

/// What the rules keep of a lull, where the tide may come early.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Lull {
    /// When somebody was last hit.
    pub since: Tick,
    /// When the tide started, if that was early.
    pub tide_called_at: Option<Tick>,
}

impl Lull {
    pub(crate) fn is_unused(&self) -> bool {
        *self == Self::default()
    }
}

impl World {
    pub(crate) fn call_the_tide(&mut self, events: &[Event]) {
        if !self.rules.tide || !self.rules.early_tide || self.is_tide_in() {
            return;
        }
        if events.iter().any(|event| event.victim().is_some()) {
            self.lull.since = self.tick;
        }
        let left = self.players.iter().filter(|player| player.is_alive()).count() as Tick;
        if self.tick >= (self.starts_at + SOONEST).max(self.lull.since + PATIENCE * left) {
            self.lull.tide_called_at = Some(self.tick);
        }
    }
}
