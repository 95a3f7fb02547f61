//! A page's request and the operator's, which take questions to the person, the plaza and the site. The same errands run in
//! the Worker and on virtual time.

use super::{PlazaAnswer, PlazaQuestion};
use crate::footprint::with_space;
use crate::player::{Order, confirm};
use crate::{Claim, Objects, Policy};
use bubble_protocol::{ErrorCode, ModerationCall, ModerationView, PlazaCall, PlazaReply, PlazaRequest};

/// Answers a device at this `address`.
pub async fn serve_plaza(
    objects: &impl Objects,
    PlazaCall { browser, person, name, request }: PlazaCall,
    address: &str,
    policy: Policy,
) -> Result<PlazaReply, ErrorCode> {
    let (claim, name) = (Claim::of(&browser, person.as_ref()), policy.checked_name(name));
    let order = match &request {
        PlazaRequest::HandOver { browser, person } => {
            return hand_over(objects, claim, Claim::of(browser, Some(person)), address).await;
        }
        PlazaRequest::Publish(_) => name.clone().map(|_| Order::EnterThePlaza)?,
        _ => Order::Verify,
    };
    // Anybody may look. But a person's id is no secret, so only their own device is told which maps are theirs.
    let is_a_look =
        matches!(request, PlazaRequest::Browse(_) | PlazaRequest::Open { .. } | PlazaRequest::Find { .. });
    let person = match confirm(objects, &claim, order, address).await {
        Ok(()) => Some(claim.person),
        Err(_) if is_a_look => None,
        Err(code) => return Err(code),
    };
    with_space(objects, address, async |space| {
        let (person, name, address, request) =
            (person.clone(), name.clone().ok(), address.into(), request.clone());
        match objects.ask_plaza(&PlazaQuestion::Visitor { person, name, address, request, space }).await? {
            PlazaAnswer::ForAVisitor(answer) => Ok(answer),
            _ => Err(ErrorCode::Unavailable),
        }
    })
    .await
}

async fn hand_over(
    objects: &impl Objects,
    from: Claim,
    to: Claim,
    address: &str,
) -> Result<PlazaReply, ErrorCode> {
    confirm(objects, &from, Order::Verify, address).await?;
    confirm(objects, &to, Order::EnterThePlaza, address).await?;
    objects.ask_plaza(&PlazaQuestion::HandOver { from: from.person, to: to.person }).await?;
    Ok(PlazaReply::Done)
}

/// Answers the operator.
pub async fn moderate_plaza(
    objects: &impl Objects,
    ModerationCall { order, list, after }: ModerationCall,
) -> Result<ModerationView, ErrorCode> {
    if let Some(order) = order {
        objects.ask_plaza(&PlazaQuestion::Order(order)).await?;
    }
    match objects.ask_plaza(&PlazaQuestion::Review { list: list.unwrap_or_default(), after }).await? {
        PlazaAnswer::ForTheOperator(view) => Ok(view),
        _ => Err(ErrorCode::Unavailable),
    }
}
