//! The alarm, and what hangs on it: saving, reporting to the lobby, and closing an unused room.

use super::{ROOM_KEY, Room, Stored};
use crate::lobby::RENEW_MS;
use crate::{Effect, LogLine, Millis, Report, SocketId};
use bubble_protocol::{ErrorCode, RoomSummary, encode};

/// In a match, each alarm saves it and sets the next.
const SAVE_MS: Millis = 1000;
/// An alarm later than this no longer holds up the save.
const OVERDUE_MS: Millis = 200;

#[derive(Debug)]
pub(super) struct Schedule {
    /// Something changed that must be on disk before anyone hears of it.
    pub must_save: bool,
    /// No alarm is set sooner, so that a room that panics cannot do so in a tight loop.
    pub calm_until: Millis,
    saved_at: Millis,
    alarm: Option<Millis>,
    renew_at: Millis,
    reported: Option<RoomSummary>,
    revision: Millis,
}

impl Schedule {
    pub fn new(stored: &Stored, now: Millis) -> Self {
        let (renew_at, reported) = (next_renewal(stored, now), stored.listing());
        Self {
            must_save: false,
            calm_until: now,
            saved_at: now,
            alarm: None,
            renew_at,
            reported,
            revision: 0,
        }
    }
}

/// On a fixed grid, so that waking from hibernation never puts it off.
fn next_renewal(stored: &Stored, now: Millis) -> Millis {
    now + RENEW_MS - (now - stored.opened_at).rem_euclid(RENEW_MS)
}

impl Room {
    pub(super) fn on_alarm(&mut self, last_heartbeat: &dyn Fn(SocketId) -> Option<Millis>) {
        self.schedule.alarm = None;
        self.renew_lease();
        if !self.is_playing() {
            self.drop_the_silent(last_heartbeat);
        } else if self.now >= self.schedule.saved_at + SAVE_MS {
            self.save(false);
        }
        if !self.is_playing() || self.now >= self.schedule.renew_at {
            self.schedule.renew_at = next_renewal(&self.stored, self.now);
            if self.stored.listing().is_some() {
                self.report();
            }
        }
    }

    pub(super) fn save_and_schedule(&mut self) {
        if std::mem::take(&mut self.schedule.must_save) {
            self.save(true);
            if self.stored.listing() != self.schedule.reported {
                self.report();
            }
        } else if self.is_playing() && self.now >= self.schedule.saved_at + SAVE_MS + OVERDUE_MS {
            self.save(false);
        }

        let at = self.next_deadline().max(self.schedule.calm_until);
        // Setting the alarm is a write, so a waiting room lets one that is too early ring for nothing.
        if self.schedule.alarm.is_none_or(|alarm| at < alarm || (at > alarm && self.is_playing())) {
            self.schedule.alarm = Some(at);
            self.out.push(Effect::WakeAt { at, confirmed: !self.is_playing() });
        }
    }

    /// A confirmed save goes before the sends, to hold them back. Any other goes after, so as not to.
    fn save(&mut self, confirmed: bool) {
        self.schedule.saved_at = self.now;
        let save = Effect::Save { key: ROOM_KEY.into(), value: encode(&self.stored), confirmed };
        self.out.0.insert(if confirmed { 0 } else { self.out.0.len() }, save);
    }

    fn report(&mut self) {
        self.schedule.reported = self.stored.listing();
        self.schedule.revision = self.now.max(self.schedule.revision + 1);
        let (code, summary) = (self.stored.code.clone(), self.schedule.reported.clone());
        self.out.push(Effect::TellLobby(Report { code, revision: self.schedule.revision, summary }));
    }

    fn next_deadline(&self) -> Millis {
        let routine = if self.is_playing() {
            Some(self.schedule.saved_at + SAVE_MS)
        } else {
            self.stored.members.host.map(|_| self.schedule.renew_at)
        };
        let overdue = self.strangers().map(|(_, by)| by).chain(self.absentees().map(|(_, by)| by));
        overdue.chain(routine).fold(self.closes_at(), Millis::min)
    }

    fn closes_at(&self) -> Millis {
        if self.stored.members.list.is_empty() {
            self.stored.left_at + self.config.empty
        } else {
            self.stored.acted_at + self.config.idle
        }
    }

    pub(super) fn close_if_unused(&mut self) -> bool {
        if self.now < self.closes_at() {
            return false;
        }
        let empty = std::mem::take(&mut self.stored.members).list.is_empty();
        for link in self.links.drain(..) {
            self.out.refuse(link.socket, if empty { ErrorCode::RoomNotFound } else { ErrorCode::RoomIdle });
        }
        if self.schedule.reported.is_some() {
            self.report();
        }
        self.stored.take_match();
        let (room, matches) = (self.stored.code.clone(), self.stored.matches);
        self.out.push(Effect::Log(LogLine::RoomClosed { room, empty, matches }));
        self.out.push(Effect::Wipe);
        self.is_closed = true;
        true
    }
}
