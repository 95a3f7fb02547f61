//! Coming back after memory has vanished.

use super::{Audience, Config, Room};
use crate::outbox::Outbox;
use crate::state::State;
use crate::stored::{Format, ROOM_KEY, Rows};
use crate::{Connection, Effect, LogLine, Millis, price};

/// The countdown of a match in which nobody's connection so much as dropped.
const QUICK_RESUME_MS: Millis = 1000;
/// No alarm is set sooner after a panic, so that a room cannot panic in a tight loop.
const CALM_MS: Millis = 1000;

/// Why memory is gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wake {
    /// Hibernation, a restart, or a panic in another room.
    Blameless,
    /// This room panicked.
    Panicked,
}

impl Room {
    /// Rebuilds a room from its storage and the sockets that are still open.
    pub fn restore(
        rows: &Rows,
        sockets: &[Connection],
        wake: Wake,
        config: Config,
        now: Millis,
    ) -> serde_json::Result<(Self, Vec<Effect>)> {
        let state = State::read(rows.get(ROOM_KEY).map_or("", String::as_str))?;
        let mut room = Self {
            outbox: Outbox::restore(rows),
            audience: Audience::restore(rows),
            ..Self::around(state, config, now)
        };
        if room.is_closed() {
            return Ok((room, Vec::new()));
        }
        let holds = room.holds();
        room.reattach(sockets);
        room.assume_all_was_told();
        // A room whose match waits for its players hibernates like one with no match, and has lost nothing.
        let was_at_rest =
            wake == Wake::Blameless && room.state.live.as_ref().is_none_or(|live| live.is_waiting);
        if was_at_rest {
            room.trust_the_alarm();
        } else if wake == Wake::Panicked {
            room.schedule.calm_until = now + CALM_MS;
        }
        room.schedule.is_unsaved = room.state.membership.forgive_downtime(holds, now);
        room.disconnect_the_lost();
        if !was_at_rest {
            room.restore_match(wake);
        }
        let effects = room.settle();
        Ok((room, effects))
    }

    /// Gives each socket back to its member.
    fn reattach(&mut self, sockets: &[Connection]) {
        let State { access, membership, acted_at, .. } = &mut self.state;
        for connection in sockets {
            let id =
                membership.members().find(|member| member.socket() == Some(connection.id)).map(|it| it.id);
            let mut taken_up = connection.clone();
            // A match does not keep its connections up to date, so the member knows better.
            if let Some(member) = id.and_then(|id| membership.get(id)) {
                taken_up.is_sparse = member.options.sparse;
            }
            access.links.open(taken_up, id);
            // An act that changed nothing else was kept with the socket alone.
            *acted_at = connection.acted_at.max(*acted_at);
            if let Some(member) =
                id.and_then(|id| membership.get_mut(id)).filter(|it| it.acted_at < connection.acted_at)
            {
                member.act(connection.acted_at);
            }
        }
    }

    /// Members whose sockets are gone are away.
    fn disconnect_the_lost(&mut self) {
        let State { access, membership, .. } = &mut self.state;
        let lost = membership
            .members()
            .filter(|it| it.socket().is_some_and(|socket| access.links.get(socket).is_none()));
        for id in lost.map(|member| member.id).collect::<Vec<_>>() {
            membership.disconnect(id, self.now);
        }
    }

    fn restore_match(&mut self, wake: Wake) {
        let Some(live) = &mut self.state.live else { return };
        let panicked = wake == Wake::Panicked;
        if panicked {
            live.note_panic();
        }
        live.hold();
        let (tick, has_failed) = (live.tick(), live.has_failed());
        self.log(LogLine::Restored { room: self.tag(), tick, panicked });
        self.out.push(Effect::Spent(price::BETWEEN_REPORTS));
        // However long the room was down, nobody could return or act meanwhile.
        self.state.acted_at = self.now;
        self.state.membership.restart_holds(self.now, |_| true);
        self.announced = None;

        if has_failed {
            self.end_match();
        } else if self.awaits_a_player() {
            self.send_match_to_all();
        } else {
            self.resume(QUICK_RESUME_MS);
        }
    }
}
