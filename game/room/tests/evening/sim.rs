//! A simulated host for one room, with a clock that the test turns.

use crate::cloud::{Cloud, run};
use bubble_protocol::{
    ChatLine, ErrorCode, MatchResult, MatchState, MemberView, PROTOCOL_VERSION, Refusal, RoomCode, RoomState,
    RoomView, ServerMessage, Settings, Strides,
};
use bubble_room::{
    ClubQuestion, Config, Connection, Dispatch, Effect, Event, LogLine, LoggedMatch, Millis, ROOM_KEY,
    Receiver, Report, Room, Rows, SocketId, Wake, deliver_to, verify,
};
use bubble_rules::{Player, World};
use serde_json::{Value, json};
use std::collections::BTreeMap;

pub const SECOND: Millis = 1000;
pub const MINUTE: Millis = 60 * SECOND;

type Enter = fn(&mut Sim, &str) -> SocketId;

pub fn browser_of(name: &str) -> String {
    format!("{:_>16}", name.bytes().map(|byte| format!("{byte:02x}")).collect::<String>())
}

/// All that one socket has heard.
#[derive(Default)]
pub struct Tab {
    /// As the host keeps it.
    pub connection: Connection,
    pub heard: Vec<ServerMessage>,
    pub closed: Option<u16>,
    /// Neither acknowledges nor sends heartbeats.
    pub is_mute: bool,
    pub id: u32,
    pub token: String,
    pub room: Option<RoomView>,
    pub state: Option<MatchState>,
    strides: Strides,
    pub result: Option<MatchResult>,
    pub chat: Vec<ChatLine>,
    pub errors: Vec<ErrorCode>,
    pub refusal: Option<Refusal>,
    /// What it said in its `hello`, besides the token.
    pub hello: Value,
}

impl Tab {
    pub fn room(&self) -> &RoomView {
        self.room.as_ref().unwrap()
    }

    pub fn member(&self, name: &str) -> &MemberView {
        self.room().members.iter().find(|member| member.name == name).unwrap()
    }

    pub fn me(&self) -> &MemberView {
        self.room().members.iter().find(|member| member.id == self.id).unwrap()
    }

    pub fn names(&self) -> Vec<&str> {
        self.room().members.iter().map(|member| member.name.as_str()).collect()
    }

    pub fn world(&self) -> &World {
        &self.state.as_ref().unwrap().world
    }

    pub fn player(&self, seat: usize) -> &Player {
        self.world().players.iter().find(|player| player.seat.index() == seat).unwrap()
    }

    pub fn is_playing(&self) -> bool {
        self.room().state == RoomState::Playing
    }

    /// Gives the tick of an update.
    pub fn read(&mut self, text: &str) -> Option<u64> {
        let message: ServerMessage = serde_json::from_str(text).unwrap();
        let tick = if let ServerMessage::Tick(update) = &message { Some(update.tick.into()) } else { None };
        match message.clone() {
            ServerMessage::Welcome { you, token, chat, .. } => {
                (self.id, self.token, self.chat) = (you, token, chat)
            }
            ServerMessage::Room(room) => self.room = Some(room),
            ServerMessage::Chat { line } => self.chat.push(line),
            ServerMessage::Match(state) => (self.state, self.strides) = (Some(*state), Strides::default()),
            ServerMessage::Tick(mut update) => {
                self.strides.fill_in(&mut update);
                update.apply(&mut self.state.as_mut().unwrap().world);
                assert!(self.hello["sparse"] == true || !update.disagrees_with(self.world()));
            }
            ServerMessage::Result(result) => self.result = Some(result),
            ServerMessage::Error(refusal) => self.errors.push(self.refusal.insert(refusal).code),
            ServerMessage::Clock { .. }
            | ServerMessage::Connections { .. }
            | ServerMessage::Crowd { .. }
            | ServerMessage::Cheered { .. }
            | ServerMessage::Featured { .. }
            | ServerMessage::Controllers { .. }
            | ServerMessage::Emote { .. }
            | ServerMessage::BotEmote { .. } => {}
        }
        self.heard.push(message);
        tick
    }
}

pub struct Sim {
    pub now: Millis,
    pub config: Config,
    pub room: Room,
    pub tabs: BTreeMap<SocketId, Tab>,
    pub saved: Option<String>,
    /// Every row but the room's own, which is `saved`.
    pub rows: Rows,
    /// It has the players' objects.
    pub cloud: Cloud,
    /// The id and the file of each delivery to the site.
    pub delivered: Vec<(String, String)>,
    /// Then no delivery is acknowledged.
    pub is_lobby_down: bool,
    /// Unless a test has changed the world by hand, or its room kept no log, every finished match must play again.
    pub verifies: bool,
    pub alarm: Option<Millis>,
    /// How late each alarm comes.
    pub alarm_delay: Millis,
    /// Saves and alarms set: each is a billed row.
    pub writes: usize,
    /// Those of them that hold back what is sent.
    pub confirmed_writes: usize,
    pub reports: Vec<Report>,
    /// For the relay, until a test takes them there.
    pub dispatches: Vec<Dispatch>,
    pub log: Vec<LogLine>,
}

