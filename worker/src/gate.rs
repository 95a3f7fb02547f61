//! What a request must pass before it costs anything: origin, rate and size.

use crate::Refusal;
use bubble_protocol::ErrorCode;
use bubble_protocol::limits::MESSAGE_BYTES;
use futures_util::TryStreamExt;
use serde::de::DeserializeOwned;
use std::net::IpAddr;
use worker::{Env, Request, Url};

/// The rate-limit bindings of wrangler.toml.
#[derive(Clone, Copy)]
pub enum Limit {
    Creations,
    /// Sockets and look-ups.
    Connections,
    /// Right and wrong tokens alike, or the answer past the limit would still tell which is which.
    Operator,
    /// Tries of a transfer code or a recovery card, likewise.
    Codes,
}

/// A browser names the page that is asking; another program names none, and is welcome.
pub async fn admit(request: &Request, env: &Env, limit: Limit) -> Result<(), Refusal> {
    if let Some(origin) = request.headers().get("Origin")? {
        // The schemes may differ, behind a proxy that ends TLS.
        let own = request.url()?;
        if !Url::parse(&origin).is_ok_and(|origin| origin.authority() == own.authority()) {
            return Err(ErrorCode::ForeignOrigin.into());
        }
    }
    let binding = match limit {
        Limit::Creations => "CREATIONS",
        Limit::Connections => "CONNECTIONS",
        Limit::Operator => "OPERATOR",
        Limit::Codes => "CODES",
    };
    let is_allowed = env.rate_limiter(binding)?.limit(address_of(request)?).await?.success;
    if is_allowed { Ok(()) } else { Err(ErrorCode::RateLimited.into()) }
}

/// One subscriber has one IPv4 address, or a whole /64 of IPv6.
pub fn address_of(request: &Request) -> worker::Result<String> {
    let address = request.headers().get("CF-Connecting-IP")?.unwrap_or_default();
    Ok(match address.parse().map(|address: IpAddr| address.to_canonical()) {
        Ok(IpAddr::V6(address)) => format!("{:x}/64", address.to_bits() >> 64),
        Ok(IpAddr::V4(address)) => address.to_string(),
        Err(_) => address,
    })
}

pub async fn body<T: DeserializeOwned + Default>(request: &mut Request) -> Result<T, Refusal> {
    body_of_at_most(MESSAGE_BYTES, request).await
}

/// A JSON body, read no further than the limit. An empty one gives the default.
pub async fn body_of_at_most<T: DeserializeOwned + Default>(
    limit: usize,
    request: &mut Request,
) -> Result<T, Refusal> {
    let mut bytes = Vec::new();
    if request.inner().body().is_some() {
        let mut stream = request.stream()?;
        while let Some(chunk) = stream.try_next().await? {
            bytes.extend(chunk);
            if bytes.len() > limit {
                return Err(ErrorCode::TooLarge.into());
            }
        }
    }
    if bytes.trim_ascii().is_empty() {
        return Ok(T::default());
    }
    serde_json::from_slice(&bytes).map_err(|_| ErrorCode::Malformed.into())
}
