//! A cup and the day's budget. It starts only if all of it fits, and the site then keeps that much from other rooms.
//!
//! It is counted in matches. A heat is a third shorter than the match that the site prices, and that third pays for the cup
//! itself and for the big screen.

use super::{Cup, CupErrand, Status, Tournament, timetable};
use crate::price;
use crate::site::Reservation;
use bubble_protocol::limits::{CUP_ENTRANTS, CUP_MINUTES, CUP_PAUSE_MS};
use bubble_protocol::{CupPhase, ErrorCode, Programme, Verdict};
use bubble_rules::SEATS;

/// On average, where teams go by sides and those are uneven.
const AT_A_TABLE_OF_SIDES: usize = 6;

impl Tournament {
    /// Of these rounds, the last of which is the final.
    fn matches(&self, entrants: usize, rounds: u8) -> u32 {
        let has_teams = matches!(self.programme, Programme::Teams | Programme::Mixed);
        let at_a_table = if has_teams && !self.sides.is_empty() { AT_A_TABLE_OF_SIDES } else { SEATS };
        let audience = price::relayed(entrants, timetable::LONGEST_FINAL_MS).requests / price::MATCH.requests;
        rounds.checked_sub(1).map_or(0, |heats| {
            entrants.div_ceil(at_a_table) as u32 * u32::from(heats) + 1 + audience.ceil() as u32
        })
    }

    fn playing(&self) -> usize {
        self.with_status(Status::In).count().max(*CUP_ENTRANTS.start())
    }

    fn rounds_left(&self) -> u8 {
        match self.phase {
            CupPhase::Gathering => timetable::rounds_in(self.minutes),
            CupPhase::Over => 0,
            CupPhase::Break | CupPhase::Playing => (self.planned + 1).saturating_sub(self.rounds.len() as u8),
        }
    }

    fn matches_left(&self) -> u32 {
        self.matches(self.playing(), self.rounds_left())
    }

    pub fn verdict(&self) -> Option<Verdict> {
        let headroom = self.headroom?;
        let fits = |entrants, minutes| self.matches(entrants, timetable::rounds_in(minutes)) <= headroom;
        Some(Verdict {
            fits: fits(self.playing(), self.minutes),
            entrants: CUP_ENTRANTS.rev().find(|&entrants| fits(entrants, self.minutes)).unwrap_or(0),
            minutes: CUP_MINUTES.rev().find(|&minutes| fits(self.playing(), minutes)).unwrap_or(0),
        })
    }

    /// Before the start anybody may come, and the organiser is told what that costs.
    pub fn check_that_the_budget_carries_one_more(&self) -> Result<(), ErrorCode> {
        let needed = self.matches(self.playing() + 1, self.rounds_left());
        let most = self.headroom.filter(|_| self.phase != CupPhase::Gathering).unwrap_or(u32::MAX);
        if needed <= most.max(self.matches_left()) { Ok(()) } else { Err(ErrorCode::OverBudget) }
    }
}

impl Cup {
    pub(super) fn reserve(&mut self, matches: u32, is_for_the_start: bool) {
        if self.policy.budget.is_some() || (is_for_the_start && self.policy.counts()) {
            let until = self.now + i64::from(self.state.minutes) * 60_000 + CUP_PAUSE_MS;
            let reservation = Reservation { cup: self.state.code.clone(), matches, until };
            self.send_on(CupErrand::Reserve { reservation, is_for_the_start });
        } else {
            self.state.headroom = None;
        }
    }

    pub(super) fn ask_for_headroom(&mut self) {
        if self.state.phase == CupPhase::Gathering && self.starter.is_none() {
            self.reserve(0, false);
        }
    }

    /// What has been played is in the site's count by now.
    pub(super) fn renew_the_reservation(&mut self) {
        self.reserve(self.state.matches_left(), false);
    }

    pub(super) fn ask_to_start(&mut self) {
        self.reserve(self.state.matches_left(), true);
        if !self.policy.counts() {
            self.start_if_it_may(false);
        }
    }

    /// A site that does not answer must not keep a class from playing.
    pub(super) fn start_if_it_may(&mut self, is_in_maintenance: bool) {
        let Some(socket) = self.starter.take() else { return };
        let outcome = match self.state.verdict() {
            _ if is_in_maintenance => Err(ErrorCode::Maintenance),
            Some(Verdict { fits: false, .. }) => Err(ErrorCode::OverBudget),
            _ => self.state.check_that_it_can_start(self.now),
        };
        match outcome {
            Ok(()) => {
                self.state.start(self.now, &mut self.dice);
                self.is_urgent = true;
            }
            Err(code) => {
                self.refuse(socket, code.into());
                self.ask_for_headroom();
            }
        }
    }
}
