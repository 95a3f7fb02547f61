//! `POST /api/boards`.

use crate::Refusal;
use crate::directory::Directory;
use crate::gate::{Limit, address_of, admit, body_of_at_most};
use crate::rooms::check_that_one_may_open;
use bubble_protocol::limits::RUN_CALL_BYTES;
use bubble_protocol::{ErrorCode, LeaderboardCall, LeaderboardReply, LeaderboardRequest};
use bubble_room::{ClubQuestion, serve_leaderboard};
use bubble_room_object::{ask_club, policy};
use worker::{Env, Request};

pub async fn serve(mut request: Request, env: &Env) -> Result<LeaderboardReply, Refusal> {
    admit(&request, env, Limit::Connections).await?;
    let call: Option<LeaderboardCall> = body_of_at_most(RUN_CALL_BYTES, &mut request).await?;
    let call = call.ok_or(ErrorCode::Malformed)?;
    // A check is a match, so it stops when new rooms do. The page keeps its run for later.
    if matches!(call.request, LeaderboardRequest::Submit { .. }) {
        admit(&request, env, Limit::Creations).await?;
        check_that_one_may_open(env).await?;
    }
    let members_of =
        async |club, asker| Ok(ask_club(env, &club, &ClubQuestion::Members(asker)).await?.members);
    Ok(serve_leaderboard(&Directory(env), members_of, call, &address_of(&request)?, policy(env)).await?)
}
