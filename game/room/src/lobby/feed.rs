//! When the list is pushed to the visitors of one kind, and in what form.

use crate::Millis;
use bubble_protocol::{LobbyList, LobbyMessage, encode};

/// Changes are gathered for this long, and pushed as one.
const COALESCE_MS: Millis = 250;
/// A long push is followed by a long rest. This keeps a busy lobby from owing anyone too much between two heartbeats.
const LIST_BYTES_PER_SECOND: usize = 16_000;
/// And this keeps it cheap on a phone.
const CHANGE_BYTES_PER_SECOND: usize = 2500;

#[derive(Debug, Default)]
pub struct Feed {
    pub sends_changes: bool,
    pub push_at: Option<Millis>,
    /// No push comes sooner.
    rests_until: Millis,
    /// What all who take changes now have. After waking it is not known.
    told: Option<LobbyList>,
}

impl Feed {
    pub fn of_changes() -> Self {
        Self { sends_changes: true, ..Self::default() }
    }

    pub fn push_soon(&mut self, now: Millis) {
        self.push_at.get_or_insert(self.rests_until.max(now + COALESCE_MS));
    }

    /// A visitor's first list must be the one that the next changes start from.
    pub fn first(&mut self, list: LobbyList, is_alone: bool) -> LobbyMessage {
        if is_alone && self.sends_changes {
            self.told = Some(list.clone());
        }
        LobbyMessage::Lobby(self.told.clone().unwrap_or(list))
    }

    pub fn next(&mut self, list: LobbyList, now: Millis) -> Option<LobbyMessage> {
        let old = if self.sends_changes { self.told.replace(list.clone()) } else { None };
        let message = match old {
            Some(old) if old == list => return None,
            Some(old) => list.changes_since(&old),
            None => LobbyMessage::Lobby(list),
        };
        let rate = if self.sends_changes { CHANGE_BYTES_PER_SECOND } else { LIST_BYTES_PER_SECOND };
        self.rests_until = now + (encode(&message).len() * 1000 / rate) as Millis;
        Some(message)
    }
}
