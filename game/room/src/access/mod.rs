//! Access: who is on each socket, which person each member is, who may come in, and how fast they may speak. It knows
//! members only by their ids.

mod links;
mod persons;

use crate::Millis;
use crate::identity::{is_same_secret, token_hash};
use crate::rate::Bucket;
use bubble_protocol::limits::{ARRIVAL_RATE, COMMAND_RATE, MESSAGE_RATE};
use bubble_protocol::{ErrorCode, MemberId};

pub use links::Links;
pub use persons::{Identity, Leaver, Removal, Role};

/// What a person has used of their rates. It need not be stored: a room hibernates only after
/// as long a quiet as it takes to refill.
#[derive(Clone, Copy, Debug, Default)]
pub struct Spent {
    messages: Bucket,
    commands: Bucket,
    returns: Bucket,
}

/// How a member proves who they are.
#[derive(Debug)]
pub struct Credentials {
    pub member: MemberId,
    /// None until they are first welcomed.
    pub token_hash: Option<String>,
    /// None for a client that sent no key.
    pub identity: Option<Identity>,
    pub spent: Spent,
}

#[derive(Debug, Default)]
pub struct Access {
    pub credentials: Vec<Credentials>,
    pub removals: Vec<Removal>,
    /// The latest last.
    pub leavers: Vec<Leaver>,
    pub newcomers: Bucket,
    pub links: Links,
}

impl Access {
    pub fn holder_of(&self, token: &str) -> Option<MemberId> {
        let hash = token_hash(token);
        let is_theirs =
            |entry: &&Credentials| entry.token_hash.as_ref().is_some_and(|kept| is_same_secret(kept, &hash));
        self.credentials.iter().find(is_theirs).map(|entry| entry.member)
    }

    pub fn admit_a_return(&mut self, member: MemberId, now: Millis) -> Result<(), ErrorCode> {
        let is_within_rate = self.spent(member).is_some_and(|spent| spent.returns.admit(now, ARRIVAL_RATE));
        if is_within_rate { Ok(()) } else { Err(ErrorCode::Flood) }
    }

    /// Ask only for one who has a place, so that those who are turned away use nothing up.
    pub fn admit_a_newcomer(&mut self, now: Millis) -> Result<(), ErrorCode> {
        if self.newcomers.admit(now, ARRIVAL_RATE) { Ok(()) } else { Err(ErrorCode::Flood) }
    }

    /// In place of any credentials that the member had. Their rates go on from what they have used, also after leaving.
    pub fn register(&mut self, member: MemberId, identity: Option<Identity>) {
        let present =
            self.credentials.extract_if(.., |entry| entry.member == member).next().map(|it| it.spent);
        let left = self.leavers.extract_if(.., |leaver| leaver.member == member).next().map(|it| it.spent);
        let spent = present.or(left).unwrap_or_default();
        self.credentials.push(Credentials { member, token_hash: None, identity, spent });
    }

    /// Says whether that is another than they had.
    pub fn set_token(&mut self, member: MemberId, token: &str) -> bool {
        let hash = Some(token_hash(token));
        self.entry_mut(member)
            .is_some_and(|entry| std::mem::replace(&mut entry.token_hash, hash) != entry.token_hash)
    }

    pub fn admit_message(&mut self, member: MemberId, now: Millis) -> bool {
        self.spent(member).is_some_and(|spent| spent.messages.admit(now, MESSAGE_RATE))
    }

    pub fn admit_commands(&mut self, member: MemberId, count: usize, now: Millis) -> bool {
        self.spent(member).is_some_and(|spent| spent.commands.admit_many(count, now, COMMAND_RATE))
    }

    fn entry(&self, member: MemberId) -> Option<&Credentials> {
        self.credentials.iter().find(|entry| entry.member == member)
    }

    fn entry_mut(&mut self, member: MemberId) -> Option<&mut Credentials> {
        self.credentials.iter_mut().find(|entry| entry.member == member)
    }

    fn spent(&mut self, member: MemberId) -> Option<&mut Spent> {
        self.entry_mut(member).map(|entry| &mut entry.spent)
    }
}
