//! Who is in a club, who waits and who is kept out, and who looks after it when its founder has gone.

use super::{Charter, Newcomer};
use crate::Millis;
use crate::site::DAY_MS;
use bubble_protocol::limits::{CLUB_MEMBERS, CLUB_OUTSIDERS, FOUNDER_GONE_DAYS};
use bubble_protocol::{ClubRole, ErrorCode, PersonId, RolledNames, numbered};
use bubble_rules::{Character, plain_form};

#[derive(Clone, Debug, PartialEq)]
pub struct Member {
    pub person: PersonId,
    pub name: String,
    pub character: Character,
    pub role: ClubRole,
    /// To within a day.
    pub seen_at: Millis,
    /// It follows from the history, and is here so that leading somebody to the room need not read that.
    pub rating: Option<i32>,
}

impl Charter {
    /// Those who are in it.
    pub fn members(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| member.role >= ClubRole::Member)
    }

    /// In any role.
    pub fn member(&self, person: &PersonId) -> Option<&Member> {
        self.members.iter().find(|member| member.person == *person)
    }

    pub fn role_of(&self, person: &PersonId) -> Option<ClubRole> {
        self.member(person).map(|member| member.role)
    }

    pub fn add(
        &mut self,
        Newcomer { person, name, character }: Newcomer,
        role: ClubRole,
        now: Millis,
    ) -> Result<(), ErrorCode> {
        self.make_way(role)?;
        let name = self.name_for(&person, &name);
        self.members.push(Member { person, name, character, role, seen_at: now, rating: None });
        Ok(())
    }

    pub fn set_role(&mut self, person: &PersonId, role: ClubRole) -> Result<(), ErrorCode> {
        let old = self.role_of(person).ok_or(ErrorCode::NoSuchMember)?;
        if old != role && old.min(role) < ClubRole::Member {
            self.make_way(role)?;
        }
        self.members.iter_mut().filter(|it| it.person == *person).for_each(|it| it.role = role);
        Ok(())
    }

    /// For one more in that role.
    fn make_way(&mut self, role: ClubRole) -> Result<(), ErrorCode> {
        if role >= ClubRole::Member {
            return if self.members().count() < CLUB_MEMBERS { Ok(()) } else { Err(ErrorCode::ClubFull) };
        }
        if self.members.iter().filter(|it| it.role == role).count() >= CLUB_OUTSIDERS {
            self.members.extract_if(.., |it| it.role == role).next();
        }
        Ok(())
    }

    /// Notes a visit, under the name that they have now. Says whether there is anything to save.
    pub fn see(&mut self, Newcomer { person, name, character }: Newcomer, now: Millis) -> bool {
        let name = self.name_for(&person, &name);
        let Some(member) = self.members.iter_mut().find(|it| it.person == person) else { return false };
        let is_news =
            (&member.name, member.character) != (&name, character) || now >= member.seen_at + DAY_MS;
        (member.name, member.character, member.seen_at) = (name, character, now);
        is_news
    }

    /// One that the club allows, and that no other member has.
    fn name_for(&self, person: &PersonId, name: &str) -> String {
        let name = if self.link.rolled_names { RolledNames::in_place_of(name) } else { name.into() };
        let others: Vec<_> =
            self.members.iter().filter(|it| it.person != *person).map(|it| plain_form(&it.name)).collect();
        numbered(&name, |name| others.contains(&plain_form(name)))
    }

    pub fn allow_only_rolled_names(&mut self) {
        for index in 0..self.members.len() {
            self.members[index].name = self.name_for(&self.members[index].person, &self.members[index].name);
        }
    }

    /// A founder who has left, or has long not been seen, is followed by a keeper who has, or else by the member of
    /// longest standing who has. Says whether that has happened.
    pub fn outlive_the_founder(&mut self, now: Millis) -> bool {
        let is_about = |member: &Member| now < member.seen_at + FOUNDER_GONE_DAYS * DAY_MS;
        let founder = self.members.iter().position(|member| member.role == ClubRole::Founder);
        if founder.is_some_and(|founder| is_about(&self.members[founder])) {
            return false;
        }
        let fit = self
            .members
            .iter()
            .enumerate()
            .filter(|(_, it)| it.role >= ClubRole::Member && (is_about(it) || founder.is_none()));
        let Some((heir, _)) = fit.min_by_key(|(_, it)| (!is_about(it), it.role == ClubRole::Member)) else {
            return false;
        };
        founder.into_iter().for_each(|founder| self.members[founder].role = ClubRole::Keeper);
        self.members[heir].role = ClubRole::Founder;
        true
    }
}
