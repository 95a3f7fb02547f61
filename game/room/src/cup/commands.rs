//! What entrants and the organiser may ask, and when.

use super::Cup;
use super::entrants::Entry;
use crate::{Claim, SocketId};
use bubble_protocol::limits::CUP_MINUTES;
use bubble_protocol::{CupCommand, CupPhase, ErrorCode, Hello, Refusal, RolledNames};

impl Cup {
    pub(super) fn obey(
        &mut self,
        socket: SocketId,
        claim: &Claim,
        command: CupCommand,
    ) -> Result<(), Refusal> {
        let (state, now) = (&mut self.state, self.now);
        match command {
            CupCommand::Hello(_) | CupCommand::Unknown => return Err(ErrorCode::OutOfTurn.into()),
            CupCommand::Enter { name, character, side, wears } => {
                let name = Hello { name, ..Hello::default() }.clean_name()?;
                self.policy.check(&name, ErrorCode::BlockedName)?;
                let is_rolled = state.club.as_ref().is_some_and(|club| club.rolled_names);
                let name = if is_rolled { RolledNames::in_place_of(&name) } else { name };
                state.enter(claim, Entry { name, character, side, wears })?
            }
            CupCommand::Leave => state.leave(&claim.person)?,
            _ if claim.person != state.organiser.person => return Err(ErrorCode::NotOrganiser.into()),
            CupCommand::Plan { .. } if state.phase != CupPhase::Gathering => {
                return Err(ErrorCode::OutOfTurn.into());
            }
            CupCommand::Plan { minutes, .. } if !CUP_MINUTES.contains(&minutes) => {
                return Err(ErrorCode::Malformed.into());
            }
            CupCommand::Plan { minutes, programme } => {
                (state.minutes, state.programme) = (minutes, programme)
            }
            CupCommand::Start => {
                state.check_that_it_can_start(now)?;
                if self.starter.replace(socket).is_none() {
                    self.ask_to_start();
                }
            }
            CupCommand::Pause { paused: true } => state.pause(now)?,
            CupCommand::Pause { paused: false } => state.resume(now),
            CupCommand::Remove { entrant } => state.remove(entrant)?,
            CupCommand::Readmit { entrant } => state.readmit(entrant)?,
            CupCommand::Quiet { quiet: false } if state.club.as_ref().is_some_and(|club| club.quiet) => {
                return Err(ErrorCode::NotKeeper.into());
            }
            CupCommand::Quiet { quiet } => state.set_quiet(quiet),
            CupCommand::End => state.end(now),
            CupCommand::Delete => self.delete(),
        }
        Ok(())
    }
}
