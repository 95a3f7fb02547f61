//! The site: it adds the lobbies up, tells each of the others, and keeps the operator's state and the budgets.
//! It hears of no single room, but for its finished matches.

mod lobbies;
mod match_count;
mod operator_state;
mod reservations;
mod space;

use crate::stored::Format;
use crate::{Effect, LobbyId, Millis, Policy, Rows, SiteQuestion, price};
use bubble_protocol::{CupCode, ErrorCode, LobbyList, Order, Rules, SiteStatus, Usage, encode};
use lobbies::Lobbies;
use match_count::MATCH_COUNT_KEY;
use operator_state::{MATCHES_STOP, OPERATOR_KEY, ROOMS_STOP};
use space::SPACE_KEY;
use std::collections::BTreeMap;

pub use lobbies::{LEAST_REST_MS, LOBBY_RENEW_MS, LobbyReport, Overview, QUIET_ROOMS, SiteNews, Vacancy};
pub use match_count::MatchCount;
pub use operator_state::{DAY_MS, OperatorState, SiteState};
pub use reservations::{Headroom, Reservation};
pub use space::Space;

/// The rows that the one lobby of earlier releases kept.
pub const INHERITED_KEYS: [&str; 2] = [OPERATOR_KEY, MATCH_COUNT_KEY];

#[derive(Debug)]
pub struct Site {
    policy: Policy,
    operator: OperatorState,
    finished: MatchCount,
    space: Space,
    /// The keys of those three, if a later release wrote them. They stay as they are, for that release.
    unreadable: Vec<String>,
    has_inherited: bool,
    lobbies: Lobbies,
    /// What each lobby was last told. After waking it is not known.
    told: BTreeMap<LobbyId, SiteNews>,
    revision: Millis,
    push_at: Option<Millis>,
    out: Vec<Effect>,
}

impl Site {
    /// A lobby's row that it cannot read is dropped: that lobby will report again.
    pub fn restore(rows: Rows, policy: Policy) -> Self {
        let (operator, finished, space, unreadable, has_inherited, lobbies, told, revision, push_at, out) =
            Default::default();
        let mut site = Self {
            policy,
            operator,
            finished,
            space,
            unreadable,
            has_inherited,
            lobbies,
            told,
            revision,
            push_at,
            out,
        };
        site.read(rows);
        site
    }

    fn read(&mut self, rows: Rows) {
        for (key, value) in rows {
            if key == OPERATOR_KEY {
                (self.operator, self.has_inherited) = (self.read_or_keep(key, &value), true);
            } else if key == MATCH_COUNT_KEY {
                self.finished = self.read_or_keep(key, &value);
            } else if key == SPACE_KEY {
                self.space = self.read_or_keep(key, &value);
            } else if let Ok(report) = serde_json::from_str(&value) {
                self.lobbies.record(report);
            } else {
                self.out.push(Effect::Forget { key });
            }
        }
    }

    fn read_or_keep<T: Format + Default>(&mut self, key: String, row: &str) -> T {
        T::read(row).inspect_err(|_| self.unreadable.push(key)).unwrap_or_default()
    }

    /// Whether it has the operator's state, or needs none.
    pub fn is_ready(&self) -> bool {
        self.has_inherited || !self.policy.counts()
    }

    /// The answer is JSON, as [`crate::Objects::try_site`] reads it.
    pub fn answer(&mut self, now: Millis, question: SiteQuestion) -> (String, Vec<Effect>) {
        for id in self.lobbies.remove_expired(now) {
            self.told.remove(&id);
            self.out.push(Effect::Forget { key: id.to_string() });
            self.push_soon(now);
        }
        let answer = match question {
            SiteQuestion::Inherit(rows) => {
                self.inherit(rows);
                encode(&[()])
            }
            _ if !self.is_ready() => encode(&()),
            SiteQuestion::Report(report) => encode(&[self.report(now, *report)]),
            SiteQuestion::State => encode(&[self.state(now)]),
            SiteQuestion::Rooms(home) => encode(&[self.lobbies.elsewhere(home).rooms]),
            SiteQuestion::Vacancy(home, rules) => encode(&[self.vacancy(now, home, rules)]),
            SiteQuestion::WhyNoNewRoom => encode(&[self.why_no_new_room(now)]),
            SiteQuestion::Finished { id, .. } => {
                self.count_a_match(now, &id);
                encode(&[()])
            }
            SiteQuestion::TakeSpace(bytes, address) => {
                let fits = self.space.take(bytes, address.as_deref(), self.policy.space, now);
                if fits {
                    self.save(SPACE_KEY, self.space.write(), true);
                }
                encode(&[fits])
            }
            SiteQuestion::FreeSpace(bytes) => {
                self.space.free(bytes);
                self.save(SPACE_KEY, self.space.write(), false);
                encode(&[()])
            }
            SiteQuestion::Reserve { reservation, only_if_it_fits } => {
                encode(&[self.reserve(reservation, only_if_it_fits, now)])
            }
            SiteQuestion::Order(order) => encode(&[self.obey(now, order)]),
        };
        (answer, std::mem::take(&mut self.out))
    }

