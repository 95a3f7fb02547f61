//! A room. Each event is handed to the parts that it concerns, and then the room settles: whatever has
//! come due happens, and whatever has changed is announced, saved and reported.

mod arrivals;
mod attempt;
mod audience;
mod club;
mod commands;
mod ending;
mod greeting;
mod heat;
mod playing;
mod schedule;
mod self_start;
mod site;
mod views;
mod waking;

use crate::attempt::Attempt;
use crate::effect::Effects;
use crate::game::MatchLog;
use crate::log::RoomTag;
use crate::outbox::Outbox;
use crate::rate::Bucket;
use crate::state::State;
use crate::{Connection, Effect, Event, IS_SERVER, LobbyId, LogLine, Millis, Policy, SocketId};
use audience::Audience;
use bubble_protocol::limits::{EMPTY_ROOM_MS, GRACE_MS, IDLE_ROOM_MS, MESSAGE_RATE, Rate};
use bubble_protocol::{
    ChatLine, ClientMessage, ErrorCode, Refusal, RoomCode, RoomSummary, RoomView, ServerMessage, Settings,
    decode,
};
use bubble_rules::Dice;
use schedule::Schedule;

pub use club::Affiliation;
pub use heat::{Finish, Heat, HeatOrder, HeatResult, HeatSeat, HeatTerms, HeatTimes};
pub use playing::RESUME_MS;
pub use self_start::SelfStart;
pub use waking::Wake;

/// So that rubbish cannot fill the log.
const REFUSAL_LOG_RATE: Rate = Rate { per_minute: 60, burst: 30 };

#[derive(Clone, Copy, Debug)]
pub struct Config {
    /// How long a disconnected member loses nothing. With none, no seat is held either.
    pub grace: Millis,
    /// How long an empty room keeps its code.
    pub empty: Millis,
    /// How long a room stays open with nobody acting.
    pub idle: Millis,
    /// For tokens and for each match's dice. It must be secret, and new each time.
    pub seed: [u8; 32],
    pub policy: Policy,
    /// The one that a new room reports to, for all its life.
    pub lobby: LobbyId,
}

impl Config {
    /// The standard times.
    pub const fn new(seed: [u8; 32]) -> Self {
        Self {
            grace: GRACE_MS,
            empty: EMPTY_ROOM_MS,
            idle: IDLE_ROOM_MS,
            seed,
            policy: Policy::NONE,
            lobby: LobbyId::PLACELESS,
        }
    }
}

#[derive(Debug)]
pub struct Room {
    state: State,
    config: Config,
    dice: Dice,
    schedule: Schedule,
    refusals: Bucket,
    bot_emotes: Bucket,
    /// The time of the event in hand.
    now: Millis,
    /// What the members were last told. None makes the room tell them again.
    announced: Option<RoomView>,
    match_ended_at: Option<Millis>,
    outbox: Outbox,
    audience: Audience,
    /// None but in a trial's room.
    attempt: Option<Attempt>,
    /// That of the last finished match, in a room in the page. The server's leaves through the outbox.
    last_log: Option<MatchLog>,
    out: Effects,
}

enum Heard {
    Keys,
    Other,
}

impl Room {
    /// A new, empty room.
    pub fn open(code: RoomCode, settings: Settings, config: Config, now: Millis) -> (Self, Vec<Effect>) {
        let mut room = Self::around(State::new(code, settings, config.lobby, now), config, now);
        room.log(LogLine::RoomOpened { room: room.tag() });
        let effects = room.settle();
        (room, effects)
    }

    fn around(state: State, config: Config, now: Millis) -> Self {
        Self {
            schedule: Schedule::new(&state, now),
            state,
            config,
            dice: Dice::new(config.seed),
            refusals: Bucket::default(),
            bot_emotes: Bucket::default(),
            now,
            announced: None,
            match_ended_at: None,
            outbox: Outbox::default(),
            audience: Audience::default(),
            attempt: None,
            last_log: None,
            out: Effects::default(),
        }
    }

    pub fn handle(&mut self, now: Millis, event: Event) -> Vec<Effect> {
        self.now = now;
        if self.is_closed() {
            if matches!(event, Event::Alarm(_)) {
                self.outbox.send_again(&mut self.out);
                self.linger();
            }
            return self.out.take();
        }
        match event {
            Event::Opened(socket) => self.state.access.links.open(Connection::new(socket, now), None),
            Event::Text(socket, text) => match self.hear(socket, text) {
                // Most messages are keys, and a tick will soon settle the room anyway.
                Ok(Heard::Keys) if self.state.live.as_ref().is_some_and(|live| live.is_ticking(now)) => {
                    return self.out.take();
                }
                Ok(_) => {}
                Err(refusal) => self.refuse(socket, refusal),
            },
            Event::Unreadable(socket, code) => self.refuse(socket, code),
            Event::Closed(socket) => self.disconnect(socket),
            Event::Alarm(heartbeats) => self.on_alarm(heartbeats),
            Event::Pulse => {
                if !self.play_due_ticks() && self.may_settle_later() {
                    self.feed_the_relay();
                    return self.out.take();
                }
            }
        }
        self.settle()
    }

    /// For the operator: ends it at once, a running match too.
    pub fn shut_down(&mut self, now: Millis) -> Vec<Effect> {
        self.now = now;
        self.close(ErrorCode::RoomClosed);
        self.out.take()
    }

