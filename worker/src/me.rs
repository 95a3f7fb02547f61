//! `POST /api/me`, and the cookie that keeps a device's key when its browser erases the page's storage.

use crate::Refusal;
use crate::directory::Directory;
use crate::gate::{Limit, address_of, admit, body_of_at_most};
use bubble_protocol::limits::{CALL_BYTES, KEPT_DAYS};
use bubble_protocol::{
    DeviceKey, ErrorCode, PersonId, PlayerCall, PlayerReply, PlayerRequest, PlayerResponse,
};
use bubble_room::{Claim, serve_player};
use bubble_room_object::{json, now, random, text};
use cookie::time::Duration;
use cookie::{Cookie, SameSite};
use worker::{Env, Request, Response, Url};

/// The cookie proves nothing here but to a page that asks for it back. Every other request carries the key itself,
/// which no other site has.
pub async fn serve(mut request: Request, env: &Env) -> Result<Response, Refusal> {
    admit(&request, env, Limit::Connections).await?;
    let call: Option<PlayerCall> = body_of_at_most(CALL_BYTES, &mut request).await?;
    let mut call = call.ok_or(ErrorCode::Malformed)?;
    let jar = Jar::of(&request)?;
    match call.request {
        PlayerRequest::LookUp { .. } | PlayerRequest::Join { .. } => {
            admit(&request, env, Limit::Codes).await?
        }
        PlayerRequest::Greet { is_new: true } => {
            if let Some((browser, person)) =
                jar.identity(&request.headers().get("Cookie")?.unwrap_or_default())
            {
                (call.browser, call.person) = (browser, Some(person));
            }
        }
        _ => {}
    }
    let (browser, claim) = (call.browser.clone(), Claim::of(&call.browser, call.person.as_ref()));
    let (address, random) = (address_of(&request)?, u128::from_le_bytes(random()));
    let reply = serve_player(&Directory(env), call, &address, random, now()).await?;
    let person = match &reply {
        PlayerReply::Identity { person, .. } => Some(person.clone()),
        PlayerReply::UpToDate | PlayerReply::Saved { .. } | PlayerReply::News { .. } => Some(claim.person),
        _ => None,
    };
    let moved_to = text(env, "MOVED_TO").and_then(|url| Url::parse(&url).ok()).map(|url| url.origin());
    let moved_to = moved_to.filter(|origin| origin.is_tuple()).map(|origin| origin.ascii_serialization());
    let mut response = json(200, &PlayerResponse { reply, moved_to })?;
    if let Some(person) = person {
        response.headers_mut().set("Set-Cookie", &jar.cookie(&browser, &person))?;
    }
    Ok(response)
}

struct Jar {
    is_secure: bool,
}

impl Jar {
    /// Behind a proxy that ends TLS, only the page's origin tells.
    fn of(request: &Request) -> worker::Result<Self> {
        let origin = request.headers().get("Origin")?.unwrap_or_else(|| request.inner().url());
        Ok(Self { is_secure: origin.starts_with("https:") })
    }

    /// The prefix keeps a neighbouring subdomain from planting one.
    fn name(&self) -> &'static str {
        if self.is_secure { "__Host-bubble-bay" } else { "bubble-bay" }
    }

    fn identity(&self, header: &str) -> Option<(DeviceKey, PersonId)> {
        let cookie = Cookie::split_parse(header).flatten().find(|cookie| cookie.name() == self.name())?;
        let (key, person) = cookie.value().split_once('.')?;
        key.to_owned().try_into().ok().zip(person.to_owned().try_into().ok())
    }

    fn cookie(&self, key: &DeviceKey, person: &PersonId) -> String {
        let cookie = Cookie::build((self.name(), format!("{}.{}", key.as_str(), person.as_str())));
        let cookie = cookie.path("/").http_only(true).secure(self.is_secure).same_site(SameSite::Strict);
        cookie.max_age(Duration::days(KEPT_DAYS)).to_string()
    }
}
