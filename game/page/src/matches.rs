//! Live matches and replays.

use bubble_client::{Client, FinishedCup, UnfinishedMatch};
use bubble_protocol::{encode, from_word, read};
use bubble_rules::Seat;
use wasm_bindgen::prelude::*;

/// One for each room connection. Times are milliseconds, as from `performance.now()`.
#[wasm_bindgen]
#[derive(Default)]
pub struct MatchClient(Client);

#[wasm_bindgen]
impl MatchClient {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes every message of the room.
    pub fn receive(&mut self, text: &str, now: f64) {
        self.0.receive(text, now);
    }

    pub fn hold(&mut self, direction: Option<String>, now: f64) -> Result<(), JsError> {
        self.0.hold(direction.as_deref().map(from_word).transpose()?, now);
        Ok(())
    }

    pub fn press(&mut self, press: &str, now: f64) -> Result<(), JsError> {
        self.0.press(from_word(press)?, now);
        Ok(())
    }

    /// The next message to send. Drain it after `receive`, `hold`, `press` and `view`.
    pub fn outgoing(&mut self) -> Option<String> {
        self.0.outgoing().as_ref().map(encode)
    }

    /// The `View` for a frame.
    pub fn view(&mut self, now: f64) -> Option<String> {
        self.0.view(now).as_ref().map(encode)
    }

    /// The `View` so many seconds into the kill cam, until that is over.
    #[wasm_bindgen(js_name = killCam)]
    pub fn kill_cam(&mut self, seconds: f64) -> Option<String> {
        self.0.kill_cam(seconds).as_ref().map(encode)
    }

    pub fn excitement(&self) -> f32 {
        self.0.excitement()
    }

    pub fn ping(&self) -> Option<f64> {
        self.0.ping()
    }

    /// `{ticks, corrected}`.
    pub fn corrections(&self) -> String {
        encode(&self.0.corrections())
    }
}

#[wasm_bindgen]
pub struct ReplayDecoder(bubble_client::Replay);

#[wasm_bindgen]
impl ReplayDecoder {
    /// From a JSON array of a match's `match` and `tick` messages.
    #[wasm_bindgen(constructor)]
    pub fn new(frames: &str) -> Result<Self, JsError> {
        let replay = bubble_client::Replay::new(frames);
        replay.map(Self).ok_or_else(|| JsError::new("not the frames of a match"))
    }

    /// Whether a file's `{seat, outcome, scores}` fit this match.
    #[wasm_bindgen(js_name = mayEndIn)]
    pub fn may_end_in(&self, ending: &str) -> bool {
        read(ending).is_ok_and(|ending| self.0.may_end_in(&ending))
    }

    /// The `Decision`, unless the recording stops before the match did.
    pub fn decision(&self) -> Option<String> {
        self.0.decision().as_ref().map(encode)
    }

    /// Each `Moment`, in order.
    pub fn moments(&self) -> String {
        encode(&self.0.moments())
    }

    /// The `BestPlay`, or null.
    #[wasm_bindgen(js_name = bestPlay)]
    pub fn best_play(&self) -> String {
        encode(&self.0.best_play())
    }

    pub fn ticks(&self) -> usize {
        self.0.ticks()
    }

    /// The `View` at a position from 0 to `ticks()`, as seen from `seat`.
    pub fn view(&mut self, position: f64, seat: Option<u8>) -> String {
        encode(&self.0.view(position, seat.and_then(|seat| Seat::try_from(seat).ok())))
    }
}

/// How a `FinishedMatch` is `Judged`. `frames` is a JSON array of its `match` and `tick` messages, as many as were heard.
#[wasm_bindgen(js_name = judgeMatch)]
pub fn judge_match(finished: &str, frames: &str) -> Result<String, JsError> {
    Ok(encode(&bubble_client::judge_match(&read(finished)?, frames)))
}

/// The `RecordRow` that a member earns by leaving after these frames, if they earn one. `daily` is a `Daily`, or null.
#[wasm_bindgen(js_name = judgeLeaving)]
pub fn judge_leaving(member: u32, daily: &str, frames: &str) -> Result<Option<String>, JsError> {
    let leaving = UnfinishedMatch { member, daily: read(daily)? };
    Ok(bubble_client::judge_leaving(leaving, frames).as_ref().map(encode))
}

/// The `RecordRow` that a `FinishedCup` earns, if it earns one.
#[wasm_bindgen(js_name = judgeCup)]
pub fn judge_cup(finished: &str) -> Result<Option<String>, JsError> {
    Ok(read::<FinishedCup>(finished)?.judge().as_ref().map(encode))
}
