//! A cup and its club. The club lists the cup, and its keepers' switches hold in it.

use super::{Cup, CupErrand, Tournament};
use crate::Millis;
use bubble_protocol::{ClubCode, CupPhase, CupSummary, RolledNames};
use serde::{Deserialize, Serialize};

const TELL_AGAIN_MS: Millis = 60_000;

/// The club that a cup was made in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CupClub {
    pub code: ClubCode,
    pub name: String,
    /// As the club last answered.
    pub quiet: bool,
    pub rolled_names: bool,
    /// What it is known to list.
    pub told: Option<CupSummary>,
}

/// A club lists a cup's opening, its start and its end, and not each round or entrant.
fn is_news(summary: &CupSummary, known: Option<&CupSummary>) -> bool {
    let stage = |it: &CupSummary| (it.phase == CupPhase::Gathering, it.ended_at, it.champion.clone());
    known.map(stage) != Some(stage(summary))
}

impl Tournament {
    /// A result stays as it is.
    pub fn follow_club(&mut self, told: CupSummary, switches: Option<(bool, bool)>) {
        let Some(club) = &mut self.club else { return };
        club.told = Some(told);
        let Some((quiet, rolled_names)) = switches.filter(|_| self.phase != CupPhase::Over) else { return };
        let (was_quiet, had_rolled_names) = (club.quiet, club.rolled_names);
        (club.quiet, club.rolled_names) = (quiet, rolled_names);
        if quiet != was_quiet {
            self.set_quiet(quiet);
        }
        for index in (0..self.entrants.len()).filter(|_| rolled_names && !had_rolled_names) {
            let (id, name) = (self.entrants[index].id, RolledNames::in_place_of(&self.entrants[index].name));
            self.entrants[index].name = self.unused_name(&name, id);
        }
    }
}

impl Cup {
    pub(super) fn club_is_due_at(&self) -> Option<Millis> {
        let (club, summary) = (self.state.club.as_ref()?, self.summary());
        let last = self.sent.to_the_club.as_ref().filter(|(sent, _)| !is_news(&summary, Some(sent)));
        is_news(&summary, club.told.as_ref()).then(|| last.map_or(self.now, |(_, at)| at + TELL_AGAIN_MS))
    }

    /// The answer has the club's switches, so this is also done when the organiser comes, and at each draw.
    pub(super) fn tell_the_club(&mut self) {
        self.send_to_the_club(false);
    }

    /// It is not told again: if this is lost, the club keeps a line whose link leads nowhere.
    pub(super) fn withdraw_from_the_club(&mut self) {
        self.send_to_the_club(true);
    }

    fn send_to_the_club(&mut self, is_withdrawn: bool) {
        if let Some(club) = self.state.club.as_ref().map(|club| club.code.clone()) {
            self.sent.to_the_club = Some((self.summary(), self.now));
            self.send_on(CupErrand::TellClub { club, summary: self.summary(), is_withdrawn });
        }
    }
}
