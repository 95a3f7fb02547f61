//! The Cup object: the Durable Object of a `bubble_room::Cup`.

use crate::socket_events::socket_events;
use bubble_protocol::{ErrorCode, encode};
use bubble_room::{Cup, CupQuestion, Effect, Event};
use bubble_room_object::{Guard, Host, State, config, now, refusal};
use wasm_bindgen::prelude::*;
use worker::{Env, web_sys};

#[wasm_bindgen]
pub struct CupObject {
    host: Host,
    /// None until it is opened, and again once it is gone. Such an object stores nothing.
    cup: Option<Cup>,
    /// Its storage is that of a later release, as after a rollback. It is left as it is, for that release.
    is_unreadable: bool,
}

#[wasm_bindgen]
impl CupObject {
    #[wasm_bindgen(constructor)]
    pub fn new(state: State, env: Env, guard: Guard) -> Result<Self, JsValue> {
        let mut host = Host::new(state, env, guard)?;
        let rows = host.rows()?;
        let cup = Cup::restore(&rows, host.reconnect(), config(&host.env), now()).ok();
        Ok(Self { is_unreadable: cup.is_none() && !rows.is_empty(), host, cup })
    }

    /// Answered by the cup's summary, if there is a cup.
    pub fn ask(&mut self, question: &str) -> Result<String, JsError> {
        let effects = match (serde_json::from_str(question)?, &mut self.cup) {
            _ if self.is_unreadable => return Err(JsError::new("a later release stored this cup")),
            (CupQuestion::Open(founding), None) => {
                let (cup, effects) = Cup::open(*founding, config(&self.host.env), now());
                self.cup = Some(cup);
                effects
            }
            (CupQuestion::Open(_), Some(_)) | (_, None) => return Ok(encode(&())),
            (question, Some(cup)) => cup.answer(now(), question)?,
        };
        let answer = encode(&self.cup.as_ref().map(Cup::summary));
        self.perform(effects);
        Ok(answer)
    }

    pub fn accept(&mut self) -> Result<web_sys::Response, JsValue> {
        if self.cup.is_none() {
            return Ok(refusal(ErrorCode::CupNotFound)?.into());
        }
        let (id, response) = self.host.accept()?;
        self.handle(Event::Opened(id));
        Ok(response.into())
    }

    pub fn rest(&mut self) -> Option<f64> {
        let cup = self.cup.as_ref();
        self.host.rest(cup.and_then(Cup::next_pulse), cup.map(Cup::lobby))
    }

    fn handle(&mut self, event: Event) {
        if let Some(cup) = &mut self.cup {
            let effects = cup.handle(now(), event);
            self.perform(effects);
        }
    }

    fn perform(&mut self, effects: Vec<Effect>) {
        self.host.perform(effects);
        self.cup.take_if(|cup| cup.is_gone());
    }
}

socket_events!(CupObject);
