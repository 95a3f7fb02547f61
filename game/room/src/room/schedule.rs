//! The alarm, and what hangs on it: saving, reporting to the lobby, and closing an unused room.

use super::Room;
use crate::lobby::RENEW_MS;
use crate::membership::Membership;
use crate::rate::Bucket;
use crate::state::State;
use crate::stored::{Format, ROOM_KEY};
use crate::{Effect, Heartbeats, IS_SERVER, Listing, LogLine, Millis, Report};
use bubble_protocol::limits::Rate;
use bubble_protocol::{ErrorCode, RoomRow, Usage};

/// A running match is saved this often, by whatever happens first after that: as a rule, a tick.
const SAVE_MS: Millis = 1000;
/// Ticks that concern only the board leave the rest of the room alone for this long.
const SETTLE_MS: Millis = 250;
/// While it runs, an alarm comes this often to renew its lease. Each costs a request and a row.
const MATCH_ALARM_MS: Millis = 30_000;
/// No alarm rings sooner than this before its time.
const EARLY_ALARM_MS: Millis = 5000;
/// Within this rate a change is on disk before anyone hears of it. Past it, changes are gathered into one save.
const SAVE_RATE: Rate = Rate { per_minute: 12, burst: 40 };

#[derive(Debug, Default)]
pub(super) struct Schedule {
    /// Something has changed, other than by the ticks of a match.
    pub is_unsaved: bool,
    /// It must be on disk before its holder hears of it.
    pub has_a_new_token: bool,
    /// No alarm is set sooner.
    pub calm_until: Millis,
    settled_at: Millis,
    /// When a match is next to be saved.
    save_at: Millis,
    saved_in_a_match: bool,
    /// Starts and results have a rate of their own, so that no chatter can put them off.
    starts_and_results: Bucket,
    alarm: Option<Millis>,
    /// `alarm` is only what should have been set before memory vanished.
    is_alarm_assumed: bool,
    renew_at: Millis,
    reported: (Option<Listing>, Option<RoomRow>),
    revision: Millis,
}

impl Schedule {
    pub fn new(state: &State, now: Millis) -> Self {
        let (saved_in_a_match, renew_at) = (state.live.is_some(), next_of(RENEW_MS, state, now));
        let save_at = next_of(SAVE_MS, state, now);
        Self { calm_until: now, save_at, saved_in_a_match, renew_at, ..Self::default() }
    }
}

/// On a fixed grid, so that waking from hibernation never puts it off. Each room's is shifted by its code:
/// rooms that start together, as all do after a deploy, would else write together and hold up their thread.
fn next_of(every: Millis, state: &State, now: Millis) -> Millis {
    now + every - (now - state.code.number() as Millis).rem_euclid(every)
}

impl Room {
    /// What was saved was also announced and reported, and need not be again.
    pub(super) fn assume_all_was_told(&mut self) {
        (self.announced, self.schedule.reported) = (Some(self.state.view()), self.to_report());
    }

    /// So that waking costs no write. The next save sets the alarm again, in case it was lost.
    pub(super) fn trust_the_alarm(&mut self) {
        self.schedule.alarm = Some(self.next_deadline()).filter(|&at| at > self.now);
        self.schedule.is_alarm_assumed = true;
    }

    pub(super) fn on_alarm(&mut self, heartbeats: Heartbeats) {
        // One that is well ahead was set as the room woke for this one, and need not be paid for twice.
        self.schedule.alarm.take_if(|at| self.schedule.is_alarm_assumed || *at < self.now + EARLY_ALARM_MS);
        self.renew_lease();
        self.outbox.send_again(&mut self.out);
        for socket in self.state.access.links.silent(heartbeats, self.now) {
            self.refuse(socket, ErrorCode::Silent);
        }
        // Any other room may have woken just now, and then cannot tell whether this is the renewal's alarm.
        if !self.is_running() || self.now >= self.schedule.renew_at {
            self.schedule.renew_at = next_of(RENEW_MS, &self.state, self.now);
            if IS_SERVER && self.schedule.reported != (None, None) {
                self.report();
            }
        }
    }

    pub(super) fn gathered_save_at(&self) -> Option<Millis> {
        self.schedule.is_unsaved.then(|| self.state.saves.admits_at(SAVE_RATE))
    }

    /// Whether a match is running, and neither a save nor a deadline is due.
    pub(super) fn may_settle_later(&self) -> bool {
        let Schedule { is_unsaved, settled_at, save_at, alarm, .. } = self.schedule;
        let due = (settled_at + SETTLE_MS).min(save_at);
        self.is_running() && !is_unsaved && alarm.is_some_and(|at| self.now < at.min(due))
    }

