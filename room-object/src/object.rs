//! One room's Durable Object.

use crate::{Host, RoomAnswer, RoomQuestion, Socket, State, log, now, random, refusal};
use bubble_protocol::{ErrorCode, encode};
use bubble_room::{Config, Effect, Event, LogLine, Millis, ROOM_KEY, Room, Wake};
use wasm_bindgen::prelude::*;
use worker::{Env, web_sys};

#[wasm_bindgen]
pub struct RoomObject {
    host: Host,
    /// None until it is opened, and again once it has closed. Such an object stores nothing.
    room: Option<Room>,
    is_awake: bool,
}

#[wasm_bindgen]
impl RoomObject {
    #[wasm_bindgen(constructor)]
    pub fn new(state: State, env: Env) -> Result<Self, JsValue> {
        Ok(Self { host: Host::new(state, env)?, room: None, is_awake: false })
    }

    /// Rebuilds the room from storage, unless it is in memory. Every event begins with this.
    pub fn wake(&mut self, after_own_panic: bool) {
        if std::mem::replace(&mut self.is_awake, true) {
            return;
        }
        let Some(saved) = self.host.row(ROOM_KEY) else { return };
        let wake = if after_own_panic { Wake::Panicked } else { Wake::Blameless };
        match Room::restore(&saved, &self.host.reconnect(), wake, self.config(), now()) {
            Ok((room, effects)) => {
                self.room = Some(room);
                self.perform(effects);
            }
            // Such as after rolling back a deploy. The row stays, for the release that can read it.
            Err(_) => log(&LogLine::Failed { what: "reading a stored room" }),
        }
    }

    pub fn ask(&mut self, question: &str) -> Result<String, JsError> {
        self.wake(false);
        let mut is_new = false;
        if let (RoomQuestion::Open(code, settings), None) = (serde_json::from_str(question)?, &self.room) {
            let (room, effects) = Room::open(code, settings, self.config(), now());
            (self.room, is_new) = (Some(room), true);
            self.perform(effects);
        }
        Ok(encode(&self.room.as_ref().map(|room| RoomAnswer { is_new, summary: room.summary() })))
    }

    pub fn accept(&mut self) -> Result<web_sys::Response, JsValue> {
        self.wake(false);
        if self.room.is_none() {
            return Ok(refusal(ErrorCode::RoomNotFound)?.into());
        }
        let (id, response) = self.host.accept()?;
        self.handle(Event::Opened(id));
        Ok(response.into())
    }

    pub fn text(&mut self, socket: &Socket, text: &str) {
        self.wake(false);
        #[cfg(feature = "test-panic")]
        crate::panics::on_text(&mut self.host, text);
        if let Some(id) = self.host.id_of(socket) {
            self.handle(Event::Text(id, text));
        }
    }

    pub fn unreadable(&mut self, socket: &Socket, is_binary: bool) {
        self.wake(false);
        if let Some(id) = self.host.id_of(socket) {
            self.handle(Event::Unreadable(id, Host::unreadable(is_binary)));
        }
    }

    pub fn closed(&mut self, socket: &Socket) {
        self.wake(false);
        if let Some(id) = self.host.hang_up(socket) {
            self.handle(Event::Closed(id));
        }
    }

    pub fn alarm(&mut self) {
        self.wake(false);
        if let Some(room) = &mut self.room {
            let effects = room.handle(now(), Event::Alarm(&|id| self.host.last_heartbeat(id)));
            self.perform(effects);
        }
    }

    pub fn pulse(&mut self) {
        self.wake(false);
        #[cfg(feature = "test-panic")]
        crate::panics::on_pulse(&self.host, self.room.as_ref());
        self.handle(Event::Pulse);
    }

    #[wasm_bindgen(js_name = nextPulse)]
    pub fn next_pulse(&self) -> Option<f64> {
        self.room.as_ref()?.next_pulse().map(|at| at as f64)
    }

    fn handle(&mut self, event: Event) {
        if let Some(room) = &mut self.room {
            let effects = room.handle(now(), event);
            self.perform(effects);
        }
    }

    fn perform(&mut self, effects: Vec<Effect>) {
        self.host.perform(effects);
        self.room.take_if(|room| room.is_closed());
    }

    fn config(&self) -> Config {
        let standard = Config::new(random());
        Config {
            grace: self.seconds("RECONNECT_GRACE_SECONDS").unwrap_or(standard.grace),
            // A new room is empty until its creator connects, so this one cannot be 0.
            empty: self.seconds("EMPTY_ROOM_SECONDS").filter(|&ms| ms > 0).unwrap_or(standard.empty),
            idle: self.seconds("IDLE_ROOM_SECONDS").filter(|&ms| ms > 0).unwrap_or(standard.idle),
            ..standard
        }
    }

    /// A variable, written as a number or as a string, of up to a day.
    fn seconds(&self, name: &str) -> Option<Millis> {
        let value = worker::js_sys::Reflect::get(&self.host.env, &name.into()).ok()?;
        let seconds = value.as_f64().or_else(|| value.as_string()?.trim().parse().ok());
        let seconds = seconds.filter(|seconds| (0.0..=86_400.0).contains(seconds));
        if seconds.is_none() && !value.is_undefined() {
            worker::console_warn!(
                "{name} is not a number of seconds from 0 to 86400, so its default is used"
            );
        }
        seconds.map(|seconds| (seconds * 1000.0) as Millis)
    }
}
