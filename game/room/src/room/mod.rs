//! A room. Each event is handled, and then the room settles: whatever has come due happens, and
//! whatever has changed is announced, saved and reported.

mod commands;
mod door;
mod playing;
mod schedule;
mod stored;

use crate::effect::Outbox;
use crate::rate::Bucket;
use crate::{Effect, Event, LogLine, Millis, SocketId};
use bubble_protocol::limits::{CHAT_HISTORY, EMPTY_ROOM_MS, GRACE_MS, IDLE_ROOM_MS, MESSAGE_RATE, Rate};
use bubble_protocol::{
    ChatLine, ClientMessage, ErrorCode, RoomCode, RoomState, RoomSummary, RoomView, ServerMessage, Settings,
    decode,
};
use bubble_rules::{Dice, Tick};
use playing::Loop;
use schedule::Schedule;
use stored::Stored;

pub use stored::{ROOM_KEY, STORED_VERSION, Wake};

/// So that rubbish cannot fill the log.
const REFUSAL_LOG_RATE: Rate = Rate { per_second: 1, burst: 30 };

#[derive(Clone, Copy, Debug)]
pub struct Config {
    /// How long a disconnected member keeps their seat.
    pub grace: Millis,
    /// How long an empty room keeps its code.
    pub empty: Millis,
    /// How long a room stays open with nobody acting.
    pub idle: Millis,
    /// For tokens and for each match's dice. It must be secret, and new each time.
    pub seed: [u8; 32],
}

impl Config {
    /// The standard times.
    pub const fn new(seed: [u8; 32]) -> Self {
        Self { grace: GRACE_MS, empty: EMPTY_ROOM_MS, idle: IDLE_ROOM_MS, seed }
    }
}

/// An open socket, whether or not it has said hello.
#[derive(Debug)]
struct Link {
    socket: SocketId,
    /// Until it says hello.
    stranger_since: Option<Millis>,
    messages: Bucket,
    commands: Bucket,
    acknowledged: Tick,
}

#[derive(Debug)]
pub struct Room {
    /// All that outlives memory.
    stored: Stored,
    config: Config,
    dice: Dice,
    links: Vec<Link>,
    ticking: Loop,
    schedule: Schedule,
    refusals: Bucket,
    /// The time of the event in hand.
    now: Millis,
    /// The members have yet to hear of a change.
    changed: bool,
    is_closed: bool,
    out: Outbox,
}

impl Room {
    /// A new, empty room.
    pub fn open(code: RoomCode, settings: Settings, config: Config, now: Millis) -> (Self, Vec<Effect>) {
        let mut room = Self::around(Stored::new(code.clone(), settings, now), config, now);
        room.out.push(Effect::Log(LogLine::RoomOpened { room: code }));
        room.changed = true;
        let effects = room.settle();
        (room, effects)
    }

    fn around(stored: Stored, config: Config, now: Millis) -> Self {
        Self {
            schedule: Schedule::new(&stored, now),
            stored,
            config,
            dice: Dice::new(config.seed),
            links: Vec::new(),
            ticking: Loop::default(),
            refusals: Bucket::default(),
            now,
            changed: false,
            is_closed: false,
            out: Outbox::default(),
        }
    }

    pub fn handle(&mut self, now: Millis, event: Event) -> Vec<Effect> {
        if self.is_closed {
            return Vec::new();
        }
        self.now = now;
        match event {
            Event::Opened(socket) => self.admit(socket, now),
            Event::Text(socket, text) => {
                if let Err(code) = self.hear(socket, text) {
                    self.refuse(socket, code);
                }
            }
            Event::Unreadable(socket, code) => self.refuse(socket, code),
            Event::Closed(socket) => self.disconnect(socket),
            Event::Alarm(last_heartbeat) => self.on_alarm(last_heartbeat),
            Event::Pulse => self.play_due_ticks(),
        }
        self.settle()
    }

    /// After this the room has wiped its storage, and answers nothing.
    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    pub fn summary(&self) -> RoomSummary {
        self.stored.summary()
    }

    fn hear(&mut self, socket: SocketId, text: &str) -> Result<(), ErrorCode> {
        let now = self.now;
        if self.link(socket).is_some_and(|link| !link.messages.admit(now, MESSAGE_RATE)) {
            return Err(ErrorCode::Flood);
        }
        let message = decode(text)?;
        // An alarm can be a minute late, and must not freeze a match that people are playing.
        self.renew_lease();
        match (self.stored.members.on_socket(socket), message) {
            (_, ClientMessage::Unknown) => Err(ErrorCode::UnknownMessage),
            (Some(member), message) => {
                member.heard_at = now;
                let id = member.id;
                self.obey(id, socket, message)
            }
            (None, ClientMessage::Hello(hello)) => self.greet(socket, &hello),
            (None, _) => Err(ErrorCode::OutOfTurn),
        }
    }

    fn settle(&mut self) -> Vec<Effect> {
        self.drop_the_overdue();
        self.hold_or_resume();
        if !self.close_if_unused() {
            self.announce();
            self.save_and_schedule();
        }
        self.out.take()
    }

    fn link(&mut self, socket: SocketId) -> Option<&mut Link> {
        self.links.iter_mut().find(|link| link.socket == socket)
    }

    fn refuse(&mut self, socket: SocketId, code: ErrorCode) {
        if self.link(socket).is_none() {
            return;
        }
        self.out.refuse(socket, code);
        if self.refusals.admit(self.now, REFUSAL_LOG_RATE) {
            self.out.push(Effect::Log(LogLine::Refused { room: Some(self.stored.code.clone()), code }));
        }
        if code.close_code().is_some() {
            self.disconnect(socket);
        }
    }

    fn broadcast(&mut self, message: &ServerMessage) {
        self.out.send(self.stored.members.sockets(), message);
    }

    fn say(&mut self, line: ChatLine) {
        let chat = &mut self.stored.chat;
        chat.drain(..chat.len().saturating_sub(CHAT_HISTORY - 1));
        chat.push(line.clone());
        self.broadcast(&ServerMessage::Chat { line });
    }

    fn announce(&mut self) {
        if std::mem::take(&mut self.changed) {
            self.schedule.must_save = true;
            let Stored { code, settings, members, .. } = &self.stored;
            let view = RoomView {
                code: code.clone(),
                state: self.stored.state(),
                host: members.host,
                settings: settings.clone(),
                members: members.list.iter().map(|member| member.view()).collect(),
            };
            self.broadcast(&ServerMessage::Room(view));
        }
    }

    fn is_playing(&self) -> bool {
        self.stored.state() == RoomState::Playing
    }
}
