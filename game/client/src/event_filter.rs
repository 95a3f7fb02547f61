//! An event is predicted several times and then confirmed, but must be shown and heard once.

use crate::forecast::HORIZON;
use bubble_rules::{Event, Tick, WATER_STAYS};

/// The same event this near in time is one event, moved by a correction. It cannot really recur so
/// soon: water stays in its cell for longer.
const SAME_WITHIN: Tick = WATER_STAYS - 1;
/// After a hidden tab or a stall, older events are not worth a sound.
const STALE: Tick = 15;

#[derive(Debug, Default)]
pub struct EventFilter {
    known: Vec<(Tick, Event)>,
    unplayed: Vec<(Tick, Event)>,
}

impl EventFilter {
    pub fn offer(&mut self, events: impl Iterator<Item = (Tick, Event)>) {
        let fresh: Vec<_> = events.filter(|&new| !self.known.iter().any(|&old| is_same(old, new))).collect();
        self.known.extend(&fresh);
        self.unplayed.extend(fresh);
    }

    pub fn forget_before(&mut self, confirmed: Tick) {
        self.known.retain(|&(tick, _)| tick + HORIZON >= confirmed);
        self.unplayed.retain(|&(tick, _)| tick + STALE >= confirmed);
    }

    pub fn take(&mut self) -> Vec<Event> {
        self.unplayed.drain(..).map(|(_, event)| event).collect()
    }
}

fn is_same((old_tick, old): (Tick, Event), (new_tick, new): (Tick, Event)) -> bool {
    let is_alike = match (old, new) {
        // Someone may have kicked the bubble elsewhere at the last moment.
        (Event::Burst { by: a, .. }, Event::Burst { by: b, .. }) if old_tick == new_tick && a == b => true,
        (Event::Broke { cell: a, .. }, Event::Broke { cell: b, .. }) => a == b,
        // Two traps may well score alike within a moment, and no score is predicted.
        (Event::Scored { .. }, _) => false,
        _ => old == new,
    };
    is_alike && old_tick.abs_diff(new_tick) <= SAME_WITHIN
}
