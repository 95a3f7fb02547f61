//! A real room and real clients, joined by a virtual network on virtual time.

use bubble_client::{Client, View};
use bubble_protocol::{RoomCode, SeatConnection, ServerMessage, Settings, Strides, TICK_MS};
use bubble_room::{Config, Connection, Effect, Event, LoggedMatch, Millis, Room, Rows, Wake};
use bubble_rules::{Dice, Event as GameEvent, Objective, World};
use serde_json::{Value, json};
use std::collections::VecDeque;

/// One direction of a TCP connection: late, but never out of order.
#[derive(Default)]
struct Pipe(VecDeque<(Millis, String)>);

impl Pipe {
    fn take(&mut self, now: Millis) -> Option<String> {
        self.0.pop_front_if(|(at, _)| *at <= now).map(|(_, text)| text)
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Link {
    pub round_trip: Millis,
    /// The round trip varies by this much either way.
    pub jitter: Millis,
    /// The percent of messages, in each direction, that stall. Each holds up all that follow it.
    pub stalls: usize,
    /// The shortest stall and the longest.
    pub stall_ms: (Millis, Millis),
}

#[derive(Default)]
pub struct Peer {
    pub link: Link,
    pub client: Client,
    /// The server's world, as last heard.
    pub confirmed: World,
    strides: Strides,
    pub confirmed_events: Vec<GameEvent>,
    /// The same after each tick.
    pub history: Vec<World>,
    /// How early each own input came, in ms.
    pub early: Vec<i32>,
    pub frames: Vec<View>,
    pub recording: Vec<ServerMessage>,
    pub is_hidden: bool,
    /// Happens to the next update that moves somebody, on its way to the client.
    pub damage: Option<fn(String) -> String>,
    /// Happens to each message that the client sends.
    pub forgery: Option<fn(&mut Value)>,
    /// Nothing that it sends gets through before then.
    pub unheard_until: Millis,
    pub connections: Vec<SeatConnection>,
    up: Pipe,
    down: Pipe,
}

pub struct Net {
    pub now: Millis,
    /// When tick 0 was due.
    pub started_at: Millis,
    pub stalled_until: Millis,
    pub hertz: Millis,
    pub peers: Vec<Peer>,
    pub dice: Dice,
    /// The match is over, and its log leads to its result.
    pub is_verified: bool,
    room: Room,
    saved: Rows,
    alarm: Millis,
}

/// Open deck, with room to walk.
pub fn open_map() -> Value {
    let rows = ["...............", ".S.....S.....S.", "..............."];
    let text = [rows.join("\n"), ["..............."; 7].join("\n"), rows.join("\n")].join("\n");
    json!({"kind": "custom", "text": text})
}

impl Net {
    /// People on `map`, a second after the countdown.
    pub fn playing(people: usize, bots: u8, map: Value, round_trip: Millis, jitter: Millis) -> Self {
        let link = Link { round_trip, jitter, ..Link::default() };
        Self::new(&vec![link; people], json!({"bots": bots, "level": "easy", "map": map}), 5)
    }

    /// A person on each link, a second after the countdown.
    pub fn new(links: &[Link], mut settings: Value, seed: u8) -> Self {
        let now = 1_000_000;
        let (room, _) =
            Room::open(RoomCode::from_random(1), Settings::default(), Config::new([seed; 32]), now);
        let peers = links.iter().map(|&link| Peer { link, ..Peer::default() }).collect();
        let (dice, saved) = (Dice::from_number(seed.into()), Rows::new());
        let mut net = Self {
            now,
            started_at: now,
            stalled_until: 0,
            hertz: 60,
            is_verified: false,
            peers,
            dice,
            room,
            saved,
            alarm: now,
        };
        settings["type"] = "configure".into();
        for socket in 0..links.len() as u32 {
            net.handle(Event::Opened(socket));
            net.handle(Event::Text(
                socket,
                r#"{"type": "hello", "version": 2, "name": "A", "quickStop": true, "sparse": true}"#,
            ));
            if socket == 0 {
                net.handle(Event::Text(0, &settings.to_string()));
            }
        }
        net.handle(Event::Text(0, r#"{"type": "start"}"#));
        net.wait(4000);
        net
    }

    /// The room's clock.
    pub fn tick(&self) -> f64 {
        (self.now - self.started_at) as f64 / TICK_MS
    }

    /// Each page has a clock of its own.
    pub fn page_time(&self, peer: usize) -> f64 {
        (self.now - 990_000) as f64 + peer as f64 * 12_345.6
    }

    pub fn act(&mut self, peer: usize, act: impl FnOnce(&mut Client, f64)) {
        let now = self.page_time(peer);
        act(&mut self.peers[peer].client, now);
    }

    pub fn view(&mut self, peer: usize) -> View {
        let now = self.page_time(peer);
        let view = self.peers[peer].client.view(now).unwrap();
        self.peers[peer].frames.push(view.clone());
        view
    }

    pub fn restore(&mut self) {
        let sockets: Vec<_> = (0..self.peers.len() as u32).map(|id| Connection::new(id, self.now)).collect();
        let (room, effects) =
            Room::restore(&self.saved, &sockets, Wake::Blameless, Config::new([6; 32]), self.now).unwrap();
        self.room = room;
        self.perform(effects);
    }

    pub fn wait(&mut self, span: Millis) {
        for _ in 0..span {
            (0..self.peers.len()).for_each(|peer| self.send_up(peer));
            self.now += 1;
            if self.alarm <= self.now {
                let now = self.now;
                self.handle(Event::Alarm(&|_| Some(now)));
            }
            if self.room.next_pulse().is_some_and(|at| at <= self.now) {
                self.handle(Event::Pulse);
            }
            (0..self.peers.len()).for_each(|peer| self.deliver(peer));
        }
    }

    fn arrival(&mut self, peer: usize) -> Millis {
        let Link { round_trip, jitter, stalls, stall_ms } = self.peers[peer].link;
        let is_stalled = self.dice.percent(stalls);
        let mut between =
            |(least, most): (Millis, Millis)| least + self.dice.roll((most - least) as usize + 1) as Millis;
        let delay = between((round_trip - jitter, round_trip + jitter)) / 2;
        self.now.max(self.stalled_until) + delay + if is_stalled { between(stall_ms) } else { 0 }
    }

    fn send_up(&mut self, peer: usize) {
        while let Some(message) = self.peers[peer].client.outgoing() {
            let mut message = json!(message);
            self.peers[peer].forgery.inspect(|forge| forge(&mut message));
            self.send(peer, message);
        }
    }

    pub fn send(&mut self, peer: usize, message: Value) {
        let at = self.arrival(peer).max(self.peers[peer].unheard_until);
        self.peers[peer].up.0.push_back((at, message.to_string()));
    }

    fn deliver(&mut self, index: usize) {
        while let Some(text) = self.peers[index].up.take(self.now) {
            self.handle(Event::Text(index as u32, &text));
        }
        let (now, page_time) = (self.now, self.page_time(index));
        let peer = &mut self.peers[index];
        while let Some(text) = peer.down.take(now) {
            let message: ServerMessage = serde_json::from_str(&text).unwrap();
            match &message {
                ServerMessage::Match(state) => {
                    (peer.confirmed, peer.strides) = (state.world.clone(), Strides::default())
                }
                ServerMessage::Tick(update) => {
                    if let Some(mut idle) = update.idle_since(peer.confirmed.tick) {
                        peer.recording.push(ServerMessage::Tick(idle.clone()));
                        peer.strides.fill_in(&mut idle);
                        idle.apply(&mut peer.confirmed);
                        peer.history.push(peer.confirmed.clone());
                    }
                    let mut update = update.clone();
                    peer.strides.fill_in(&mut update);
                    let before = peer.confirmed.clone();
                    update.apply(&mut peer.confirmed);
                    assert_nothing_is_taken_back(&before, &peer.confirmed, &update.events);
                    peer.history.push(peer.confirmed.clone());
                    assert!(!update.disagrees_with(&peer.confirmed), "the updates lead to another world");
                    peer.confirmed_events.extend(&update.events);
                    peer.early
                        .extend(update.applied.iter().filter(|it| it.0.index() == index).map(|it| it.2));
                }
                ServerMessage::Connections { seats } => peer.connections.clone_from(seats),
                ServerMessage::Error(refusal) => panic!("the client was refused: {refusal:?}"),
                _ => {}
            }
            if matches!(message, ServerMessage::Match(_) | ServerMessage::Tick(_)) {
                peer.recording.push(message.clone());
            }
            let damage = peer.damage.take_if(|_| text.contains(r#""m":"#));
            peer.client.receive(&damage.map_or(text.clone(), |damage| damage(text)), page_time);
        }
        if !peer.is_hidden && now * self.hertz / 1000 != (now - 1) * self.hertz / 1000 {
            peer.frames.extend(peer.client.view(page_time));
        }
    }

    fn handle(&mut self, event: Event) {
        let effects = self.room.handle(self.now, event);
        self.perform(effects);
    }

    fn perform(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Send { to, text } => {
                    for socket in to {
                        let at = self.arrival(socket as usize);
                        self.peers[socket as usize].down.0.push_back((at, text.clone()));
                    }
                }
                Effect::Save { key, value, .. } => _ = self.saved.insert(key, value),
                Effect::Deliver { file, .. } => self.is_verified = LoggedMatch::verify(&file).is_ok(),
                Effect::WakeAt { at, .. } => self.alarm = at,
                _ => {}
            }
        }
    }
}

/// Whoever is back on their feet was freed or has returned, and the points are those that the events tell of.
fn assert_nothing_is_taken_back(before: &World, after: &World, events: &[GameEvent]) {
    for (was, now) in before.players.iter().zip(&after.players) {
        let is_back = events.iter().any(|event| {
            matches!(*event, GameEvent::Freed { seat, .. } | GameEvent::Returned { seat, .. } if seat == now.seat)
        });
        assert!(was.is_free() || !now.is_free() || is_back, "{was:?} is free again at {}", after.tick);
        if let (Objective::Brawl(old), Objective::Brawl(new)) = (before.objective, after.objective) {
            let scored = events.iter().map(|event| match *event {
                GameEvent::Scored { seat, points, .. } if seat == now.seat => i32::from(points),
                _ => 0,
            });
            let [old, new] = [old, new].map(|brawl| i32::from(brawl.points[now.seat.index()]));
            assert_eq!(old + scored.sum::<i32>(), new, "the points of {:?} at {}", now.seat, after.tick);
        }
    }
}
