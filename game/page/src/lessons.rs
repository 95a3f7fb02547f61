//! The tutorial and the puzzles.

use bubble_protocol::{encode, from_word, read};
use wasm_bindgen::prelude::*;

/// One attempt at a lesson.
#[wasm_bindgen]
pub struct LessonSession(bubble_client::LessonSession);

#[wasm_bindgen]
impl LessonSession {
    /// From a `Lesson`. If `shown`, it plays its own solution.
    #[wasm_bindgen(constructor)]
    pub fn new(lesson: &str, shown: bool) -> Result<Self, JsError> {
        Ok(Self(bubble_client::LessonSession::new(&read(lesson)?, shown)))
    }

    pub fn hold(&mut self, direction: Option<String>) -> Result<(), JsError> {
        self.0.hold(direction.as_deref().map(from_word).transpose()?);
        Ok(())
    }

    pub fn press(&mut self, press: &str) -> Result<(), JsError> {
        self.0.press(from_word(press)?);
        Ok(())
    }

    /// The `LessonView` so many milliseconds after the last.
    pub fn advance(&mut self, ms: f64) -> String {
        encode(&self.0.advance(ms))
    }
}
