//! A relay holds the sockets of one room's watchers, so that the room sends each thing once however many they are.
//!
//! It passes the room's batches on unread, and stores nothing. A newcomer waits for a batch that comes with a snapshot,
//! which the relay asks the room for. Cheers go back in the answers, so they cost the room no event.

mod feed;

use crate::connection::Viewing;
use crate::effect::Effects;
use crate::rate::Bucket;
use crate::{Connection, Effect, Event, LobbyId, Millis, SocketId};
use bubble_protocol::limits::{EMOTE_RATE, RELAY_MESSAGE_RATE, RELAY_SOCKETS};
use bubble_protocol::{Cheer, ClientMessage, Emote, ErrorCode, Refusal, RoomCode, decode};
use bubble_rules::Seat;
use serde::{Deserialize, Serialize};

pub(crate) use feed::Feed;

/// A snapshot that has not come by then is asked for again.
const ASK_AGAIN_MS: Millis = 2000;
/// The alarm finds silent sockets, and makes sure that the room still knows of its relay.
const ALARM_MS: Millis = 60_000;
/// Cheers that have had no batch to answer for this long are about something else.
const STALE_CHEERS_MS: Millis = 1500;

/// From a room to its relay. The texts are [`bubble_protocol::Batch`]es.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dispatch {
    /// It grows from one to the next, so that one that comes late or twice is known.
    pub id: Millis,
    /// The id of the one before, and what has happened since. None if that is not known, and then everybody needs the snapshot.
    pub news: Option<(Millis, String)>,
    /// All that there is to see, after the news.
    pub snapshot: Option<String>,
    /// Why the room has closed.
    pub closing: Option<ErrorCode>,
    /// Through which the site hears what the relay spends.
    pub lobby: LobbyId,
}

/// The answer to a [`Dispatch`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RelayAnswer {
    pub watchers: usize,
    pub cheers: Vec<Cheer>,
}

#[derive(Serialize, Deserialize)]
pub enum RelayQuestion {
    Pass(Dispatch),
    /// The room that it asked to be fed by does not exist.
    NoRoom,
}

#[derive(Debug)]
struct Watcher {
    connection: Connection,
    messages: Bucket,
    cheers: Bucket,
}

#[derive(Debug)]
pub struct Relay {
    room: RoomCode,
    watchers: Vec<Watcher>,
    cheers: Vec<Cheer>,
    /// The id of the last dispatch, and when it came.
    last: Option<(Millis, Millis)>,
    /// When it asked for the snapshot that has yet to come.
    asked_at: Option<Millis>,
    has_an_alarm: bool,
    lobby: Option<LobbyId>,
    out: Effects,
}

impl Relay {
    /// With the sockets that outlived its memory, if any did.
    pub fn new(room: RoomCode, sockets: Vec<Connection>) -> Self {
        let (cheers, last, asked_at, lobby, out) = Default::default();
        let has_an_alarm = !sockets.is_empty();
        let watchers = sockets.into_iter().map(Watcher::new).collect();
        Self { room, watchers, cheers, last, asked_at, has_an_alarm, lobby, out }
    }

    pub fn handle(&mut self, now: Millis, event: Event) -> Vec<Effect> {
        match event {
            Event::Opened(socket) => {
                self.watchers.push(Watcher::new(Connection::new(socket, now)));
                if self.watchers.len() > RELAY_SOCKETS {
                    self.refuse(socket, ErrorCode::RoomFull.into());
                }
            }
            Event::Text(socket, text) => {
                if let Err(code) = self.hear(socket, text, now) {
                    self.refuse(socket, code.into());
                }
            }
            Event::Unreadable(socket, code) => self.refuse(socket, code.into()),
            Event::Closed(socket) => self.watchers.retain(|it| it.connection.id != socket),
            Event::Alarm(heartbeats) => self.on_alarm(heartbeats, now),
            Event::Pulse => {}
        }
        self.settle(now)
    }

    pub fn answer(&mut self, now: Millis, question: RelayQuestion) -> (RelayAnswer, Vec<Effect>) {
        let cheers = match question {
            RelayQuestion::Pass(dispatch) => self.pass_on(dispatch, now),
            RelayQuestion::NoRoom => {
                self.close(ErrorCode::RoomNotFound);
                Vec::new()
            }
        };
        (RelayAnswer { watchers: self.watchers.len(), cheers }, self.settle(now))
    }

    /// It has a timer only while somebody waits for a snapshot, and so hibernates between matches.
    pub fn next_pulse(&self) -> Option<Millis> {
        self.asked_at.map(|at| at + ASK_AGAIN_MS)
    }

    pub fn lobby(&self) -> Option<LobbyId> {
        self.lobby
    }

