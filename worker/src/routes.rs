//! Every route, as docs/makers/protocol.md lists them.

use crate::directory::Directory;
use crate::gate::{Limit, admit, body};
use crate::{Refusal, clubs, cups, leaderboards, me, operator, plaza_routes, rooms};
use bubble_protocol::{CupCode, ErrorCode, PROTOCOL_VERSION, QuickJoin, RoomCode, Rules, from_word};
use bubble_room::{Claim, CupQuestion, LobbyId, Objects, Seeker};
use bubble_room_object::{Object, json, text, upgrade};
use percent_encoding::percent_decode_str;
use serde_json::json;
use worker::{Env, Request, RequestInit, Response};

/// A hash of the sources, from the build script.
const BUILD: Option<&str> = option_env!("BUBBLE_BUILD");

pub async fn serve(
    mut request: Request,
    segments: &[&str],
    lobby: LobbyId,
    env: &Env,
) -> Result<Response, Refusal> {
    if parameter(&request, "version").is_some_and(|version| version.parse() != Ok(PROTOCOL_VERSION)) {
        return Err(ErrorCode::WrongVersion.into());
    }
    match (request.inner().method().as_str(), segments) {
        ("GET" | "HEAD", ["api", "health"]) => {
            let invite_origin = text(env, "INVITE_ORIGIN");
            let health = json!({ "ok": true, "build": BUILD, "protocol": PROTOCOL_VERSION, "inviteOrigin": invite_origin });
            Ok(json(200, &health)?)
        }
        ("GET", ["api", "rooms"]) => {
            admit(&request, env, Limit::Connections).await?;
            Ok(json(200, &json!({ "rooms": Directory(env).rooms(lobby).await? }))?)
        }
        ("POST", ["api", "rooms"]) => {
            admit(&request, env, Limit::Creations).await?;
            let code = rooms::create(env, lobby, body(&mut request).await?).await?;
            Ok(json(201, &json!({ "code": code }))?)
        }
        ("POST", ["api", "quick-join"]) => {
            admit(&request, env, Limit::Creations).await?;
            let QuickJoin { browser, person } = body(&mut request).await?;
            let person = browser.map(|key| Claim::of(&key, person.as_ref()).person);
            let code = rooms::quick_join(env, lobby, Seeker { rules: rules(&request)?, person }).await?;
            Ok(json(200, &json!({ "code": code }))?)
        }
        ("GET", ["api", "rooms", code]) => {
            admit(&request, env, Limit::Connections).await?;
            Ok(json(200, &rooms::summary(env, &room_code(code)?).await?)?)
        }
        ("GET", ["api", "rooms", code, "last-match"]) => {
            admit(&request, env, Limit::Connections).await?;
            Ok(json(200, &rooms::last_match(env, &room_code(code)?).await?)?)
        }
        ("GET", ["api", "rooms", code, "socket"]) => {
            connect(request, env, Object::Room(&room_code(code)?)).await
        }
        ("GET", ["api", "rooms", code, "watch"]) => {
            connect(request, env, Object::Relay(&room_code(code)?)).await
        }
        ("POST", ["api", "me"]) => me::serve(request, env).await,
        ("POST", ["api", "clubs"]) => Ok(json(200, &clubs::serve(request, lobby, env).await?)?),
        ("POST", ["api", "boards"]) => Ok(json(200, &leaderboards::serve(request, env).await?)?),
        ("POST", ["api", "plaza"]) => Ok(json(200, &plaza_routes::serve(request, env).await?)?),
        ("POST", ["api", "cups"]) => {
            admit(&request, env, Limit::Creations).await?;
            Ok(json(201, &json!({ "code": cups::create(request, lobby, env).await? }))?)
        }
        ("GET", ["api", "cups", code]) => {
            admit(&request, env, Limit::Connections).await?;
            Ok(json(200, &cups::ask(env, &cup_code(code)?, CupQuestion::Summary).await?)?)
        }
        ("POST", ["api", "cups", code, "hand-over"]) => {
            admit(&request, env, Limit::Connections).await?;
            Ok(json(200, &cups::hand_over(request, env, &cup_code(code)?).await?)?)
        }
        ("GET", ["api", "cups", code, "socket"]) => {
            connect(request, env, Object::Cup(&cup_code(code)?)).await
        }
        (_, ["api", "admin"]) => Ok(json(200, &operator::serve(request, env).await?)?),
        (_, ["api", "admin", "plaza"]) => Ok(json(200, &plaza_routes::moderate(request, env).await?)?),
        ("GET", ["api", "lobby", "socket"]) => connect(request, env, Object::Lobby(lobby)).await,
        (
            _,
            ["api", "health" | "rooms" | "quick-join" | "me" | "clubs" | "cups" | "boards" | "plaza"]
            | ["api", "rooms" | "cups", _]
            | ["api", "cups", _, "socket" | "hand-over"]
            | ["api", "rooms", _, "socket" | "watch" | "last-match"]
            | ["api", "lobby", "socket"],
        ) => Err(ErrorCode::WrongMethod.into()),
        _ => Err(ErrorCode::NotFound.into()),
    }
}

fn parameter(request: &Request, name: &str) -> Option<String> {
    let url = request.url().ok()?;
    url.query_pairs().find(|(key, _)| key == name).map(|(_, value)| value.into_owned())
}

fn rules(request: &Request) -> Result<Rules, ErrorCode> {
    let named = |name: String| from_word(&name).map_err(|_| ErrorCode::Malformed);
    parameter(request, "rules").map_or(Ok(Rules::default()), named)
}

fn room_code(segment: &str) -> Result<RoomCode, ErrorCode> {
    RoomCode::parse(&percent_decode_str(segment).decode_utf8_lossy()).ok_or(ErrorCode::RoomNotFound)
}

fn cup_code(segment: &str) -> Result<CupCode, ErrorCode> {
    CupCode::in_text(&percent_decode_str(segment).decode_utf8_lossy()).ok_or(ErrorCode::CupNotFound)
}

async fn connect(request: Request, env: &Env, object: Object<'_>) -> Result<Response, Refusal> {
    admit(&request, env, Limit::Connections).await?;
    if !request.headers().get("Upgrade")?.is_some_and(|upgrade| upgrade.eq_ignore_ascii_case("websocket")) {
        return Err(ErrorCode::NotASocket.into());
    }
    // Without the code, since what the object logs is filed with this URL.
    let bare = Request::new_with_init(
        "https://object/",
        RequestInit::new().with_headers(request.headers().clone()),
    )?;
    let response = upgrade(env, object, &bare).await?;
    // Refused here too, so that it is logged like any other.
    if response.status_code() == ErrorCode::RoomNotFound.http_status() {
        let is_a_cup = matches!(object, Object::Cup(_));
        return Err(if is_a_cup { ErrorCode::CupNotFound } else { ErrorCode::RoomNotFound }.into());
    }
    Ok(response)
}