impl std::ops::Index<SocketId> for Sim {
    type Output = Tab;

    fn index(&self, socket: SocketId) -> &Tab {
        &self.tabs[&socket]
    }
}

impl Sim {
    pub fn new() -> Self {
        Self::with(Config::new([1; 32]))
    }

    pub fn with(config: Config) -> Self {
        let now = 1_800_000_000_000;
        let (room, effects) = Room::open(RoomCode::from_random(7), Settings::default(), config, now);
        let (tabs, rows, delivered, reports, log) = Default::default();
        let mut sim = Self {
            now,
            config,
            room,
            tabs,
            saved: None,
            rows,
            cloud: Cloud::new(config.policy, now),
            delivered,
            is_lobby_down: false,
            verifies: true,
            alarm: None,
            alarm_delay: 0,
            writes: 0,
            confirmed_writes: 0,
            reports,
            dispatches: Vec::new(),
            log,
        };
        sim.perform(effects);
        sim
    }

    /// A room that these people have joined.
    pub fn gathered<const N: usize>(names: [&str; N]) -> (Self, [SocketId; N]) {
        Self::entered(Self::join, names)
    }

    /// The same, with a choice of how they `enter`.
    pub fn entered<const N: usize>(enter: Enter, names: [&str; N]) -> (Self, [SocketId; N]) {
        let mut sim = Self::new();
        let tabs = names.map(|name| enter(&mut sim, name));
        (sim, tabs)
    }

    /// These people in a match without bots, which nobody can lose by standing still, just after its countdown.
    pub fn playing<const N: usize>(names: [&str; N]) -> (Self, [SocketId; N]) {
        Self::playing_after(Self::join, names)
    }

    /// The same, with a choice of how they `enter`.
    pub fn playing_after<const N: usize>(enter: Enter, names: [&str; N]) -> (Self, [SocketId; N]) {
        let (mut sim, tabs) = Self::entered(enter, names);
        sim.send(tabs[0], json!({"type": "configure", "bots": 0}));
        sim.send(tabs[0], json!({"type": "start"}));
        sim.wait(3 * SECOND);
        (sim, tabs)
    }

    pub fn open(&mut self) -> SocketId {
        let socket = self.tabs.len() as SocketId;
        self.tabs.insert(socket, Tab { connection: Connection::new(socket, self.now), ..Tab::default() });
        self.handle(Event::Opened(socket));
        socket
    }

    /// A new socket, which says a `hello` with these fields.
    pub fn greet(&mut self, mut hello: Value) -> SocketId {
        let socket = self.open();
        (hello["type"], hello["version"]) = (json!("hello"), json!(PROTOCOL_VERSION));
        self.tab(socket).hello = hello.clone();
        self.send(socket, hello);
        socket
    }

    /// A client that asks for nothing.
    pub fn join(&mut self, name: &str) -> SocketId {
        self.greet(json!({"name": name}))
    }

    /// A client that asks for all that the page does, in a browser that goes by the name.
    pub fn visit(&mut self, name: &str) -> SocketId {
        self.greet(json!({"name": name, "browser": browser_of(name), "quickStop": true}))
    }

    /// A new socket with the token of an old one.
    pub fn rejoin(&mut self, old: SocketId) -> SocketId {
        let mut hello = self[old].hello.clone();
        hello["token"] = json!(self[old].token);
        self.greet(hello)
    }

    pub fn send(&mut self, socket: SocketId, message: Value) {
        self.handle(Event::Text(socket, &message.to_string()));
    }

    /// Sends a message, and returns the error that it got.
    pub fn refusal(&mut self, socket: SocketId, message: Value) -> Option<ErrorCode> {
        let before = self[socket].errors.len();
        self.send(socket, message);
        self[socket].errors.get(before).copied()
    }

    pub fn tab(&mut self, socket: SocketId) -> &mut Tab {
        self.tabs.get_mut(&socket).unwrap()
    }

    pub fn drop(&mut self, socket: SocketId) {
        self.tab(socket).closed.get_or_insert(1006);
        self.handle(Event::Closed(socket));
    }

    pub fn handle(&mut self, event: Event) {
        let effects = self.room.handle(self.now, event);
        self.perform(effects);
    }

    pub fn ring(&mut self) {
        let alive: Vec<_> = self.tabs.iter().filter(|(_, tab)| !tab.is_mute).map(|(&id, _)| id).collect();
        let now = self.now;
        self.handle(Event::Alarm(&|id| alive.contains(&id).then_some(now)));
    }

