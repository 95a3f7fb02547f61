//! The parts of a Durable Object that `worker` does not bind, or binds only as async:
//! unconfirmed writes, synchronous reads, and the time of a socket's last heartbeat.

use wasm_bindgen::prelude::*;
use worker::js_sys::{Array, Date, Iterator, JsString, Promise};
use worker::worker_sys::WebSocketRequestResponsePair;

#[wasm_bindgen]
extern "C" {
    pub type State;
    #[wasm_bindgen(method, getter)]
    pub(crate) fn storage(this: &State) -> Storage;
    #[wasm_bindgen(method, js_name = getWebSockets)]
    pub(crate) fn sockets(this: &State) -> Vec<Socket>;
    #[wasm_bindgen(method, js_name = acceptWebSocket)]
    pub(crate) fn accept(this: &State, socket: &Socket);
    #[wasm_bindgen(method, js_name = setWebSocketAutoResponse)]
    pub(crate) fn answer_heartbeats(this: &State, pair: &WebSocketRequestResponsePair);
    #[wasm_bindgen(method, js_name = getWebSocketAutoResponseTimestamp)]
    pub(crate) fn last_heartbeat(this: &State, socket: &Socket) -> Option<Date>;

    pub(crate) type Storage;
    #[wasm_bindgen(method, getter)]
    pub(crate) fn kv(this: &Storage) -> Rows;
    /// The write is made at once. Its promise needs no awaiting: a failure resets the object.
    #[wasm_bindgen(method)]
    pub(crate) fn put(this: &Storage, key: &str, value: &str, options: &JsValue);
    #[wasm_bindgen(method)]
    pub(crate) fn delete(this: &Storage, key: &str);
    #[wasm_bindgen(method, js_name = setAlarm)]
    pub(crate) fn set_alarm(this: &Storage, at: f64, options: &JsValue);
    /// Deletes the alarm too.
    #[wasm_bindgen(method, js_name = deleteAll)]
    pub(crate) fn delete_all(this: &Storage);

    pub(crate) type Rows;
    #[wasm_bindgen(method)]
    pub(crate) fn get(this: &Rows, key: &str) -> Option<String>;
    #[wasm_bindgen(method)]
    pub(crate) fn list(this: &Rows) -> Iterator;

    #[derive(PartialEq)]
    pub type Socket;
    #[wasm_bindgen(method, getter, js_name = readyState)]
    pub(crate) fn ready_state(this: &Socket) -> u16;
    #[wasm_bindgen(method, catch)]
    pub(crate) fn send(this: &Socket, text: &JsString) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch)]
    pub(crate) fn close(this: &Socket, code: u16, reason: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(method, js_name = serializeAttachment)]
    pub(crate) fn attach(this: &Socket, text: &str);
    #[wasm_bindgen(method, js_name = deserializeAttachment)]
    pub(crate) fn attachment(this: &Socket) -> Option<String>;

    /// Another object, seen through the one RPC method that worker/entry.js gives each.
    pub(crate) type Remote;
    #[wasm_bindgen(method, catch)]
    pub(crate) fn ask(this: &Remote, question: &str) -> Result<JsValue, JsValue>;

    /// What worker/entry.js gives an object, so that it can hear an answer without waiting for it.
    pub type Courier;
    /// Asks `receiver`, and once it has answered, puts `receipt` to this object as a question.
    #[wasm_bindgen(method)]
    pub(crate) fn deliver(this: &Courier, receiver: Remote, question: &str, receipt: &str);

    /// An RPC's result only looks like a promise.
    #[wasm_bindgen(js_namespace = Promise, js_name = resolve)]
    pub(crate) fn promise_of(value: JsValue) -> Promise;
}

impl Rows {
    pub(crate) fn entries(&self) -> impl std::iter::Iterator<Item = (String, String)> {
        let pairs = self.list().into_iter().flatten().map(JsValue::unchecked_into::<Array>);
        pairs.filter_map(|pair| pair.get(0).as_string().zip(pair.get(1).as_string()))
    }
}
