//! The Player object: the Durable Object of a `bubble_room::Player`. It has no sockets and no timer.

use bubble_protocol::encode;
use bubble_room::{Player, price};
use bubble_room_object::{Guard, Host, State, now, spend};
use wasm_bindgen::prelude::*;
use worker::Env;

#[wasm_bindgen]
pub struct PlayerObject {
    host: Host,
}

#[wasm_bindgen]
impl PlayerObject {
    #[wasm_bindgen(constructor)]
    pub fn new(state: State, env: Env, guard: Guard) -> Result<Self, JsValue> {
        Ok(Self { host: Host::new(state, env, guard)? })
    }

    pub fn ask(&mut self, question: &str) -> Result<String, JsValue> {
        let question = serde_json::from_str(question).map_err(JsError::from)?;
        self.host.turn(|storage| Player::new(storage, now()).answer(question)).map(|answer| encode(&answer))
    }

    pub fn alarm(&mut self) -> Result<(), JsValue> {
        spend(price::REQUEST);
        self.host.turn(|storage| ((), Player::new(storage, now()).ring()))
    }
}
