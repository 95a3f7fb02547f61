//! A cup, its rooms and a hall full of phones on virtual time. Calls between objects take a while, and fail while the
//! callee is down.

mod hosts;
mod phones;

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
    pub cut_off: Vec<Claim>,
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
            cut_off: Vec::new(),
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
}

impl Object {
    fn next_pulse(&self) -> Option<Millis> {
        match self {
            Self::Cup(cup) => cup.next_pulse(),
            Self::Room(room) => room.next_pulse(),
        }
    }
}
