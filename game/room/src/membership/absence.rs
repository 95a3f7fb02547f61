//! Dropping out and coming back: how long a place is held, and what is lost when.

use super::{ClientOptions, Member, Membership, Presence};
use crate::{Millis, SocketId};
use bubble_protocol::MemberId;
use bubble_protocol::limits::{LONG_HOLD_MS, OUTAGE_MS};

/// An alarm that is later than this shows that the server was down.
const ON_TIME_MS: Millis = 2000;

/// What the length of a hold depends on.
#[derive(Clone, Copy, Debug)]
pub struct Holds {
    /// With none, nothing is held for anyone.
    pub grace: Millis,
    pub is_playing: bool,
}

/// What happens to a member when their time is up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lapse {
    BecomesAbsent,
    Leaves,
}

impl Membership {
    pub fn connect(&mut self, id: MemberId, socket: SocketId, options: ClientOptions, now: Millis) {
        if let Some(member) = self.get_mut(id) {
            (member.presence, member.options) = (Presence::Here(socket), options);
            member.act(now);
        }
    }

    pub fn disconnect(&mut self, id: MemberId, now: Millis) {
        if let Some(member) = self.get_mut(id) {
            member.presence = Presence::AwaySince(now);
        }
    }

    pub fn mark_absent(&mut self, id: MemberId) {
        if let Some(member) = self.get_mut(id)
            && let Presence::AwaySince(since) = member.presence
        {
            member.presence = Presence::AbsentSince(since);
        }
    }

    /// Who is away, with whoever has this name first. A seat that was drawn goes to its person's newest tab, so they all count.
    pub fn away(&self, name: &str) -> Vec<MemberId> {
        let away = |is_namesake| {
            self.members()
                .filter(move |it| (self.is_drawn || !it.is_here()) && (it.name == name) == is_namesake)
        };
        away(true).chain(away(false)).map(|member| member.id).collect()
    }

    /// Of these members, the one who has been absent longest; the owner only if nobody else is absent.
    pub fn first_to_yield(&self, among: impl Fn(&Member) -> bool) -> Option<MemberId> {
        let absent = self.members().filter(|member| member.is_absent() && among(member));
        absent.min_by_key(|member| (self.is_owner(member.id), member.absent_since())).map(|member| member.id)
    }

    /// Nobody is here, or within their grace.
    pub fn is_deserted(&self) -> bool {
        self.members().all(Member::is_absent)
    }

    /// Starts the time of these members afresh, if they are away or absent.
    pub fn restart_holds(&mut self, now: Millis, of: impl Fn(&Member) -> bool) {
        for member in self.members.iter_mut().filter(|member| of(member)) {
            if let Presence::AwaySince(since) | Presence::AbsentSince(since) = &mut member.presence {
                *since = now;
            }
        }
    }

    /// Nobody could come back while the server was down, so no hold runs out meanwhile. Says whether one had.
    pub fn forgive_downtime(&mut self, holds: Holds, now: Millis) -> bool {
        let was_down = self.next_lapse(holds).is_some_and(|(at, ..)| at + ON_TIME_MS < now);
        self.restart_holds(now, |_| was_down);
        was_down
    }

    /// The next hold to run out: when, whose, and what then.
    pub fn next_lapse(&self, holds: Holds) -> Option<(Millis, MemberId, Lapse)> {
        let is_outage = holds.is_playing && self.here().next().is_none();
        let lapse = |member: &Member| match member.presence {
            Presence::Here(_) => None,
            Presence::AwaySince(since) if holds.grace == 0 => Some((since, member.id, Lapse::Leaves)),
            Presence::AwaySince(since) => {
                let outage = if is_outage { OUTAGE_MS } else { 0 };
                Some((since + holds.grace + outage, member.id, Lapse::BecomesAbsent))
            }
            // A match lasts as long as the hold, and its players are owed its result.
            Presence::AbsentSince(_) if holds.is_playing => None,
            Presence::AbsentSince(since) => Some((since + LONG_HOLD_MS, member.id, Lapse::Leaves)),
        };
        self.members().filter(|_| !self.is_drawn).filter_map(lapse).min()
    }
}
