//! Membership: who is in a room, in which seat and team, for how long once away, and who is its host.

mod absence;
mod balance;
mod host;
mod lineup;
mod member;
mod seating;

use crate::{Millis, SocketId};
use bubble_protocol::limits::WATCHERS;
use bubble_protocol::{MemberId, numbered};
use bubble_rules::{Character, plain_form};

pub use absence::{Holds, Lapse};
pub use member::{ClientOptions, Member, Presence};
pub use seating::Seating;

#[derive(Clone, Debug, Default)]
pub struct Membership {
    /// In order of arrival.
    pub members: Vec<Member>,
    pub owner: Option<MemberId>,
    /// The host for whom a ready guest is waiting, and since when.
    pub awaited: Option<(MemberId, Millis)>,
    pub last_id: MemberId,
    pub last_turn: u32,
    /// A cup has drawn them, and holds their seats under their names. There is no owner, and bots only even the sides.
    pub is_drawn: bool,
}

impl Membership {
    pub fn members(&self) -> impl Iterator<Item = &Member> {
        self.members.iter()
    }

    pub fn is_empty(&self) -> bool {
        self.members.is_empty()
    }

    pub fn get(&self, id: MemberId) -> Option<&Member> {
        self.members().find(|member| member.id == id)
    }

    pub fn get_mut(&mut self, id: MemberId) -> Option<&mut Member> {
        self.members.iter_mut().find(|member| member.id == id)
    }

    pub fn here(&self) -> impl Iterator<Item = &Member> {
        self.members().filter(|member| member.is_here())
    }

    pub fn sockets(&self) -> Vec<SocketId> {
        self.members().filter_map(Member::socket).collect()
    }

    /// Those who would play a match that started now.
    pub fn players(&self) -> impl Iterator<Item = &Member> {
        self.members().filter(|member| member.seat.is_some() && !member.is_absent())
    }

    pub fn watchers(&self) -> usize {
        self.members().filter(|member| member.seat.is_none() && !member.is_absent()).count()
    }

    /// There is no place even to watch. During a match, a free seat is no place.
    pub fn is_full(&self, seats: usize, is_playing: bool) -> bool {
        let unseated = self.members().filter(|member| member.seat.is_none()).count();
        self.members.len() >= seats + WATCHERS || (is_playing && unseated >= WATCHERS)
    }

    /// Adds a member, who is yet to be connected, and watches until seats are filled. The first is the owner.
    /// One who was here before has their `former` id, and their place in the queue if they had one.
    pub fn add(&mut self, name: &str, former: Option<(MemberId, Option<u32>)>, now: Millis) -> MemberId {
        let (id, turn) = former.unwrap_or((self.last_id + 1, None));
        self.last_id = self.last_id.max(id);
        let turn = turn.unwrap_or_else(|| self.next_turn());
        self.members.push(Member {
            id,
            name: self.unused_name(name, id),
            presence: Presence::AwaySince(now),
            options: ClientOptions::default(),
            acted_at: now,
            is_idle: false,
            seat: None,
            turn,
            watches_only: false,
            character: Character::default(),
            is_random: false,
            team: 0,
            ready: true,
            wears: Default::default(),
            emotes: Default::default(),
        });
        self.owner = self.owner.or((!self.is_drawn).then_some(id));
        id
    }

    pub fn rename(&mut self, id: MemberId, name: &str) {
        let (name, is_drawn) = (self.unused_name(name, id), self.is_drawn);
        if let Some(member) = self.get_mut(id).filter(|_| !is_drawn) {
            member.name = name;
        }
    }

    fn unused_name(&self, name: &str, id: MemberId) -> String {
        numbered(name, |name| {
            self.members().any(|other| other.id != id && plain_form(&other.name) == plain_form(name))
        })
    }

    pub fn remove(&mut self, id: MemberId) -> Option<Member> {
        let leaver = self.members.extract_if(.., |member| member.id == id).next()?;
        if self.owner == Some(id) {
            self.owner = self.heir(leaver.seat);
        }
        Some(leaver)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use bubble_rules::{Mode, SEATS};

    const SEATING: Seating = Seating { mode: Mode::FreeForAll, seats: SEATS };

    /// Members 1 to `count`, all here.
    fn membership_of(count: MemberId) -> Membership {
        let mut membership = Membership::default();
        for socket in 1..=count {
            let id = membership.add("A", None, 0);
            membership.connect(id, socket, ClientOptions::default(), 0);
        }
        membership.fill_seats(SEATING);
        membership
    }

    #[test]
    fn the_longest_absent_yields_a_seat_first_but_the_owner_last() {
        let mut membership = membership_of(SEATS as MemberId + 1);
        for (id, since) in [(1, 0), (4, 1), (2, 2)] {
            membership.get_mut(id).unwrap().presence = Presence::AbsentSince(since);
        }
        membership.fill_seats(SEATING);
        let watchers: Vec<_> = membership.members().filter(|it| it.seat.is_none()).map(|it| it.id).collect();
        assert_eq!(watchers, [4]);
    }

    #[test]
    fn the_role_of_host_goes_round_the_idle_and_stops_at_the_last_player() {
        let mut membership = membership_of(3);
        let hosts = [0, 29_999, 30_000, 60_000, 600_000].map(|now| {
            membership.pass_over_an_idle_host(true, now);
            membership.host()
        });
        assert_eq!(hosts, [1, 1, 2, 3, 3].map(Some));
    }
}
