//! What can happen to a room or to the lobby.

use bubble_protocol::ErrorCode;

/// Milliseconds on the host's clock.
pub type Millis = i64;
/// Chosen by the host, and never used twice.
pub type SocketId = u32;
/// When each socket last sent a heartbeat.
pub type Heartbeats<'a> = &'a dyn Fn(SocketId) -> Option<Millis>;

#[derive(Clone, Copy)]
pub enum Event<'a> {
    Opened(SocketId),
    Text(SocketId, &'a str),
    /// A message that the host would not even read: binary, or too large.
    Unreadable(SocketId, ErrorCode),
    Closed(SocketId),
    /// The durable alarm, which may come late or twice.
    Alarm(Heartbeats<'a>),
    /// The timer asked for by `next_pulse`, which lives only in memory.
    Pulse,
}
