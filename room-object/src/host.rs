//! Carries out effects on a Durable Object, and gives its sockets their ids.

use crate::runtime::{Guard, Socket, State, Storage};
use crate::{errands, spend, take_due, tell_what_is_due};
use bubble_protocol::{ErrorCode, NORMAL_CLOSE, PING, PONG, encode};
use bubble_room::{Connection, Effect, Index, LobbyId, LogLine, Millis, Rows, SocketId, price};
use std::cell::Cell;
use std::collections::BTreeMap;
use wasm_bindgen::prelude::*;
use worker::js_sys::{Date, JSON, JsString, Promise};
use worker::wasm_bindgen_futures::spawn_local;
use worker::worker_sys::WebSocketRequestResponsePair;
use worker::{Env, Response, WebSocketPair, console_log};

const OPEN: u16 = 1;
/// The most that a wipe deletes: a room, its last match and its alarm.
const WIPED_ROWS: f64 = 3.0;

pub fn now() -> Millis {
    Date::now() as Millis
}

pub fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the runtime has a random source");
    bytes
}

pub fn log(line: &LogLine) {
    console_log!("{}", encode(line));
}

pub struct Host {
    pub env: Env,
    guard: Guard,
    state: State,
    storage: Storage,
    sockets: BTreeMap<SocketId, Socket>,
    unconfirmed: JsValue,
    /// The end of the last event, if that left a timer. An object with one cannot hibernate, and is billed for the time.
    awake_since: Option<Millis>,
}

