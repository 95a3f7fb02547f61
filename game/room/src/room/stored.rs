//! What a room keeps on disk, and how it comes back from there.

use super::playing::QUICK_RESUME_MS;
use super::{Config, Room};
use crate::game::Match;
use crate::members::{Members, Presence};
use crate::{Connection, Effect, LogLine, Millis};
use bubble_protocol::{ChatLine, MatchResult, RoomCode, RoomState, RoomSummary, Settings};
use bubble_rules::{TICKS_PER_SECOND, Tick};
use serde::de::Error;
use serde::{Deserialize, Serialize};

/// A whole room is one row, so that a save is one write.
pub const ROOM_KEY: &str = "room";
/// A new field needs only `#[serde(default)]`. Any other change needs a new version and a migration in
/// [`Room::restore`]. tests/samples holds a room of each version.
pub const STORED_VERSION: u32 = 1;

/// A match that panics this often, without playing [`FORGIVEN_AFTER`] further, is given up.
const STRIKES: u8 = 3;
const FORGIVEN_AFTER: Tick = 5 * TICKS_PER_SECOND;
const CALM_MS: Millis = 1000;

/// Why memory is gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wake {
    /// Hibernation, a restart, or a panic in another room.
    Blameless,
    /// This room panicked.
    Panicked,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Stored {
    version: u32,
    pub code: RoomCode,
    pub settings: Settings,
    pub members: Members,
    pub chat: Vec<ChatLine>,
    pub opened_at: Millis,
    pub acted_at: Millis,
    /// When a member last left: for an empty room, since when it has been empty.
    pub left_at: Millis,
    /// Started so far.
    pub matches: u32,
    pub game: Option<Match>,
    pub skipping: bool,
    /// Panics of this match, and the tick from which it was last restored after one.
    strikes: (u8, Tick),
    pub last_result: Option<MatchResult>,
}

impl Stored {
    pub fn new(code: RoomCode, settings: Settings, now: Millis) -> Self {
        Self {
            version: STORED_VERSION,
            code,
            settings,
            members: Members::default(),
            chat: Vec::new(),
            opened_at: now,
            acted_at: now,
            left_at: now,
            matches: 0,
            game: None,
            skipping: false,
            strikes: (0, 0),
            last_result: None,
        }
    }

    pub fn state(&self) -> RoomState {
        if self.game.is_some() { RoomState::Playing } else { RoomState::Waiting }
    }

    pub fn take_match(&mut self) -> Option<Match> {
        (self.skipping, self.strikes) = (false, (0, 0));
        self.game.take()
    }

    pub fn summary(&self) -> RoomSummary {
        RoomSummary {
            code: self.code.clone(),
            name: self.settings.name.clone(),
            private: self.settings.private,
            host: self.members.host_name(),
            players: self.members.seated().map(|member| member.name.clone()).collect(),
            watchers: self.members.watchers(),
            state: self.state(),
            mode: self.settings.mode,
            map: self.settings.map.clone(),
        }
    }

    /// What the lobby shows: nothing of a private or an empty room.
    pub fn listing(&self) -> Option<RoomSummary> {
        (!self.settings.private && !self.members.list.is_empty()).then(|| self.summary())
    }
}

impl Room {
    /// Rebuilds a room from its last save and the sockets that are still open.
    pub fn restore(
        saved: &str,
        sockets: &[Connection],
        wake: Wake,
        config: Config,
        now: Millis,
    ) -> serde_json::Result<(Self, Vec<Effect>)> {
        let stored: Stored = serde_json::from_str(saved)?;
        if stored.version != STORED_VERSION {
            return Err(Error::custom(format!("a room of unknown version {}", stored.version)));
        }
        let mut room = Self::around(stored, config, now);
        if wake == Wake::Panicked {
            room.schedule.calm_until = now + CALM_MS;
        }
        sockets.iter().for_each(|socket| room.admit(socket.id, socket.opened_at));
        let lost = room.stored.members.sockets().filter(|&id| sockets.iter().all(|socket| socket.id != id));
        lost.collect::<Vec<_>>().into_iter().for_each(|socket| room.disconnect(socket));
        room.restore_match(wake);
        let effects = room.settle();
        Ok((room, effects))
    }

    fn restore_match(&mut self, wake: Wake) {
        let Some(tick) = self.stored.game.as_ref().map(|game| game.world.tick) else { return };
        let panicked = wake == Wake::Panicked;
        self.out.push(Effect::Log(LogLine::Restored { room: self.stored.code.clone(), tick, panicked }));
        // However long the room was down, nobody could return or act meanwhile.
        self.stored.acted_at = self.now;
        for member in self.stored.members.list.iter_mut().filter(|member| member.socket().is_none()) {
            member.presence = Presence::AwaySince(self.now);
        }
        self.changed = true;

        if panicked {
            let (strikes, struck_at) = self.stored.strikes;
            self.stored.strikes = (if tick >= struck_at + FORGIVEN_AFTER { 1 } else { strikes + 1 }, tick);
        }
        if self.stored.strikes.0 >= STRIKES {
            self.end_match();
        } else if self.awaits_a_player() {
            self.send_match(&self.stored.members.sockets().collect::<Vec<_>>());
        } else {
            self.resume(QUICK_RESUME_MS);
        }
    }
}