    /// Takes what its own isolate's meter tells.
    pub fn charge(&mut self, now: Millis, spent: Usage) -> Vec<Effect> {
        self.save_operator_state(spent, false, now);
        std::mem::take(&mut self.out)
    }

    pub fn next_pulse(&self) -> Option<Millis> {
        self.push_at
    }

    pub fn pulse(&mut self, now: Millis) -> Vec<Effect> {
        self.push(now);
        std::mem::take(&mut self.out)
    }

    fn inherit(&mut self, mut rows: Rows) {
        if !self.has_inherited {
            rows.entry(OPERATOR_KEY.into()).or_insert_with(|| self.operator.write());
            self.out.extend(rows.clone().into_iter().map(|(key, value)| Effect::Save {
                key,
                value,
                confirmed: true,
            }));
            self.read(rows);
        }
    }

    fn report(&mut self, now: Millis, report: LobbyReport) -> SiteNews {
        let (id, spent) = (report.id, report.spent);
        if let Some(report) = self.lobbies.record(report) {
            let key = id.to_string();
            self.out.push(match report.overview == Overview::default() {
                true => Effect::Forget { key },
                false => Effect::Save { key, value: encode(report), confirmed: false },
            });
        }
        self.save_operator_state(spent, false, now);
        if self.lobbies.active().any(|(other, _)| other != id) {
            self.push_soon(now);
        }
        let news = self.news_for(id, now);
        self.told.insert(id, news.clone());
        news
    }

    fn news_for(&mut self, id: LobbyId, now: Millis) -> SiteNews {
        self.revision = now.max(self.revision + 1);
        SiteNews {
            revision: self.revision,
            state: self.state(now),
            refusal: self.why_no_new_room(now),
            elsewhere: if self.lobbies.has_visitors(id) {
                self.lobbies.elsewhere(id)
            } else {
                LobbyList::default()
            },
            rest: self.lobbies.rest(),
        }
    }

    fn push_soon(&mut self, now: Millis) {
        self.push_at.get_or_insert(now + self.lobbies.rest());
    }

    /// Tells each lobby whose news has changed.
    fn push(&mut self, now: Millis) {
        self.push_at = None;
        for id in self.lobbies.active().map(|(id, _)| id).collect::<Vec<_>>() {
            let news = self.news_for(id, now);
            if self.told.insert(id, news.clone()).is_none_or(|old| !old.says_the_same_as(&news)) {
                self.out.push(Effect::PushNews(id, Box::new(news)));
            }
        }
    }

    fn vacancy(&self, now: Millis, home: LobbyId, rules: Rules) -> Vacancy {
        match self.state(now).over_budget_until {
            Some(_) => Vacancy { lobby: None, refusal: Some(ErrorCode::OverBudget) },
            None => {
                Vacancy { lobby: self.lobbies.with_a_place(home, rules), refusal: self.why_no_new_room(now) }
            }
        }
    }

    fn why_no_new_room(&self, now: Millis) -> Option<ErrorCode> {
        // With no operator's page, nobody could end it.
        if self.policy.is_watched && self.operator.maintenance {
            return Some(ErrorCode::Maintenance);
        }
        self.has_spent(ROOMS_STOP, now).then_some(ErrorCode::OverBudget)
    }

