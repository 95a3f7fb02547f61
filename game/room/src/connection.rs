//! What is known of one socket. The host keeps it with the socket, which costs no write, and hands it
//! back after memory has vanished.

use crate::{Claim, Heartbeats, Millis, SocketId};
use bubble_protocol::limits::{HELLO_MS, OWED_BYTES, SILENCE_MS, SOCKET_BYTES};
use bubble_protocol::{ErrorCode, Wear};
use serde::{Deserialize, Serialize};

/// The count of bytes is kept each time it has grown by this much.
const KEEP_EVERY_BYTES: usize = 4096;

/// How whoever is on a socket sees a room's matches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Viewing {
    #[default]
    Usual,
    /// A member who looks at a screen.
    Controller,
    Screen,
    /// A screen that shows this room large.
    FeaturingScreen,
    /// A relay's watcher, once they have had a snapshot.
    Relayed,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Connection {
    pub id: SocketId,
    pub opened_at: Millis,
    /// Who this is, on a lobby socket that has said hello.
    pub name: Option<String>,
    /// Whose device this is, on a cup's socket.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) claim: Option<Box<Claim>>,
    pub(crate) card: Option<Wear>,
    pub(crate) takes_changes: bool,
    pub(crate) is_sparse: bool,
    pub(crate) viewing: Viewing,
    /// This member has been told that a screen features their room.
    pub(crate) is_featured: bool,
    /// The last message. Heartbeats are the host's to remember.
    pub(crate) heard_at: Millis,
    /// The last message that took a person to send.
    pub(crate) acted_at: Millis,
    /// The runtime queues without limit for a client that does not read, and will not say how much.
    /// So this counts all bytes sent, and `read` is the count at the last sign of reading, and its time.
    sent: usize,
    read: (usize, Millis),
}

impl Connection {
    pub fn new(id: SocketId, now: Millis) -> Self {
        Self { id, opened_at: now, ..Self::default() }
    }

    pub(crate) fn is_a_screen(&self) -> bool {
        matches!(self.viewing, Viewing::Screen | Viewing::FeaturingScreen)
    }

    /// Counts bytes sent, and says whether the host should keep the new count.
    pub(crate) fn count(&mut self, bytes: usize) -> bool {
        let before = self.sent;
        self.sent = before.saturating_add(bytes);
        self.sent / KEEP_EVERY_BYTES > before / KEEP_EVERY_BYTES
    }

    /// Takes a heartbeat or an acknowledgement as a sign of reading.
    pub(crate) fn credit(&mut self, sign_at: Millis) {
        if sign_at > self.read.1 {
            self.read = (self.sent, sign_at);
        }
    }

    /// On a lobby's socket or a cup's: it has said hello, and been answered.
    fn is_welcome(&self) -> bool {
        self.name.is_some() || self.takes_changes
    }

    /// Why the alarm of a lobby or a cup should close it, if it should.
    pub(crate) fn why_overdue(&mut self, heartbeats: Heartbeats, now: Millis) -> Option<ErrorCode> {
        if !self.is_welcome() && now >= self.opened_at + HELLO_MS {
            return Some(ErrorCode::NoHello);
        }
        self.has_stopped(heartbeats, now).then_some(ErrorCode::Silent)
    }

    /// When that alarm must next look at it. The times are on a grid, so that one alarm serves all.
    pub(crate) fn next_look_at(&self, now: Millis) -> Millis {
        match self.is_welcome() {
            false => self.opened_at + HELLO_MS,
            true if self.is_overdrawn() => now,
            true => now + SILENCE_MS - now.rem_euclid(SILENCE_MS),
        }
    }

    pub(crate) fn is_overdrawn(&self) -> bool {
        self.sent - self.read.0 >= OWED_BYTES || self.sent >= SOCKET_BYTES
    }

    /// Whether it has stopped reading, or has died without closing, when its last heartbeat is counted in.
    pub(crate) fn has_stopped(&mut self, heartbeats: Heartbeats, now: Millis) -> bool {
        let heartbeat = heartbeats(self.id).unwrap_or(Millis::MIN);
        self.credit(heartbeat);
        self.is_overdrawn() || now >= self.opened_at.max(self.heard_at).max(heartbeat) + SILENCE_MS
    }
}
