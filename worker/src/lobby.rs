//! The Lobby object: the Durable Object of a `bubble_room::Lobby`.

use crate::socket_events::socket_events;
use bubble_room::{Event, Lobby};
use bubble_room_object::{Guard, Host, State, now, policy};
use wasm_bindgen::prelude::*;
use worker::{Env, web_sys};

#[wasm_bindgen]
pub struct LobbyObject {
    host: Host,
    lobby: Lobby,
}

#[wasm_bindgen]
impl LobbyObject {
    #[wasm_bindgen(constructor)]
    pub fn new(state: State, env: Env, guard: Guard) -> Result<Self, JsValue> {
        let mut host = Host::new(state, env, guard)?;
        Ok(Self {
            lobby: Lobby::restore(host.name().into(), host.rows()?, host.reconnect(), policy(&host.env)),
            host,
        })
    }

    pub fn ask(&mut self, question: &str) -> Result<String, JsError> {
        let (answer, effects) = self.lobby.answer(now(), serde_json::from_str(question)?);
        self.host.perform(effects);
        Ok(answer)
    }

    pub fn accept(&mut self) -> Result<web_sys::Response, JsValue> {
        let (id, response) = self.host.accept()?;
        self.handle(Event::Opened(id));
        Ok(response.into())
    }

    pub fn rest(&mut self) -> Option<f64> {
        self.host.rest(self.lobby.next_pulse(), None)
    }

    fn handle(&mut self, event: Event) {
        let effects = self.lobby.handle(now(), event);
        self.host.perform(effects);
    }
}

socket_events!(LobbyObject);
