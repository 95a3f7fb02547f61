//! Carries out effects on a Durable Object, and gives its sockets their ids.

use crate::runtime::{Courier, Socket, State, Storage};
use crate::{LobbyQuestion, RoomQuestion, ask, lobby};
use bubble_protocol::{ErrorCode, NORMAL_CLOSE, PING, PONG, encode};
use bubble_room::{Connection, Effect, LogLine, Millis, Report, Rows, SocketId};
use std::collections::BTreeMap;
use wasm_bindgen::prelude::*;
use worker::js_sys::{Date, JSON, JsString};
use worker::wasm_bindgen_futures::spawn_local;
use worker::worker_sys::WebSocketRequestResponsePair;
use worker::{Env, Response, WebSocketPair, console_log};

const OPEN: u16 = 1;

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
    courier: Courier,
    state: State,
    storage: Storage,
    sockets: BTreeMap<SocketId, Socket>,
    unconfirmed: JsValue,
}

impl Host {
    pub fn new(state: State, env: Env, courier: Courier) -> Result<Self, JsValue> {
        state.answer_heartbeats(&WebSocketRequestResponsePair::new(PING, PONG)?);
        let unconfirmed = JSON::parse(r#"{"allowUnconfirmed": true}"#)?;
        Ok(Self { env, courier, storage: state.storage(), state, sockets: BTreeMap::new(), unconfirmed })
    }

    pub fn row(&self, key: &str) -> Option<String> {
        self.storage.kv().get(key)
    }

    pub fn rows(&self) -> Rows {
        self.storage.kv().entries().collect()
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

    /// None for a socket that has been closed from this side.
    pub fn id_of(&self, socket: &Socket) -> Option<SocketId> {
        self.sockets.iter().find(|(_, known)| *known == socket).map(|(&id, _)| id)
    }

    /// Completes a close that the other side began.
    pub fn hang_up(&mut self, socket: &Socket) -> Option<SocketId> {
        _ = socket.close(NORMAL_CLOSE, "");
        self.id_of(socket).inspect(|id| _ = self.sockets.remove(id))
    }

    pub fn last_heartbeat(&self, id: SocketId) -> Option<Millis> {
        self.state.last_heartbeat(self.sockets.get(&id)?).map(|date| date.get_time() as Millis)
    }

    /// Why worker/entry.js would not copy a message into wasm.
    pub fn unreadable(is_binary: bool) -> ErrorCode {
        if is_binary { ErrorCode::Binary } else { ErrorCode::TooLarge }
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
                    self.storage.put(&key, &value, self.options(confirmed))
                }
                Effect::Forget { key } => self.storage.delete(&key),
                Effect::WakeAt { at, confirmed } => {
                    self.storage.set_alarm(at as f64, self.options(confirmed))
                }
                Effect::Wipe => self.storage.delete_all(),
                Effect::TellLobby(report) => spawn_local(tell_lobby(self.env.clone(), report)),
                Effect::Deliver { id, file } => {
                    let receipt = encode(&RoomQuestion::Delivered(id.clone()));
                    // If this fails, the room's next alarm sends it again.
                    if let Ok(lobby) = lobby(&self.env) {
                        self.courier.deliver(
                            lobby.into_rpc(),
                            &encode(&LobbyQuestion::Finished { id, file }),
                            &receipt,
                        );
                    }
                }
                Effect::Log(line) => log(&line),
            }
        }
    }

    fn options(&self, confirmed: bool) -> &JsValue {
        if confirmed { const { &JsValue::UNDEFINED } } else { &self.unconfirmed }
    }
}

/// Nothing waits for this. A report that is lost is made good by the next renewal.
async fn tell_lobby(env: Env, report: Box<Report>) {
    if ask::<()>(lobby(&env), &LobbyQuestion::Report(report)).await.is_err() {
        log(&LogLine::Failed { what: "telling the lobby" });
    }
}
