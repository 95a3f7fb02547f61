//! Who a `hello` is from. A token brings back its member, and a key its person.
//!
//! The room asks the person's object whether the device is theirs, and as a rule lets it in meanwhile. It waits for
//! the answer only where the key proves nothing by itself, or would take the place of another device.

use super::Room;
use crate::access::{Identity, Role};
use crate::identity::fingerprint;
use crate::membership::Member;
use crate::{Claim, Effect, IS_SERVER, Millis, SocketId};
use bubble_protocol::{ErrorCode, Hello, MemberId, Refusal, RolledNames};

/// Who a `hello` says that it is from. In the page, everybody is at the one screen anyway.
fn claimed(hello: &Hello) -> Option<Identity> {
    let key = hello.browser.as_ref().filter(|_| IS_SERVER)?;
    let (role, wants_record) = (hello.guest.map_or(Role::Themself, Role::Sofa), hello.record == Some(true));
    Some(Identity { claim: Claim::of(key, hello.person.as_ref()), role, wants_record })
}

impl Room {
    pub(super) fn greet(&mut self, socket: SocketId, hello: Hello) -> Result<(), Refusal> {
        hello.check_version()?;
        let comer = claimed(&hello);
        if let Some(id) = hello.token.as_ref().and_then(|token| self.state.access.holder_of(token)) {
            return self.take_back(id, socket, &hello);
        }
        if hello.token.is_none() {
            self.config.policy.check(&hello.clean_name()?, ErrorCode::BlockedName)?;
        }
        self.state.check_the_door(comer.as_ref())?;
        let access = &mut self.state.access;
        if hello.token.is_some() {
            return Err(ErrorCode::UnknownToken.into());
        }
        let Some(claim) = comer.as_ref().map(|comer| comer.claim.clone()) else {
            return self.let_in(socket, &hello, None);
        };
        let is_news = !access.has_heard(&claim);
        if access.may_presume(&claim) {
            self.let_in(socket, &hello, comer)?;
        } else if let Some(link) = access.links.get(socket) {
            link.held = Some(Box::new(hello));
        }
        if is_news {
            self.out.push(Effect::Verify(claim));
        }
        Ok(())
    }

    /// The answer to [`Effect::Verify`], or none if the person's object could not be reached. Nobody is turned away for it:
    /// a device that is not known to be the person's plays as somebody else.
    pub fn verified(&mut self, now: Millis, claim: &Claim, is_theirs: Option<bool>) -> Vec<Effect> {
        self.now = now;
        if is_theirs == Some(false) {
            self.state.access.disown(claim).into_iter().for_each(|id| self.state.series.forget(id));
        }
        let awaits = |hello: &Hello| claimed(hello).is_some_and(|comer| comer.claim.is_same_as(claim));
        for socket in self.state.access.links.sockets(|link| link.held.as_deref().is_some_and(awaits)) {
            let Some(hello) = self.state.access.links.get(socket).and_then(|link| link.held.take()) else {
                continue;
            };
            let comer = match is_theirs.unwrap_or(claim.is_founder) {
                true => claimed(&hello),
                false if claim.is_founder => None,
                false => claimed(&Hello { person: None, record: None, ..(*hello).clone() }),
            };
            let door = self.state.check_the_door(comer.as_ref()).map_err(Refusal::from);
            let outcome = door.and_then(|()| self.let_in(socket, &hello, comer));
            if let Err(refusal) = outcome {
                self.refuse(socket, refusal);
            }
        }
        self.settle()
    }

    /// The room keeps only a token's hash. So that a key always gets the same token back, it is made from the key.
    pub(super) fn token_for(&mut self, id: MemberId, hello: &Hello) -> String {
        let token = match (&hello.token, hello.browser.as_ref().filter(|_| IS_SERVER)) {
            (Some(token), _) => return token.clone(),
            (None, Some(key)) => {
                let seat = format!("seat {} {} {id}", self.state.code, self.state.opened_at);
                fingerprint(&seat, key.as_str()).as_str().into()
            }
            (None, None) => self.dice.token(),
        };
        if self.state.access.set_token(id, &token) {
            (self.schedule.has_a_new_token, self.schedule.is_unsaved) = (true, true);
        }
        token
    }

    fn allowed_name(&self, name: String) -> String {
        if IS_SERVER && self.state.series.settings().rolled_names {
            RolledNames::in_place_of(&name)
        } else {
            name
        }
    }

    /// For those who came before that was the rule. A rolled name that has been given a number stays.
    pub(super) fn allow_only_rolled_names(&mut self) {
        let unrolled = |member: &Member| {
            let bare = member.name.trim_end_matches(|it: char| it.is_ascii_digit());
            (self.allowed_name(bare.into()) != bare)
                .then(|| (member.id, self.allowed_name(member.name.clone())))
        };
        for (id, name) in self.state.membership.members().filter_map(unrolled).collect::<Vec<_>>() {
            self.state.membership.rename(id, &name);
        }
    }

    /// As the member that they are, if that is away, and otherwise as a newcomer.
    fn let_in(&mut self, socket: SocketId, hello: &Hello, comer: Option<Identity>) -> Result<(), Refusal> {
        let (name, access) = (self.allowed_name(hello.clean_name()?), &mut self.state.access);
        let away = self.state.membership.away(&hello.name);
        let Some((comer, (id, known))) = comer.as_ref().and_then(|it| Some((it, access.away_as(it, &away)?)))
        else {
            return self.join(socket, hello, &name, comer);
        };
        // The other device may have been cut off, so its token must not bring it back as this one.
        if !comer.claim.is_same_as(&known.claim) {
            access.register(id, Some(Identity { role: known.role, ..comer.clone() }));
        }
        self.state.membership.rename(id, &name);
        self.take_back(id, socket, hello)
    }
}
