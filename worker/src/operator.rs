//! The operator's page and its routes. None exists until `ADMIN_TOKEN` is set.

use crate::Refusal;
use crate::directory::Directory;
use crate::gate::{Limit, admit, body};
use bubble_protocol::limits::OPERATOR_ROOMS;
use bubble_protocol::{CupCode, ErrorCode, Order, RoomCode, RoomRow, SiteStatus, clean_chat};
use bubble_room::{CupQuestion, LobbyId, LobbyQuestion, Objects, SiteQuestion, SiteState};
use bubble_room_object::{Object, RoomAnswer, RoomQuestion, admin_token, ask};
use futures_util::future::join_all;
use percent_encoding::percent_decode_str;
use std::cmp::Reverse;
use subtle::ConstantTimeEq;
use worker::{Env, Request};

pub async fn serve(mut request: Request, env: &Env) -> Result<SiteStatus, Refusal> {
    admit_the_operator(&request, env).await?;
    carry_out(body(&mut request).await?, env).await
}

pub async fn admit_the_operator(request: &Request, env: &Env) -> Result<(), Refusal> {
    let token = admin_token(env).ok_or(ErrorCode::NotFound)?;
    if request.inner().method() != "POST" {
        return Err(ErrorCode::WrongMethod.into());
    }
    admit(request, env, Limit::Operator).await?;
    let header = request.headers().get("Authorization")?.unwrap_or_default();
    // A header cannot hold Chinese, so the page escapes the token.
    let offered: Vec<u8> =
        percent_decode_str(header.strip_prefix("Bearer ").unwrap_or_default().trim()).collect();
    if !bool::from(offered.ct_eq(token.as_bytes())) {
        return Err(ErrorCode::WrongToken.into());
    }
    Ok(())
}

async fn carry_out(order: Order, env: &Env) -> Result<SiteStatus, Refusal> {
    let tell_room =
        async |code: &RoomCode, question| ask::<Option<RoomAnswer>>(env, Object::Room(code), &question).await;
    match order {
        Order::Close { code } => {
            let code = RoomCode::parse(&code).ok_or(ErrorCode::RoomNotFound)?;
            tell_room(&code, RoomQuestion::Close).await?.ok_or(ErrorCode::RoomNotFound)?;
            let mut status = tell_site(env, Order::Look).await?;
            // Its last report may still be on the way.
            status.rooms.retain(|room| room.code != code);
            Ok(status)
        }
        Order::CloseClub { code } => {
            crate::clubs::close(env, &code).await?;
            tell_site(env, Order::Look).await
        }
        Order::CloseCup { code } => {
            let code = CupCode::in_text(&code).ok_or(ErrorCode::CupNotFound)?;
            crate::cups::ask(env, &code, CupQuestion::Close).await?;
            tell_site(env, Order::Look).await
        }
        Order::Notice { text } => {
            let text = match clean_chat(&text) {
                Err(ErrorCode::EmptyText) => String::new(),
                text => text?,
            };
            let status = tell_site(env, Order::Notice { text }).await?;
            let site: SiteState = Directory(env).ask_site(&SiteQuestion::State).await?;
            // A room that is not reached hears of it in the answer to its next report.
            join_all(
                status.rooms.iter().map(|room| tell_room(&room.code, RoomQuestion::Follow(site.clone()))),
            )
            .await;
            Ok(status)
        }
        order => tell_site(env, order).await,
    }
}

/// The site has the sums, and each lobby its rooms. Those of a lobby that does not answer are left out.
async fn tell_site(env: &Env, order: Order) -> Result<SiteStatus, Refusal> {
    let objects = Directory(env);
    let (mut status, lobbies): (SiteStatus, Vec<LobbyId>) =
        objects.ask_site(&SiteQuestion::Order(order)).await?;
    let rows = lobbies.into_iter().map(|id| objects.ask_lobby::<Vec<RoomRow>>(id, &LobbyQuestion::Rows));
    status.rooms = join_all(rows).await.into_iter().flatten().flatten().collect();
    status.rooms.sort_by_key(|row| Reverse(row.people.len()));
    status.rooms.truncate(OPERATOR_ROOMS);
    Ok(status)
}
