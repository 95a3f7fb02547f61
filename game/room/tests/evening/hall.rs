//! A cup, its rooms and a hall full of phones on virtual time. Calls between objects take a while, and fail while the
//! callee is down.

use crate::cloud::Cloud;
use crate::sim::{SECOND, browser_of};
use bubble_protocol::*;
use bubble_room::*;
use bubble_rules::{Dice, Direction};
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::rc::Rc;

/// How often a phone looks at where it should be, and presses a key.
const STEP_MS: Millis = 500;
const LONGEST_CALL_MS: usize = 80;

/// None is the cup.
pub type Address = Option<RoomCode>;

enum Object {
    Cup(Box<Cup>),
    Room(Box<Room>),
}

/// A Durable Object.
#[derive(Default)]
pub struct Host {
    object: Option<Object>,
    pub rows: Rows,
    alarm: Option<Millis>,
    /// Each with the index of its phone.
    sockets: BTreeMap<SocketId, (Connection, usize)>,
    down_until: Millis,
    /// When it next wants a pulse or its alarm.
    due: Option<Millis>,
    pub writes: usize,
}

enum Call {
    Order(HeatOrder),
    Letter { from: RoomCode, id: String, file: String },
    Receipt(RoomCode, String),
    Answer(CupQuestion),
    Verified(RoomCode, Claim),
}

#[derive(Default)]
pub struct Phone {
    pub name: String,
    /// It has no network until then.
    pub offline_until: Millis,
    /// It enters whenever it finds that it is not in.
    pub wants_in: bool,
    pub side: Option<Side>,
    pub you: CupRole,
    pub errors: Vec<ErrorCode>,
    /// Of its latest table.
    pub room: Option<RoomView>,
    pub is_held: bool,
    /// When each countdown began and each result came, by round.
    pub countdowns: BTreeMap<u8, Millis>,
    pub results: BTreeMap<u8, (Millis, Rc<MatchResult>)>,
    cup_socket: Option<SocketId>,
    room_socket: Option<(RoomCode, SocketId)>,
    tick: Option<u32>,
}

pub struct Hall {
    pub now: Millis,
    pub cloud: Cloud,
    pub hosts: BTreeMap<Address, Host>,
    /// The first is the organiser's, and `cup` and `entrants` are what it shows.
    pub phones: Vec<Phone>,
    pub cup: Option<CupView>,
    pub entrants: Vec<CupEntrant>,
    /// The first that any phone was shown of each round.
    pub draws: BTreeMap<u8, CupRound>,
    /// The result of each table, as the site was sent it, by room.
    pub finished: BTreeMap<RoomCode, MatchResult>,
    /// The round of each heat.
    pub heats: BTreeMap<RoomCode, u8>,
    pub dice: Dice,
    calls: BTreeMap<(Millis, u32), Call>,
    step_at: Millis,
    serial: u32,
}

impl Hall {
    /// A new cup, made with these fields, which that many have entered.
    pub fn gathered(count: usize, wish: Value) -> Self {
        Self::with(count, wish, Cloud::new(Policy::NONE, 1_800_000_000_000), 1, None)
    }

    fn empty(cloud: Cloud, seed: u64) -> Self {
        let (hosts, phones, cup, entrants, draws, finished, heats, calls) = Default::default();
        let (now, dice) = (cloud.now.get(), Dice::from_number(seed));
        Self {
            now,
            cloud,
            hosts,
            phones,
            cup,
            entrants,
            draws,
            finished,
            heats,
            dice,
            calls,
            step_at: now,
            serial: 0,
        }
    }

    /// After a restart on this storage, in the second round.
    pub fn restored(count: usize, now: Millis, objects: Vec<(Address, Rows)>) -> Self {
        let mut hall = Self::empty(Cloud::new(Policy::NONE, now), 1);
        for (address, rows) in objects {
            hall.heats.extend(address.clone().map(|room| (room, 2)));
            hall.hosts.insert(address, Host { rows, alarm: Some(now), due: Some(now), ..Host::default() });
        }
        (0..count).for_each(|_| _ = hall.arrive());
        hall
    }

