//! One person in a room.

use crate::{Millis, SocketId};
use bubble_protocol::{MemberId, MemberView};
use bubble_rules::{Character, Seat, Team};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Presence {
    Here(SocketId),
    /// Within the grace: stands still in a match, and loses nothing.
    AwaySince(Millis),
    /// Past the grace, on the long hold: out of any match, and yields the seat to a watcher.
    AbsentSince(Millis),
}

/// What a client asked for in its last `hello`.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Wishes {
    pub long_hold: bool,
    pub quick_stop: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Member {
    pub id: MemberId,
    pub name: String,
    pub presence: Presence,
    pub wishes: Wishes,
    pub acted_at: Millis,
    /// Kept the others waiting as the host, and is passed over until they act.
    pub is_idle: bool,
    pub seat: Option<Seat>,
    pub character: Character,
    pub team: Team,
    pub ready: bool,
}

impl Member {
    pub fn socket(&self) -> Option<SocketId> {
        if let Presence::Here(socket) = self.presence { Some(socket) } else { None }
    }

    pub fn is_here(&self) -> bool {
        self.socket().is_some()
    }

    pub fn absent_since(&self) -> Option<Millis> {
        if let Presence::AbsentSince(since) = self.presence { Some(since) } else { None }
    }

    pub fn is_absent(&self) -> bool {
        self.absent_since().is_some()
    }

    pub fn act(&mut self, now: Millis) {
        (self.acted_at, self.is_idle) = (now, false);
    }

    pub fn view(&self, wins: u32) -> MemberView {
        let &Self { id, seat, character, team, ready, .. } = self;
        let (away, absent) = (!self.is_here(), self.is_absent());
        MemberView { id, name: self.name.clone(), seat, character, team, ready, away, absent, wins }
    }
}