    fn hear(&mut self, socket: SocketId, text: &str, now: Millis) -> Result<(), ErrorCode> {
        let Some(watcher) = self.watchers.iter_mut().find(|it| it.connection.id == socket) else {
            return Ok(());
        };
        watcher.connection.heard_at = now;
        if !watcher.messages.admit(now, RELAY_MESSAGE_RATE) {
            return Err(ErrorCode::Flood);
        }
        match decode(text)? {
            ClientMessage::Hello(hello) => hello.check_version()?,
            ClientMessage::Resync => watcher.connection.viewing = Viewing::Usual,
            ClientMessage::Emote { emote, seat } if watcher.cheers.admit(now, EMOTE_RATE) => {
                self.count(emote, seat)
            }
            ClientMessage::Emote { .. } => return Err(ErrorCode::TooFast),
            ClientMessage::Unknown => return Err(ErrorCode::UnknownMessage),
            _ => return Err(ErrorCode::NotSeated),
        }
        Ok(())
    }

    fn count(&mut self, emote: Emote, seat: Option<Seat>) {
        match self.cheers.iter_mut().find(|it| (it.emote, it.seat) == (emote, seat)) {
            Some(cheer) => cheer.count = cheer.count.saturating_add(1),
            None => self.cheers.push(Cheer { seat, emote, count: 1 }),
        }
    }

    /// Gives the cheers since the last dispatch.
    fn pass_on(&mut self, dispatch: Dispatch, now: Millis) -> Vec<Cheer> {
        let Dispatch { id, news, snapshot, closing, lobby } = dispatch;
        let (last_id, last_at) = self.last.unzip();
        // One without news may be from a room that has restarted, and knows nothing of the ids before it.
        if news.is_some() && Some(id) <= last_id {
            return Vec::new();
        }
        (self.last, self.lobby) = (Some((id, now)), Some(lobby));
        match news.filter(|&(before, _)| last_id.is_none_or(|id| id == before)) {
            Some((_, text)) => self.send(Viewing::Relayed, text),
            None => self.watchers.iter_mut().for_each(|it| it.connection.viewing = Viewing::Usual),
        }
        if let Some(text) = snapshot {
            self.send(Viewing::Usual, text);
            for watcher in self.watchers.iter_mut().filter(|it| it.is_waiting()) {
                watcher.connection.viewing = Viewing::Relayed;
                self.out.push(Effect::Attach(watcher.connection.clone()));
            }
        }
        closing.into_iter().for_each(|why| self.close(why));
        let cheers = std::mem::take(&mut self.cheers);
        if last_at.is_some_and(|at| now < at + STALE_CHEERS_MS) { cheers } else { Vec::new() }
    }

    fn send(&mut self, viewing: Viewing, text: String) {
        let chosen = self.watchers.iter_mut().map(|it| &mut it.connection).filter(|it| it.viewing == viewing);
        let count = |connection: &mut Connection| {
            connection.count(text.len());
            connection.id
        };
        let to: Vec<_> = chosen.filter(|it| !text.is_empty() && !it.is_overdrawn()).map(count).collect();
        if !to.is_empty() {
            self.out.push(Effect::Send { to, text });
        }
        self.refuse_all(ErrorCode::Silent, |it| it.is_overdrawn());
    }

    fn on_alarm(&mut self, heartbeats: crate::Heartbeats, now: Millis) {
        self.has_an_alarm = false;
        self.refuse_all(ErrorCode::Silent, |it| it.has_stopped(heartbeats, now));
        self.watchers.iter().for_each(|it| self.out.push(Effect::Attach(it.connection.clone())));
        self.out.push(if self.watchers.is_empty() {
            Effect::Wipe
        } else {
            Effect::Subscribe { room: self.room.clone(), wants_snapshot: false }
        });
    }

    fn settle(&mut self, now: Millis) -> Vec<Effect> {
        if !self.watchers.iter().any(Watcher::is_waiting) {
            self.asked_at = None;
        } else if self.next_pulse().is_none_or(|at| at <= now) {
            self.asked_at = Some(now);
            self.out.push(Effect::Subscribe { room: self.room.clone(), wants_snapshot: true });
        }
        if !self.watchers.is_empty() && !std::mem::replace(&mut self.has_an_alarm, true) {
            self.out.push(Effect::WakeAt { at: now + ALARM_MS, confirmed: false });
        }
        // Errors are few and small, and are not counted as owed.
        self.out.take_sent().for_each(drop);
        self.out.take()
    }

    fn close(&mut self, why: ErrorCode) {
        self.refuse_all(why, |_| true);
    }

    fn refuse_all(&mut self, why: ErrorCode, mut which: impl FnMut(&mut Connection) -> bool) {
        for watcher in self.watchers.extract_if(.., |it| which(&mut it.connection)) {
            self.out.refuse(watcher.connection.id, why.into());
        }
    }

    fn refuse(&mut self, socket: SocketId, refusal: Refusal) {
        if refusal.code.close_code().is_some() {
            self.refuse_all(refusal.code, |it| it.id == socket);
        } else {
            self.out.refuse(socket, refusal);
        }
    }
}

impl Watcher {
    fn new(connection: Connection) -> Self {
        Self { connection, messages: Bucket::default(), cheers: Bucket::default() }
    }

    fn is_waiting(&self) -> bool {
        self.connection.viewing != Viewing::Relayed
    }
}