    pub fn with(count: usize, mut wish: Value, cloud: Cloud, seed: u64, club: Option<CupClub>) -> Self {
        let (now, mut hall) = (cloud.now.get(), Self::empty(cloud, seed));
        wish["browser"] = json!(browser_of("P0"));
        let (wish, code) = (serde_json::from_value(wish).unwrap(), CupCode::from_random(seed));
        let mut founding = Founding::of(&wish, code, LobbyId::PLACELESS, hall.cloud.policy).unwrap();
        founding.club = club;
        assert!(hall.cloud.site::<bool>(SiteQuestion::TakeSpace(limits::CUP_SPACE, None)));
        let (cup, effects) = Cup::open(founding, hall.config(), now);
        hall.host(&None).object = Some(Object::Cup(cup.into()));
        hall.perform(&None, effects);
        (0..count).for_each(|_| _ = hall.arrive());
        hall.wait(2 * SECOND);
        hall
    }

    /// Another phone, which connects and enters at its next step.
    pub fn arrive(&mut self) -> usize {
        self.phones.push(Phone {
            name: format!("P{}", self.phones.len()),
            wants_in: true,
            ..Phone::default()
        });
        self.phones.len() - 1
    }

    pub fn cup(&self) -> &CupView {
        self.cup.as_ref().unwrap()
    }

    pub fn round(&self) -> &CupRound {
        self.cup().round.as_ref().unwrap()
    }

    pub fn row(&self, phone: usize) -> &CupEntrant {
        self.entrants.iter().find(|it| it.name == self.phones[phone].name).unwrap()
    }

    /// Says this to the cup, waits for it to show, and gives the error that it got.
    pub fn say(&mut self, phone: usize, message: Value) -> Option<ErrorCode> {
        self.say_to(phone, None, message)
    }

    pub fn say_at_the_table(&mut self, phone: usize, message: Value) -> Option<ErrorCode> {
        self.say_to(phone, self.phones[phone].you.room.clone(), message)
    }

    fn say_to(&mut self, phone: usize, to: Address, message: Value) -> Option<ErrorCode> {
        let Phone { errors, cup_socket, room_socket, .. } = &self.phones[phone];
        let (before, socket) =
            (errors.len(), if to.is_none() { *cup_socket } else { room_socket.as_ref().map(|it| it.1) });
        if let Some(socket) = socket {
            self.handle(&to, Event::Text(socket, &message.to_string()));
        }
        self.wait(SECOND);
        self.phones[phone].errors.get(before).copied()
    }

    pub fn go_offline(&mut self, phone: usize, span: Millis) {
        self.phones[phone].offline_until = self.now + span;
        if let Some(socket) = self.phones[phone].cup_socket {
            self.hang_up(&None, socket);
        }
        if let Some((room, socket)) = self.phones[phone].room_socket.clone() {
            self.hang_up(&Some(room), socket);
        }
    }

    /// Its memory and its sockets go.
    pub fn kill(&mut self, address: &Address, downtime: Millis) {
        for socket in self.host(address).sockets.keys().copied().collect::<Vec<_>>() {
            self.forget_socket(address, socket);
        }
        let down_until = self.now + downtime;
        let host = self.host(address);
        (host.object, host.down_until) = (None, down_until);
        host.due = host.alarm.map(|at| at.max(down_until));
    }

    pub fn kill_all(&mut self, downtime: Millis) {
        self.hosts
            .keys()
            .cloned()
            .collect::<Vec<_>>()
            .iter()
            .for_each(|address| self.kill(address, downtime));
    }

    /// Each object that has no timer loses its memory, and keeps its sockets.
    pub fn hibernate(&mut self) {
        for host in self.hosts.values_mut() {
            host.object.take_if(|object| object.next_pulse().is_none());
        }
    }

    pub fn wait_until(&mut self, holds: impl Fn(&Self) -> bool) {
        let limit = self.now + 80 * 60 * SECOND;
        while !holds(self) {
            assert!(self.now < limit, "it never came to that: {:?}", self.cup);
            self.wait(STEP_MS);
        }
    }

    pub fn wait_for(&mut self, phase: CupPhase, round: u8) {
        self.wait_until(|hall| hall.cup().phase == phase && hall.round().number == round);
    }

    pub fn wait_for_the_end(&mut self) {
        self.wait_until(|hall| hall.cup().phase == CupPhase::Over);
    }

