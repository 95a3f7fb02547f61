//! The Worker: the routes under /api, stray links, and every object but the rooms. The runtime serves files by itself.
//! Nothing here knows what goes on inside a room.

mod club;
mod clubs;
mod cup;
mod cups;
mod directory;
mod gate;
mod leaderboard;
mod leaderboards;
mod links;
mod lobby;
mod me;
mod operator;
mod player;
mod plaza;
mod plaza_routes;
mod relay;
mod rooms;
mod routes;
mod site;
mod socket_events;

pub use bubble_room_object::RoomObject;
pub use club::ClubObject;
pub use cup::CupObject;
pub use leaderboard::LeaderboardObject;
pub use lobby::LobbyObject;
pub use player::PlayerObject;
pub use plaza::PlazaObject;
pub use relay::RelayObject;
pub use site::SiteObject;

use bubble_protocol::ErrorCode;
use bubble_room::{LobbyId, LogLine, price};
use bubble_room_object::{admin_token, code_of, log, refusal, spend, tell_what_is_due};
use std::panic;
use worker::{Context, Env, Request, Response, event};

/// Why a request gets an error.
#[derive(Debug)]
struct Refusal(ErrorCode);

impl From<ErrorCode> for Refusal {
    fn from(code: ErrorCode) -> Self {
        Self(code)
    }
}

impl From<worker::Error> for Refusal {
    fn from(error: worker::Error) -> Self {
        Self(code_of(error))
    }
}

#[event(start)]
fn start() {
    // `worker` has a hook of its own, which marks the instance for a reset.
    let mark_for_reset = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        console_error_panic_hook::hook(info);
        mark_for_reset(info);
    }));
}

#[event(fetch)]
async fn fetch(request: Request, env: Env, context: Context) -> worker::Result<Response> {
    spend(price::REQUEST);
    let lobby = directory::lobby_of(&request, &env);
    let response = serve(request, lobby, &env).await;
    tell_what_is_due(&env, lobby).into_iter().for_each(|telling| context.wait_until(telling));
    response
}

async fn serve(request: Request, lobby: LobbyId, env: &Env) -> worker::Result<Response> {
    let path = request.path();
    let segments: Vec<_> = path.split('/').filter(|segment| !segment.is_empty()).collect();
    if segments == ["admin"] && admin_token(env).is_some() {
        return env.assets("ASSETS")?.fetch_request(request).await;
    }
    if segments.first() != Some(&"api") {
        return links::serve(&request, env).await;
    }
    routes::serve(request, &segments, lobby, env).await.or_else(|Refusal(code)| {
        // The platform files a line with its request's URL, and so with any code in that.
        let is_dead = matches!(code, ErrorCode::RoomNotFound | ErrorCode::CupNotFound);
        if is_dead || !matches!(segments[..], ["api", "rooms" | "cups", _, ..]) {
            log(&LogLine::Refused { room: None, code });
        }
        refusal(code)
    })
}
