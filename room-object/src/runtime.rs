//! The parts of a Durable Object that `worker` does not bind, or binds only as async:
//! unconfirmed writes, synchronous reads, the time of a socket's last heartbeat, and dates in a time zone.

use wasm_bindgen::prelude::*;
use worker::js_sys::{Array, Date, Iterator, JSON, JsString, Promise};
use worker::web_sys::Request;
use worker::worker_sys::WebSocketRequestResponsePair;

#[wasm_bindgen]
extern "C" {
    pub type State;
    #[wasm_bindgen(method, getter)]
    pub(crate) fn storage(this: &State) -> Storage;
    #[wasm_bindgen(method, getter)]
    pub(crate) fn id(this: &State) -> Id;
    #[wasm_bindgen(method, js_name = getWebSockets)]
    pub(crate) fn sockets(this: &State) -> Vec<Socket>;
    #[wasm_bindgen(method, js_name = acceptWebSocket)]
    pub(crate) fn accept(this: &State, socket: &Socket);
    #[wasm_bindgen(method, js_name = setWebSocketAutoResponse)]
    pub(crate) fn answer_heartbeats(this: &State, pair: &WebSocketRequestResponsePair);
    #[wasm_bindgen(method, js_name = getWebSocketAutoResponseTimestamp)]
    pub(crate) fn last_heartbeat(this: &State, socket: &Socket) -> Option<Date>;

    pub(crate) type Id;
    #[wasm_bindgen(method, getter)]
    pub(crate) fn name(this: &Id) -> Option<String>;

    pub(crate) type Storage;
    #[wasm_bindgen(method, getter)]
    pub(crate) fn kv(this: &Storage) -> Rows;
    /// A write is made at once. Its promise only tells of a failure.
    #[wasm_bindgen(method)]
    pub(crate) fn put(this: &Storage, key: &str, value: &str, options: &JsValue) -> Promise;
    #[wasm_bindgen(method)]
    pub(crate) fn delete(this: &Storage, key: &str, options: &JsValue) -> Promise;
    #[wasm_bindgen(method, js_name = setAlarm)]
    pub(crate) fn set_alarm(this: &Storage, at: f64, options: &JsValue) -> Promise;
    /// Deletes the alarm too.
    #[wasm_bindgen(method, js_name = deleteAll)]
    pub(crate) fn delete_all(this: &Storage) -> Promise;

    pub(crate) type Rows;
    /// A read throws once the day's quota is spent. Uncaught, that would end the wasm instance of every room.
    #[wasm_bindgen(method, catch)]
    pub(crate) fn get(this: &Rows, key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn list(this: &Rows, options: &JsValue) -> Result<Iterator, JsValue>;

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

    /// Another object, seen through the methods that worker/entry.js gives each.
    pub(crate) type Remote;
    #[wasm_bindgen(method, catch)]
    pub(crate) fn ask(this: &Remote, question: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch)]
    pub(crate) fn fetch(this: &Remote, request: &Request) -> Result<JsValue, JsValue>;

    /// An object's guard in worker/entry.js, which does for it whatever happens later.
    #[derive(Clone)]
    pub type Guard;
    /// Puts a question to this object, as an event of its own.
    #[wasm_bindgen(method)]
    pub(crate) fn tell(this: &Guard, question: &str);
    /// If the write fails, the guard throws this object's memory away.
    #[wasm_bindgen(method)]
    pub(crate) fn watch(this: &Guard, write: Promise);

    /// An RPC's result only looks like a promise.
    #[wasm_bindgen(js_namespace = Promise, js_name = resolve)]
    pub(crate) fn promise_of(value: JsValue) -> Promise;
}

impl Rows {
    /// `options` are those of the runtime's `list`.
    pub(crate) fn entries(&self, options: &JsValue) -> Result<bubble_room::Rows, JsValue> {
        let texts = |pair: Array| pair.get(0).as_string().zip(pair.get(1).as_string());
        self.list(options)?
            .into_iter()
            .filter_map(|pair| pair.map(|pair| texts(pair.unchecked_into())).transpose())
            .collect()
    }
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = Date)]
    type Time;
    #[wasm_bindgen(constructor, js_class = Date)]
    fn new(at: f64) -> Time;
    /// It throws for a time zone that there is not.
    #[wasm_bindgen(method, catch, js_class = Date, js_name = toLocaleDateString)]
    fn date_in(this: &Time, locale: &str, options: &JsValue) -> Result<String, JsValue>;
}

/// A [`bubble_room::LocalDate`], from the runtime's own time zones. Swedish writes a date as `2027-01-08`.
pub fn local_date(zone: &str, at: bubble_room::Millis) -> Option<String> {
    let options = JSON::parse(&serde_json::json!({ "timeZone": zone }).to_string()).ok()?;
    Time::new(at as f64).date_in("sv", &options).ok()
}