    pub fn wait(&mut self, span: Millis) {
        let end = self.now + span;
        loop {
            let call = self.calls.keys().next().map(|key| key.0);
            let next =
                self.hosts.values().filter_map(|host| host.due).chain(call).fold(self.step_at, Millis::min);
            if next > end {
                break;
            }
            self.now = self.now.max(next);
            self.cloud.now.set(self.now);
            if call == Some(next) {
                let (_, call) = self.calls.pop_first().unwrap();
                self.deliver(call);
            } else if self.step_at == next {
                self.step_at += STEP_MS;
                (0..self.phones.len()).for_each(|phone| self.step(phone));
            } else {
                let due = self.hosts.iter().filter(|(_, host)| host.due == Some(next));
                due.map(|(address, _)| address.clone())
                    .collect::<Vec<_>>()
                    .iter()
                    .for_each(|it| self.ring(it));
            }
        }
        self.now = end;
    }

    /// With nobody connected, and no match to play.
    pub fn sleep(&mut self, span: Millis) {
        (0..self.phones.len()).for_each(|phone| self.go_offline(phone, span));
        self.step_at = self.now + span;
        self.wait(span);
    }

    fn config(&mut self) -> Config {
        Config { policy: self.cloud.policy, ..Config::new(self.dice.bytes()) }
    }

    fn host(&mut self, address: &Address) -> &mut Host {
        self.hosts.entry(address.clone()).or_default()
    }

    fn is_up(&mut self, address: &Address) -> bool {
        self.now >= self.host(address).down_until
    }

    /// Rebuilds it if it has storage and no memory.
    fn wake(&mut self, address: &Address) -> Option<&mut Object> {
        if self.host(address).object.is_none() && !self.host(address).rows.is_empty() {
            let (config, now) = (self.config(), self.now);
            let host = self.host(address);
            let sockets: Vec<_> = host.sockets.values().map(|it| it.0.clone()).collect();
            if address.is_none() {
                host.object =
                    Some(Object::Cup(Cup::restore(&host.rows, sockets, config, now).unwrap().into()));
            } else {
                let (room, effects) =
                    Room::restore(&host.rows, &sockets, Wake::Blameless, config, now).unwrap();
                host.object = Some(Object::Room(room.into()));
                self.perform(address, effects);
            }
        }
        self.host(address).object.as_mut()
    }

    fn with_object(&mut self, address: &Address, call: impl FnOnce(&mut Object, Millis) -> Vec<Effect>) {
        let now = self.now;
        let effects = self.wake(address).map(|object| call(object, now)).unwrap_or_default();
        self.perform(address, effects);
    }

    fn handle(&mut self, address: &Address, event: Event) {
        self.with_object(address, |object, now| match object {
            Object::Cup(cup) => cup.handle(now, event),
            Object::Room(room) => room.handle(now, event),
        });
    }

    fn with_room(&mut self, code: RoomCode, call: impl FnOnce(&mut Room, Millis) -> Vec<Effect>) {
        if self.is_up(&Some(code.clone())) {
            self.with_object(&Some(code), |object, now| match object {
                Object::Room(room) => call(room, now),
                Object::Cup(_) => unreachable!(),
            });
        }
    }

    /// Says whether the cup was up.
    pub fn ask(&mut self, question: CupQuestion) -> bool {
        let is_up = self.is_up(&None);
        if is_up {
            self.with_object(&None, |object, now| match object {
                Object::Cup(cup) => cup.answer(now, question).unwrap(),
                Object::Room(_) => unreachable!(),
            });
        }
        is_up
    }

    fn ring(&mut self, address: &Address) {
        let now = self.now;
        match self.host(address).alarm.take_if(|at| *at <= now) {
            Some(_) => self.handle(address, Event::Alarm(&|_| Some(now))),
            None => self.handle(address, Event::Pulse),
        }
    }

    fn call(&mut self, call: Call) {
        self.serial += 1;
        self.calls.insert((self.now + 1 + self.dice.roll(LONGEST_CALL_MS) as Millis, self.serial), call);
    }

    fn deliver(&mut self, call: Call) {
        match call {
            Call::Order(order) => self.order(order),
            Call::Letter { from, id, file } => {
                if self.ask(CupQuestion::Played(file)) {
                    self.call(Call::Receipt(from, id));
                }
            }
            Call::Receipt(room, id) => self.with_room(room, |room, _| room.delivered(&id)),
            Call::Answer(answer) => _ = self.ask(answer),
            Call::Verified(room, claim) => {
                self.with_room(room, |room, now| room.verified(now, &claim, Some(true)))
            }
        }
    }

