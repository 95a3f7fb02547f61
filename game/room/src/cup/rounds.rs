//! The course of a cup: its start, each round from its draw to its close, a pause, and the end.

use super::draw::{self, Candidate};
use super::timetable::{self, REPORT_MS};
use super::{Status, Tournament};
use crate::Millis;
use crate::room::{Finish, HeatResult, HeatTimes, RESUME_MS};
use bubble_protocol::limits::{CUP_ENTRANTS, CUP_PAUSE_MS};
use bubble_protocol::{CupPhase, EntrantId, ErrorCode, Programme, RoomCode};
use bubble_rules::{Dice, Mode, Rules, SEATS, STANDARD_MAP, Team, Twist};

/// The final's result is worth waiting for: nobody's next round is held up by it.
const FINAL_REPORT_MS: Millis = 30_000;
/// A latecomer needs this long to reach a table.
const WALK_MS: Millis = 2000;

#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub room: RoomCode,
    pub seats: Vec<(EntrantId, Team)>,
    /// Rises with each change that its room must hear of.
    pub revision: u32,
    /// The last that the room has taken. With none, it may not be open.
    pub confirmed: Option<u32>,
    /// Those who were seated after the draw, and in which revision.
    pub latecomers: Vec<(EntrantId, u32)>,
    /// None until its result is in.
    pub finishes: Option<Vec<Finish>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    pub is_final: bool,
    pub mode: Mode,
    /// The id of a shipped map.
    pub map: String,
    pub twist: Option<Twist>,
    pub times: HeatTimes,
    pub tables: Vec<Table>,
}

impl Table {
    /// Its room is open, and has heard of their seat. Any sooner it would turn them away.
    pub fn expects(&self, id: EntrantId) -> bool {
        self.confirmed >= Some(self.latecomers.iter().rfind(|it| it.0 == id).map_or(0, |it| it.1))
    }
}

impl Round {
    pub fn table_of(&self, id: EntrantId) -> Option<usize> {
        self.tables.iter().position(|table| table.seats.iter().any(|seat| seat.0 == id))
    }

    pub fn finishes(&self) -> impl Iterator<Item = &Finish> {
        self.tables.iter().flat_map(|table| table.finishes.iter().flatten())
    }

    fn has_all_its_results(&self) -> bool {
        self.tables.iter().all(|table| table.finishes.is_some())
    }

    /// When it closes without the results that it lacks. After an outage, their rooms are asked for them first.
    fn closes_at(&self, overdue_since: Option<Millis>) -> Option<Millis> {
        Some(self.times.ends_by.max(overdue_since?) + if self.is_final { FINAL_REPORT_MS } else { REPORT_MS })
    }
}

fn new_code(dice: &mut Dice) -> RoomCode {
    RoomCode::from_random(u64::from_le_bytes(dice.bytes()))
}

/// One of those that have been used least.
fn least_used<T: Copy>(choices: &[T], uses: impl Fn(T) -> usize, dice: &mut Dice) -> Option<T> {
    let fewest = choices.iter().map(|&choice| uses(choice)).min()?;
    dice.pick(&choices.iter().copied().filter(|&choice| uses(choice) == fewest).collect::<Vec<_>>())
}

impl Tournament {
    /// The one that is drawn, and not yet closed.
    pub fn open_round(&self) -> Option<&Round> {
        self.rounds.last().filter(|_| self.phase != CupPhase::Over)
    }

    fn open_round_mut(&mut self) -> Option<&mut Round> {
        self.rounds.last_mut().filter(|_| self.phase != CupPhase::Over)
    }

    pub fn closed_rounds(&self) -> &[Round] {
        &self.rounds[..self.rounds.len() - usize::from(self.open_round().is_some())]
    }

    pub fn check_that_it_can_start(&self, now: Millis) -> Result<(), ErrorCode> {
        if self.phase != CupPhase::Gathering {
            return Err(ErrorCode::OutOfTurn);
        }
        let present = self.entrants.iter().filter(|entrant| entrant.is_present(now)).count();
        if present < *CUP_ENTRANTS.start() { Err(ErrorCode::TooFewEntrants) } else { Ok(()) }
    }

    pub fn start(&mut self, now: Millis, dice: &mut Dice) {
        self.ends_by = now + Millis::from(self.minutes) * 60_000;
        self.planned = timetable::rounds_in(self.minutes);
        self.draw(now, dice);
    }

