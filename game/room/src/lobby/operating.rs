//! The lobby's work for the operator: it counts, keeps the gate for new rooms, and carries out orders.

use super::Lobby;
use super::desk::DESK_KEY;
use crate::{Effect, Millis};
use bubble_protocol::limits::OPERATOR_ROOMS;
use bubble_protocol::{ErrorCode, LobbyMessage, Order, SiteStatus, Usage, encode};

impl Lobby {
    /// Why no new room may open now, if none may.
    pub fn why_no_new_room(&mut self, now: Millis) -> Option<ErrorCode> {
        self.directory.catch_up(now);
        // With no operator's page, nobody could end it.
        if self.policy.is_watched && self.desk.maintenance {
            return Some(ErrorCode::Maintenance);
        }
        self.is_over_budget(now).then_some(ErrorCode::OverBudget)
    }

    /// The text of a notice is clean by now. Closing a room is that room's work.
    pub fn obey(&mut self, now: Millis, order: Order) -> (SiteStatus, Vec<Effect>) {
        self.directory.catch_up(now);
        self.meter.count_requests(2.0);
        let changes_the_desk = matches!(order, Order::Notice { .. } | Order::Maintenance { .. });
        match order {
            Order::Notice { text } => {
                self.desk.notice = Some(text).filter(|text| !text.is_empty());
                let named = self.visitors.iter().filter(|visitor| visitor.name.is_some());
                self.out.send(
                    named.map(|visitor| visitor.id),
                    &LobbyMessage::Notice { text: self.desk.notice.clone() },
                );
            }
            Order::Maintenance { on } => self.desk.maintenance = on,
            Order::Look | Order::Close { .. } => {}
        }
        self.keep_the_desk(Usage::default(), changes_the_desk, now);
        (self.status(now), self.settle(now))
    }

    pub(super) fn notice(&self) -> Option<LobbyMessage> {
        let text = self.desk.notice.clone().filter(|_| self.policy.is_watched);
        text.is_some().then_some(LobbyMessage::Notice { text })
    }

    /// One row, written only beside a report, an alarm or an order: the lobby may hibernate right after.
    pub(super) fn keep_the_desk(&mut self, mut spent: Usage, confirmed: bool, now: Millis) {
        if self.policy.counts() {
            spent.add(self.meter.take());
            self.desk.note(spent, self.directory.crowd(), now);
            self.out.push(Effect::Save { key: DESK_KEY.into(), value: encode(&self.desk), confirmed });
        }
    }

    fn is_over_budget(&self, now: Millis) -> bool {
        self.policy.budget.is_some_and(|budget| self.desk.is_near(budget, self.directory.crowd(), now))
    }

    fn status(&self, now: Millis) -> SiteStatus {
        SiteStatus {
            crowd: self.directory.crowd(),
            visitors: self.visitors.iter().filter(|visitor| visitor.name.is_some()).count(),
            rooms: self.directory.rows().into_iter().take(OPERATOR_ROOMS).cloned().collect(),
            used: self.desk.used(now),
            allowance: self.policy.budget.unwrap_or(Usage::FREE_EACH_DAY),
            has_budget: self.policy.budget.is_some(),
            is_over_budget: self.is_over_budget(now),
            maintenance: self.desk.maintenance,
            notice: self.desk.notice.clone(),
            samples: self.desk.samples(now).to_vec(),
        }
    }
}
