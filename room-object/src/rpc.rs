//! What the Worker and the objects ask one another, as JSON over RPC.

use crate::runtime::{Remote, promise_of};
use crate::{random, spend};
use bubble_protocol::{ClubCode, CupCode, ErrorCode, RoomCode, RoomSummary, Settings, Trial, encode};
use bubble_room::{
    Claim, ClubAnswer, ClubNews, ClubQuestion, HeatOrder, LeaderboardAnswer, LeaderboardName,
    LeaderboardQuestion, LobbyId, LobbyQuestion, Millis, Objects, PlayerAnswer, PlayerName, PlayerQuestion,
    PlazaAnswer, PlazaQuestion, RelayAnswer, SiteQuestion, SiteState, price,
};
use futures_util::future::{Either, select};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::pin::pin;
use std::time::Duration;
use wasm_bindgen::{JsCast, JsValue};
use worker::js_sys::Reflect;
use worker::wasm_bindgen_futures::JsFuture;
use worker::{Delay, Env, Request, Response, Result, web_sys};

/// The least waits before the further tries of a call. Each is made up to twice as long, so that callers spread out.
const RETRY_MS: [u64; 3] = [25, 100, 400];

/// A relay's name is this and its room's code.
pub const RELAY_PREFIX: &str = "relay-";

#[derive(Serialize, Deserialize)]
pub enum RoomQuestion {
    /// Opens the room unless it is open already. There is no answer if its code is held by a room that nobody can enter.
    Open(RoomCode, Settings, LobbyId),
    Summary,
    /// Answered by its file, if there is one.
    LastMatch,
    /// The receiver has the letter with this id.
    Delivered(String),
    /// Whether a device is the person's, if their object could say.
    Verified(Claim, Option<bool>),
    /// Only a room of that club answers. With the rest, one that does not exist is opened for it.
    Club(ClubNews, Option<(RoomCode, Settings, LobbyId)>),
    /// That club is no more.
    ClubGone(ClubNews),
    /// Answered by what a club that this person founds from the room starts with, or by why they cannot.
    Evening(Claim),
    /// They have founded it.
    Adopt(Claim, ClubNews),
    /// Its relay asks to be fed, and whether with a snapshot.
    Subscribe(bool),
    /// The relay's answer to the dispatch with this id.
    Relayed(Millis, Option<RelayAnswer>),
    /// Only that heat answers. A room that does not exist is opened as it.
    Heat(Box<HeatOrder>),
    /// The operator's order.
    Close,
    /// The lobby's answer to a report, or the operator's new notice.
    Follow(SiteState),
}

/// There is none for a room that does not exist.
#[derive(Serialize, Deserialize)]
pub struct RoomAnswer {
    pub is_new: bool,
    pub summary: RoomSummary,
}

