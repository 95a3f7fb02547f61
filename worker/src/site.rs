//! The Site object: the Durable Object of the one `bubble_room::Site`. It has no sockets and no alarm.

use bubble_room::Site;
use bubble_room_object::{Guard, Host, State, now, policy, take_due};
use wasm_bindgen::prelude::*;
use worker::Env;

#[wasm_bindgen]
pub struct SiteObject {
    host: Host,
    site: Site,
}

#[wasm_bindgen]
impl SiteObject {
    #[wasm_bindgen(constructor)]
    pub fn new(state: State, env: Env, guard: Guard) -> Result<Self, JsValue> {
        let host = Host::new(state, env, guard)?;
        Ok(Self { site: Site::restore(host.rows()?, policy(&host.env)), host })
    }

    /// After a panic the constructor has rebuilt everything, but a push may have been due.
    pub fn wake(&mut self) {
        self.pulse();
    }

    pub fn ask(&mut self, question: &str) -> Result<String, JsError> {
        let (answer, effects) = self.site.answer(now(), serde_json::from_str(question)?);
        self.host.perform(effects);
        if let Some(due) = self.site.is_ready().then(|| take_due(&self.host.env)).flatten() {
            self.host.perform(self.site.charge(now(), due));
        }
        Ok(answer)
    }

    pub fn pulse(&mut self) {
        self.host.perform(self.site.pulse(now()));
    }

    pub fn rest(&mut self) -> Option<f64> {
        self.host.rest(self.site.next_pulse(), None)
    }
}
