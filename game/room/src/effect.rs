//! What a room or the lobby asks its host to do, in order.

use crate::{Connection, LogLine, Millis, Report, SocketId};
use bubble_protocol::{ErrorCode, ServerMessage, encode};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Send {
        to: Vec<SocketId>,
        text: String,
    },
    /// No [`crate::Event::Closed`] is needed afterwards.
    Close {
        socket: SocketId,
        code: u16,
        reason: String,
    },
    Attach(Connection),
    /// A confirmed write holds back every later send until it is safe on disk.
    Save {
        key: String,
        value: String,
        confirmed: bool,
    },
    Forget {
        key: String,
    },
    /// Replaces the alarm.
    WakeAt {
        at: Millis,
        confirmed: bool,
    },
    /// Deletes all storage and the alarm.
    Wipe,
    TellLobby(Report),
    Log(LogLine),
}

/// The effects of one event, as they are gathered.
#[derive(Debug, Default)]
pub(crate) struct Outbox(pub Vec<Effect>);

impl Outbox {
    pub fn push(&mut self, effect: Effect) {
        self.0.push(effect);
    }

    /// Encodes the message once, however many get it.
    pub fn send(&mut self, to: impl IntoIterator<Item = SocketId>, message: &impl Serialize) {
        let to: Vec<_> = to.into_iter().collect();
        if !to.is_empty() {
            self.push(Effect::Send { to, text: encode(message) });
        }
    }

    /// Tells a socket of an error, and closes it if the error is of that kind.
    pub fn refuse(&mut self, socket: SocketId, code: ErrorCode) {
        self.send([socket], &ServerMessage::Error { code });
        if let Some(close_code) = code.close_code() {
            self.push(Effect::Close { socket, code: close_code, reason: code.word() });
        }
    }

    pub fn take(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.0)
    }
}
