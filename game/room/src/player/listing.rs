//! A person's choice to be on the leaderboards, and which of them may list them, and whether the plaza may have maps
//! of theirs: so that they can be taken off all again.

use crate::leaderboard::is_kept;
use crate::storage::Turn;
use crate::{Effect, LeaderboardQuestion, Millis, Objects, PlazaQuestion};
use bubble_protocol::{ErrorCode, PersonId, Trial};
use serde::{Deserialize, Serialize};

/// An object that has not answered is asked again after this long.
const RETRY_MS: Millis = 60_000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Listing {
    /// Theirs, since an alarm has no claim to tell it. It is known while they are listed, a maker, or leaving.
    pub person: Option<PersonId>,
    pub is_listed: bool,
    pub boards: Vec<Trial>,
    /// Those that have yet to say that they have taken the person off.
    pub leaving: Vec<Trial>,
    pub is_a_maker: bool,
    pub is_leaving_the_plaza: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Departure {
    person: PersonId,
    boards: Vec<Trial>,
    is_from_the_plaza: bool,
}

impl Listing {
    pub fn choose(&mut self, person: &PersonId, is_listed: bool) {
        if is_listed {
            (self.person, self.is_listed) = (Some(person.clone()), true);
        } else {
            self.withdraw();
        }
    }

    pub fn withdraw(&mut self) {
        self.is_listed = false;
        self.leaving.append(&mut self.boards);
    }

    /// Not while they are still being taken off that board, or the new run would go too.
    pub fn enter(&mut self, trial: Trial, now: Millis) -> Result<(), ErrorCode> {
        if self.is_listed && self.leaving.contains(&trial) {
            return Err(ErrorCode::Unavailable);
        }
        if self.is_listed && is_kept(&trial, now) && !self.boards.contains(&trial) {
            self.boards.retain(|board| !matches!(board, Trial::Daily { .. }) || is_kept(board, now));
            self.boards.push(trial);
        }
        Ok(())
    }

    /// Likewise.
    pub fn enter_the_plaza(&mut self, person: &PersonId) -> Result<(), ErrorCode> {
        if self.is_leaving_the_plaza {
            return Err(ErrorCode::Unavailable);
        }
        (self.person, self.is_a_maker) = (Some(person.clone()), true);
        Ok(())
    }

    /// The person is deleted, or has expired.
    pub fn leave_everything(&mut self) {
        self.withdraw();
        self.is_leaving_the_plaza |= std::mem::take(&mut self.is_a_maker);
    }

    pub fn may_be_shown(&self) -> bool {
        !self.boards.is_empty() || self.is_a_maker
    }

    pub fn is_leaving(&self) -> bool {
        !self.leaving.is_empty() || self.is_leaving_the_plaza
    }

    pub(super) fn note(&mut self, done: &Departure) {
        self.leaving.retain(|board| !done.boards.contains(board));
        self.is_leaving_the_plaza &= !done.is_from_the_plaza;
    }

    pub(super) fn depart(&self, turn: &mut Turn) {
        if let Some(person) = self.person.clone().filter(|_| self.is_leaving()) {
            turn.wake_at(turn.now + RETRY_MS);
            turn.out.push(Effect::Depart(Box::new(Departure {
                person,
                boards: self.leaving.clone(),
                is_from_the_plaza: self.is_leaving_the_plaza,
            })));
        }
    }
}

impl Departure {
    /// Gives the part of it that has been answered.
    pub async fn carry_out(self, objects: &impl Objects) -> Self {
        let (question, mut boards) = (LeaderboardQuestion::Withdraw(self.person.clone()), Vec::new());
        for board in self.boards {
            if objects.ask_leaderboard(&board, &question).await.is_ok() {
                boards.push(board);
            }
        }
        let is_from_the_plaza = self.is_from_the_plaza
            && objects.ask_plaza(&PlazaQuestion::Forget(self.person.clone())).await.is_ok();
        Self { person: self.person, boards, is_from_the_plaza }
    }
}
