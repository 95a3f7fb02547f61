//! A cup, as its sockets and its club see it.

use super::{Status, Tournament, timetable};
use crate::Millis;
use bubble_protocol::{
    CupEntrant, CupPhase, CupRole, CupRound, CupSummary, CupTable, CupView, EntrantPresence, PersonId,
    SideView,
};

impl Tournament {
    /// A round's points show when it has closed, all at once.
    pub fn listed(&self) -> Vec<CupEntrant> {
        let the_final = self.rounds.last().filter(|round| round.is_final);
        let row = |standing: super::standings::Standing| {
            let entrant = standing.entrant;
            CupEntrant {
                id: entrant.id,
                name: entrant.name.clone(),
                character: entrant.character,
                wears: entrant.wears.clone(),
                side: entrant.side,
                presence: match (entrant.status, entrant.away_since) {
                    (Status::In, None) => EntrantPresence::Here,
                    (Status::In, Some(_)) => EntrantPresence::Away,
                    _ => EntrantPresence::Left,
                },
                place: standing.place,
                points: standing.points,
                rounds: standing.rounds,
                wins: standing.wins,
                traps: standing.traps,
                finalist: the_final.is_some_and(|round| round.table_of(entrant.id).is_some()),
            }
        };
        self.standings(self.closed_rounds()).into_iter().map(row).collect()
    }

    fn champion<'a>(&self, listed: &'a [CupEntrant]) -> Option<&'a CupEntrant> {
        listed.iter().find(|it| self.phase == CupPhase::Over && it.place == 1 && it.points > 0)
    }

    pub fn summary(&self, listed: &[CupEntrant]) -> CupSummary {
        CupSummary {
            code: self.code.clone(),
            name: self.name.clone(),
            phase: self.phase,
            entrants: listed.len(),
            sides: self.sides.clone(),
            opened_at: self.opened_at,
            ended_at: self.ended_at,
            champion: self.champion(listed).map(|it| (it.name.clone(), it.character)),
        }
    }

    pub fn view(&self, listed: &[CupEntrant], now: Millis) -> CupView {
        let left_until = |at: Millis, from: Millis| (at - from).max(0) as u32;
        let next_at = self.open_round().map(|round| match self.phase {
            CupPhase::Break => round.times.starts_at,
            _ => round.times.bell_at,
        });
        let side = |(index, name): (usize, &String)| {
            let members = listed.iter().filter(|it| it.side.map(usize::from) == Some(index));
            SideView {
                name: name.clone(),
                entrants: members.clone().count(),
                points: members.map(|it| it.points).sum(),
            }
        };
        CupView {
            code: self.code.clone(),
            name: self.name.clone(),
            club: self.club.as_ref().map(|club| club.name.clone()),
            minutes: self.minutes,
            programme: self.programme,
            quiet: self.quiet,
            phase: self.phase,
            round: self.round_view(),
            rounds: match self.phase {
                CupPhase::Gathering => timetable::rounds_in(self.minutes),
                CupPhase::Over => self.rounds.len() as u8,
                CupPhase::Break | CupPhase::Playing => self.planned,
            },
            next_in: next_at.map(|at| left_until(at, self.paused_until.unwrap_or(now))),
            resumes_in: self.paused_until.map(|until| left_until(until, now)),
            sides: self.sides.iter().enumerate().map(side).collect(),
            budget: self.verdict().filter(|_| self.phase == CupPhase::Gathering),
            champion: self.champion(listed).map(|it| it.id),
            ended_at: self.ended_at,
        }
    }

    fn round_view(&self) -> Option<CupRound> {
        let round = self.rounds.last()?;
        let tables = round.tables.iter().map(|table| CupTable {
            room: table.confirmed.map(|_| table.room.clone()),
            seats: table
                .seats
                .iter()
                .copied()
                .filter(|seat| self.ranked().any(|it| it.id == seat.0))
                .collect(),
        });
        Some(CupRound {
            number: self.rounds.len() as u8,
            is_final: round.is_final,
            mode: round.mode,
            map: round.map.clone(),
            twist: round.twist,
            tables: tables.collect(),
        })
    }

    pub fn role_of(&self, person: Option<&PersonId>) -> CupRole {
        let Some(person) = person else { return CupRole::default() };
        let (known, is_organiser) = (self.entrant_of(person), self.organiser.person == *person);
        let seated = known.filter(|it| it.status == Status::In).zip(self.open_round());
        let table =
            seated.and_then(|(it, round)| round.table_of(it.id).map(|index| (index, &round.tables[index])));
        let removed = self.with_status(Status::Removed).filter(|_| is_organiser);
        CupRole {
            entrant: known.filter(|it| it.status != Status::Removed).map(|it| it.id),
            is_organiser,
            is_removed: known.is_some_and(|it| it.status == Status::Removed),
            table: table.map(|(index, _)| index as u8 + 1),
            room: table
                .filter(|(_, table)| known.is_some_and(|it| table.expects(it.id)))
                .map(|(_, it)| it.room.clone()),
            removed: removed.map(|it| (it.id, it.name.clone())).collect(),
        }
    }
}