    /// The receiver has the letter with this id.
    pub fn delivered(&mut self, id: &str) -> Vec<Effect> {
        self.outbox.acknowledge(id, &mut self.out);
        if self.is_gone() {
            self.out.push(Effect::Wipe);
        }
        self.out.take()
    }

    /// When the host should next send [`Event::Pulse`]. A room with no running match and nothing to save does not ask,
    /// so it can hibernate.
    pub fn next_pulse(&self) -> Option<Millis> {
        let live = self.state.live.as_ref();
        let tick = live.and_then(|live| live.next_tick_at(self.now));
        let is_ticking = tick.is_some() && live.is_some_and(|live| live.is_ticking(self.now));
        let feeding = self.feed_due_at().filter(|_| !is_ticking);
        tick.or_else(|| self.gathered_save_at()).into_iter().chain(feeding).chain(self.heat_starts_at()).min()
    }

    /// After this nobody can come in, and the operator has nothing more to say to it.
    pub fn is_closed(&self) -> bool {
        self.state.is_closed
    }

    /// It is closed, has delivered every letter, and has wiped its storage.
    pub fn is_gone(&self) -> bool {
        self.is_closed() && self.outbox.is_empty()
    }

    /// There is a match, and it is not held.
    pub fn is_running(&self) -> bool {
        self.state.live.as_ref().is_some_and(|live| !live.is_held())
    }

    pub fn lobby(&self) -> LobbyId {
        self.state.lobby
    }

    pub fn summary(&self) -> RoomSummary {
        self.state.summary()
    }

    fn hear(&mut self, socket: SocketId, text: &str) -> Result<Heard, Refusal> {
        let Some(link) = self.state.access.links.get(socket) else { return Ok(Heard::Other) };
        (link.connection.heard_at, link.is_dirty) = (self.now, true);
        let (member, is_held) = (link.member, link.held.is_some());
        let is_a_screen = IS_SERVER && link.connection.is_a_screen();
        let is_within_rate = match member {
            Some(id) => self.state.access.admit_message(id, self.now),
            None => link.messages.admit(self.now, MESSAGE_RATE),
        };
        if !is_within_rate {
            return Err(ErrorCode::Flood.into());
        }
        let message = decode(text)?;
        // An alarm can be a minute late, and must not freeze a match that people are playing.
        self.renew_lease();
        let heard = if matches!(message, ClientMessage::Input(_)) { Heard::Keys } else { Heard::Other };
        match (member, message) {
            (_, ClientMessage::Unknown) => Err(ErrorCode::UnknownMessage.into()),
            (Some(id), message) => self.obey(id, socket, message),
            (None, message) if is_a_screen => self.hear_a_screen(socket, message),
            (None, ClientMessage::Hello(hello)) if IS_SERVER && !is_held && hello.screen == Some(true) => {
                self.admit_a_screen(socket, &hello)
            }
            (None, ClientMessage::Hello(hello)) if !is_held => self.greet(socket, hello),
            (None, _) => Err(ErrorCode::OutOfTurn.into()),
        }
        .map(|()| heard)
    }

    fn settle(&mut self) -> Vec<Effect> {
        self.forget_what_no_longer_holds();
        self.drop_the_overdue();
        if !self.close_if_unused() {
            self.announce();
            if IS_SERVER {
                self.announce_the_screens();
                self.feed_the_relay();
            }
            self.count_what_was_sent();
            self.save_and_schedule();
        }
        self.out.take()
    }

    fn count_what_was_sent(&mut self) {
        let (is_running, links) = (self.is_running(), &mut self.state.access.links);
        self.out.take_sent().for_each(|(socket, bytes)| links.count(socket, bytes));
        // A running match keeps the room in memory.
        if !is_running {
            links.take_dirty().for_each(|connection| self.out.push(Effect::Attach(connection)));
        }
    }

    fn refuse(&mut self, socket: SocketId, refusal: impl Into<Refusal>) {
        if self.state.access.links.get(socket).is_none() {
            return;
        }
        let refusal = refusal.into();
        let code = refusal.code;
        self.out.refuse(socket, refusal);
        if self.refusals.admit(self.now, REFUSAL_LOG_RATE) {
            self.log(LogLine::Refused { room: Some(self.tag()), code });
        }
        if code.close_code().is_some() {
            self.disconnect(socket);
        }
    }

    fn send(&mut self, sockets: &[SocketId], message: &ServerMessage) {
        self.out.send(self.state.access.links.connections(sockets).map(|it| it.id), message);
    }

    fn broadcast(&mut self, message: &ServerMessage) {
        self.send(&self.state.membership.sockets(), message);
    }

    fn say(&mut self, line: ChatLine) {
        self.state.chat.add(line.clone());
        self.broadcast(&ServerMessage::Chat { line });
        // A running match is saved every second anyway.
        self.schedule.is_unsaved |= !self.is_running();
    }

    fn log(&mut self, line: LogLine) {
        self.out.push(Effect::Log(line));
    }

    fn tag(&self) -> RoomTag {
        RoomTag::new(self.state.opened_at)
    }

    fn is_playing(&self) -> bool {
        self.state.live.is_some()
    }
}
