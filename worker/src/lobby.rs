//! The Lobby object: the Durable Object of a `bubble_room::Lobby`.

use bubble_room::{Event, Lobby, price};
use bubble_room_object::{Guard, Host, Socket, State, now, policy, spend};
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

    /// After a panic the constructor has rebuilt everything, and only the alarm needs setting.
    pub fn wake(&mut self) {
        self.handle(Event::Pulse);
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

    pub fn text(&mut self, socket: &Socket, text: &str) {
        if let Some(id) = self.host.sender(socket) {
            self.handle(Event::Text(id, text));
        }
    }

    pub fn unreadable(&mut self, socket: &Socket, is_binary: bool) {
        if let Some(id) = self.host.sender(socket) {
            self.handle(Event::Unreadable(id, Host::unreadable(is_binary)));
        }
    }

    /// When a close is what woke the lobby, the socket has no id here, but the list has changed all the same.
    pub fn closed(&mut self, socket: &Socket) {
        let id = self.host.hang_up(socket).unwrap_or_default();
        self.handle(Event::Closed(id));
    }

    pub fn alarm(&mut self) {
        spend(price::REQUEST);
        let effects = self.lobby.handle(now(), Event::Alarm(&|id| self.host.last_heartbeat(id)));
        self.host.perform(effects);
    }

    pub fn pulse(&mut self) {
        self.handle(Event::Pulse);
    }

    pub fn rest(&mut self) -> Option<f64> {
        self.host.rest(self.lobby.next_pulse(), None)
    }

    fn handle(&mut self, event: Event) {
        let effects = self.lobby.handle(now(), event);
        self.host.perform(effects);
    }
}
