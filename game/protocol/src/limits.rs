//! Every size, rate and time limit that a client can meet.

use bubble_rules::{TICKS_PER_SECOND, Tick};

/// One message from a client, or one request body. worker/entry.js refuses longer text first.
pub const MESSAGE_BYTES: usize = 8192;
pub const NAME_GRAPHEMES: usize = 12;
pub const ROOM_NAME_GRAPHEMES: usize = 20;
pub const CHAT_GRAPHEMES: usize = 120;
/// The longest emoji, a kissing couple with skin tones, is 35 bytes. Towers of accents are longer.
pub const GRAPHEME_BYTES: usize = 40;
/// Lines of chat that a room keeps for whoever arrives.
pub const CHAT_HISTORY: usize = 30;

pub const WATCHERS: usize = 12;
/// Sockets of one room that have not yet said hello. A further one displaces the oldest.
pub const STRANGERS: usize = 32;
pub const LOBBY_SOCKETS: usize = 2000;
pub const LISTED_ROOMS: usize = 60;
pub const LISTED_PLAYERS: usize = 60;

/// A steady rate, and how far a burst may exceed it.
#[derive(Clone, Copy, Debug)]
pub struct Rate {
    pub per_second: u32,
    pub burst: u32,
}

/// Everything one socket sends. The burst covers what piles up during a stall.
pub const MESSAGE_RATE: Rate = Rate { per_second: 60, burst: 240 };
/// Everything but inputs and acknowledgements, since each of these is stored and sent to all.
pub const COMMAND_RATE: Rate = Rate { per_second: 3, burst: 30 };

/// Inputs waiting for their tick.
pub const QUEUED_INPUTS: usize = 64;
/// An input stamped further ahead than this acts this far ahead.
pub const INPUT_LEAD: Tick = TICKS_PER_SECOND;
/// Updates that a client may leave unacknowledged.
pub const UNACKNOWLEDGED: Tick = 6 * TICKS_PER_SECOND;

pub const HELLO_MS: i64 = 10_000;
/// No message and no heartbeat. A hidden tab's timers may fire only once a minute.
pub const SILENCE_MS: i64 = 150_000;
/// These three are defaults, which variables in wrangler.toml can change.
pub const GRACE_MS: i64 = 10_000;
pub const EMPTY_ROOM_MS: i64 = 10 * 60_000;
pub const IDLE_ROOM_MS: i64 = 30 * 60_000;
