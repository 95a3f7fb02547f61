//! The Player object: the Durable Object of a `bubble_room::Player`. It has no sockets and no timer.

use bubble_protocol::encode;
use bubble_room::{Effect, Player, price};
use bubble_room_object::{Guard, Host, State, now, spend};
use std::cell::Cell;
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
        self.run(|player| player.answer(question)).map(|answer| encode(&answer))
    }

    pub fn alarm(&mut self) -> Result<(), JsValue> {
        spend(price::REQUEST);
        self.run(|player| ((), player.ring()))
    }

    /// A row that could not be read must not pass for one that is not there, so then nothing is done.
    fn run<T>(&mut self, event: impl FnOnce(Player) -> (T, Vec<Effect>)) -> Result<T, JsValue> {
        let failure = Cell::new(None);
        let read = |key: &str| self.host.row(key).map_err(|error| failure.set(Some(error))).ok().flatten();
        let (answer, effects) = event(Player::new(&read, now()));
        failure.take().map_or(Ok(()), Err)?;
        self.host.perform(effects);
        Ok(answer)
    }
}
