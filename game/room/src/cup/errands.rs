//! What a cup tells its rooms and its club. Each errand is run again until its answer has come.

use super::{Cup, Round, Table, Tournament};
use crate::room::{HeatOrder, HeatSeat, HeatTerms};
use crate::site::Reservation;
use crate::{Effect, Millis};
use bubble_protocol::{ClubCode, CupSummary, MapChoice, Options, RoomCode, Settings};
use bubble_rules::{Rules, SEATS};
use std::collections::BTreeMap;

const ORDER_AGAIN_MS: Millis = 1500;
/// As a rule every result is in by this long after the bell. A room that is told its order again sends its result again.
const OVERDUE_MS: Millis = 1500;

/// The host asks, and gives the cup the answer as the [`super::CupQuestion`] that names the errand.
#[derive(Clone, Debug, PartialEq)]
pub enum CupErrand {
    Order(HeatOrder),
    /// For the start, the site keeps nothing unless all of it fits.
    Reserve {
        reservation: Reservation,
        is_for_the_start: bool,
    },
    TellClub {
        club: ClubCode,
        summary: CupSummary,
        is_withdrawn: bool,
    },
}

#[derive(Debug, Default)]
pub struct Sent {
    /// The last revision for each room, and when.
    orders: BTreeMap<RoomCode, (u32, Millis)>,
    /// When the open round's rooms were first asked for results that are overdue.
    pub overdue_since: Option<Millis>,
    pub to_the_club: Option<(CupSummary, Millis)>,
}

impl Tournament {
    fn order(&self, round: &Round, index: usize) -> HeatOrder {
        let table = &round.tables[index];
        let seat = |&(id, team): &_| {
            let entrant = self.entrant(id)?.clone();
            let super::Entrant { claim, name, character, wears, .. } = entrant;
            Some(HeatSeat { entrant: id, claim, name, character, wears, team })
        };
        HeatOrder {
            room: table.room.clone(),
            lobby: self.lobby,
            settings: Settings {
                name: self.name.clone(),
                private: true,
                rules: Rules::Party,
                mode: round.mode,
                map: MapChoice::Shipped { id: round.map.clone() },
                bots: SEATS as u8 - 1,
                options: Options { twist: round.twist, ..Options::default() },
                quiet: self.quiet,
                ..Settings::default()
            },
            seats: table.seats.iter().filter_map(seat).collect(),
            terms: HeatTerms {
                cup: self.code.clone(),
                round: self.rounds.len() as u8,
                table: index as u8 + 1,
                is_final: round.is_final,
                revision: table.revision,
                times: round.times,
                paused_until: self.paused_until,
            },
        }
    }
}

impl Cup {
    pub(super) fn send_on(&mut self, errand: CupErrand) {
        self.out.push(Effect::CupErrand(errand.into()));
    }

    pub(super) fn run_errands(&mut self) {
        self.send_orders();
        if self.club_is_due_at().is_some_and(|at| at <= self.now) {
            self.tell_the_club();
        }
    }

    pub(super) fn next_errand_at(&self) -> Option<Millis> {
        let tables = self
            .saved
            .open_round()
            .into_iter()
            .flat_map(|round| round.tables.iter().map(move |it| (round, it)));
        tables
            .filter_map(|(round, table)| self.order_is_due_at(round, table))
            .chain(self.club_is_due_at())
            .min()
    }

    fn order_is_due_at(&self, round: &Round, table: &Table) -> Option<Millis> {
        let last = self.sent.orders.get(&table.room).filter(|(revision, _)| *revision == table.revision);
        let again_at = last.map_or(self.now, |(_, at)| at + ORDER_AGAIN_MS);
        let is_told = table.confirmed == Some(table.revision);
        let at = if is_told { again_at.max(round.times.bell_at + OVERDUE_MS) } else { again_at };
        table.finishes.is_none().then_some(at)
    }

    pub(super) fn send_orders(&mut self) {
        let Some(round) = self.saved.open_round() else { return self.sent.orders.clear() };
        let is_due = |table| self.order_is_due_at(round, table).is_some_and(|at| at <= self.now);
        let due = round.tables.iter().enumerate().filter(|(_, table)| is_due(table));
        let orders: Vec<_> = due.map(|(index, _)| self.saved.order(round, index)).collect();
        if self.now < round.times.bell_at {
            self.sent.overdue_since = None;
        } else if !orders.is_empty() {
            self.sent.overdue_since.get_or_insert(self.now);
        }
        self.sent.orders.retain(|room, _| round.tables.iter().any(|table| table.room == *room));
        for order in orders {
            self.sent.orders.insert(order.room.clone(), (order.terms.revision, self.now));
            self.send_on(CupErrand::Order(order));
        }
    }
}
