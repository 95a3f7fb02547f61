//! The lobby: it keeps what rooms report, and pushes the list to the people who are looking.

mod directory;

use crate::effect::Outbox;
use crate::{Connection, Effect, Event, LogLine, Millis, SocketId};
use bubble_protocol::limits::{
    HELLO_MS, LISTED_PLAYERS, LISTED_ROOMS, LOBBY_SOCKETS, NAME_GRAPHEMES, SILENCE_MS,
};
use bubble_protocol::{
    ClientMessage, ErrorCode, LobbyMessage, OnlinePlayer, PROTOCOL_VERSION, RoomCode, RoomSummary,
    clean_name, decode, encode,
};
use directory::Directory;

pub use directory::{RENEW_MS, Report};

/// Changes are gathered for this long, and pushed as one.
const COALESCE_MS: Millis = 250;

#[derive(Debug, Default)]
pub struct Lobby {
    directory: Directory,
    visitors: Vec<Connection>,
    push_at: Option<Millis>,
    alarm: Option<Millis>,
    out: Outbox,
}

impl Lobby {
    /// Rebuilds the lobby from its rows and its open sockets. A row it cannot read is dropped:
    /// that room will report again.
    pub fn restore(rows: impl IntoIterator<Item = (String, String)>, mut sockets: Vec<Connection>) -> Self {
        sockets.sort_by_key(|socket| socket.opened_at);
        let mut lobby = Self { visitors: sockets, ..Self::default() };
        for (key, value) in rows {
            match (RoomCode::parse(&key), serde_json::from_str(&value)) {
                (Some(code), Ok(entry)) => _ = lobby.directory.0.insert(code, entry),
                _ => lobby.out.push(Effect::Forget { key }),
            }
        }
        lobby
    }

    pub fn handle(&mut self, now: Millis, event: Event) -> Vec<Effect> {
        match event {
            Event::Opened(id) => {
                self.visitors.push(Connection { id, opened_at: now, name: None });
                if self.visitors.len() > LOBBY_SOCKETS {
                    self.refuse(id, ErrorCode::LobbyFull, now);
                }
            }
            Event::Text(socket, text) => {
                if let Err(code) = self.greet(socket, text, now) {
                    self.refuse(socket, code, now);
                }
            }
            Event::Unreadable(socket, code) => self.refuse(socket, code, now),
            Event::Closed(socket) => self.part(socket, now),
            Event::Alarm(last_heartbeat) => self.sweep(last_heartbeat, now),
            Event::Pulse => {
                if self.push_at.take_if(|at| *at <= now).is_some() {
                    let named = self.visitors.iter().filter(|visitor| visitor.name.is_some());
                    let list = self.list(now);
                    self.out.send(named.map(|visitor| visitor.id), &list);
                }
            }
        }
        self.settle(now)
    }

    pub fn next_pulse(&self) -> Option<Millis> {
        self.push_at
    }

    pub fn report(&mut self, now: Millis, report: Report) -> Vec<Effect> {
        let key = report.code.to_string();
        if let Some((entry, is_news)) = self.directory.record(report, now) {
            self.out.push(Effect::Save { key, value: encode(entry), confirmed: false });
            if is_news {
                self.push_soon(now);
            }
        }
        self.settle(now)
    }

    /// The room that a quick join should go to. It is `spare` when a new room is needed.
    pub fn quick_join(&mut self, now: Millis, spare: RoomCode) -> (RoomCode, Vec<Effect>) {
        (self.directory.reserve(spare, now), self.settle(now))
    }

    pub fn rooms(&self, now: Millis) -> Vec<RoomSummary> {
        self.directory.rooms(now).into_iter().take(LISTED_ROOMS).cloned().collect()
    }