#[derive(Clone, Copy)]
pub enum Object<'a> {
    Room(&'a RoomCode),
    /// That room's.
    Relay(&'a RoomCode),
    Lobby(LobbyId),
    Site,
    Player(&'a PlayerName),
    Club(&'a ClubCode),
    Cup(&'a CupCode),
    Leaderboard(&'a Trial),
    Plaza,
}

/// The other objects, for an object, which waits for none of their answers.
pub struct Remotes<'a>(pub &'a Env);

impl Objects for Remotes<'_> {
    async fn ask_lobby<Answer: DeserializeOwned>(
        &self,
        id: LobbyId,
        question: &LobbyQuestion,
    ) -> Result<Answer, ErrorCode> {
        ask(self.0, Object::Lobby(id), question).await.map_err(code_of)
    }

    async fn ask_player(
        &self,
        name: &PlayerName,
        question: &PlayerQuestion,
    ) -> Result<PlayerAnswer, ErrorCode> {
        ask(self.0, Object::Player(name), question).await.map_err(code_of)
    }

    async fn ask_leaderboard(
        &self,
        trial: &Trial,
        question: &LeaderboardQuestion,
    ) -> Result<LeaderboardAnswer, ErrorCode> {
        ask(self.0, Object::Leaderboard(trial), &(trial, question)).await.map_err(code_of)?
    }

    async fn ask_plaza(&self, question: &PlazaQuestion) -> Result<PlazaAnswer, ErrorCode> {
        ask(self.0, Object::Plaza, question).await.map_err(code_of)?
    }

    async fn try_site<Answer: DeserializeOwned>(
        &self,
        question: &SiteQuestion,
    ) -> Result<Option<[Answer; 1]>, ErrorCode> {
        ask(self.0, Object::Site, question).await.map_err(code_of)
    }
}

/// An overloaded object does not fail: it queues. After its `patience` the asker treats it as failed.
pub async fn in_time<T>(patience: Duration, asking: impl Future<Output = T>) -> Option<T> {
    match select(pin!(asking), pin!(Delay::from(patience))).await {
        Either::Left((answer, _)) => Some(answer),
        Either::Right(_) => None,
    }
}

/// An object that cannot be reached, or a quota that has run out.
pub fn code_of(error: worker::Error) -> ErrorCode {
    worker::console_error!("{error}");
    // Such as "Exceeded allowed rows written in Durable Objects free tier".
    if error.to_string().contains("free tier") { ErrorCode::OverQuota } else { ErrorCode::Unavailable }
}

pub async fn ask<Answer: DeserializeOwned>(
    env: &Env,
    object: Object<'_>,
    question: &impl Serialize,
) -> Result<Answer> {
    let question = encode(question);
    let answer = call(env, object, |remote| remote.ask(&question)).await?;
    Ok(serde_json::from_str(&answer.as_string().unwrap_or_default())?)
}

pub async fn ask_club(env: &Env, code: &ClubCode, question: &ClubQuestion) -> Result<ClubAnswer, ErrorCode> {
    ask(env, Object::Club(code), question).await.map_err(code_of)?
}

/// Hands over the request for a socket.
pub async fn upgrade(env: &Env, object: Object<'_>, request: &Request) -> Result<Response> {
    let response = call(env, object, |remote| remote.fetch(request.inner())).await?;
    Ok(response.unchecked_into::<web_sys::Response>().into())
}

/// Tries again after an error that the runtime marks as worth it, such as an object's restart. No question does
/// harm by arriving twice. Each try has a new stub, since one that has failed may stay broken.
async fn call(
    env: &Env,
    object: Object<'_>,
    method: impl Fn(Remote) -> Result<JsValue, JsValue>,
) -> Result<JsValue> {
    let (binding, name, hint) = match object {
        Object::Room(code) => ("ROOM", code.to_string(), None),
        Object::Relay(code) => ("RELAY", format!("{RELAY_PREFIX}{code}"), None),
        Object::Lobby(id) => ("LOBBY", id.to_string(), id.location_hint()),
        Object::Site => ("SITE", "site".into(), None),
        Object::Plaza => ("PLAZA", "plaza".into(), None),
        Object::Player(name) => ("PLAYER", name.to_string(), None),
        Object::Club(code) => ("CLUB", code.id().into(), None),
        Object::Cup(code) => ("CUP", code.as_str().into(), None),
        Object::Leaderboard(trial) => ("LEADERBOARD", LeaderboardName(trial).to_string(), None),
    };
    let mut waits = RETRY_MS.into_iter();
    loop {
        spend(price::REQUEST);
        let objects = env.durable_object(binding)?;
        let stub = hint.map_or_else(
            || objects.get_by_name(&name),
            |hint| objects.get_by_name_with_location_hint(&name, hint),
        );
        let remote = stub?.into_rpc();
        match (async { JsFuture::from(promise_of(method(remote)?)).await }.await, waits.next()) {
            (Err(error), Some(ms)) if is_marked(&error, "retryable") && !is_marked(&error, "overloaded") => {
                Delay::from(Duration::from_millis(ms + u64::from_le_bytes(random()) % ms)).await;
            }
            (outcome, _) => return Ok(outcome?),
        }
    }
}

fn is_marked(error: &JsValue, mark: &str) -> bool {
    Reflect::get(error, &mark.into()).is_ok_and(|value| value.is_truthy())
}
