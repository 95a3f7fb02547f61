//! Inputs, and how they become one tick's keys. Server and client share the queue, so that a
//! prediction spreads a flurry of keys over the same ticks as the server does.

use bubble_rules::{Direction, Keys, Press, Tick};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;
use ts_rs::TS;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Input {
    /// Rises with each input.
    pub seq: u32,
    /// The tick it is meant for. A late one acts on the next, unless the room goes back for it.
    pub tick: Tick,
    /// Held from then on, until another input changes it.
    pub hold: Option<Direction>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub press: Option<Press>,
    /// The last tick received. It stands in for an `ack`, since each message is billed.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub ack: Option<Tick>,
}

/// Inputs that have not yet acted, each with a note of the owner's choosing.
#[derive(Clone, Debug, Default)]
pub struct InputQueue<Note = ()> {
    hold: Option<Direction>,
    waiting: VecDeque<(Input, Note)>,
}

impl<Note> InputQueue<Note> {
    pub fn push(&mut self, input: Input, note: Note) {
        self.waiting.push_back((input, note));
    }

    pub fn waiting(&self) -> usize {
        self.waiting.len()
    }

    /// The tick that the next input is meant for.
    pub fn next_tick(&self) -> Option<Tick> {
        self.waiting.front().map(|(input, _)| input.tick)
    }

    /// Takes the keys for `tick`, and hands each input that acts to `acted`. An input waits for the
    /// next tick rather than erase a press, or a direction that has not yet been walked.
    pub fn keys_for(&mut self, tick: Tick, mut acted: impl FnMut(Input, Note)) -> Keys {
        let mut keys = Keys { hold: self.hold, press: None };
        let mut is_unwalked = false;
        while let Some((next, _)) = self.waiting.front() {
            let turns = next.hold != keys.hold;
            if next.tick > tick || (is_unwalked && turns) || (keys.press.is_some() && next.press.is_some()) {
                break;
            }
            is_unwalked |= turns && next.hold.is_some();
            keys = Keys { hold: next.hold, press: keys.press.or(next.press) };
            self.waiting.pop_front().into_iter().for_each(|(input, note)| acted(input, note));
        }
        self.hold = keys.hold;
        keys
    }

    /// Forgets the inputs up to `seq`, which have acted elsewhere, and holds what the last of them held.
    pub fn confirm(&mut self, seq: u32) {
        while let Some((input, _)) = self.waiting.pop_front_if(|(input, _)| input.seq <= seq) {
            self.hold = input.hold;
        }
    }
}
