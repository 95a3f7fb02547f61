//! The Leaderboard object: the Durable Object of a `bubble_room::Leaderboard`. It has no sockets.

use bubble_protocol::{Trial, encode};
use bubble_room::{Leaderboard, LeaderboardQuestion, Pacer, price};
use bubble_room_object::{Guard, Host, State, now, policy, spend};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;
use worker::Env;

thread_local!(pub static PACER: RefCell<Pacer> = RefCell::default());

#[wasm_bindgen]
pub struct LeaderboardObject {
    host: Host,
    /// None until a question has named its trial.
    board: Option<Leaderboard>,
}

#[wasm_bindgen]
impl LeaderboardObject {
    #[wasm_bindgen(constructor)]
    pub fn new(state: State, env: Env, guard: Guard) -> Result<Self, JsValue> {
        Ok(Self { host: Host::new(state, env, guard)?, board: None })
    }

    pub fn ask(&mut self, question: &str) -> Result<String, JsValue> {
        let (trial, question): (Trial, LeaderboardQuestion) =
            serde_json::from_str(question).map_err(JsError::from)?;
        let board = self.board.get_or_insert_with(|| Leaderboard::new(trial, policy(&self.host.env)));
        Ok(encode(
            &self.host.turn_with_index(|storage, index| board.answer(storage, index, now(), question))?,
        ))
    }

    pub fn pulse(&mut self) -> Result<(), JsValue> {
        let Some(board) = &mut self.board else { return Ok(()) };
        self.host.turn(|storage| ((), PACER.with_borrow_mut(|pacer| board.pulse(storage, pacer, now()))))
    }

    pub fn alarm(&mut self) -> Result<(), JsValue> {
        spend(price::REQUEST);
        self.host.turn(|storage| ((), Leaderboard::ring(storage, now())))
    }

    pub fn rest(&mut self) -> Option<f64> {
        self.host.rest(self.board.as_ref().and_then(Leaderboard::next_pulse), None)
    }
}