impl Host {
    pub fn new(state: State, env: Env, guard: Guard) -> Result<Self, JsValue> {
        state.answer_heartbeats(&WebSocketRequestResponsePair::new(PING, PONG)?);
        let unconfirmed = JSON::parse(r#"{"allowUnconfirmed": true}"#)?;
        Ok(Self {
            env,
            guard,
            storage: state.storage(),
            state,
            sockets: BTreeMap::new(),
            unconfirmed,
            awake_since: None,
        })
    }

    /// The name by which this object was asked for.
    pub fn name(&self) -> String {
        self.state.id().name().unwrap_or_default()
    }

    pub fn row(&self, key: &str) -> Result<Option<String>, JsValue> {
        self.storage.kv().get(key)
    }

    /// One event of an object that has no memory. A row that could not be read must not pass for one that is not there,
    /// so then nothing is done.
    pub fn turn<T>(
        &mut self,
        event: impl FnOnce(bubble_room::Storage) -> (T, Vec<Effect>),
    ) -> Result<T, JsValue> {
        self.turn_with_index(|storage, _| event(storage))
    }

    /// The same, for an object that also lists its rows.
    pub fn turn_with_index<T>(
        &mut self,
        event: impl FnOnce(bubble_room::Storage, Index) -> (T, Vec<Effect>),
    ) -> Result<T, JsValue> {
        let failure = Cell::new(None);
        let fail = |error| failure.set(Some(error));
        let (answer, effects) =
            event(&|key| self.row(key).map_err(fail).ok().flatten(), &|prefix, after, limit| {
                self.keys(prefix, after, limit).map_err(fail).unwrap_or_default()
            });
        failure.take().map_or(Ok(()), Err)?;
        self.perform(effects);
        Ok(answer)
    }

    pub fn rows(&self) -> Result<Rows, JsValue> {
        self.storage.kv().entries(&JsValue::UNDEFINED)
    }

    fn keys(&self, prefix: &str, after: &str, limit: usize) -> Result<Vec<String>, JsValue> {
        let options = serde_json::json!({ "prefix": prefix, "startAfter": after, "limit": limit });
        Ok(self.storage.kv().entries(&JSON::parse(&options.to_string())?)?.into_keys().collect())
    }

    /// Takes up the sockets that outlived this object's memory.
    pub fn reconnect(&mut self) -> Vec<Connection> {
        let open = self.state.sockets().into_iter().filter(|socket| socket.ready_state() == OPEN);
        let adopt = |socket: Socket| {
            let connection: Connection = serde_json::from_str(&socket.attachment()?).ok()?;
            self.sockets.insert(connection.id, socket);
            Some(connection)
        };
        open.filter_map(adopt).collect()
    }

    /// A new socket that can hibernate, and the response that hands over its other end.
    pub fn accept(&mut self) -> worker::Result<(SocketId, Response)> {
        let pair = WebSocketPair::new()?;
        let socket: Socket = pair.server.as_ref().clone().unchecked_into();
        let id = SocketId::from_le_bytes(random());
        self.state.accept(&socket);
        socket.attach(&encode(&Connection::new(id, now())));
        self.sockets.insert(id, socket);
        Ok((id, Response::from_websocket(pair.client)?))
    }

    /// Whose message has come. None for a socket that has been closed from this side.
    pub fn sender(&self, socket: &Socket) -> Option<SocketId> {
        spend(price::MESSAGE);
        self.id_of(socket)
    }

    fn id_of(&self, socket: &Socket) -> Option<SocketId> {
        self.sockets.iter().find(|(_, known)| *known == socket).map(|(&id, _)| id)
    }

    /// Completes a close that the other side began.
    pub fn hang_up(&mut self, socket: &Socket) -> Option<SocketId> {
        spend(price::REQUEST);
        _ = socket.close(NORMAL_CLOSE, "");
        self.id_of(socket).inspect(|id| _ = self.sockets.remove(id))
    }

    /// The alarm has come. Gives the time of each socket's last heartbeat.
    pub fn ring(&self) -> impl Fn(SocketId) -> Option<Millis> + use<> {
        spend(price::REQUEST);
        let last = |(&id, socket)| Some((id, self.state.last_heartbeat(socket)?.get_time() as Millis));
        let heartbeats: BTreeMap<_, _> = self.sockets.iter().filter_map(last).collect();
        move |id| heartbeats.get(&id).copied()
    }

    /// Why worker/entry.js would not copy a message into wasm.
    pub fn unreadable(is_binary: bool) -> ErrorCode {
        if is_binary { ErrorCode::Binary } else { ErrorCode::TooLarge }
    }

    /// Ends an event, and gives worker/entry.js the time of the next pulse. What the meter has to tell goes to the
    /// `lobby`, and with none waits for the next report.
    pub fn rest(&mut self, next_pulse: Option<Millis>, lobby: Option<LobbyId>) -> Option<f64> {
        let now = now();
        if let Some(since) = std::mem::replace(&mut self.awake_since, next_pulse.and(Some(now))) {
            spend(price::awake(now - since));
        }
        lobby.and_then(|lobby| tell_what_is_due(&self.env, lobby)).into_iter().for_each(spawn_local);
        next_pulse.map(|at| at as f64)
    }

    /// Sending to a socket that has just died throws; its close event follows, so that is ignored.
    pub fn perform(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Send { to, text } => {
                    let text = JsString::from(text);
                    to.iter().filter_map(|id| self.sockets.get(id)).for_each(|socket| _ = socket.send(&text));
                }
                Effect::Close { socket, code, reason } => {
                    self.sockets.remove(&socket).iter().for_each(|socket| _ = socket.close(code, &reason));
                }
                Effect::Attach(connection) => {
                    self.sockets
                        .get(&connection.id)
                        .iter()
                        .for_each(|socket| socket.attach(&encode(&connection)));
                }
                Effect::Save { key, value, confirmed } => {
                    self.write(1.0, self.storage.put(&key, &value, self.options(confirmed)))
                }
                // A row that comes back does no harm: a match is delivered again, or a room's entry expires.
                Effect::Forget { key } => self.write(1.0, self.storage.delete(&key, self.options(false))),
                Effect::WakeAt { at, confirmed } => {
                    self.write(1.0, self.storage.set_alarm(at as f64, self.options(confirmed)))
                }
                Effect::Wipe => self.write(WIPED_ROWS, self.storage.delete_all()),
                Effect::TellLobby(lobby, mut report) => {
                    report.spent = take_due(&self.env).unwrap_or_default();
                    spawn_local(errands::tell_lobby(self.env.clone(), self.guard.clone(), lobby, report));
                }
                Effect::TellSite(mut report) => {
                    report.spent.add(take_due(&self.env).unwrap_or_default());
                    spawn_local(errands::tell_site(self.env.clone(), self.guard.clone(), report));
                }
                Effect::PushNews(lobby, news) => {
                    spawn_local(errands::push_news(self.env.clone(), lobby, news))
                }
                Effect::Deliver { id, to, file } => {
                    spawn_local(errands::deliver(self.env.clone(), self.guard.clone(), id, to, file))
                }
                Effect::Verify(claim) => {
                    spawn_local(errands::verify_claim(self.env.clone(), self.guard.clone(), claim))
                }
                Effect::TellRelay(room, dispatch) => {
                    spawn_local(errands::tell_relay(self.env.clone(), self.guard.clone(), room, *dispatch))
                }
                Effect::Subscribe { room, wants_snapshot } => spawn_local(errands::subscribe(
                    self.env.clone(),
                    self.guard.clone(),
                    room,
                    wants_snapshot,
                )),
                Effect::DropPointer(code) => spawn_local(errands::drop_pointer(self.env.clone(), code)),
                Effect::FreeSpace(bytes) => spawn_local(errands::free_space(self.env.clone(), bytes)),
                Effect::CupErrand(errand) => {
                    spawn_local(errands::run_for_a_cup(self.env.clone(), self.guard.clone(), *errand))
                }
                Effect::Depart(departure) => {
                    spawn_local(errands::depart(self.env.clone(), self.guard.clone(), *departure))
                }
                Effect::Spent(usage) => spend(usage),
                Effect::Log(line) => log(&line),
            }
        }
    }

    fn write(&self, rows: f64, write: Promise) {
        spend(price::ROW.times(rows));
        self.guard.watch(write);
    }

    fn options(&self, confirmed: bool) -> &JsValue {
        if confirmed { const { &JsValue::UNDEFINED } } else { &self.unconfirmed }
    }
}