    fn list(&self, now: Millis) -> LobbyMessage {
        let rooms = self.directory.rooms(now);
        let here = self.visitors.iter().filter_map(|visitor| Some((visitor.name.as_ref()?, None)));
        let seated = rooms.iter().flat_map(|room| room.players.iter().map(|name| (name, Some(&room.code))));
        let everyone = here.chain(seated);
        let online = everyone.clone().count() + rooms.iter().map(|room| room.watchers).sum::<usize>();
        let players = everyone.map(|(name, room)| OnlinePlayer { name: name.clone(), room: room.cloned() });
        LobbyMessage::Lobby {
            rooms: self.rooms(now),
            players: players.take(LISTED_PLAYERS).collect(),
            online,
        }
    }

    /// One hello is all that a lobby socket may say. So any mistake closes it, and it cannot flood.
    fn greet(&mut self, socket: SocketId, text: &str, now: Millis) -> Result<(), ErrorCode> {
        let visitor = self.visitors.iter_mut().find(|visitor| visitor.id == socket && visitor.name.is_none());
        let (Some(visitor), ClientMessage::Hello(hello)) = (visitor, decode(text)?) else {
            return Err(ErrorCode::OutOfTurn);
        };
        if hello.version != PROTOCOL_VERSION {
            return Err(ErrorCode::WrongVersion);
        }
        visitor.name = Some(clean_name(&hello.name, NAME_GRAPHEMES).map_err(|_| ErrorCode::BadName)?);
        self.out.push(Effect::Attach(visitor.clone()));
        let list = self.list(now);
        self.out.send([socket], &list);
        self.push_soon(now);
        Ok(())
    }

    fn refuse(&mut self, socket: SocketId, code: ErrorCode, now: Millis) {
        if self.visitors.iter().all(|visitor| visitor.id != socket) {
            return;
        }
        self.out.refuse(socket, code);
        if code.close_code().is_none() {
            self.out.push(Effect::Close { socket, code: bubble_protocol::POLICY_CLOSE, reason: code.word() });
        }
        self.out.push(Effect::Log(LogLine::Refused { room: None, code }));
        self.part(socket, now);
    }

    /// The socket may be unknown, if its closing is what woke the lobby.
    fn part(&mut self, socket: SocketId, now: Millis) {
        self.visitors.retain(|visitor| visitor.id != socket);
        self.push_soon(now);
    }

    fn push_soon(&mut self, now: Millis) {
        if !self.visitors.is_empty() {
            self.push_at.get_or_insert(now + COALESCE_MS);
        }
    }

    fn sweep(&mut self, last_heartbeat: &dyn Fn(SocketId) -> Option<Millis>, now: Millis) {
        self.alarm = None;
        for code in self.directory.remove_expired(now) {
            self.out.push(Effect::Forget { key: code.to_string() });
            self.push_soon(now);
        }
        for Connection { id, opened_at, name } in self.visitors.clone() {
            if name.is_none() && now >= opened_at + HELLO_MS {
                self.refuse(id, ErrorCode::NoHello, now);
            } else if now >= last_heartbeat(id).unwrap_or(opened_at) + SILENCE_MS {
                self.refuse(id, ErrorCode::Silent, now);
            }
        }
        if self.visitors.is_empty() && self.directory.0.is_empty() {
            self.out.push(Effect::Wipe);
        }
    }

    /// The alarm only ever moves sooner: one that comes for nothing costs less than a write at each change.
    fn settle(&mut self, now: Millis) -> Vec<Effect> {
        let on_the_grid = now + SILENCE_MS - now.rem_euclid(SILENCE_MS);
        let visitors = self
            .visitors
            .iter()
            .map(|it| if it.name.is_none() { it.opened_at + HELLO_MS } else { on_the_grid });
        if let Some(at) = visitors.chain(self.directory.next_expiry()).min()
            && self.alarm.is_none_or(|alarm| at < alarm)
        {
            self.alarm = Some(at);
            self.out.push(Effect::WakeAt { at, confirmed: false });
        }
        self.out.take()
    }
}
