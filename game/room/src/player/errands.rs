//! What takes several questions to players and the site. The same errands run in the Worker and on virtual time.

use super::{FinishedRow, Order, PlayerAnswer, PlayerName, PlayerQuestion};
use crate::identity::fingerprint;
use crate::stored::Format;
use crate::{Claim, Millis, Objects, SiteQuestion};
use bubble_protocol::limits::{LABEL_GRAPHEMES, TRANSFER_MS};
use bubble_protocol::{
    CodeKind, ErrorCode, Fingerprint, PersonId, PlayerCall, PlayerReply, PlayerRequest, Trial, clean_name,
};

/// Answers a device at this `address`. A new code is made of `random`, which must be secret.
pub async fn serve_player(
    objects: &impl Objects,
    PlayerCall { browser, person, label, request }: PlayerCall,
    address: &str,
    random: u128,
    now: Millis,
) -> Result<PlayerReply, ErrorCode> {
    let claim = Claim::of(&browser, person.as_ref());
    let label = label.map(|label| clean_name(&label, LABEL_GRAPHEMES)).transpose()?;
    let order = match request {
        PlayerRequest::Greet { .. } => return Ok(PlayerReply::Identity { browser, person: claim.person }),
        PlayerRequest::LookUp { code } => {
            let (person, answer) = redeem(objects, &code, None).await?;
            let name = if let PlayerAnswer::Name(name) = answer { name } else { None };
            return Ok(PlayerReply::Owner { person, name });
        }
        PlayerRequest::Join { code } => {
            let (person, _) = redeem(objects, &code, Some((claim.device, label.unwrap_or_default()))).await?;
            return Ok(PlayerReply::Identity { browser, person });
        }
        PlayerRequest::MakeCode { kind } => {
            let code = kind.code_from(random);
            let hash = fingerprint("code", &code);
            give(objects, &claim, label, Order::SetCode(kind, hash.clone()), Some(address)).await?;
            point(objects, claim.person, hash, (kind == CodeKind::Transfer).then_some(now + TRANSFER_MS))
                .await?;
            return Ok(PlayerReply::Code { code });
        }
        PlayerRequest::Sync(changes) => Order::Sync(changes),
        PlayerRequest::Left { id, row } => Order::Left(id, row),
        PlayerRequest::Account => Order::Account,
        PlayerRequest::CutOff { device } => Order::CutOff(device),
        PlayerRequest::Delete => Order::Delete,
    };
    match give(objects, &claim, label, order, Some(address)).await? {
        PlayerAnswer::Reply(reply) => Ok(reply),
        _ => Err(ErrorCode::Unavailable),
    }
}

/// Whether the device is the person's, unless their object cannot say.
pub async fn verify(objects: &impl Objects, claim: &Claim) -> Option<bool> {
    match give(objects, claim, None, Order::Verify, None).await {
        Ok(_) => Some(true),
        Err(code) => matches!(code, ErrorCode::CutOff | ErrorCode::Deleted).then_some(false),
    }
}

/// Confirms the device, and gives an order that has no answer.
pub async fn confirm(
    objects: &impl Objects,
    claim: &Claim,
    order: Order,
    address: &str,
) -> Result<(), ErrorCode> {
    give(objects, claim, None, order, Some(address)).await.map(drop)
}

/// Confirms the device, and gives an [`Order::Listing`].
pub async fn listing(
    objects: &impl Objects,
    claim: &Claim,
    choice: Option<bool>,
    trial: Option<Trial>,
    address: &str,
) -> Result<bool, ErrorCode> {
    let answer = give(objects, claim, None, Order::Listing { choice, trial }, Some(address)).await?;
    Ok(answer == PlayerAnswer::IsListed(true))
}

/// Hands a room's letter over. One that is refused for good counts as delivered, and one that may yet be taken does not.
pub async fn deliver_to(objects: &impl Objects, file: &str) -> Result<(), ErrorCode> {
    let FinishedRow { claim, id, row } = FinishedRow::read(file).map_err(|_| ErrorCode::Unavailable)?;
    match give(objects, &claim, None, Order::Record(id, row), None).await {
        Err(code @ (ErrorCode::Unavailable | ErrorCode::OverQuota)) => Err(code),
        _ => Ok(()),
    }
}

async fn ask(
    objects: &impl Objects,
    name: PlayerName,
    question: PlayerQuestion,
) -> Result<PlayerAnswer, ErrorCode> {
    match objects.ask_player(&name, &question).await? {
        PlayerAnswer::Refused(code) => Err(code),
        answer => Ok(answer),
    }
}

/// Gives an order, and gets the space that it needs.
async fn give(
    objects: &impl Objects,
    claim: &Claim,
    label: Option<String>,
    order: Order,
    address: Option<&str>,
) -> Result<PlayerAnswer, ErrorCode> {
    let with = async |space| {
        let question =
            PlayerQuestion::Own { claim: claim.clone(), label: label.clone(), order: order.clone(), space };
        ask(objects, PlayerName::Person(claim.person.clone()), question).await
    };
    let bytes = match with(0).await? {
        PlayerAnswer::NeedsSpace(bytes) => bytes,
        answer => return Ok(answer),
    };
    if !objects.ask_site(&SiteQuestion::TakeSpace(bytes, address.map(String::from))).await? {
        return Err(ErrorCode::SiteFull);
    }
    // Something else may have changed meanwhile, and then the space is not taken up.
    let refusal = match with(bytes).await {
        Ok(PlayerAnswer::NeedsSpace(_)) => ErrorCode::Unavailable,
        Err(code) if code != ErrorCode::Unavailable => code,
        outcome => return outcome,
    };
    objects.ask_site::<()>(&SiteQuestion::FreeSpace(bytes)).await?;
    Err(refusal)
}

/// The code may be replaced before its pointer is there to be dropped, so this looks again.
async fn point(
    objects: &impl Objects,
    person: PersonId,
    hash: Fingerprint,
    until: Option<Millis>,
) -> Result<(), ErrorCode> {
    let pointer = || PlayerName::Code(hash.clone());
    ask(objects, pointer(), PlayerQuestion::Point(person.clone(), until)).await?;
    let outcome =
        ask(objects, PlayerName::Person(person), PlayerQuestion::Redeem { code: hash.clone(), device: None })
            .await;
    if outcome == Err(ErrorCode::WrongCode) {
        ask(objects, pointer(), PlayerQuestion::DropPointer).await?;
    }
    outcome.map(|_| ())
}

async fn redeem(
    objects: &impl Objects,
    typed: &str,
    device: Option<(Fingerprint, String)>,
) -> Result<(PersonId, PlayerAnswer), ErrorCode> {
    let code = fingerprint("code", &CodeKind::code_in(typed).ok_or(ErrorCode::NotACode)?);
    let PlayerAnswer::PointsTo(person) =
        ask(objects, PlayerName::Code(code.clone()), PlayerQuestion::Follow).await?
    else {
        return Err(ErrorCode::WrongCode);
    };
    let answer =
        ask(objects, PlayerName::Person(person.clone()), PlayerQuestion::Redeem { code, device }).await?;
    Ok((person, answer))
}