    fn state(&self, now: Millis) -> SiteState {
        SiteState {
            // With no operator's page, nobody could take it down.
            notice: self.operator.notice.clone().filter(|_| self.policy.is_watched),
            notice_at: self.operator.notice_at,
            over_budget_until: self.has_spent(MATCHES_STOP, now).then_some((now / DAY_MS + 1) * DAY_MS),
        }
    }

    /// The text of a notice is clean by now. Closing a room is that room's work, and listing the rooms the lobbies'.
    fn obey(&mut self, now: Millis, order: Order) -> (SiteStatus, Vec<LobbyId>) {
        let changes_the_state = matches!(order, Order::Notice { .. } | Order::Maintenance { .. });
        match order {
            Order::Notice { text } => {
                self.operator.notice = Some(text).filter(|text| !text.is_empty());
                self.operator.notice_at = now.max(self.operator.notice_at + 1);
            }
            Order::Maintenance { on } => self.operator.maintenance = on,
            Order::Look | Order::Close { .. } | Order::CloseClub { .. } | Order::CloseCup { .. } => {}
        }
        self.save_operator_state(Usage::default(), changes_the_state, now);
        if changes_the_state {
            self.push(now);
        }
        (self.status(now), self.lobbies.active().map(|(id, _)| id).collect())
    }

    /// The write is confirmed, since the answer lets the room forget the match.
    fn count_a_match(&mut self, now: Millis, id: &str) {
        if self.policy.is_watched && self.finished.add(id, now) {
            self.save(MATCH_COUNT_KEY, self.finished.write(), true);
        }
    }

    /// One row, written at once: the site may be evicted right after. Only the operator's page needs the crowds.
    fn save_operator_state(&mut self, spent: Usage, confirmed: bool, now: Millis) {
        if self.has_inherited && (self.policy.is_watched || spent != Usage::default()) {
            self.operator.note(spent, self.lobbies.crowd(), now);
            self.save(OPERATOR_KEY, self.operator.write(), confirmed);
        }
    }

    fn save(&mut self, key: &str, value: String, confirmed: bool) {
        if self.unreadable.iter().all(|kept| kept != key) {
            self.out.push(Effect::Save { key: key.into(), value, confirmed });
        }
    }

    /// The day's use, once every running match has had a whole one more and the cups have had theirs.
    fn committed(&self, but_for: Option<&CupCode>, now: Millis) -> Usage {
        let mut used = self.operator.used_with(price::MATCH, self.lobbies.crowd(), now);
        used.add(price::MATCH.times(self.operator.reserved(but_for, now).into()));
        used
    }

    fn has_spent(&self, share: f64, now: Millis) -> bool {
        self.policy.budget.is_some_and(|budget| self.committed(None, now).reaches(budget.times(share)))
    }

    fn reserve(&mut self, reservation: Reservation, only_if_it_fits: bool, now: Millis) -> Headroom {
        let is_in_maintenance = self.why_no_new_room(now) == Some(ErrorCode::Maintenance);
        let matches = self.policy.budget.map(|budget| {
            let mut left = budget.times(MATCHES_STOP);
            left.add(self.committed(Some(&reservation.cup), now).times(-1.0));
            left.pays_for(price::MATCH)
        });
        let is_granted = |most| !only_if_it_fits || (reservation.matches <= most && !is_in_maintenance);
        if matches.is_some_and(is_granted) && self.operator.reserve(reservation, now) {
            self.save(OPERATOR_KEY, self.operator.write(), true);
            self.push_soon(now);
        }
        Headroom { matches, is_in_maintenance }
    }

    fn status(&self, now: Millis) -> SiteStatus {
        let crowd = self.lobbies.crowd();
        SiteStatus {
            crowd,
            visitors: self.lobbies.active().map(|(_, it)| it.visitors).sum(),
            rooms: Vec::new(),
            finished_matches: self.finished.today(now),
            used: self.operator.used_with(price::BETWEEN_REPORTS, crowd, now),
            allowance: self.policy.budget.unwrap_or(Usage::FREE_EACH_DAY),
            has_budget: self.policy.budget.is_some(),
            is_over_budget: self.has_spent(ROOMS_STOP, now),
            stops_matches: self.has_spent(MATCHES_STOP, now),
            maintenance: self.operator.maintenance,
            notice: self.operator.notice.clone(),
            samples: self.operator.samples(now).to_vec(),
        }
    }
}
