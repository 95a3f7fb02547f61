//! What the Worker and the objects ask one another, as JSON over RPC.

use crate::runtime::{Remote, promise_of};
use bubble_protocol::{Order, RoomCode, RoomSummary, Rules, Settings, encode};
use bubble_room::Report;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use worker::wasm_bindgen_futures::JsFuture;
use worker::{Env, Result, Stub};

#[derive(Serialize, Deserialize)]
pub enum RoomQuestion {
    /// Opens the room unless it is open already. There is no answer if its code is held by a room that nobody can enter.
    Open(RoomCode, Settings),
    Summary,
    /// Answered by its file, if there is one.
    LastMatch,
    /// The lobby has the finished match with this id.
    Delivered(String),
    /// The operator's two orders.
    Close,
    Post(String),
}

/// There is none for a room that does not exist.
#[derive(Serialize, Deserialize)]
pub struct RoomAnswer {
    pub is_new: bool,
    pub summary: RoomSummary,
}

#[derive(Serialize, Deserialize)]
pub enum LobbyQuestion {
    Report(Box<Report>),
    /// A finished match. Any answer acknowledges it.
    Finished {
        id: String,
        file: String,
    },
    /// Answered by a list of [`RoomSummary`].
    Rooms,
    /// Answered by a code, which is this spare one if no room has a place; or by why there may be no new room.
    QuickJoin(RoomCode, Rules),
    /// Answered by the error that a new room gets, if any.
    WhyNoNewRoom,
    /// Answered by the site's status.
    Order(Order),
}

pub fn room(env: &Env, code: &RoomCode) -> Result<Stub> {
    env.durable_object("ROOM")?.get_by_name(code.as_str())
}

pub fn lobby(env: &Env) -> Result<Stub> {
    env.durable_object("LOBBY")?.get_by_name("lobby")
}

pub async fn ask<Answer: DeserializeOwned>(
    object: Result<Stub>,
    question: &impl Serialize,
) -> Result<Answer> {
    let answer = JsFuture::from(promise_of(object?.into_rpc::<Remote>().ask(&encode(question))?)).await?;
    Ok(serde_json::from_str(&answer.as_string().unwrap_or_default())?)
}
