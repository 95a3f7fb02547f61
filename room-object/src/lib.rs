//! The Room object: sockets, alarms and storage for one `bubble_room::Room`. It decides nothing.
//!
//! Every method is synchronous, and worker/entry.js calls them. So a panic leaves no promise
//! hanging, and is caught in the very room that caused it. The other objects use the same [`Host`].

mod errands;
mod host;
mod object;
mod reply;
mod rpc;
mod runtime;
mod spending;
#[cfg(feature = "test-panic")]
mod test_hooks;
mod variables;

pub use host::{Host, log, now, random};
pub use object::RoomObject;
pub use reply::{json, refusal};
pub use rpc::{
    Object, RELAY_PREFIX, Remotes, RoomAnswer, RoomQuestion, ask, ask_club, code_of, in_time, upgrade,
};
pub use runtime::{Guard, Socket, State, local_date};
pub use spending::{spend, take_due, tell_what_is_due};
pub use variables::{admin_token, config, lobby_shards, policy, text};
