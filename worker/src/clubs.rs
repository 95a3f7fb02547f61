//! `POST /api/clubs`: putting a person's request to a club, and passing the club's news on to its room.

use crate::Refusal;
use crate::directory::Directory;
use crate::gate::{Limit, address_of, admit, body_of_at_most};
use crate::rooms::check_that_one_may_open;
use bubble_protocol::limits::{CALL_BYTES, CLUB_SPACE};
use bubble_protocol::{
    ClubCall, ClubChanges, ClubCode, ClubReply, ClubRequest, ClubResponse, ErrorCode, RoomCode, RoomSummary,
};
use bubble_room::{
    Caller, Claim, ClubAnswer, ClubQuestion, Evening, LobbyId, Objects, SiteQuestion, Spares, verify,
};
use bubble_room_object::{Object, RoomAnswer, RoomQuestion, ask, ask_club, random};
use worker::{Env, Request};

/// The last room may be gone, and a new code may be taken.
const TRIES: usize = 3;

pub async fn serve(mut request: Request, lobby: LobbyId, env: &Env) -> Result<ClubResponse, Refusal> {
    admit(&request, env, Limit::Connections).await?;
    let call: Option<ClubCall> = body_of_at_most(CALL_BYTES, &mut request).await?;
    let ClubCall { browser, person, name, character, club, request: wish } =
        call.ok_or(ErrorCode::Malformed)?;
    let claim = Claim::of(&browser, person.as_ref());
    // While a person's object is down, their first device may still come and play.
    let is_harmless = claim.is_founder
        && matches!(wish, ClubRequest::Glance | ClubRequest::Screen | ClubRequest::Open | ClubRequest::Play);
    match verify(&Directory(env), &claim).await {
        Some(false) => return Err(ErrorCode::CutOff.into()),
        None if !is_harmless => return Err(ErrorCode::Unavailable.into()),
        _ => {}
    }
    let caller = Caller { person: claim.person.clone(), name, character };
    if let ClubRequest::Found { name, emblem, time_zone, room } = wish {
        admit(&request, env, Limit::Creations).await?;
        let changes = ClubChanges {
            name: Some(name),
            emblem: Some(emblem),
            time_zone: Some(time_zone),
            ..ClubChanges::default()
        };
        return found(env, address_of(&request)?, claim, caller, changes, room).await;
    }
    let code = ClubCode::in_text(&club.unwrap_or_default()).ok_or(ErrorCode::ClubNotFound)?;
    if let ClubRequest::HandOver { browser, person } = &wish {
        return hand_over(env, &code, claim, Claim::of(browser, person.as_ref())).await;
    }
    let mut gone = None;
    for _ in 0..TRIES {
        let spares = Spares { random: u64::from_le_bytes(random()), gone };
        let answer =
            ask_club(env, &code, &ClubQuestion::Ask(code.clone(), caller.clone(), wish.clone(), spares))
                .await?;
        let ClubReply::Room { code: named } = &answer.reply else {
            // The club has done as it was asked. Its room hears of that with the next request, if not now.
            return Ok(ClubResponse {
                room: tell_the_room(env, lobby, &answer).await.ok().flatten(),
                reply: answer.reply,
            });
        };
        if let room @ Some(_) = tell_the_room(env, lobby, &answer).await? {
            return Ok(ClubResponse { reply: answer.reply, room });
        }
        gone = Some(named.clone());
    }
    Err(ErrorCode::Unavailable.into())
}

/// The heir gets a pass for the club's room when they next ask to play.
async fn hand_over(env: &Env, code: &ClubCode, giver: Claim, heir: Claim) -> Result<ClubResponse, Refusal> {
    if !verify(&Directory(env), &heir).await.ok_or(ErrorCode::Unavailable)? {
        return Err(ErrorCode::CutOff.into());
    }
    let answer = ask_club(env, code, &ClubQuestion::HandOver(giver.person, heir.person)).await?;
    Ok(ClubResponse { reply: answer.reply, room: None })
}

/// For the operator.
pub async fn close(env: &Env, typed: &str) -> Result<(), Refusal> {
    let code = ClubCode::in_text(typed).ok_or(ErrorCode::ClubNotFound)?;
    tell_the_room(env, LobbyId::PLACELESS, &ask_club(env, &code, &ClubQuestion::Close).await?).await?;
    Ok(())
}

/// Gives the room's summary, if it is open and the club's.
async fn tell_the_room(
    env: &Env,
    lobby: LobbyId,
    answer: &ClubAnswer,
) -> Result<Option<RoomSummary>, Refusal> {
    let Some((code, news)) = answer.room.clone() else { return Ok(None) };
    let tell = async |question| {
        Ok::<_, Refusal>(
            ask::<Option<RoomAnswer>>(env, Object::Room(&code), &question).await?.map(|it| it.summary),
        )
    };
    if answer.is_gone {
        return tell(RoomQuestion::ClubGone(news)).await.map(|_| None);
    }
    match (tell(RoomQuestion::Club(news.clone(), None)).await?, answer.opening.clone()) {
        (None, Some(settings)) => {
            check_that_one_may_open(env).await?;
            tell(RoomQuestion::Club(news, Some((code.clone(), settings, lobby)))).await
        }
        (summary, _) => Ok(summary),
    }
}

async fn found(
    env: &Env,
    address: String,
    claim: Claim,
    founder: Caller,
    changes: ClubChanges,
    room: Option<RoomCode>,
) -> Result<ClubResponse, Refusal> {
    let mut evening = None;
    if let Some(code) = room.as_ref().map(|code| RoomCode::parse(code.as_str())) {
        let code = code.ok_or(ErrorCode::RoomNotFound)?;
        let answer: Option<Result<Evening, ErrorCode>> =
            ask(env, Object::Room(&code), &RoomQuestion::Evening(claim.clone())).await?;
        evening = Some(Box::new(answer.ok_or(ErrorCode::RoomNotFound)??));
    }
    if !Directory(env).ask_site(&SiteQuestion::TakeSpace(CLUB_SPACE, Some(address))).await? {
        return Err(ErrorCode::SiteFull.into());
    }
    let mut outcome = Err(ErrorCode::OutOfTurn);
    for _ in 0..TRIES {
        if matches!(outcome, Err(ErrorCode::OutOfTurn)) {
            let code = ClubCode::from_random(u128::from_le_bytes(random()));
            outcome = ask_club(
                env,
                &code,
                &ClubQuestion::Found(code.clone(), founder.clone(), changes.clone(), evening.clone()),
            )
            .await;
        }
    }
    if outcome.is_err() {
        Directory(env).ask_site::<()>(&SiteQuestion::FreeSpace(CLUB_SPACE)).await?;
    }
    let ClubAnswer { reply, room, .. } = outcome?;
    let Some((code, news)) = room else { return Ok(ClubResponse { reply, room: None }) };
    let adopted: Option<RoomAnswer> =
        ask(env, Object::Room(&code), &RoomQuestion::Adopt(claim, news)).await?;
    Ok(ClubResponse { reply, room: adopted.map(|it| it.summary) })
}
