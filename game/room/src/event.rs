//! What can happen to a room or to the lobby.

use bubble_protocol::ErrorCode;
use serde::{Deserialize, Serialize};

/// Milliseconds on the host's clock.
pub type Millis = i64;
/// Chosen by the host, and never used twice.
pub type SocketId = u32;

#[derive(Clone, Copy)]
pub enum Event<'a> {
    Opened(SocketId),
    Text(SocketId, &'a str),
    /// A message that the host would not even read: binary, or too large.
    Unreadable(SocketId, ErrorCode),
    Closed(SocketId),
    /// The durable alarm, which may come late or twice. It can tell when each socket last sent a heartbeat.
    Alarm(&'a dyn Fn(SocketId) -> Option<Millis>),
    /// The timer asked for by `next_pulse`, which lives only in memory.
    Pulse,
}

/// What the host keeps with a socket, and hands back after memory has vanished.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Connection {
    pub id: SocketId,
    pub opened_at: Millis,
    /// Who this is, on a lobby socket that has said hello.
    pub name: Option<String>,
}
