//! The Club object: the Durable Object of a `bubble_room::Club`. It has no sockets, no timer and no alarm.

use bubble_protocol::encode;
use bubble_room::Club;
use bubble_room_object::{Guard, Host, State, local_date, now, policy};
use wasm_bindgen::prelude::*;
use worker::Env;

#[wasm_bindgen]
pub struct ClubObject {
    host: Host,
}

#[wasm_bindgen]
impl ClubObject {
    #[wasm_bindgen(constructor)]
    pub fn new(state: State, env: Env, guard: Guard) -> Result<Self, JsValue> {
        Ok(Self { host: Host::new(state, env, guard)? })
    }

    pub fn ask(&mut self, question: &str) -> Result<String, JsValue> {
        let (question, policy) =
            (serde_json::from_str(question).map_err(JsError::from)?, policy(&self.host.env));
        let answer =
            self.host.turn(|storage| Club::new(storage, &local_date, policy, now()).answer(question))?;
        Ok(encode(&answer))
    }
}
