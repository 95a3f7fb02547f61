//! The server's own room and its bots, as wasm for the page, which loads it when it is first needed.
//! This crate only translates: it must hold no logic of its own.

mod maps;

use bubble_protocol::{RoomCode, Settings, Trial, decode_as, encode};
use bubble_room::{Challenge, Config, Effect, Event, Millis, Room, SocketId, TryoutMatch, trial};
use bubble_rules::{Map, StageBrief};
use std::collections::VecDeque;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// The `StageBrief` of a stage's file, or `null`.
#[wasm_bindgen(js_name = readStage)]
pub fn read_stage(text: &str) -> String {
    encode(&Map::parse_any(text).ok().and_then(StageBrief::of))
}

/// The `TryoutMatch` of so many bots on the map of this text, or `null` if it cannot be played. `level` is JSON.
#[wasm_bindgen(js_name = tryOut)]
pub fn try_out(text: &str, bots: u8, level: &str, seed: u32) -> String {
    let play = || TryoutMatch::play(Map::parse_any(text).ok()?, bots, decode_as(level).ok()?, seed.into());
    encode(&play())
}

/// A room whose socket 0 is already open. Times are milliseconds on a clock that the page may stop.
#[wasm_bindgen]
pub struct LocalRoom {
    room: Room,
    challenge: Option<Challenge>,
    alarm: Option<Millis>,
    outgoing: VecDeque<(Vec<SocketId>, String)>,
}

#[wasm_bindgen]
impl LocalRoom {
    #[wasm_bindgen(constructor)]
    pub fn new(now: f64) -> Result<Self, JsError> {
        let mut seed = [0; 32];
        getrandom::fill(&mut seed).map_err(|_| JsError::new("the browser has no random source"))?;
        Ok(Self::with_seed(seed, now))
    }

    /// A room whose matches follow from `seed` alone, here as in a native build.
    pub fn seeded(seed: u8, now: f64) -> Self {
        Self::with_seed([seed; 32], now)
    }

    fn with_seed(seed: [u8; 32], now: f64) -> Self {
        let settings = Settings { private: true, ..Settings::default() };
        let (room, _) = Room::open(RoomCode::from_random(0), settings, Config::new(seed), now as Millis);
        Self::around(room, None, now)
    }

    /// The room of the `Trial` that this JSON names, if there is one.
    pub fn trial(json: &str, now: f64) -> Option<Self> {
        let trial = decode_as(json).ok()?;
        let challenge = if let Trial::Daily { day } = trial { Some(Challenge::of(day)) } else { None };
        Some(Self::around(trial::open(&trial, now as Millis)?, challenge, now))
    }

    /// The `QuestProgress`, if it is a challenge.
    pub fn progress(&self) -> Option<String> {
        self.challenge.as_ref().map(|challenge| encode(&challenge.progress(&self.room)))
    }

    /// The `ScoredRun`, if it is a trial and a leaderboard would take the try as it stands.
    pub fn run(&self) -> Option<String> {
        self.room.run().map(|run| encode(&run))
    }

    /// The log of the last match that was finished here, as the plaza takes it for proof.
    pub fn proof(&self) -> Option<String> {
        self.room.proof()
    }

    fn around(room: Room, challenge: Option<Challenge>, now: f64) -> Self {
        let mut local = Self { room, challenge, alarm: None, outgoing: VecDeque::new() };
        local.handle(now, Event::Opened(0));
        local
    }

    /// Opens a further socket, for someone else at the same screen.
    pub fn open(&mut self, socket: SocketId, now: f64) {
        self.handle(now, Event::Opened(socket));
    }

    pub fn send(&mut self, text: &str, now: f64, socket: Option<SocketId>) {
        self.handle(now, Event::Text(socket.unwrap_or(0), text));
    }

    /// Runs what is due, and returns when to call again.
    pub fn advance(&mut self, now: f64) -> Option<f64> {
        if self.alarm.take_if(|at| *at <= now as Millis).is_some() {
            self.handle(now, Event::Alarm(&|_| Some(now as Millis)));
        }
        self.handle(now, Event::Pulse);
        self.alarm.into_iter().chain(self.room.next_pulse()).min().map(|at| at as f64)
    }

    /// The sockets that the next message is for.
    pub fn addressees(&self) -> Vec<SocketId> {
        self.outgoing.front().map(|(to, _)| to.clone()).unwrap_or_default()
    }

    /// The next message from the room.
    pub fn outgoing(&mut self) -> Option<String> {
        self.outgoing.pop_front().map(|(_, text)| text)
    }

    fn handle(&mut self, now: f64, event: Event) {
        for effect in self.room.handle(now as Millis, event) {
            match effect {
                Effect::Send { to, text } => self.outgoing.push_back((to, text)),
                Effect::WakeAt { at, .. } => self.alarm = Some(at),
                _ => {}
            }
        }
    }
}
