//! Protocol 1, frozen: the shapes of the first release, and conversions to and from today's. Nothing outside
//! this module knows them. A version 1 client is only ever in a classic room, so the ids and the small
//! values that it shares with today's types are those that it knows. Recorded runs hold the bytes to that.

mod event;
mod lobby;
mod room;
mod update;
mod world;

pub(crate) use lobby::{LobbyMessage, RoomSummary};
pub(crate) use room::ServerMessage;
pub use update::Update;
pub use world::World;
