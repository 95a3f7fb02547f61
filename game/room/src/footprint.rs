//! The share of the site's space that a leaderboard or the plaza takes, and the errand that gets it more.

use crate::{Objects, SiteQuestion};
use bubble_protocol::ErrorCode;
use serde::{Deserialize, Serialize};

pub const FOOTPRINT_KEY: &str = "footprint";
/// What an empty database takes.
const LEAST_BYTES: u64 = 32_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Footprint {
    /// By the site.
    pub granted: u64,
    pub used: u64,
}

impl Footprint {
    pub const EMPTY: Self = Self { granted: 0, used: LEAST_BYTES };

    /// What is to be asked for if so many more `bytes` would not fit: enough for them twice.
    pub fn lacking(self, bytes: u64) -> Option<u64> {
        (self.used + bytes > self.granted).then(|| self.used + 2 * bytes - self.granted)
    }
}

/// That of an object with a footprint.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer<Reply> {
    Done,
    Reply(Reply),
    /// Nothing was changed. Ask the site for these bytes, and then ask again.
    NeedsSpace(u64),
}

impl<Reply> Answer<Reply> {
    pub fn reply(self) -> Result<Reply, ErrorCode> {
        if let Self::Reply(reply) = self { Ok(reply) } else { Err(ErrorCode::Unavailable) }
    }
}

/// Asks for somebody at this `address`, and gets the space that the object needs. `ask` is given what the site has just granted.
pub async fn with_space<Reply>(
    objects: &impl Objects,
    address: &str,
    ask: impl AsyncFn(u64) -> Result<Answer<Reply>, ErrorCode>,
) -> Result<Reply, ErrorCode> {
    let bytes = match ask(0).await? {
        Answer::NeedsSpace(bytes) => bytes,
        answer => return answer.reply(),
    };
    if !objects.ask_site(&SiteQuestion::TakeSpace(bytes, Some(address.into()))).await? {
        return Err(ErrorCode::SiteFull);
    }
    let outcome = ask(bytes).await.and_then(Answer::reply);
    // With no answer it may have taken them up, and then the site's count only runs high.
    if outcome.as_ref().is_err_and(|&code| code != ErrorCode::Unavailable) {
        objects.ask_site::<()>(&SiteQuestion::FreeSpace(bytes)).await?;
    }
    outcome
}
