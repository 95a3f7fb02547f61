//! Making and finding rooms. The player's own request opens a room, so that it is placed near them.

use crate::Refusal;
use crate::directory::Directory;
use bubble_protocol::{CreateRoom, ErrorCode, RoomCode, RoomSummary, Settings, clean_room_name};
use bubble_room::{LobbyId, Objects, Seeker, SiteQuestion};
use bubble_room_object::{Object, RoomAnswer, RoomQuestion, ask, policy, random};
use serde_json::value::RawValue;
use worker::Env;

/// There are 113 million codes, so a second try is already rare.
const TRIES: usize = 3;

pub async fn create(env: &Env, lobby: LobbyId, wish: CreateRoom) -> Result<RoomCode, Refusal> {
    let name = clean_room_name(&wish.name.unwrap_or_default()).map_err(|refusal| refusal.code)?;
    name.iter().try_for_each(|name| policy(env).check(name, ErrorCode::BlockedWord))?;
    let settings = Settings {
        name,
        private: wish.private.unwrap_or(false),
        rules: wish.rules.unwrap_or_default(),
        ..Settings::default()
    };
    open_new(env, lobby, settings).await
}

/// A site that does not answer must not keep people from playing.
pub async fn check_that_one_may_open(env: &Env) -> Result<(), Refusal> {
    if policy(env).counts()
        && let Ok(Some(refusal)) =
            Directory(env).ask_site::<Option<ErrorCode>>(&SiteQuestion::WhyNoNewRoom).await
    {
        return Err(refusal.into());
    }
    Ok(())
}

async fn open_new(env: &Env, lobby: LobbyId, settings: Settings) -> Result<RoomCode, Refusal> {
    check_that_one_may_open(env).await?;
    for _ in 0..TRIES {
        if let Some(RoomAnswer { is_new: true, summary }) =
            open(env, lobby, new_code(), settings.clone()).await?
        {
            return Ok(summary.code);
        }
    }
    Err(ErrorCode::Unavailable.into())
}

/// Everyone who is sent to a room opens it, since whoever was first may not have got there yet.
/// The lobby is only a hint: if it fails, or names a room that cannot be entered, has gone private or is past `rules`, a new room will do.
pub async fn quick_join(env: &Env, lobby: LobbyId, seeker: Seeker) -> Result<RoomCode, Refusal> {
    let rules = seeker.rules;
    let settings = Settings { rules, automatic: rules.row().has_options, ..Settings::default() };
    if let Ok(place) = Directory(env).find_a_place(lobby, seeker, new_code()).await
        && let (code, holder) = place?
        && let Some(RoomAnswer { summary, .. }) = open(env, holder, code, settings.clone()).await?
        && !summary.private
        && summary.rules <= rules
    {
        return Ok(summary.code);
    }
    open_new(env, lobby, settings).await
}

pub async fn summary(env: &Env, code: &RoomCode) -> Result<RoomSummary, Refusal> {
    let answer: Option<RoomAnswer> = ask(env, Object::Room(code), &RoomQuestion::Summary).await?;
    Ok(answer.ok_or(ErrorCode::RoomNotFound)?.summary)
}

/// The file of the room's last finished match.
pub async fn last_match(env: &Env, code: &RoomCode) -> Result<Box<RawValue>, Refusal> {
    let file: Option<_> = ask(env, Object::Room(code), &RoomQuestion::LastMatch).await?;
    Ok(file.ok_or(ErrorCode::NotFound)?)
}

async fn open(
    env: &Env,
    lobby: LobbyId,
    code: RoomCode,
    settings: Settings,
) -> worker::Result<Option<RoomAnswer>> {
    ask(env, Object::Room(&code), &RoomQuestion::Open(code.clone(), settings, lobby)).await
}

fn new_code() -> RoomCode {
    RoomCode::from_random(u64::from_le_bytes(random()))
}
