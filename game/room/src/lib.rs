//! Seats, chat, the life of a match, and the lobby's directory.
//!
//! A [`Room`] or a [`Lobby`] takes `(now, event)` and returns [`Effect`]s. It must not know what a
//! socket, a disk or a clock really is: so a whole evening runs in a test on virtual time, and the
//! same room runs in a Durable Object and in the page.

mod effect;
mod event;
mod game;
mod lineup;
mod lobby;
mod log;
mod members;
mod pace;
mod rate;
mod room;

pub use effect::Effect;
pub use event::{Connection, Event, Millis, SocketId};
pub use lobby::{Lobby, Report};
pub use log::LogLine;
pub use room::{Config, ROOM_KEY, Room, STORED_VERSION, Wake};
