//! The lobby: it keeps what rooms report, and pushes the list to the people who are looking.

mod directory;

use crate::effect::Outbox;
use crate::{Connection, Effect, Event, Heartbeats, LogLine, Millis, SocketId};
use bubble_protocol::limits::{HELLO_MS, LISTED_PLAYERS, LISTED_ROOMS, LOBBY_SOCKETS, SILENCE_MS};
use bubble_protocol::{
    ClientMessage, ErrorCode, LobbyMessage, OnlinePlayer, Protocol, Refusal, RoomCode, RoomSummary, decode,
    encode,
};
use bubble_rules::Rules;
use directory::{Directory, Entry};
use std::collections::BTreeMap;

pub use directory::{Listing, RENEW_MS, Report};

/// Changes are gathered for this long, and pushed as one.
const COALESCE_MS: Millis = 250;
/// A long list is pushed less often, so that nobody is owed too much between two heartbeats.
const PUSHED_BYTES_PER_MS: usize = 16;

#[derive(Debug, Default)]
pub struct Lobby {
    directory: Directory,
    visitors: Vec<Connection>,
    push_at: Option<Millis>,
    /// No push comes sooner.
    rests_until: Millis,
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
            match (RoomCode::parse(&key), Entry::read(&value)) {
                (Some(code), Some(entry)) => _ = lobby.directory.0.insert(code, entry),
                _ => lobby.out.push(Effect::Forget { key }),
            }
        }
        lobby
    }

    pub fn handle(&mut self, now: Millis, event: Event) -> Vec<Effect> {
        match event {
            Event::Opened(id) => {
                self.visitors.push(Connection::new(id, now));
                if self.visitors.len() > LOBBY_SOCKETS {
                    self.refuse(id, ErrorCode::LobbyFull, now);
                }
            }
            Event::Text(socket, text) => {
                if let Err(refusal) = self.greet(socket, text, now) {
                    self.refuse(socket, refusal, now);
                }
            }
            Event::Unreadable(socket, code) => self.refuse(socket, code, now),
            Event::Closed(socket) => self.part(socket, now),
            Event::Alarm(heartbeats) => self.sweep(heartbeats, now),
            Event::Pulse => {
                if self.push_at.take_if(|at| *at <= now).is_some() {
                    let named = self.visitors.iter().filter(|visitor| visitor.name.is_some());
                    let list = self.list(now);
                    self.out.send(named.map(Connection::address), &list);
                    self.rests_until = now + (encode(&list).len() / PUSHED_BYTES_PER_MS) as Millis;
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
    pub fn quick_join(&mut self, now: Millis, spare: RoomCode, rules: Rules) -> (RoomCode, Vec<Effect>) {
        (self.directory.reserve(spare, rules, now), self.settle(now))
    }

    pub fn rooms(&self, now: Millis) -> Vec<RoomSummary> {
        self.directory.rooms(now).into_iter().take(LISTED_ROOMS).map(|room| room.summary.clone()).collect()
    }

    fn list(&self, now: Millis) -> LobbyMessage {
        let rooms = self.directory.rooms(now);
        let here =
            self.visitors.iter().filter_map(|visitor| Some((visitor.name.as_ref()?, visitor.card, None)));
        let in_rooms = rooms
            .iter()
            .flat_map(|room| room.people.iter().map(|(name, card)| (name, *card, Some(&room.summary.code))));
        let everyone = here.chain(in_rooms);
        let online = everyone.clone().count();
        let players =
            everyone.map(|(name, card, room)| OnlinePlayer { name: name.clone(), room: room.cloned(), card });
        LobbyMessage::Lobby {
            rooms: self.rooms(now),
            players: players.take(LISTED_PLAYERS).collect(),
            online,
        }
    }

    /// One hello is all that a lobby socket may say. So any mistake closes it, and it cannot flood.
    fn greet(&mut self, socket: SocketId, text: &str, now: Millis) -> Result<(), Refusal> {
        let visitor = self.visitors.iter_mut().find(|visitor| visitor.id == socket && visitor.name.is_none());
        let (Some(visitor), ClientMessage::Hello(hello)) = (visitor, decode(text)?) else {
            return Err(ErrorCode::OutOfTurn.into());
        };
        visitor.protocol = Protocol::numbered(hello.version)?;
        visitor.name = Some(hello.clean_name()?);
        visitor.card = hello.wears.and_then(|wears| wears.card());
        self.out.push(Effect::Attach(visitor.clone()));
        let (address, list) = (visitor.address(), self.list(now));
        self.out.send([address], &list);
        self.push_soon(now);
        Ok(())
    }

    fn refuse(&mut self, socket: SocketId, refusal: impl Into<Refusal>, now: Millis) {
        let Some(visitor) = self.visitors.iter().find(|visitor| visitor.id == socket) else { return };
        let refusal = refusal.into();
        let code = refusal.code;
        self.out.refuse(visitor.address(), refusal);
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
            self.push_at.get_or_insert(self.rests_until.max(now + COALESCE_MS));
        }
    }

    fn sweep(&mut self, heartbeats: Heartbeats, now: Millis) {
        self.alarm = None;
        for code in self.directory.remove_expired(now) {
            self.out.push(Effect::Forget { key: code.to_string() });
            self.push_soon(now);
        }
        let mut overdue = Vec::new();
        for visitor in &mut self.visitors {
            if visitor.name.is_none() && now >= visitor.opened_at + HELLO_MS {
                overdue.push((visitor.id, ErrorCode::NoHello));
            } else if visitor.has_stopped(heartbeats, now) {
                overdue.push((visitor.id, ErrorCode::Silent));
            } else {
                self.out.push(Effect::Attach(visitor.clone()));
            }
        }
        overdue.into_iter().for_each(|(socket, code)| self.refuse(socket, code, now));
        if self.visitors.is_empty() && self.directory.0.is_empty() {
            self.out.push(Effect::Wipe);
        }
    }

    fn count_what_was_sent(&mut self) {
        let mut sent = BTreeMap::<SocketId, usize>::new();
        self.out.take_sent().for_each(|(socket, bytes)| *sent.entry(socket).or_default() += bytes);
        for visitor in &mut self.visitors {
            if sent.get(&visitor.id).is_some_and(|&bytes| visitor.count(bytes)) {
                self.out.push(Effect::Attach(visitor.clone()));
            }
        }
    }

    /// The alarm only ever moves sooner: one that comes for nothing costs less than a write at each change.
    fn settle(&mut self, now: Millis) -> Vec<Effect> {
        self.count_what_was_sent();
        let on_the_grid = now + SILENCE_MS - now.rem_euclid(SILENCE_MS);
        let visitors = self.visitors.iter().map(|visitor| match visitor.name {
            None => visitor.opened_at + HELLO_MS,
            Some(_) if visitor.is_overdrawn() => now,
            Some(_) => on_the_grid,
        });
        if let Some(at) = visitors.chain(self.directory.next_expiry()).min()
            && self.alarm.is_none_or(|alarm| at < alarm)
        {
            self.alarm = Some(at);
            self.out.push(Effect::WakeAt { at, confirmed: false });
        }
        self.out.take()
    }
}
