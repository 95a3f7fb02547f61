//! Rooms, and the lobby's directory of them.
//!
//! A [`Room`] or a [`Lobby`] takes `(now, event)` and returns [`Effect`]s. It must not know what a
//! socket, a disk or a clock really is: so a whole evening runs in a test on virtual time, and the
//! same room runs in a Durable Object and in the page.
//!
//! A room is a dispatcher over parts, which own their state and send nothing themselves:
//!
//! | Part | Holds |
//! | --- | --- |
//! | `door` | Sockets, tokens, browsers, removals and rates |
//! | `table` | Members, their seats and teams, who is away, and who is the host |
//! | `series` | Settings, wins, and the results that members may ask for |
//! | `game` | The match, and its clock |
//! | `chat` | The recent lines |

mod censor;
mod chat;
mod connection;
mod daily;
mod door;
mod effect;
mod event;
mod game;
mod lobby;
mod log;
mod meter;
mod policy;
mod rate;
mod room;
mod series;
mod stored;
mod table;

pub use censor::{BlockedWords, Censor};
pub use connection::Connection;
pub use daily::{Challenge, QuestProgress};
pub use effect::Effect;
pub use event::{Event, Heartbeats, Millis, SocketId};
pub use lobby::{Listing, Lobby, Report};
pub use log::LogLine;
pub use policy::Policy;
pub use room::{Config, Room, Wake};
pub use stored::{ROOM_KEY, STORED_VERSION};
