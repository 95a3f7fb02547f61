//! The persons behind the members. Whoever comes back is the member that they were, so wins, lives and turns follow them.

use super::{Access, Credentials, Spent};
use crate::Claim;
use bubble_protocol::limits::{LEAVERS, REMOVALS};
use bubble_protocol::{ErrorCode, MemberId, PersonId, RemovedMember};

/// Which of the players at a person's devices a member is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Themself,
    /// They were already here when this one came.
    SecondTab,
    Sofa(u8),
}

#[derive(Clone, Debug)]
pub struct Identity {
    pub claim: Claim,
    pub role: Role,
    /// Their last `hello` asked for their results to be sent to their record.
    pub wants_record: bool,
}

#[derive(Debug)]
pub struct Leaver {
    pub member: MemberId,
    pub identity: Identity,
    /// Their place in the queue, if they were in it.
    pub turn: Option<u32>,
    pub spent: Spent,
}

#[derive(Debug)]
pub struct Removal {
    pub member: RemovedMember,
    pub person: PersonId,
    /// It holds against newcomers to that person's sofa, on whichever controller, and not against the person.
    pub is_of_a_guest: bool,
}

impl Identity {
    pub fn is_on_a_sofa(&self) -> bool {
        matches!(self.role, Role::Sofa(_))
    }

    fn is_same_player(&self, other: &Self) -> bool {
        self.claim.person == other.claim.person && self.role == other.role
    }
}

impl Access {
    pub fn identity(&self, member: MemberId) -> Option<&Identity> {
        self.entry(member)?.identity.as_ref()
    }

    fn identities(&self) -> impl Iterator<Item = &Identity> {
        self.credentials.iter().filter_map(|entry| entry.identity.as_ref())
    }

    /// A member has made this claim, so it has been asked about.
    pub fn has_heard(&self, claim: &Claim) -> bool {
        self.identities().any(|known| known.claim.is_same_as(claim))
    }

    /// Whether to let it in before the person's object has answered: it stands to take nothing from another device.
    pub fn may_presume(&self, claim: &Claim) -> bool {
        let known = self.identities().chain(self.leavers.iter().map(|leaver| &leaver.identity));
        let mut theirs = known.filter(|known| known.claim.person == claim.person);
        self.has_heard(claim) || (claim.is_founder && theirs.all(|known| claim.is_from(&known.claim.device)))
    }

    /// Those who made this claim are nobody from now on. Gives the leavers who are forgotten for it.
    pub fn disown(&mut self, claim: &Claim) -> Vec<MemberId> {
        self.credentials
            .iter_mut()
            .for_each(|entry| _ = entry.identity.take_if(|it| it.claim.is_same_as(claim)));
        self.leavers.extract_if(.., |it| it.identity.claim.is_same_as(claim)).map(|it| it.member).collect()
    }

    /// The first of the `away` who is this player, in whichever tab. Nobody who is here is, so two live tabs are two players.
    pub fn away_as(&self, comer: &Identity, away: &[MemberId]) -> Option<(MemberId, &Identity)> {
        away.iter().filter_map(|&id| Some((id, self.identity(id)?))).find(|(_, known)| {
            known.is_same_player(comer)
                || (known.claim.person == comer.claim.person
                    && known.role == Role::SecondTab
                    && !comer.is_on_a_sofa())
        })
    }

    /// A newcomer who is already here comes as a second tab. Also gives the member that they were, and their turn.
    pub fn place_of(&self, comer: Identity) -> (Identity, Option<(MemberId, Option<u32>)>) {
        let is_here = self.identities().any(|known| known.is_same_player(&comer));
        let comer = if is_here { Identity { role: Role::SecondTab, ..comer } } else { comer };
        let leaver = self.leavers.iter().rfind(|leaver| leaver.identity.is_same_player(&comer));
        (comer, leaver.map(|leaver| (leaver.member, leaver.turn)))
    }

    /// A second tab whose first is no longer `present` changes roles with it.
    pub fn promote_second_tabs(&mut self, present: &[MemberId]) {
        for &id in present {
            let Some(tab) = self.identity(id).filter(|it| it.role == Role::SecondTab) else { continue };
            let first = Identity { role: Role::Themself, ..tab.clone() };
            if present.iter().filter_map(|&id| self.identity(id)).any(|it| it.is_same_player(&first)) {
                continue;
            }
            let members =
                self.credentials.iter_mut().filter_map(|it| Some((it.member, it.identity.as_mut()?)));
            for (member, identity) in
                members.chain(self.leavers.iter_mut().map(|it| (it.member, &mut it.identity)))
            {
                if identity.is_same_player(&first) {
                    identity.role = Role::SecondTab;
                } else if member == id {
                    identity.role = Role::Themself;
                }
            }
        }
    }

