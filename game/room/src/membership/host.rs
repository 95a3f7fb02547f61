//! The owner of a room, and the host who stands in while the owner is away or idle.

use super::{Member, Membership};
use crate::Millis;
use bubble_protocol::MemberId;
use bubble_protocol::limits::IDLE_HOST_MS;
use bubble_rules::{SEATS, Seat};

impl Membership {
    pub fn owner(&self) -> Option<&Member> {
        self.get(self.owner?)
    }

    pub fn is_owner(&self, id: MemberId) -> bool {
        self.owner == Some(id)
    }

    /// The owner if they are attending, or else the next player by seat who is.
    pub fn host(&self) -> Option<MemberId> {
        let owner = self.owner()?;
        let stand_in = || self.attending_players().min_by_key(|player| distance(owner.seat, player));
        Some(if owner.is_here() && !owner.is_idle { owner.id } else { stand_in().unwrap_or(owner).id })
    }

    /// Ownership passes to the next seat, and from the last to the first; to a watcher, or to someone away, only if it must.
    pub(super) fn heir(&self, from: Option<Seat>) -> Option<MemberId> {
        let rank =
            |heir: &&Member| (heir.is_absent(), heir.seat.is_none(), !heir.is_here(), distance(from, heir));
        self.members().min_by_key(rank).map(|heir| heir.id)
    }

    /// Keeps the clock of a host for whom a ready guest is waiting. Says whether there is anything to save.
    pub fn pass_over_an_idle_host(&mut self, is_between_matches: bool, now: Millis) -> bool {
        let before = self.awaited;
        self.note_who_is_awaited(is_between_matches, now);
        if self.host_idles_at().is_some_and(|at| at <= now)
            && let Some(host) = self.host().and_then(|id| self.get_mut(id))
        {
            host.is_idle = true;
            self.note_who_is_awaited(is_between_matches, now);
        }
        self.awaited != before
    }

    pub fn host_idles_at(&self) -> Option<Millis> {
        let (host, since) = self.awaited?;
        Some(since.max(self.get(host)?.acted_at) + IDLE_HOST_MS)
    }

    fn note_who_is_awaited(&mut self, is_between_matches: bool, now: Millis) {
        let is_awaited =
            |&host: &MemberId| self.attending_players().any(|guest| guest.ready && guest.id != host);
        let host = self.host().filter(|_| is_between_matches).filter(is_awaited);
        self.awaited =
            host.map(|host| self.awaited.filter(|&(awaited, _)| awaited == host).unwrap_or((host, now)));
    }

    fn attending_players(&self) -> impl Iterator<Item = &Member> {
        self.players().filter(|player| player.is_here() && !player.is_idle)
    }
}

fn distance(from: Option<Seat>, to: &Member) -> Option<usize> {
    to.seat.map(|seat| (seat.index() + SEATS - from.map_or(0, Seat::index)) % SEATS)
}