    /// Does whatever has come due, and says whether the cup has moved on.
    /// `overdue_since` is when the rooms whose results are missing were first asked for them.
    pub fn advance(&mut self, now: Millis, overdue_since: Option<Millis>, dice: &mut Dice) -> bool {
        let before = (self.phase, self.rounds.len(), self.paused_until);
        if self.paused_until.is_some_and(|until| until <= now) {
            self.resume(now);
        }
        if let Some(round) = self.open_round() {
            let has_begun = now >= round.times.starts_at && !self.is_ending;
            let is_over =
                round.has_all_its_results() || round.closes_at(overdue_since).is_some_and(|at| at <= now);
            if is_over && self.paused_until.is_none() {
                self.close(now, dice);
            } else if self.phase == CupPhase::Break && has_begun {
                self.phase = CupPhase::Playing;
            }
        }
        self.seat_the_latecomers(now);
        before != (self.phase, self.rounds.len(), self.paused_until)
    }

    pub fn next_deadline(&self, overdue_since: Option<Millis>) -> Option<Millis> {
        let round = self.open_round()?;
        let is_to_begin = self.phase == CupPhase::Break && !self.is_ending;
        self.paused_until.or(is_to_begin.then_some(round.times.starts_at)).or(round.closes_at(overdue_since))
    }

    fn close(&mut self, now: Millis, dice: &mut Dice) {
        let Some(round) = self.rounds.last() else { return };
        if !round.is_final && !self.is_ending {
            self.replan(now);
            return self.draw(now, dice);
        }
        // After an outage the phase can still be the break, though the round has been played.
        let never_began = self.is_ending && self.phase == CupPhase::Break;
        if round.finishes().count() == 0 && (never_began || round.has_all_its_results()) {
            self.rounds.pop();
        }
        self.finish(now);
    }

    fn finish(&mut self, now: Millis) {
        (self.phase, self.ended_at) = (CupPhase::Over, Some(now));
        self.entrants.iter_mut().for_each(|entrant| entrant.away_since = None);
    }

    /// Leaves out the rounds that there is no longer time for, after the last that has been drawn.
    fn replan(&mut self, free_at: Millis) {
        let most = usize::from(timetable::heats_within(self.ends_by - free_at)) + self.rounds.len() + 1;
        self.planned = most.min(self.planned.into()) as u8;
    }

    /// Those who get a seat, the best first. Where all but one have dropped out at once, it is the network, and they will be back.
    fn candidates(&self, now: Millis, dice: &mut Dice) -> Vec<Candidate> {
        let is_outage = self.entrants.iter().filter(|entrant| entrant.is_present(now)).count() < 2;
        let mut standings = self.standings(&self.rounds);
        standings.retain(|it| it.entrant.status == Status::In && (is_outage || it.entrant.is_present(now)));
        // Lots decide between equals.
        let mut lots: Vec<_> = (0..standings.len()).collect();
        dice.shuffle(&mut lots);
        let mut order: Vec<_> = standings.iter().zip(lots).collect();
        order.sort_by_key(|(standing, lot)| (standing.place, *lot));
        let candidates = order.into_iter().map(|(it, _)| (it.entrant.id, it.entrant.side, it.points));
        candidates.map(|(id, side, points)| Candidate { id, side, points }).collect()
    }

    fn draw(&mut self, now: Millis, dice: &mut Dice) {
        let (mut candidates, played) = (self.candidates(now, dice), self.rounds.len());
        if candidates.is_empty() {
            return self.finish(now);
        }
        let is_final = played + 1 >= self.planned.into();
        let mode = match self.programme {
            Programme::Teams if !is_final => Mode::TeamBrawl,
            Programme::Mixed if !is_final && played % 2 == 1 => Mode::TeamBrawl,
            _ => Mode::Brawl,
        };
        candidates.truncate(if is_final { SEATS } else { usize::MAX });
        let table = |seats| Table {
            room: new_code(dice),
            seats,
            revision: 0,
            confirmed: None,
            latecomers: Vec::new(),
            finishes: None,
        };
        let tables =
            draw::tables(&candidates, !mode.is_solo(), &self.rounds).into_iter().map(table).collect();

        let uses = |is_it: &dyn Fn(&Round) -> bool| self.rounds.iter().filter(|round| is_it(round)).count();
        // People learn the game in the first round, so it has the plainest map.
        let map = least_used(&Rules::Party.maps_for(mode), |map| uses(&|it| it.map == map), dice);
        let map = map.filter(|_| played > 0).unwrap_or(STANDARD_MAP).into();
        let twist = least_used(&Twist::ALL, |twist| uses(&|it| it.twist == Some(twist)), dice);
        let twist = twist.filter(|_| self.programme == Programme::Carnival && !is_final);
        let times = timetable::times(played == 0, is_final, now);
        self.rounds.push(Round { is_final, mode, map, twist, times, tables });
        self.phase = CupPhase::Break;
    }

