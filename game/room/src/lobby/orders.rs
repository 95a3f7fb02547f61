//! The lobby's work for the operator: it counts, keeps the gate for new rooms, and carries out orders.

use super::Lobby;
use super::match_count::MATCH_COUNT_KEY;
use super::operator_state::OPERATOR_KEY;
use crate::stored::Format;
use crate::{Effect, Millis};
use bubble_protocol::limits::OPERATOR_ROOMS;
use bubble_protocol::{ErrorCode, LobbyMessage, Order, SiteStatus, Usage};

impl Lobby {
    /// Why no new room may open now, if none may.
    pub fn why_no_new_room(&mut self, now: Millis) -> Option<ErrorCode> {
        self.directory.catch_up(now);
        // With no operator's page, nobody could end it.
        if self.policy.is_watched && self.operator.maintenance {
            return Some(ErrorCode::Maintenance);
        }
        self.is_over_budget(now).then_some(ErrorCode::OverBudget)
    }

    /// The text of a notice is clean by now. Closing a room is that room's work.
    pub fn obey(&mut self, now: Millis, order: Order) -> (SiteStatus, Vec<Effect>) {
        self.directory.catch_up(now);
        self.meter.count_requests(2.0);
        let changes_the_state = matches!(order, Order::Notice { .. } | Order::Maintenance { .. });
        match order {
            Order::Notice { text } => {
                self.operator.notice = Some(text).filter(|text| !text.is_empty());
                let named = self.visitors.iter().filter(|visitor| visitor.name.is_some());
                self.out.send(
                    named.map(|visitor| visitor.id),
                    &LobbyMessage::Notice { text: self.operator.notice.clone() },
                );
            }
            Order::Maintenance { on } => self.operator.maintenance = on,
            Order::Look | Order::Close { .. } => {}
        }
        self.save_operator_state(Usage::default(), changes_the_state, now);
        (self.status(now), self.settle(now))
    }

    /// Takes a finished match from its room. The write is confirmed, since the answer lets the room forget it.
    pub fn receive(&mut self, now: Millis, id: &str) -> Vec<Effect> {
        self.meter.count_requests(1.0);
        if self.policy.is_watched && self.finished.add(id, now) {
            self.save(MATCH_COUNT_KEY, self.finished.write(), true);
        }
        self.settle(now)
    }

    pub(super) fn notice(&self) -> Option<LobbyMessage> {
        let text = self.operator.notice.clone().filter(|_| self.policy.is_watched);
        text.is_some().then_some(LobbyMessage::Notice { text })
    }

    /// One row, written only beside a report, an alarm or an order: the lobby may hibernate right after.
    pub(super) fn save_operator_state(&mut self, mut spent: Usage, confirmed: bool, now: Millis) {
        if self.policy.counts() {
            spent.add(self.meter.take());
            self.operator.note(spent, self.directory.crowd(), now);
            self.save(OPERATOR_KEY, self.operator.write(), confirmed);
        }
    }

    fn save(&mut self, key: &str, value: String, confirmed: bool) {
        if self.unreadable.iter().all(|kept| kept != key) {
            self.out.push(Effect::Save { key: key.into(), value, confirmed });
        }
    }

    fn is_over_budget(&self, now: Millis) -> bool {
        self.policy.budget.is_some_and(|budget| self.operator.is_near(budget, self.directory.crowd(), now))
    }

    fn status(&self, now: Millis) -> SiteStatus {
        SiteStatus {
            crowd: self.directory.crowd(),
            visitors: self.visitors.iter().filter(|visitor| visitor.name.is_some()).count(),
            rooms: self.directory.rows().into_iter().take(OPERATOR_ROOMS).cloned().collect(),
            finished_matches: self.finished.today(now),
            used: self.operator.used(now),
            allowance: self.policy.budget.unwrap_or(Usage::FREE_EACH_DAY),
            has_budget: self.policy.budget.is_some(),
            is_over_budget: self.is_over_budget(now),
            maintenance: self.operator.maintenance,
            notice: self.operator.notice.clone(),
            samples: self.operator.samples(now).to_vec(),
        }
    }
}