    fn order(&mut self, order: HeatOrder) {
        let (room, revision, address) = (order.room.clone(), order.terms.revision, Some(order.room.clone()));
        if !self.is_up(&address) {
            return;
        }
        let (config, now) = (self.config(), self.now);
        self.heats.insert(room.clone(), order.terms.round);
        let effects = match self.wake(&address) {
            Some(Object::Room(room)) if room.is_closed() || !room.is_the_heat_of(&order) => None,
            Some(Object::Room(room)) => Some(room.follow_cup(now, order)),
            _ => {
                let (room, effects) = Room::open_for_a_cup(order, config, now);
                self.host(&address).object = Some(Object::Room(room.into()));
                Some(effects)
            }
        };
        self.call(Call::Answer(CupQuestion::Ordered { room, revision, has_taken_it: effects.is_some() }));
        self.perform(&address, effects.unwrap_or_default());
    }

    /// An ordinary room takes this code.
    pub fn occupy(&mut self, code: RoomCode) {
        let (room, effects) = Room::open(code.clone(), Settings::default(), Config::new([0; 32]), self.now);
        self.host(&Some(code.clone())).object = Some(Object::Room(room.into()));
        self.perform(&Some(code), effects);
    }

    fn connect(&mut self, phone: usize, address: &Address) {
        if !self.is_up(address) || self.wake(address).is_none() {
            return;
        }
        self.serial += 1;
        let (socket, now, name) = (self.serial, self.now, self.phones[phone].name.clone());
        self.host(address).sockets.insert(socket, (Connection::new(socket, now), phone));
        match address {
            Some(room) => self.phones[phone].room_socket = Some((room.clone(), socket)),
            None => self.phones[phone].cup_socket = Some(socket),
        }
        let hello =
            json!({"type": "hello", "version": PROTOCOL_VERSION, "name": name, "browser": browser_of(&name)});
        self.handle(address, Event::Opened(socket));
        self.handle(address, Event::Text(socket, &hello.to_string()));
    }

    fn forget_socket(&mut self, address: &Address, socket: SocketId) {
        if let Some((_, phone)) = self.host(address).sockets.remove(&socket) {
            let phone = &mut self.phones[phone];
            match address {
                Some(_) => (phone.room_socket, phone.tick) = (None, None),
                None => phone.cup_socket = None,
            }
        }
    }

    fn hang_up(&mut self, address: &Address, socket: SocketId) {
        self.forget_socket(address, socket);
        self.handle(address, Event::Closed(socket));
    }

    fn step(&mut self, index: usize) {
        let phone = &self.phones[index];
        if self.now < phone.offline_until {
            return;
        }
        let (table, seat, tick) = (phone.you.room.clone(), phone.room_socket.clone(), phone.tick);
        match phone.cup_socket {
            None => self.connect(index, &None),
            Some(socket) if phone.wants_in && phone.you.entrant.is_none() && phone.errors.is_empty() => {
                let enter = json!({"type": "enter", "name": phone.name, "side": phone.side});
                self.handle(&None, Event::Text(socket, &enter.to_string()));
            }
            Some(_) => {}
        }
        match seat {
            Some((room, socket)) if Some(&room) != table.as_ref() => self.hang_up(&Some(room), socket),
            None if table.is_some() => self.connect(index, &table),
            Some((_, socket)) if tick.is_some() => {
                let (hold, press) =
                    (self.dice.pick(&Direction::ALL), self.dice.percent(10).then_some("bubble"));
                let keys = json!({"type": "input", "seq": self.serial, "tick": tick.map(|it| it + 2), "ack": tick, "hold": hold, "press": press});
                self.handle(&table, Event::Text(socket, &keys.to_string()));
            }
            _ => {}
        }
    }

    fn hear_the_cup(&mut self, phones: &[usize], text: &str) {
        match serde_json::from_str(text).unwrap() {
            CupMessage::Cup { cup, entrants } => {
                cup.round
                    .iter()
                    .for_each(|round| _ = self.draws.entry(round.number).or_insert(round.clone()));
                if phones.contains(&0) {
                    let entries = |piece| match piece {
                        Piece::Kept(from, to) => self.entrants[from..to].to_vec(),
                        Piece::New(entrant) => vec![entrant],
                    };
                    (self.entrants, self.cup) =
                        (entrants.into_iter().flat_map(entries).collect(), Some(*cup));
                }
            }
            CupMessage::You(role) => phones.iter().for_each(|&phone| self.phones[phone].you = role.clone()),
            CupMessage::Error(refusal) => {
                phones.iter().for_each(|&phone| self.phones[phone].errors.push(refusal.code))
            }
        }
    }

