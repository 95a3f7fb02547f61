//! Access: who is on each socket, who may come in, and how fast they may speak. It knows members
//! only by their ids.

mod links;

use crate::Millis;
use crate::rate::Bucket;
use bubble_protocol::limits::{ARRIVAL_RATE, COMMAND_RATE, MESSAGE_RATE, REMOVALS, WATCHERS};
use bubble_protocol::{BrowserId, ErrorCode, Hello, MemberId, RemovedMember};
use bubble_rules::{Dice, SEATS};

pub use links::Links;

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
    pub token: String,
    pub browser: Option<BrowserId>,
    pub spent: Spent,
}

#[derive(Debug)]
pub struct Removal {
    pub member: RemovedMember,
    pub browser: BrowserId,
}

#[derive(Debug, Default)]
pub struct Access {
    pub credentials: Vec<Credentials>,
    pub removals: Vec<Removal>,
    /// The last few who left, so that leaving and joining again refills nothing.
    pub leavers: Vec<Credentials>,
    pub newcomers: Bucket,
    pub links: Links,
}

impl Access {
    /// The member whom this `hello` brings back, or none for a newcomer. A token brings back any member;
    /// a browser only the first of its own among the `away`, so that two live tabs are two players.
    pub fn recognize(
        &mut self,
        hello: &Hello,
        away: &[MemberId],
        now: Millis,
    ) -> Result<Option<MemberId>, ErrorCode> {
        let by_token = self.credentials.iter().find(|entry| hello.token.as_ref() == Some(&entry.token));
        let known = match (by_token, &hello.browser) {
            (Some(entry), _) => Some(entry.member),
            (None, Some(browser)) if self.removals.iter().any(|removal| removal.browser == *browser) => {
                return Err(ErrorCode::Removed);
            }
            (None, _) if hello.token.is_some() => return Err(ErrorCode::UnknownToken),
            (None, Some(browser)) => away.iter().copied().find(|&id| self.browser(id) == Some(browser)),
            (None, None) => None,
        };
        if let Some(entry) = self.credentials.iter_mut().find(|entry| Some(entry.member) == known) {
            entry.browser = entry.browser.take().or_else(|| hello.browser.clone());
            if !entry.spent.returns.admit(now, ARRIVAL_RATE) {
                return Err(ErrorCode::Flood);
            }
        }
        Ok(known)
    }

    /// Ask only for one who has a place, so that those who are turned away use nothing up.
    pub fn admit_a_newcomer(&mut self, now: Millis) -> Result<(), ErrorCode> {
        if self.newcomers.admit(now, ARRIVAL_RATE) { Ok(()) } else { Err(ErrorCode::Flood) }
    }

    pub fn issue_token(&mut self, member: MemberId, browser: Option<BrowserId>, dice: &mut Dice) {
        let token = dice.token();
        let earlier = self.leavers.iter().rfind(|leaver| browser.is_some() && leaver.browser == browser);
        let spent = earlier.map(|leaver| leaver.spent).unwrap_or_default();
        self.credentials.push(Credentials { member, token, browser, spent });
    }

    pub fn revoke_token(&mut self, member: MemberId) {
        self.leavers.drain(..self.leavers.len().saturating_sub(SEATS + WATCHERS));
        self.leavers.extend(self.credentials.extract_if(.., |entry| entry.member == member));
    }

    pub fn token(&self, member: MemberId) -> Option<&str> {
        self.entry(member).map(|entry| entry.token.as_str())
    }

    /// Keeps out a member's browser, unless they gave none, or it is the `owner`'s too.
    pub fn keep_out(&mut self, member: RemovedMember, owner: MemberId) {
        let Some(browser) = self.browser(member.id).filter(|&it| Some(it) != self.browser(owner)).cloned()
        else {
            return;
        };
        self.removals.retain(|removal| removal.browser != browser);
        self.removals.drain(..self.removals.len().saturating_sub(REMOVALS - 1));
        self.removals.push(Removal { member, browser });
    }

    pub fn readmit(&mut self, member: MemberId) -> Result<(), ErrorCode> {
        let index = self.removals.iter().position(|removal| removal.member.id == member);
        self.removals.remove(index.ok_or(ErrorCode::NoSuchMember)?);
        Ok(())
    }

    pub fn removed(&self) -> Vec<RemovedMember> {
        self.removals.iter().map(|removal| removal.member.clone()).collect()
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

    fn browser(&self, member: MemberId) -> Option<&BrowserId> {
        self.entry(member)?.browser.as_ref()
    }

    fn spent(&mut self, member: MemberId) -> Option<&mut Spent> {
        self.credentials.iter_mut().find(|entry| entry.member == member).map(|entry| &mut entry.spent)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hello(browser: MemberId) -> Hello {
        let browser = format!("{browser:016}").try_into().ok();
        Hello { browser, ..Hello::default() }
    }

    /// Each member has a browser of their own.
    fn access_with(members: MemberId) -> Access {
        let (mut access, mut dice) = (Access::default(), Dice::new([1; 32]));
        (0..members).for_each(|id| access.issue_token(id, hello(id).browser, &mut dice));
        access
    }

    #[test]
    fn a_browser_brings_back_only_its_own_member_and_only_one_who_is_away() {
        let mut access = access_with(3);
        assert_eq!(access.recognize(&hello(1), &[0, 1, 2], 0), Ok(Some(1)));
        assert_eq!(access.recognize(&hello(1), &[0, 2], 0), Ok(None));
    }

    #[test]
    fn past_the_limit_the_oldest_removal_is_forgotten() {
        let last = REMOVALS as MemberId + 1;
        let mut access = access_with(last + 1);
        (1..=last).for_each(|id| access.keep_out(RemovedMember { id, name: "A".into() }, 0));
        assert_eq!(access.recognize(&hello(1), &[], 0), Ok(None));
        assert_eq!(access.recognize(&hello(2), &[], 0), Err(ErrorCode::Removed));
    }
}