    pub(super) fn save_and_schedule(&mut self) {
        self.schedule.settled_at = self.now;
        if (self.schedule.is_unsaved && self.may_save_at_once())
            || (self.is_running() && self.now >= self.schedule.save_at)
        {
            self.save();
        } else if !self.is_running() && !self.schedule.is_unsaved {
            self.report_any_change();
        }

        let at = self.next_deadline().max(self.schedule.calm_until);
        // Setting the alarm is a write, so one that is too early is left to ring for nothing.
        if self.schedule.alarm.is_none_or(|alarm| at < alarm) {
            (self.schedule.alarm, self.schedule.is_alarm_assumed) = (Some(at), false);
            self.out.push(Effect::WakeAt { at, confirmed: !self.is_playing() });
        }
    }

    fn may_save_at_once(&mut self) -> bool {
        let has_started_or_ended = self.schedule.saved_in_a_match != self.is_playing();
        (has_started_or_ended && self.schedule.starts_and_results.admit(self.now, SAVE_RATE))
            || self.state.saves.admit(self.now, SAVE_RATE)
    }

    /// A confirmed save goes before the sends, to hold them back. Any other goes after, so as not to.
    /// In a match that would hold back everyone's ticks, so only its start and a new token are confirmed.
    fn save(&mut self) {
        let is_mid_match = self.is_playing() && self.schedule.saved_in_a_match;
        let confirmed = std::mem::take(&mut self.schedule.has_a_new_token) || !is_mid_match;
        self.schedule.save_at = next_of(SAVE_MS, &self.state, self.now);
        self.schedule.saved_in_a_match = self.is_playing();
        let save = Effect::Save { key: ROOM_KEY.into(), value: self.state.write(), confirmed };
        if confirmed {
            self.out.put_first(save)
        } else {
            self.out.push(save)
        }
        if IS_SERVER {
            self.outbox.save(&mut self.out);
        }
        if self.schedule.is_alarm_assumed {
            self.schedule.alarm = None;
        }
        if std::mem::take(&mut self.schedule.is_unsaved) {
            self.report_any_change();
        }
    }

    fn report_any_change(&mut self) {
        if IS_SERVER && self.to_report() != self.schedule.reported {
            self.report();
        }
    }

    fn report(&mut self) {
        self.schedule.reported = self.to_report();
        self.schedule.revision = self.now.max(self.schedule.revision + 1);
        let (code, (listing, row)) = (self.state.code.clone(), self.schedule.reported.clone());
        let (revision, spent) = (self.schedule.revision, Usage::default());
        self.out.push(Effect::TellLobby(
            self.state.lobby,
            Box::new(Report { code, revision, listing, row, spent }),
        ));
    }

    fn to_report(&self) -> (Option<Listing>, Option<RoomRow>) {
        (self.state.listing(), self.config.policy.counts().then(|| self.state.row()).flatten())
    }

    fn next_deadline(&self) -> Millis {
        let State { access, membership, self_start, .. } = &self.state;
        let routine = if self.is_running() {
            Some(next_of(MATCH_ALARM_MS, &self.state, self.now))
        } else {
            (self.state.is_attended() || !self.outbox.is_empty()).then_some(self.schedule.renew_at)
        };
        let lapse = membership.next_lapse(self.holds()).map(|(at, ..)| at);
        let deadlines =
            [routine, lapse, self_start.at, membership.host_idles_at(), access.links.next_deadline(self.now)];
        deadlines.into_iter().flatten().chain(self.state.heat_deadline()).fold(self.closes_at(), Millis::min)
    }

    fn closes_at(&self) -> Millis {
        if let Some(heat) = self.state.heat() {
            heat.closes_at()
        } else if self.state.membership.is_empty() {
            self.state.left_at + self.config.empty
        } else {
            self.state.acted_at + self.config.idle
        }
    }

    pub(super) fn close_if_unused(&mut self) -> bool {
        if self.now < self.closes_at() {
            return false;
        }
        self.close(if self.state.membership.is_empty() {
            ErrorCode::RoomNotFound
        } else {
            ErrorCode::RoomIdle
        });
        true
    }

    pub(super) fn close(&mut self, why: ErrorCode) {
        let empty = self.state.membership.is_empty();
        self.state.access.links.sockets(|_| true).into_iter().for_each(|to| self.out.refuse(to, why.into()));
        self.close_the_relay(why);
        (self.state.membership, self.state.live, self.schedule.is_unsaved) =
            (Membership::default(), None, false);
        self.report_any_change();
        self.log(LogLine::RoomClosed { room: self.tag(), empty, matches: self.state.series.matches() });
        self.state.is_closed = true;
        if !self.is_gone() {
            self.save();
        }
        self.linger();
    }

    /// A closed room stays for as long as it has a match to deliver.
    pub(super) fn linger(&mut self) {
        let at = next_of(RENEW_MS, &self.state, self.now);
        self.out.push(if self.is_gone() { Effect::Wipe } else { Effect::WakeAt { at, confirmed: true } });
    }
}
