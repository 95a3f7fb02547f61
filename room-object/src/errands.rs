//! What one object tells another. Nothing waits for these, and an answer comes back as an event of its own.

use crate::spending::give_back;
use crate::{Guard, Object, Remotes, RoomAnswer, RoomQuestion, ask, ask_club, code_of, in_time, log, policy};
use bubble_protocol::{CupSummary, ErrorCode, Fingerprint, RoomCode, encode};
use bubble_room::{
    Claim, ClubQuestion, CupErrand, CupQuestion, Departure, Dispatch, LobbyId, LobbyQuestion, LobbyReport,
    LogLine, Objects, PlayerName, PlayerQuestion, Receiver, RelayQuestion, Report, SiteNews, SiteQuestion,
    deliver_to, verify,
};
use std::time::Duration;
use worker::Env;

const PATIENCE: Duration = Duration::from_secs(2);

/// A report that is lost is made good by the next renewal.
pub async fn tell_lobby(env: Env, guard: Guard, lobby: LobbyId, report: Box<Report>) {
    let (objects, spent) = (Remotes(&env), report.spent);
    let site = match objects.ask_lobby(lobby, &LobbyQuestion::Report(report)).await {
        // A lobby that was empty has yet to hear from the site.
        Ok(None) if policy(&env).counts() => objects.ask_site(&SiteQuestion::State).await.ok(),
        Ok(site) => site,
        Err(_) => {
            give_back(spent);
            return log(&LogLine::Failed { what: "telling the lobby" });
        }
    };
    site.into_iter().for_each(|site| guard.tell(&encode(&RoomQuestion::Follow(site))));
}

/// Likewise.
pub async fn tell_site(env: Env, guard: Guard, report: Box<LobbyReport>) {
    let spent = report.spent;
    match Remotes(&env).ask_site(&SiteQuestion::Report(report)).await {
        Ok(news) => guard.tell(&encode(&LobbyQuestion::Follow(news))),
        Err(_) => {
            give_back(spent);
            log(&LogLine::Failed { what: "telling the site" });
        }
    }
}

/// If this fails, the lobby hears in the answer to its next report.
pub async fn push_news(env: Env, lobby: LobbyId, news: Box<SiteNews>) {
    if Remotes(&env).ask_lobby::<()>(lobby, &LobbyQuestion::Follow(*news)).await.is_err() {
        log(&LogLine::Failed { what: "telling a lobby the news" });
    }
}

/// If this fails, the room's next alarm sends it again.
pub async fn deliver(env: Env, guard: Guard, id: String, to: Receiver, file: String) {
    let outcome = match to {
        Receiver::Site => Remotes(&env).ask_site(&SiteQuestion::Finished { id: id.clone(), file }).await,
        Receiver::Player(_) => deliver_to(&Remotes(&env), &file).await,
        Receiver::Cup(code) => {
            let answer =
                ask::<Option<CupSummary>>(&env, Object::Cup(&code), &CupQuestion::Played(file)).await;
            answer.map(drop).map_err(code_of)
        }
        Receiver::Club(code) => match ask_club(&env, &code, &ClubQuestion::Played(file)).await {
            Ok(answer) => {
                answer
                    .room
                    .into_iter()
                    .for_each(|(_, news)| guard.tell(&encode(&RoomQuestion::Club(news, None))));
                Ok(())
            }
            Err(ErrorCode::ClubNotFound) => Ok(()),
            Err(code) => Err(code),
        },
    };
    match outcome {
        Ok(()) => guard.tell(&encode(&RoomQuestion::Delivered(id))),
        Err(_) => log(&LogLine::Failed { what: "delivering a match" }),
    }
}

/// If there is no answer, the cup runs the errand again. Only the site's is never late, since an organiser may be waiting for it.
pub async fn run_for_a_cup(env: Env, guard: Guard, errand: CupErrand) {
    let answer = match errand {
        CupErrand::Order(order) => {
            let (room, revision) = (order.room.clone(), order.terms.revision);
            let answer =
                ask::<Option<RoomAnswer>>(&env, Object::Room(&room), &RoomQuestion::Heat(order.into())).await;
            answer.ok().map(|answer| CupQuestion::Ordered { room, revision, has_taken_it: answer.is_some() })
        }
        CupErrand::Reserve { reservation, is_for_the_start } => {
            let question = SiteQuestion::Reserve { reservation, only_if_it_fits: is_for_the_start };
            let answer = in_time(PATIENCE, Remotes(&env).ask_site(&question)).await;
            Some(CupQuestion::Headroom {
                headroom: answer.and_then(Result::ok).unwrap_or_default(),
                is_for_the_start,
            })
        }
        CupErrand::TellClub { club, summary, is_withdrawn } => {
            match ask_club(&env, &club, &ClubQuestion::Cup(summary.clone(), is_withdrawn)).await {
                Ok(answer) => Some(CupQuestion::ClubTold(summary, Some(answer.link.switches()))),
                Err(code) => {
                    (code == ErrorCode::ClubNotFound).then_some(CupQuestion::ClubTold(summary, None))
                }
            }
        }
    };
    match answer {
        Some(answer) => guard.tell(&encode(&answer)),
        None => log(&LogLine::Failed { what: "a cup's errand" }),
    }
}

/// Somebody may be waiting at the door for this, so the answer is never late. A cup reads it just as a room does.
pub async fn verify_claim(env: Env, guard: Guard, claim: Claim) {
    let is_theirs = in_time(PATIENCE, verify(&Remotes(&env), &claim)).await.flatten();
    guard.tell(&encode(&RoomQuestion::Verified(claim, is_theirs)));
}

/// The next dispatch waits for this one, so the answer is never late.
pub async fn tell_relay(env: Env, guard: Guard, room: RoomCode, dispatch: Dispatch) {
    let (id, question) = (dispatch.id, RelayQuestion::Pass(dispatch));
    let answer = in_time(Duration::from_secs(3), ask(&env, Object::Relay(&room), &question))
        .await
        .and_then(Result::ok);
    if answer.is_none() {
        log(&LogLine::Failed { what: "feeding a relay" });
    }
    guard.tell(&encode(&RoomQuestion::Relayed(id, answer)));
}

/// If this fails, the relay asks again.
pub async fn subscribe(env: Env, guard: Guard, room: RoomCode, wants_snapshot: bool) {
    match ask::<Option<RoomAnswer>>(&env, Object::Room(&room), &RoomQuestion::Subscribe(wants_snapshot)).await
    {
        Ok(Some(_)) => {}
        Ok(None) => guard.tell(&encode(&RelayQuestion::NoRoom)),
        Err(_) => log(&LogLine::Failed { what: "subscribing to a room" }),
    }
}

/// A pointer that stays does no harm: the person's object no longer takes its code.
pub async fn drop_pointer(env: Env, code: Fingerprint) {
    if Remotes(&env).ask_player(&PlayerName::Code(code), &PlayerQuestion::DropPointer).await.is_err() {
        log(&LogLine::Failed { what: "dropping a code" });
    }
}

/// The person's alarm tries again for any that has not answered.
pub async fn depart(env: Env, guard: Guard, departure: Departure) {
    guard.tell(&encode(&PlayerQuestion::Departed(departure.carry_out(&Remotes(&env)).await)));
}

/// If this fails, the site's count runs high.
pub async fn free_space(env: Env, bytes: u64) {
    if Remotes(&env).ask_site::<()>(&SiteQuestion::FreeSpace(bytes)).await.is_err() {
        log(&LogLine::Failed { what: "freeing a person's space" });
    }
}