    pub fn ask_for_record(&mut self, member: MemberId, is_wanted: bool) {
        if let Some(identity) = self.entry_mut(member).and_then(|entry| entry.identity.as_mut()) {
            identity.wants_record = is_wanted;
        }
    }

    /// Whose record this member's results go to, if anyone's.
    pub fn recorded_as(&self, member: MemberId) -> Option<&Claim> {
        self.identity(member).filter(|it| it.wants_record && it.role == Role::Themself).map(|it| &it.claim)
    }

    /// Revokes their token. Gives the member who can now never come back, if there is one.
    pub fn let_go(&mut self, member: MemberId, turn: Option<u32>) -> Option<MemberId> {
        let Credentials { identity, spent, .. } =
            self.credentials.extract_if(.., |it| it.member == member).next()?;
        let Some(identity) = identity else { return Some(member) };
        self.leavers.push(Leaver { member, identity, turn, spent });
        (self.leavers.len() > LEAVERS).then(|| self.leavers.remove(0).member)
    }

    /// Keeps out a member's person, unless they sent no key, or are the `owner` in another tab.
    pub fn keep_out(&mut self, member: RemovedMember, owner: MemberId) {
        let Some(identity) = self.identity(member.id) else { return };
        let (person, is_of_a_guest) = (identity.claim.person.clone(), identity.is_on_a_sofa());
        if !is_of_a_guest && self.identity(owner).is_some_and(|owner| owner.claim.person == person) {
            return;
        }
        self.removals.retain(|removal| (&removal.person, removal.is_of_a_guest) != (&person, is_of_a_guest));
        self.removals.drain(..self.removals.len().saturating_sub(REMOVALS - 1));
        self.removals.push(Removal { member, person, is_of_a_guest });
    }

    pub fn keeps_out(&self, comer: &Identity) -> bool {
        self.removals
            .iter()
            .any(|it| it.person == comer.claim.person && (!it.is_of_a_guest || comer.is_on_a_sofa()))
    }

    pub fn readmit(&mut self, member: MemberId) -> Result<(), ErrorCode> {
        let index = self.removals.iter().position(|removal| removal.member.id == member);
        self.removals.remove(index.ok_or(ErrorCode::NoSuchMember)?);
        Ok(())
    }

    pub fn removed(&self) -> Vec<RemovedMember> {
        self.removals.iter().map(|removal| removal.member.clone()).collect()
    }

    /// Those whom quick join must not send here.
    pub fn removed_persons(&self) -> Vec<PersonId> {
        self.removals.iter().filter(|it| !it.is_of_a_guest).map(|it| it.person.clone()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn person(number: MemberId) -> Identity {
        let claim = Claim::of(&format!("{number:016}").try_into().unwrap(), None);
        Identity { claim, role: Role::Themself, wants_record: false }
    }

    /// Each member is a person of their own.
    fn access_with(members: MemberId) -> Access {
        let mut access = Access::default();
        (0..members).for_each(|id| access.register(id, Some(person(id))));
        access
    }

    #[test]
    fn a_key_brings_back_only_its_own_member_and_only_one_who_is_away() {
        let access = access_with(3);
        let found = [&[0, 1, 2][..], &[0, 2]].map(|away| access.away_as(&person(1), away).map(|(id, _)| id));
        assert_eq!(found, [Some(1), None]);
    }

    #[test]
    fn past_their_limits_the_oldest_removal_and_the_oldest_leaver_are_forgotten() {
        let last = REMOVALS as MemberId + 1;
        let mut access = access_with(last + 1);
        (1..=last).for_each(|id| access.keep_out(RemovedMember { id, name: "A".into() }, 0));
        assert_eq!([1, 2].map(|id| access.keeps_out(&person(id))), [false, true]);
        let forgotten: Vec<_> = (0..=LEAVERS as MemberId).filter_map(|id| access.let_go(id, None)).collect();
        assert_eq!(forgotten, [0]);
    }
}
