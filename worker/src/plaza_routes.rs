//! `POST /api/plaza` and `POST /api/admin/plaza`.

use crate::Refusal;
use crate::directory::Directory;
use crate::gate::{Limit, address_of, admit, body, body_of_at_most};
use crate::operator::admit_the_operator;
use crate::rooms::check_that_one_may_open;
use bubble_protocol::limits::PLAZA_CALL_BYTES;
use bubble_protocol::{ErrorCode, ModerationView, PlazaCall, PlazaReply, PlazaRequest};
use bubble_room::{moderate_plaza, serve_plaza};
use bubble_room_object::policy;
use worker::{Env, Request};

pub async fn serve(mut request: Request, env: &Env) -> Result<PlazaReply, Refusal> {
    admit(&request, env, Limit::Connections).await?;
    let call: Option<PlazaCall> = body_of_at_most(PLAZA_CALL_BYTES, &mut request).await?;
    let call = call.ok_or(ErrorCode::Malformed)?;
    if !call.request.only_reads() {
        admit(&request, env, Limit::Creations).await?;
    }
    // A check is a match, so it stops when new rooms do.
    if matches!(call.request, PlazaRequest::Publish(_)) {
        check_that_one_may_open(env).await?;
    }
    Ok(serve_plaza(&Directory(env), call, &address_of(&request)?, policy(env)).await?)
}

pub async fn moderate(mut request: Request, env: &Env) -> Result<ModerationView, Refusal> {
    admit_the_operator(&request, env).await?;
    Ok(moderate_plaza(&Directory(env), body(&mut request).await?).await?)
}