    pub fn wait(&mut self, span: Millis) {
        let end = self.now + span;
        loop {
            let alarm = self.alarm.map(|at| at + self.alarm_delay);
            let Some(next) = alarm.into_iter().chain(self.room.next_pulse()).min().filter(|&at| at <= end)
            else {
                break;
            };
            self.now = self.now.max(next);
            if alarm == Some(next) {
                self.alarm = None;
                self.ring();
            } else {
                self.handle(Event::Pulse);
            }
        }
        self.now = end;
    }

    pub fn wait_for_result(&mut self, socket: SocketId) -> MatchResult {
        for _ in 0..220 {
            self.wait(SECOND);
            if let Some(result) = self.tab(socket).result.take() {
                return result;
            }
        }
        panic!("no result");
    }

    /// Memory vanishes, and the sockets stay: hibernation, or a panic.
    pub fn forget(&mut self, wake: Wake) {
        let open = self.tabs.iter().filter(|(_, tab)| tab.closed.is_none());
        let sockets: Vec<_> = open.map(|(_, tab)| tab.connection.clone()).collect();
        self.config.seed = self.config.seed.map(|byte| byte.wrapping_add(1));
        let mut rows = self.rows.clone();
        rows.insert(ROOM_KEY.into(), self.saved.clone().unwrap());
        let (room, effects) = Room::restore(&rows, &sockets, wake, self.config, self.now).unwrap();
        self.room = room;
        self.perform(effects);
    }

    /// The runtime dies with its sockets, and is back after `downtime`.
    pub fn restart(&mut self, downtime: Millis) {
        self.tabs.values_mut().for_each(|tab| _ = tab.closed.get_or_insert(1006));
        self.now += downtime;
        self.forget(Wake::Blameless);
    }

    fn count_a_write(&mut self, confirmed: bool) {
        self.writes += 1;
        self.confirmed_writes += usize::from(confirmed);
    }

    pub fn perform(&mut self, effects: Vec<Effect>) {
        let (mut acks, mut receipts, mut claims, mut news) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for effect in effects {
            match effect {
                Effect::Send { to, text } => {
                    for socket in to {
                        let tab = self.tab(socket);
                        assert_eq!(tab.closed, None, "sent {text} to a closed socket");
                        let due = tab.read(&text).filter(|tick| tick % 30 == 0 && !tab.is_mute);
                        acks.extend(due.map(|tick| (socket, tick)));
                    }
                }
                Effect::Close { socket, code, .. } => self.tab(socket).closed = Some(code),
                Effect::Save { key, value, confirmed } => {
                    self.count_a_write(confirmed);
                    _ = if key == ROOM_KEY {
                        self.saved.replace(value)
                    } else {
                        self.rows.insert(key, value)
                    };
                }
                Effect::Verify(claim) => claims.push(claim),
                Effect::Deliver { id, to: Receiver::Player(_), file } => {
                    receipts.extend(run(deliver_to(&self.cloud, &file)).ok().map(|()| id))
                }
                Effect::Deliver { id, to: Receiver::Club(code), file } => {
                    if let Ok(answer) = self.cloud.ask_club(&code, ClubQuestion::Played(file)) {
                        receipts.push(id);
                        news.extend(answer.room);
                    }
                }
                Effect::Deliver { id, to: Receiver::Site, file } => {
                    assert_eq!(self.rows[&format!("outbox/{id}")], file, "it is saved before it is sent");
                    if self.verifies {
                        LoggedMatch::verify(&file).unwrap();
                    }
                    receipts.extend((!self.is_lobby_down).then(|| id.clone()));
                    self.delivered.push((id, file));
                }
                Effect::WakeAt { at, confirmed } => {
                    self.alarm = Some(at);
                    self.count_a_write(confirmed);
                }
                Effect::Spent(_) => {}
                Effect::Wipe => (self.saved, self.rows, self.alarm) = Default::default(),
                Effect::TellLobby(_, report) => self.reports.push(*report),
                Effect::TellRelay(_, dispatch) => self.dispatches.push(*dispatch),
                Effect::TellSite(_)
                | Effect::Subscribe { .. }
                | Effect::PushNews(..)
                | Effect::CupErrand(_)
                | Effect::Depart(_)
                | Effect::Deliver { to: Receiver::Cup(_), .. }
                | Effect::DropPointer(_)
                | Effect::FreeSpace(_) => panic!("that is no room's to ask"),
                Effect::Log(line) => self.log.push(line),
                Effect::Attach(connection) => self.tab(connection.id).connection = connection.clone(),
                Effect::Forget { key } => _ = self.rows.remove(&key),
            }
        }
        for (_, news) in news {
            let effects = self.room.follow_club(self.now, news);
            self.perform(effects);
        }
        for claim in claims {
            let effects = self.room.verified(self.now, &claim, run(verify(&self.cloud, &claim)));
            self.perform(effects);
        }
        for id in receipts {
            let effects = self.room.delivered(&id);
            self.perform(effects);
        }
        for (socket, tick) in acks {
            self.send(socket, json!({"type": "ack", "tick": tick}));
        }
    }
}
