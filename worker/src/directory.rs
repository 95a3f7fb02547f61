//! The other objects, as a request sees them: which lobby is its own, and how long it waits for one.

use bubble_protocol::{ErrorCode, Trial};
use bubble_room::{
    LeaderboardAnswer, LeaderboardQuestion, LobbyId, LobbyQuestion, Objects, PlayerAnswer, PlayerName,
    PlayerQuestion, PlazaAnswer, PlazaQuestion, SiteQuestion,
};
use bubble_room_object::{Remotes, in_time, lobby_shards, random};
use serde::de::DeserializeOwned;
use std::time::Duration;
use worker::js_sys::Reflect;
use worker::{Env, Request};

const PATIENCE: Duration = Duration::from_secs(5);

/// Any of the lobbies of the region that Cloudflare places the request in.
pub fn lobby_of(request: &Request, env: &Env) -> LobbyId {
    // Not by `Cf::coordinates`, which panics on what is no number.
    let degrees = |name: &str| {
        let cf = Reflect::get(request.inner(), &"cf".into()).ok()?;
        Reflect::get(&cf, &name.into()).ok()?.as_string()?.parse().ok()
    };
    let shard = u32::from_le_bytes(random()) % u32::from(lobby_shards(env));
    LobbyId::near(degrees("latitude").zip(degrees("longitude")), shard as u8)
}

pub struct Directory<'a>(pub &'a Env);

impl Objects for Directory<'_> {
    async fn ask_lobby<Answer: DeserializeOwned>(
        &self,
        id: LobbyId,
        question: &LobbyQuestion,
    ) -> Result<Answer, ErrorCode> {
        patiently(Remotes(self.0).ask_lobby(id, question)).await
    }

    async fn ask_player(
        &self,
        name: &PlayerName,
        question: &PlayerQuestion,
    ) -> Result<PlayerAnswer, ErrorCode> {
        patiently(Remotes(self.0).ask_player(name, question)).await
    }

    async fn ask_leaderboard(
        &self,
        trial: &Trial,
        question: &LeaderboardQuestion,
    ) -> Result<LeaderboardAnswer, ErrorCode> {
        patiently(Remotes(self.0).ask_leaderboard(trial, question)).await
    }

    async fn ask_plaza(&self, question: &PlazaQuestion) -> Result<PlazaAnswer, ErrorCode> {
        patiently(Remotes(self.0).ask_plaza(question)).await
    }

    async fn try_site<Answer: DeserializeOwned>(
        &self,
        question: &SiteQuestion,
    ) -> Result<Option<[Answer; 1]>, ErrorCode> {
        patiently(Remotes(self.0).try_site(question)).await
    }
}

async fn patiently<T>(asking: impl Future<Output = Result<T, ErrorCode>>) -> Result<T, ErrorCode> {
    in_time(PATIENCE, asking).await.unwrap_or(Err(ErrorCode::Unavailable))
}