    /// In a break, whoever has come since the draw takes a free seat.
    fn seat_the_latecomers(&mut self, now: Millis) {
        let is_in_time = |round: &&Round| !round.is_final && now + WALK_MS < round.times.starts_at;
        let Some(round) = self.open_round().filter(is_in_time) else { return };
        if self.phase != CupPhase::Break || self.is_ending {
            return;
        }
        let waiting = self.with_status(Status::In).filter(|it| it.away_since.is_none());
        let waiting: Vec<_> = waiting.filter(|it| round.table_of(it.id).is_none()).map(|it| it.id).collect();
        for id in waiting {
            let side_of = |id| self.entrant(id).and_then(|entrant| entrant.side);
            let seat = self.open_round().and_then(|round| draw::free_seat(round, side_of(id), side_of));
            if let (Some((index, team)), Some(round)) = (seat, self.open_round_mut()) {
                let table = &mut round.tables[index];
                table.revision += 1;
                table.seats.push((id, team));
                table.latecomers.push((id, table.revision));
            }
        }
    }

    pub fn unseat(&mut self, id: EntrantId) {
        if let Some(round) = self.open_round_mut()
            && let Some(index) = round.table_of(id)
        {
            let table = &mut round.tables[index];
            table.revision += 1;
            table.seats.retain(|seat| seat.0 != id);
            table.latecomers.retain(|seat| seat.0 != id);
        }
    }

    /// Changes the open round's times, and has its rooms told.
    pub fn revise(&mut self, change: impl FnOnce(&mut HeatTimes)) {
        if let Some(round) = self.open_round_mut() {
            change(&mut round.times);
            round.tables.iter_mut().for_each(|table| table.revision += 1);
        }
    }

    pub fn pause(&mut self, now: Millis) -> Result<(), ErrorCode> {
        self.open_round().filter(|_| !self.is_ending).ok_or(ErrorCode::OutOfTurn)?;
        if self.paused_until.is_none() {
            self.paused_until = Some(now + CUP_PAUSE_MS);
            self.revise(|times| times.put_off(CUP_PAUSE_MS + RESUME_MS));
        }
        Ok(())
    }

    pub fn resume(&mut self, now: Millis) {
        if let Some(until) = self.paused_until.take() {
            self.revise(|times| times.put_off((now - until).min(0)));
            if let Some(round) = self.open_round().filter(|round| !round.is_final) {
                self.replan(round.times.bell_at);
            }
        }
    }

    /// The heats end as they stand.
    pub fn end(&mut self, now: Millis) {
        if self.phase == CupPhase::Gathering {
            self.finish(now);
        } else if self.phase != CupPhase::Over && !self.is_ending {
            (self.is_ending, self.paused_until) = (true, None);
            self.revise(|times| (times.bell_at, times.ends_by) = (now, now));
        }
    }

    /// A table's first result is its only one. One that comes after its round has closed still counts.
    pub fn count(&mut self, HeatResult { room, round, finishes }: HeatResult) {
        let round = usize::from(round).checked_sub(1).and_then(|index| self.rounds.get_mut(index));
        if let Some(table) = round.and_then(|round| round.tables.iter_mut().find(|table| table.room == room))
        {
            table.finishes.get_or_insert(finishes);
        }
    }

    /// A table whose code turns out to be another room's gets a new one.
    pub fn note_the_answer(&mut self, room: &RoomCode, revision: u32, has_taken_it: bool, dice: &mut Dice) {
        let tables = self.open_round_mut().into_iter().flat_map(|round| &mut round.tables);
        for table in tables.filter(|table| table.room == *room) {
            if has_taken_it || table.confirmed.is_some() {
                table.confirmed = table.confirmed.max(Some(revision));
            } else {
                table.room = new_code(dice);
            }
        }
    }
}
