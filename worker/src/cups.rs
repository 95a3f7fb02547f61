//! Making and finding cups. The organiser's own request opens one, so that it and its rooms are placed near them.

use crate::Refusal;
use crate::directory::Directory;
use crate::gate::{address_of, body};
use crate::rooms::check_that_one_may_open;
use bubble_protocol::limits::CUP_SPACE;
use bubble_protocol::{
    ClubCode, ClubReply, ClubRequest, ClubRole, CreateCup, CupCode, CupHandOver, CupSummary, ErrorCode,
};
use bubble_room::{
    Caller, Claim, ClubAnswer, ClubQuestion, CupClub, CupQuestion, Founding, LobbyId, Objects, SiteQuestion,
    Spares, verify,
};
use bubble_room_object::{Object, ask_club, policy, random};
use worker::{Env, Request};

pub async fn create(mut request: Request, lobby: LobbyId, env: &Env) -> Result<CupCode, Refusal> {
    let wish = body::<Option<CreateCup>>(&mut request).await?.ok_or(ErrorCode::Malformed)?;
    let code = CupCode::from_random(u64::from_le_bytes(random()));
    let mut founding = Founding::of(&wish, code.clone(), lobby, policy(env))?;
    match verify(&Directory(env), &founding.organiser).await {
        Some(false) => return Err(ErrorCode::CutOff.into()),
        None if !founding.organiser.is_founder => return Err(ErrorCode::Unavailable.into()),
        _ => check_that_one_may_open(env).await?,
    }
    if let Some(club) = &wish.club {
        founding.club = Some(club_of(env, club, &founding.organiser).await?);
    }
    let space = SiteQuestion::TakeSpace(CUP_SPACE, Some(address_of(&request)?));
    if !Directory(env).ask_site(&space).await? {
        return Err(ErrorCode::SiteFull.into());
    }
    // Of the 55 billion codes, this one is as good as certain to be free.
    if ask(env, &code, CupQuestion::Open(founding.into())).await.is_err() {
        Directory(env).ask_site::<()>(&SiteQuestion::FreeSpace(CUP_SPACE)).await?;
        return Err(ErrorCode::Unavailable.into());
    }
    Ok(code)
}

pub async fn hand_over(mut request: Request, env: &Env, code: &CupCode) -> Result<CupSummary, Refusal> {
    let CupHandOver { from, to } = body::<Option<_>>(&mut request).await?.ok_or(ErrorCode::Malformed)?;
    let [giver, heir] = [from, to].map(|it| Claim::of(&it.browser, it.person.as_ref()));
    for claim in [&giver, &heir] {
        if !verify(&Directory(env), claim).await.ok_or(ErrorCode::Unavailable)? {
            return Err(ErrorCode::CutOff.into());
        }
    }
    ask(env, code, CupQuestion::HandOver(giver, heir)).await
}

pub async fn ask(env: &Env, code: &CupCode, question: CupQuestion) -> Result<CupSummary, Refusal> {
    let summary: Option<_> = bubble_room_object::ask(env, Object::Cup(code), &question).await?;
    Ok(summary.ok_or(ErrorCode::CupNotFound)?)
}

/// Any member may run a cup in it.
async fn club_of(env: &Env, typed: &str, organiser: &Claim) -> Result<CupClub, ErrorCode> {
    let code = ClubCode::in_text(typed).ok_or(ErrorCode::ClubNotFound)?;
    let caller = Caller { person: organiser.person.clone(), name: None, character: None };
    let glance =
        ClubQuestion::Ask(code.clone(), caller, ClubRequest::Glance, Spares { random: 0, gone: None });
    match ask_club(env, &code, &glance).await? {
        ClubAnswer { reply: ClubReply::Glance { role, .. }, link, .. } if role >= Some(ClubRole::Member) => {
            let (quiet, rolled_names) = link.switches();
            Ok(CupClub { code: link.badge.code, name: link.badge.name, quiet, rolled_names, told: None })
        }
        _ => Err(ErrorCode::NotAMember),
    }
}
