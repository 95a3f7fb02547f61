//! The Relay object: the Durable Object of a `bubble_room::Relay`.

use crate::socket_events::socket_events;
use bubble_protocol::{RoomCode, encode};
use bubble_room::{Event, Relay};
use bubble_room_object::{Guard, Host, RELAY_PREFIX, State, now};
use wasm_bindgen::prelude::*;
use worker::{Env, web_sys};

#[wasm_bindgen]
pub struct RelayObject {
    host: Host,
    relay: Relay,
}

#[wasm_bindgen]
impl RelayObject {
    #[wasm_bindgen(constructor)]
    pub fn new(state: State, env: Env, guard: Guard) -> Result<Self, JsValue> {
        let mut host = Host::new(state, env, guard)?;
        let room = host.name().strip_prefix(RELAY_PREFIX).and_then(RoomCode::parse);
        Ok(Self { relay: Relay::new(room.ok_or("a relay is named after its room")?, host.reconnect()), host })
    }

    pub fn ask(&mut self, question: &str) -> Result<String, JsError> {
        let (answer, effects) = self.relay.answer(now(), serde_json::from_str(question)?);
        self.host.perform(effects);
        Ok(encode(&answer))
    }

    pub fn accept(&mut self) -> Result<web_sys::Response, JsValue> {
        let (id, response) = self.host.accept()?;
        self.handle(Event::Opened(id));
        Ok(response.into())
    }

    pub fn rest(&mut self) -> Option<f64> {
        self.host.rest(self.relay.next_pulse(), self.relay.lobby())
    }

    fn handle(&mut self, event: Event) {
        let effects = self.relay.handle(now(), event);
        self.host.perform(effects);
    }
}

socket_events!(RelayObject);
