//! The Plaza object: the Durable Object of the `bubble_room::Plaza`. It has no sockets.

use crate::leaderboard::PACER;
use bubble_protocol::encode;
use bubble_room::{Plaza, price};
use bubble_room_object::{Guard, Host, State, now, policy, random, spend};
use wasm_bindgen::prelude::*;
use worker::Env;

#[wasm_bindgen]
pub struct PlazaObject {
    host: Host,
    plaza: Plaza,
}

#[wasm_bindgen]
impl PlazaObject {
    #[wasm_bindgen(constructor)]
    pub fn new(state: State, env: Env, guard: Guard) -> Result<Self, JsValue> {
        let plaza = Plaza::new(policy(&env), Plaza::shipped(), u128::from_le_bytes(random()));
        Ok(Self { host: Host::new(state, env, guard)?, plaza })
    }

    pub fn ask(&mut self, question: &str) -> Result<String, JsValue> {
        let (Self { host, plaza }, question) = (self, serde_json::from_str(question).map_err(JsError::from)?);
        host.turn(|storage| ((), plaza.stock(storage, now())))?;
        Ok(encode(&host.turn_with_index(|storage, index| plaza.answer(storage, index, now(), question))?))
    }

    pub fn pulse(&mut self) -> Result<(), JsValue> {
        let Self { host, plaza } = self;
        host.turn(|storage| ((), PACER.with_borrow_mut(|pacer| plaza.pulse(storage, pacer, now()))))
    }

    pub fn alarm(&mut self) -> Result<(), JsValue> {
        spend(price::REQUEST);
        self.host.turn_with_index(|storage, index| ((), self.plaza.ring(storage, index, now())))
    }

    pub fn rest(&mut self) -> Option<f64> {
        self.host.rest(self.plaza.next_pulse(), None)
    }
}
