//! A page's request, which takes questions to the person, the leaderboard and the site. The same errand runs in the Worker
//! and on virtual time.

use super::{LeaderboardQuestion, Runner};
use crate::footprint::with_space;
use crate::player::listing;
use crate::trial::is_a_stage;
use crate::{Claim, Objects, Policy};
use bubble_protocol::{
    ClubCode, ErrorCode, LeaderboardCall, LeaderboardReply, LeaderboardRequest, Look, PersonId, RunRefusal,
    Trial,
};

/// Answers a device at this `address`. `members_of` asks a club for its members, on behalf of one of them.
pub async fn serve_leaderboard(
    objects: &impl Objects,
    members_of: impl AsyncFnOnce(ClubCode, PersonId) -> Result<Vec<PersonId>, ErrorCode>,
    LeaderboardCall { browser, person, name, request }: LeaderboardCall,
    address: &str,
    policy: Policy,
) -> Result<LeaderboardReply, ErrorCode> {
    let claim = Claim::of(&browser, person.as_ref());
    let (me, name) = (claim.person.clone(), policy.checked_name(name));
    match &request {
        LeaderboardRequest::Look(Look { trial, .. })
        | LeaderboardRequest::Submit { trial, .. }
        | LeaderboardRequest::Verdict { trial, .. }
        | LeaderboardRequest::Replay { trial, .. }
            if matches!(trial, Trial::Stage { id, level } if !is_a_stage(id, *level)) =>
        {
            Ok(LeaderboardReply::Refused { why: RunRefusal::NoBoard })
        }
        LeaderboardRequest::Choose { is_listed } => {
            let is_listed = listing(objects, &claim, Some(*is_listed), None, address).await?;
            Ok(LeaderboardReply::Chosen { is_listed })
        }
        LeaderboardRequest::Look(look) => {
            let is_listed = listing(objects, &claim, None, None, address).await?;
            let members = match look.club.as_deref().map(ClubCode::in_text) {
                Some(code) => Some(members_of(code.ok_or(ErrorCode::ClubNotFound)?, me.clone()).await?),
                None => None,
            };
            let question = LeaderboardQuestion::Look {
                person: me.clone(),
                name: name.ok(),
                look: look.clone(),
                members,
            };
            let mut reply = ask(objects, &look.trial, &question).await?;
            if let LeaderboardReply::Board(view) = &mut reply {
                view.is_listed = is_listed;
                // Their run and their leaving have crossed on the way, or the leaving has yet to arrive.
                if !is_listed && view.mine.is_some() {
                    objects.ask_leaderboard(&look.trial, &LeaderboardQuestion::Withdraw(me)).await?;
                    return ask(objects, &look.trial, &question).await;
                }
            }
            Ok(reply)
        }
        LeaderboardRequest::Submit { trial, run } => {
            let runner = Runner { person: me.clone(), name: name? };
            if !listing(objects, &claim, None, Some(trial.clone()), address).await? {
                return Ok(LeaderboardReply::Refused { why: RunRefusal::NotListed });
            }
            let hand_in = async |space| {
                let (runner, address, run) = (runner.clone(), address.into(), run.clone());
                objects
                    .ask_leaderboard(trial, &LeaderboardQuestion::Submit { runner, address, run, space })
                    .await
            };
            let reply = with_space(objects, address, hand_in).await?;
            // If they have left meanwhile, their leaving may have reached the board before their run.
            if let Ok(false) | Err(ErrorCode::Deleted) = listing(objects, &claim, None, None, address).await {
                objects.ask_leaderboard(trial, &LeaderboardQuestion::Withdraw(me)).await?;
                return Ok(LeaderboardReply::Refused { why: RunRefusal::NotListed });
            }
            Ok(reply)
        }
        LeaderboardRequest::Verdict { trial, ticket } => {
            ask(objects, trial, &LeaderboardQuestion::Verdict(me, *ticket)).await
        }
        LeaderboardRequest::Replay { trial, person } => {
            ask(objects, trial, &LeaderboardQuestion::Replay(person.clone())).await
        }
    }
}

async fn ask(
    objects: &impl Objects,
    trial: &Trial,
    question: &LeaderboardQuestion,
) -> Result<LeaderboardReply, ErrorCode> {
    objects.ask_leaderboard(trial, question).await?.reply()
}
