//! Who is in a cup: entering, leaving, being removed, and being away.

use super::Tournament;
use crate::{Claim, Millis};
use bubble_protocol::limits::{CUP_AWAY_MS, CUP_ENTRANTS, REMOVALS};
use bubble_protocol::{CupPhase, EntrantId, ErrorCode, Outfit, PersonId, Side, numbered};
use bubble_rules::{Character, plain_form};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    In,
    /// They have had a seat, and keep their points.
    Left,
    Removed,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entrant {
    pub id: EntrantId,
    /// The device that they last came from.
    pub claim: Claim,
    pub name: String,
    pub character: Character,
    pub wears: Outfit,
    pub side: Option<Side>,
    pub status: Status,
    /// None while they have a socket.
    pub away_since: Option<Millis>,
}

/// What somebody enters with. The name is clean.
pub struct Entry {
    pub name: String,
    pub character: Option<Character>,
    pub side: Option<Side>,
    pub wears: Option<Outfit>,
}

impl Entrant {
    /// Whether a round that is drawn now has a seat for them.
    pub fn is_present(&self, now: Millis) -> bool {
        self.status == Status::In && self.away_since.is_none_or(|since| now < since + CUP_AWAY_MS)
    }
}

impl Tournament {
    pub fn entrant(&self, id: EntrantId) -> Option<&Entrant> {
        self.entrants.iter().find(|entrant| entrant.id == id)
    }

    fn entrant_mut(&mut self, id: EntrantId) -> Option<&mut Entrant> {
        self.entrants.iter_mut().find(|entrant| entrant.id == id)
    }

    pub fn entrant_of(&self, person: &PersonId) -> Option<&Entrant> {
        self.entrants.iter().find(|entrant| entrant.claim.person == *person)
    }

    pub fn with_status(&self, status: Status) -> impl Iterator<Item = &Entrant> {
        self.entrants.iter().filter(move |entrant| entrant.status == status)
    }

    /// Those who are in the table.
    pub fn ranked(&self) -> impl Iterator<Item = &Entrant> {
        self.entrants.iter().filter(|entrant| entrant.status != Status::Removed)
    }

    fn check_that_there_is_room(&self) -> Result<(), ErrorCode> {
        if self.ranked().count() < *CUP_ENTRANTS.end() { Ok(()) } else { Err(ErrorCode::CupFull) }
    }

    pub fn enter(&mut self, claim: &Claim, entry: Entry) -> Result<(), ErrorCode> {
        if self.phase == CupPhase::Over {
            return Err(ErrorCode::CupOver);
        }
        if entry.side.is_some_and(|side| usize::from(side) >= self.sides.len()) {
            return Err(ErrorCode::Malformed);
        }
        let known = self.entrant_of(&claim.person).cloned();
        match known.as_ref().map(|known| known.status) {
            Some(Status::Removed) => return Err(ErrorCode::Removed),
            Some(Status::In) => {}
            Some(Status::Left) => self.check_that_the_budget_carries_one_more()?,
            None => self.check_that_there_is_room().and(self.check_that_the_budget_carries_one_more())?,
        }
        let id = known.as_ref().map(|it| it.id).or(self.last_id.checked_add(1)).ok_or(ErrorCode::CupFull)?;
        let (character, wears, side) =
            known.map_or((None, None, None), |it| (Some(it.character), Some(it.wears), it.side));
        let entrant = Entrant {
            id,
            claim: claim.clone(),
            name: self.unused_name(&entry.name, id),
            character: (entry.character.or(character))
                .unwrap_or(Character::ALL[usize::from(id) % Character::ALL.len()]),
            wears: entry.wears.or(wears).unwrap_or_default(),
            side: entry.side.filter(|_| !self.has_had_a_seat(id)).or(side).or_else(|| self.smallest_side()),
            status: Status::In,
            away_since: None,
        };
        self.last_id = self.last_id.max(id);
        match self.entrant_mut(id) {
            Some(known) => *known = entrant,
            None => self.entrants.push(entrant),
        }
        Ok(())
    }

    pub fn unused_name(&self, name: &str, id: EntrantId) -> String {
        numbered(name, |name| self.ranked().any(|it| it.id != id && plain_form(&it.name) == plain_form(name)))
    }

    /// The organiser's and the entrants'.
    pub fn claims_mut(&mut self) -> impl Iterator<Item = &mut Claim> {
        self.entrants.iter_mut().map(|entrant| &mut entrant.claim).chain([&mut self.organiser])
    }

    /// A heat's room asks nothing about the device that it is told of, so that must be one which has just been verified.
    pub fn note_the_device(&mut self, claim: &Claim) {
        self.claims_mut()
            .filter(|known| known.person == claim.person)
            .for_each(|known| *known = claim.clone());
    }

    /// Nobody has two places, so where both have entered, the giver's stays behind.
    pub fn hand_over(&mut self, giver: &PersonId, heir: &Claim) {
        if self.organiser.person == *giver {
            self.organiser = heir.clone();
        }
        if self.entrant_of(&heir.person).is_none() {
            self.claims_mut().filter(|known| known.person == *giver).for_each(|known| *known = heir.clone());
        }
    }

    fn smallest_side(&self) -> Option<Side> {
        let size = |&side: &Side| self.with_status(Status::In).filter(|it| it.side == Some(side)).count();
        (0..self.sides.len() as Side).min_by_key(size)
    }

    fn has_had_a_seat(&self, id: EntrantId) -> bool {
        self.rounds.iter().any(|round| round.table_of(id).is_some())
    }

    /// In a running heat a stand-in plays on for them.
    pub fn leave(&mut self, person: &PersonId) -> Result<(), ErrorCode> {
        if self.phase == CupPhase::Over {
            return Err(ErrorCode::CupOver);
        }
        let leaver = self.entrant_of(person).filter(|it| it.status == Status::In);
        let Some(id) = leaver.map(|it| it.id) else { return Ok(()) };
        if self.phase == CupPhase::Break {
            self.unseat(id);
        }
        self.set_status(id, Status::Left);
        if !self.has_had_a_seat(id) {
            self.entrants.retain(|entrant| entrant.id != id);
        }
        Ok(())
    }

    /// It works on a result too, which may hold a name that should not be shown.
    pub fn remove(&mut self, id: EntrantId) -> Result<(), ErrorCode> {
        self.entrant(id)
            .filter(|it| it.claim.person != self.organiser.person)
            .ok_or(ErrorCode::NoSuchMember)?;
        self.unseat(id);
        self.set_status(id, Status::Removed);
        if self.with_status(Status::Removed).count() > REMOVALS {
            let oldest = self.entrants.iter().position(|it| it.status == Status::Removed && it.id != id);
            oldest.into_iter().for_each(|index| _ = self.entrants.remove(index));
        }
        Ok(())
    }

    /// They have their points again.
    pub fn readmit(&mut self, id: EntrantId) -> Result<(), ErrorCode> {
        self.entrant(id).filter(|it| it.status == Status::Removed).ok_or(ErrorCode::NoSuchMember)?;
        self.check_that_there_is_room()?;
        self.set_status(id, Status::In);
        Ok(())
    }

    fn set_status(&mut self, id: EntrantId, status: Status) {
        self.entrant_mut(id).into_iter().for_each(|entrant| entrant.status = status);
    }
}
