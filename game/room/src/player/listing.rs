//! A person's choice to be on the leaderboards, and which of them may list them, so that they can be taken off all again.

use crate::leaderboard::is_kept;
use crate::storage::Turn;
use crate::{Effect, LeaderboardQuestion, Millis, Objects};
use bubble_protocol::{ErrorCode, PersonId, Trial};

/// A leaderboard that has not answered is asked again after this long.
const RETRY_MS: Millis = 60_000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Listing {
    /// Theirs, since an alarm has no claim to tell it. It is known while they are listed, or leaving.
    pub person: Option<PersonId>,
    pub is_listed: bool,
    pub boards: Vec<Trial>,
    /// Those that have yet to say that they have taken the person off.
    pub leaving: Vec<Trial>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Departure {
    person: PersonId,
    boards: Vec<Trial>,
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

    pub fn is_leaving(&self) -> bool {
        !self.leaving.is_empty()
    }

    pub(super) fn depart(&self, turn: &mut Turn) {
        if let Some(person) = self.person.clone().filter(|_| self.is_leaving()) {
            turn.wake_at(turn.now + RETRY_MS);
            turn.out.push(Effect::LeaveLeaderboards(Box::new(Departure {
                person,
                boards: self.leaving.clone(),
            })));
        }
    }
}

impl Departure {
    /// Gives the leaderboards that have answered.
    pub async fn carry_out(self, objects: &impl Objects) -> Vec<Trial> {
        let (question, mut left) = (LeaderboardQuestion::Withdraw(self.person), Vec::new());
        for board in self.boards {
            if objects.ask_leaderboard(&board, &question).await.is_ok() {
                left.push(board);
            }
        }
        left
    }
}
