//! Who is in a room, in which seat and team, and who is its host.

use crate::{Millis, SocketId};
use bubble_protocol::{MemberId, MemberView, numbered};
use bubble_rules::{Character, Mode, SEATS, Seat, Team};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Presence {
    Here(SocketId),
    AwaySince(Millis),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Member {
    pub id: MemberId,
    pub token: String,
    pub name: String,
    pub presence: Presence,
    /// The last message. Heartbeats are the host's to remember.
    pub heard_at: Millis,
    pub seat: Option<Seat>,
    pub character: Character,
    pub team: Team,
    pub ready: bool,
    pub wins: u32,
    /// Was away when the last match ended.
    pub missed_result: bool,
}

impl Member {
    pub fn socket(&self) -> Option<SocketId> {
        match self.presence {
            Presence::Here(socket) => Some(socket),
            Presence::AwaySince(_) => None,
        }
    }

    pub fn view(&self) -> MemberView {
        let &Self { id, seat, character, team, ready, wins, .. } = self;
        MemberView {
            id,
            name: self.name.clone(),
            seat,
            character,
            team,
            ready,
            away: self.socket().is_none(),
            wins,
        }
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Members {
    /// In order of arrival.
    pub list: Vec<Member>,
    pub host: Option<MemberId>,
    last_id: MemberId,
}

impl Members {
    pub fn get(&self, id: MemberId) -> Option<&Member> {
        self.list.iter().find(|member| member.id == id)
    }

    pub fn get_mut(&mut self, id: MemberId) -> Option<&mut Member> {
        self.list.iter_mut().find(|member| member.id == id)
    }

    pub fn on_socket(&mut self, socket: SocketId) -> Option<&mut Member> {
        self.list.iter_mut().find(|member| member.socket() == Some(socket))
    }

    pub fn in_seat(&self, seat: Seat) -> Option<&Member> {
        self.list.iter().find(|member| member.seat == Some(seat))
    }

    pub fn seated(&self) -> impl Iterator<Item = &Member> {
        self.list.iter().filter(|member| member.seat.is_some())
    }

    pub fn watchers(&self) -> usize {
        self.list.len() - self.seated().count()
    }

    pub fn sockets(&self) -> impl Iterator<Item = SocketId> {
        self.list.iter().filter_map(Member::socket)
    }

    pub fn host_name(&self) -> Option<String> {
        self.get(self.host?).map(|host| host.name.clone())
    }

    pub fn team_size(&self, team: Team) -> usize {
        self.seated().filter(|member| member.team == team).count()
    }

    /// Adds a member, who watches until seats are filled. The first is the host.
    pub fn add(&mut self, name: &str, character: Character, token: String, now: Millis) -> MemberId {
        self.last_id += 1;
        self.list.push(Member {
            id: self.last_id,
            token,
            name: numbered(name, |name| self.list.iter().any(|other| other.name.eq_ignore_ascii_case(name))),
            presence: Presence::AwaySince(now),
            heard_at: now,
            seat: None,
            character,
            team: 0,
            ready: true,
            wins: 0,
            missed_result: false,
        });
        self.host.get_or_insert(self.last_id);
        self.last_id
    }

    /// The host passes to the next seat, round the table; to a watcher, or to someone away, only if it must.
    pub fn remove(&mut self, id: MemberId) -> Option<Member> {
        let leaver = self.list.remove(self.list.iter().position(|member| member.id == id)?);
        if self.host == Some(id) {
            let from = leaver.seat.map_or(0, Seat::index);
            let distance = |seat: Seat| (seat.index() + SEATS - from) % SEATS;
            let rank =
                |heir: &&Member| (heir.seat.is_none(), heir.socket().is_none(), heir.seat.map(distance));
            self.host = self.list.iter().min_by_key(rank).map(|heir| heir.id);
        }
        Some(leaver)
    }

    /// Watchers take the free seats, the host and then the longest waiting first, and join the smallest team.
    pub fn fill_seats(&mut self, mode: Mode) {
        for seat in Seat::ALL {
            if self.in_seat(seat).is_some() {
                continue;
            }
            let team = match mode {
                Mode::FreeForAll => seat.index() as Team,
                _ => (0..mode.teams()).min_by_key(|&team| self.team_size(team)).unwrap_or(0),
            };
            let watchers = self.list.iter_mut().filter(|member| member.seat.is_none());
            if let Some(next) = watchers.min_by_key(|member| Some(member.id) != self.host) {
                (next.seat, next.team) = (Some(seat), team);
            }
        }
    }

    pub fn deal_teams(&mut self, mode: Mode) {
        for member in &mut self.list {
            member.team = member.seat.map_or(0, |seat| seat.index() as Team % mode.teams());
        }
    }
}
