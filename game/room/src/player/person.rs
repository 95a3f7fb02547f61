//! A person: their devices, the codes that add one, and what those devices may ask.

use super::{Listing, Order, PERSON_KEY, Player, PlayerAnswer, Things};
use crate::identity::is_same_secret;
use crate::rate::Bucket;
use crate::site::DAY_MS;
use crate::{Claim, Effect, Millis};
use bubble_protocol::limits::{CHANGE_RATE, DEVICES, KEPT_DAYS, KEPT_DAYS_WITH_A_CARD, TRANSFER_MS};
use bubble_protocol::{
    Account, Changes, CodeKind, DeviceId, DeviceView, ErrorCode, Fingerprint, PlayerReply, Revision,
};

/// What a person takes with no things: their database, and that of their card's pointer.
const LEAST_SPACE: u64 = 32_000;
/// The thing that a device which is about to join is shown.
const NAME_KEY: &str = "setting/name";

#[derive(Debug)]
pub struct Device {
    pub id: DeviceId,
    pub label: String,
    pub seen_at: Millis,
    /// The latest revision that it was told. One that knows a later has heard it from storage that is gone.
    pub told: Revision,
    /// Its last batch of changes, and the revision that they led to.
    pub saved: Option<(u32, Revision)>,
}

#[derive(Debug)]
pub struct Code {
    pub hash: Fingerprint,
    pub made_at: Millis,
}

#[derive(Debug, Default)]
pub struct Person {
    pub devices: Vec<Device>,
    pub transfer: Option<Code>,
    pub card: Option<Code>,
    /// Nothing else is left. This stays, so that their other devices do not put it all back.
    pub is_deleted: bool,
    pub things: Things,
    pub listing: Listing,
    /// The bytes that the site has granted. With none, nothing is stored yet.
    pub space: u64,
    pub changes: Bucket,
    pub seen_at: Millis,
}

/// What an order comes to, before anything is stored.
struct Outcome {
    answer: PlayerAnswer,
    /// None if it changes nothing that makes a person worth keeping.
    writes: Option<Vec<Effect>>,
}

impl Person {
    pub fn expires_at(&self) -> Millis {
        self.seen_at + DAY_MS * if self.card.is_some() { KEPT_DAYS_WITH_A_CARD } else { KEPT_DAYS }
    }

    pub fn drop_codes(&mut self, out: &mut Vec<Effect>) {
        out.extend([self.transfer.take(), self.card.take()].into_iter().flatten().map(void));
    }

    fn add_device(&mut self, id: DeviceId, label: String, now: Millis) {
        self.devices.sort_by_key(|device| device.seen_at);
        self.devices.drain(..self.devices.len().saturating_sub(DEVICES - 1));
        self.devices.push(Device { id, label, seen_at: now, told: 0, saved: None });
    }

    fn account(&self, claim: &Claim) -> PlayerAnswer {
        let view = |Device { id, label, seen_at, .. }: &Device| DeviceView {
            id: id.clone(),
            label: label.clone(),
            seen_at: *seen_at,
            is_this: claim.is_from(id),
        };
        PlayerAnswer::Reply(PlayerReply::Account(Account {
            devices: self.devices.iter().map(view).collect(),
            card_made_at: self.card.as_ref().map(|card| card.made_at),
            bytes: self.things.bytes(),
        }))
    }

    /// With a quarter to spare, so that it need not ask again at every match.
    fn lacking_space(&self) -> Option<u64> {
        let needed = LEAST_SPACE + self.things.bytes() as u64;
        (needed > self.space).then(|| needed + needed / 4 - self.space)
    }
}

fn void(code: Code) -> Effect {
    Effect::DropPointer(code.hash)
}

