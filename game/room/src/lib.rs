//! Rooms, the lobbies' directories of them, the site above those, and what is kept for each player, club, cup and leaderboard, and for the plaza.
//!
//! A [`Room`], a [`Lobby`], the [`Site`], a [`Player`], a [`Club`], a [`Cup`], a [`Leaderboard`] or the [`Plaza`] takes `(now, event)` and returns
//! [`Effect`]s. It must not know what a socket, a disk or a clock really is: so a whole evening runs in a test on virtual time, and the
//! same room runs in a Durable Object and in the page.
//!
//! A room is a dispatcher over parts, which own their state and send nothing themselves:
//!
//! | Part | Holds |
//! | --- | --- |
//! | `access` | Sockets, tokens, persons, removals and rates |
//! | `membership` | Members, their seats and teams, who is away, and who is the host |
//! | `series` | Settings, wins, and the results that members may ask for |
//! | `game` | The match, and its clock |
//! | `chat` | The recent lines |
//! | `outbox` | Finished matches, until their receivers have them |
//!
//! What is written to storage has types of its own, in `stored`.

mod access;
mod attempt;
mod censor;
mod chat;
mod checking;
mod club;
mod connection;
mod cup;
mod daily;
mod effect;
mod event;
mod footprint;
mod game;
mod identity;
mod leaderboard;
mod lobby;
mod log;
mod membership;
mod meter;
mod opening;
mod outbox;
mod player;
mod plaza;
mod policy;
mod questions;
mod rate;
mod region;
mod relay;
mod room;
mod series;
mod site;
mod state;
mod storage;
mod stored;
pub mod trial;

pub use censor::{BlockedWords, Censor};
pub use checking::Pacer;
pub use club::{Caller, Club, ClubAnswer, ClubNews, ClubQuestion, Evening, LocalDate, Spares};
pub use connection::Connection;
pub use cup::{Cup, CupClub, CupErrand, CupQuestion, Founding};
pub use daily::{Challenge, QuestProgress};
pub use effect::Effect;
pub use event::{Event, Heartbeats, Millis, SocketId};
pub use footprint::Answer;
pub use game::{LoggedMatch, Mismatch, TryoutMatch, rival_on};
pub use identity::Claim;
pub use leaderboard::{
    Leaderboard, LeaderboardAnswer, LeaderboardName, LeaderboardQuestion, ReplayWriter, Runner,
    serve_leaderboard,
};
pub use lobby::{Listing, Lobby, Report};
pub use log::LogLine;
pub use meter::{Meter, price};
pub use opening::Opening;
pub use outbox::Receiver;
pub use player::{
    Departure, Player, PlayerAnswer, PlayerName, PlayerQuestion, deliver_to, serve_player, verify,
};
pub use plaza::{Plaza, PlazaAnswer, PlazaQuestion, moderate_plaza, serve_plaza};
pub use policy::Policy;
pub use questions::{LobbyQuestion, NewRoom, Objects, Seeker, SiteQuestion};
pub use region::LobbyId;
pub use relay::{Dispatch, Relay, RelayAnswer, RelayQuestion};
pub use room::{Config, HeatOrder, Room, Wake};
pub use series::places;
pub use site::{Headroom, LobbyReport, Reservation, Site, SiteNews, SiteState, Vacancy};
pub use storage::{Index, Storage};
pub use stored::{LAST_MATCH_KEY, ROOM_KEY, Rows};

/// A room in the page has no disk, and no network between it and its players.
const IS_SERVER: bool = cfg!(feature = "server");