    fn hear_a_room(&mut self, room: &RoomCode, phones: &[usize], text: &str) {
        // Reading every update would be most of the work.
        if let Some(rest) = text.strip_prefix(r#"{"type":"tick","t":"#) {
            let tick = rest[..rest.find([',', '}']).unwrap()].parse().unwrap();
            return phones.iter().for_each(|&phone| self.phones[phone].tick = Some(tick));
        }
        let (message, round) = (serde_json::from_str(text).unwrap(), self.heats[room]);
        for &phone in phones {
            let phone = &mut self.phones[phone];
            match &message {
                ServerMessage::Room(view) => phone.room = Some(view.clone()),
                ServerMessage::Match(state) => {
                    phone.is_held = state.resumes_in.is_none();
                    phone.countdowns.entry(round).or_insert(self.now);
                }
                ServerMessage::Result(result) => {
                    phone.results.entry(round).or_insert((self.now, Rc::new(result.clone())));
                    phone.tick = None;
                }
                ServerMessage::Error(refusal) => phone.errors.push(refusal.code),
                _ => {}
            }
        }
    }

    fn run_errand(&mut self, errand: CupErrand) {
        let answer = match errand {
            CupErrand::Order(order) => return self.call(Call::Order(order)),
            CupErrand::Reserve { reservation, is_for_the_start } => {
                let matches =
                    self.cloud.site(SiteQuestion::Reserve { reservation, only_if_it_fits: is_for_the_start });
                CupQuestion::Headroom { matches, is_for_the_start }
            }
            CupErrand::TellClub { club, summary, is_withdrawn } => {
                match self.cloud.ask_club(&club, ClubQuestion::Cup(summary.clone(), is_withdrawn)) {
                    Ok(_) => CupQuestion::ClubTold(summary),
                    Err(_) => return,
                }
            }
        };
        self.call(Call::Answer(answer));
    }

    fn perform(&mut self, address: &Address, effects: Vec<Effect>) {
        for effect in effects {
            let host = self.host(address);
            match (effect, address.clone()) {
                (Effect::Send { to, text }, room) => {
                    let phones: Vec<_> = to.iter().map(|socket| host.sockets[socket].1).collect();
                    match room {
                        Some(room) => self.hear_a_room(&room, &phones, &text),
                        None => self.hear_the_cup(&phones, &text),
                    }
                }
                (Effect::Close { socket, .. }, _) => self.forget_socket(address, socket),
                (Effect::Attach(connection), _) => {
                    host.sockets.get_mut(&connection.id).into_iter().for_each(|it| it.0 = connection.clone())
                }
                (Effect::Save { key, value, .. }, _) => {
                    host.writes += 1;
                    host.rows.insert(key, value);
                }
                (Effect::Forget { key }, _) => _ = host.rows.remove(&key),
                (Effect::WakeAt { at, .. }, _) => (host.alarm, host.writes) = (Some(at), host.writes + 1),
                (Effect::Wipe, _) => (host.rows, host.alarm, host.object) = Default::default(),
                (Effect::Deliver { id, to: Receiver::Cup(_), file }, Some(from)) => {
                    self.call(Call::Letter { from, id, file })
                }
                (Effect::Deliver { id, to, file }, Some(from)) => {
                    if to == Receiver::Site && !self.finished.contains_key(&from) {
                        self.finished.insert(from.clone(), LoggedMatch::verify(&file).unwrap());
                    }
                    self.call(Call::Receipt(from, id));
                }
                (Effect::Verify(claim), Some(room)) => self.call(Call::Verified(room, claim)),
                (Effect::Verify(claim), None) => {
                    self.call(Call::Answer(CupQuestion::Verified(claim, Some(true))))
                }
                (Effect::CupErrand(errand), _) => self.run_errand(*errand),
                (Effect::FreeSpace(bytes), _) => self.cloud.site(SiteQuestion::FreeSpace(bytes)),
                _ => {}
            }
        }
        let host = self.host(address);
        let pulse = host.object.as_ref().and_then(Object::next_pulse);
        host.due = pulse.into_iter().chain(host.alarm).min().map(|at| at.max(host.down_until));
    }
}

impl Object {
    fn next_pulse(&self) -> Option<Millis> {
        match self {
            Self::Cup(cup) => cup.next_pulse(),
            Self::Room(room) => room.next_pulse(),
        }
    }
}