impl Player<'_> {
    pub(super) fn obey(
        &mut self,
        claim: &Claim,
        label: Option<String>,
        order: Order,
        granted: u64,
    ) -> Result<PlayerAnswer, ErrorCode> {
        let mut person = self.0.read::<Person>(PERSON_KEY)?.unwrap_or_default();
        let is_new = person.space == 0;
        if is_new && claim.is_founder {
            person.add_device(claim.device.clone(), String::new(), self.0.now);
        }
        let refusal = if person.is_deleted { ErrorCode::Deleted } else { ErrorCode::CutOff };
        let device = person.devices.iter().position(|device| claim.is_from(&device.id)).ok_or(refusal)?;
        let Device { label: known, seen_at, told, .. } = &mut person.devices[device];
        let (was_told, is_a_new_day) = (*told, self.0.now >= *seen_at + DAY_MS);
        let is_renamed = label.is_some_and(|label| std::mem::replace(known, label) != *known);
        let is_a_visit = matches!(order, Order::Sync(_)) && (is_a_new_day || is_renamed);
        *seen_at = self.0.now;
        // A letter is sent until it is answered, and a match takes longer than the rate.
        let counts = !matches!(order, Order::Record(..));
        let withdraws = matches!(order, Order::Listing { choice: Some(false), .. });

        let Outcome { answer, writes } = self.carry_out(&mut person, device, claim, order)?;
        let has_heard_more = person.devices.get(device).is_some_and(|device| device.told != was_told);
        if writes.is_none() && granted == 0 && (is_new || !(is_a_visit || has_heard_more)) {
            return Ok(answer);
        }
        if writes.is_some() && counts && !person.changes.admit(self.0.now, CHANGE_RATE) {
            return Err(ErrorCode::RateLimited);
        }
        (person.space, person.seen_at) = (person.space + granted, self.0.now);
        if person.is_deleted || (person.devices.is_empty() && person.card.is_none()) {
            self.delete(person, is_new);
            return Ok(answer);
        }
        if let Some(bytes) = person.lacking_space() {
            return Ok(PlayerAnswer::NeedsSpace(bytes + granted));
        }
        self.0.out.extend(writes.into_iter().flatten());
        self.0.save(PERSON_KEY, &person);
        if is_new {
            self.0.wake_at(person.expires_at());
        }
        if withdraws {
            person.listing.depart(&mut self.0);
        }
        Ok(answer)
    }

    fn carry_out(
        &self,
        person: &mut Person,
        device: usize,
        claim: &Claim,
        order: Order,
    ) -> Result<Outcome, ErrorCode> {
        let mut writes = None;
        let answer = match order {
            Order::Verify => PlayerAnswer::Done,
            Order::Account => person.account(claim),
            Order::Sync(changes) => {
                let reply;
                (reply, writes) = self.sync(&mut person.things, &mut person.devices[device], changes)?;
                PlayerAnswer::Reply(reply)
            }
            Order::Record(id, row) | Order::Left(id, row) => {
                writes = Some(person.things.change([(format!("result/{id}"), Some(row))].into())?);
                PlayerAnswer::Reply(PlayerReply::Saved { revision: person.things.revision })
            }
            // Whoever had that device may also have its transfer code.
            Order::CutOff(id) => {
                person.devices.retain(|device| device.id != id);
                writes = Some(person.transfer.take().map(void).into_iter().collect());
                person.account(claim)
            }
            Order::SetCode(kind, hash) => {
                let slot = if kind == CodeKind::Card { &mut person.card } else { &mut person.transfer };
                let old = slot.replace(Code { hash: hash.clone(), made_at: self.0.now });
                writes = Some(old.filter(|old| old.hash != hash).map(void).into_iter().collect());
                PlayerAnswer::Done
            }
            Order::Listing { choice, trial } => {
                let before = person.listing.clone();
                choice.into_iter().for_each(|choice| person.listing.choose(&claim.person, choice));
                trial.into_iter().try_for_each(|trial| person.listing.enter(trial, self.0.now))?;
                writes = (person.listing != before).then(Vec::new);
                PlayerAnswer::IsListed(person.listing.is_listed)
            }
            Order::EnterThePlaza => {
                writes = (!person.listing.is_a_maker).then(Vec::new);
                person.listing.enter_the_plaza(&claim.person)?;
                PlayerAnswer::Done
            }
            Order::Delete => {
                (person.devices, person.is_deleted, writes) = (Vec::new(), true, Some(Vec::new()));
                PlayerAnswer::Reply(PlayerReply::Deleted)
            }
        };
        Ok(Outcome { answer, writes })
    }

    fn sync(
        &self,
        things: &mut Things,
        device: &mut Device,
        Changes { since, changes, batch }: Changes,
    ) -> Result<(PlayerReply, Option<Vec<Effect>>), ErrorCode> {
        let reply = match device.saved {
            _ if since > device.told => PlayerReply::StartOver,
            Some((last, revision)) if batch == Some(last) => PlayerReply::Saved { revision },
            _ if since < things.revision => {
                let (revision, news) = things.news(since, self.0.storage);
                device.told = device.told.max(revision);
                news
            }
            _ if changes.is_empty() => PlayerReply::UpToDate,
            _ => {
                let (writes, revision) = (things.change(changes)?, things.revision);
                (device.told, device.saved) = (revision, batch.map(|batch| (batch, revision)));
                return Ok((PlayerReply::Saved { revision }, Some(writes)));
            }
        };
        Ok((reply, None))
    }

    /// Nobody can reach their things any more.
    fn delete(&mut self, mut person: Person, is_new: bool) {
        if is_new {
            return;
        }
        person.drop_codes(&mut self.0.out);
        person.listing.leave_everything();
        let Person { is_deleted, space, seen_at, listing, .. } = person;
        let mark = Person { is_deleted, space: LEAST_SPACE, seen_at, listing, ..Person::default() };
        self.0.out.extend([Effect::Wipe, Effect::FreeSpace(space - LEAST_SPACE)]);
        self.0.save(PERSON_KEY, &mark);
        self.0.wake_at(mark.expires_at());
        mark.listing.depart(&mut self.0);
    }

    /// Asking again with the same device is answered alike, so a lost answer does not waste the code.
    pub(super) fn redeem(
        &mut self,
        hash: &Fingerprint,
        device: Option<(DeviceId, String)>,
    ) -> Result<PlayerAnswer, ErrorCode> {
        let mut person = self.0.read::<Person>(PERSON_KEY)?.ok_or(ErrorCode::WrongCode)?;
        if device.as_ref().is_some_and(|(id, _)| person.devices.iter().any(|known| known.id == *id)) {
            return Ok(PlayerAnswer::Done);
        }
        let is_it = |code: &Code| is_same_secret(code.hash.as_str(), hash.as_str());
        let transfer = person.transfer.take_if(|code| is_it(code) && self.0.now < code.made_at + TRANSFER_MS);
        if transfer.is_none() && !person.card.as_ref().is_some_and(is_it) {
            return Err(ErrorCode::WrongCode);
        }
        let Some((id, label)) = device else {
            return Ok(PlayerAnswer::Name(Things::text(NAME_KEY, self.0.storage)));
        };
        if !person.changes.admit(self.0.now, CHANGE_RATE) {
            return Err(ErrorCode::RateLimited);
        }
        person.add_device(id, label, self.0.now);
        person.seen_at = self.0.now;
        self.0.save(PERSON_KEY, &person);
        Ok(PlayerAnswer::Done)
    }
}
