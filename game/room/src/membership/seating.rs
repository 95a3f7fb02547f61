//! Who sits where, who waits, and whose turn it is.

use super::{Member, Membership};
use bubble_protocol::MemberId;
use bubble_rules::{Mode, Seat, Team, sort_few};

/// What the settings make of the seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seating {
    pub mode: Mode,
    pub seats: usize,
}

impl Membership {
    pub(super) fn next_turn(&mut self) -> u32 {
        self.last_turn += 1;
        self.last_turn
    }

    /// Those who wait for a seat, with whoever has waited longest first. The absent keep their places, unseen.
    pub fn queue(&self) -> Vec<&Member> {
        let mut queue: Vec<_> = self.waiting().filter(|member| !member.is_absent()).collect();
        sort_few(&mut queue, |member| member.turn);
        queue
    }

    /// Of those who `play`, the ones who have sat longest: as many as the queue needs beyond the seats that are free.
    pub fn standing_up(&self, seats: usize, play: impl Fn(MemberId) -> bool) -> Vec<MemberId> {
        let needed = (self.queue().len() + self.players().count()).saturating_sub(seats);
        let mut players: Vec<_> = self.players().filter(|player| play(player.id)).collect();
        sort_few(&mut players, |player| player.turn);
        players.iter().take(needed).map(|player| player.id).collect()
    }

    /// These go to the back of the queue.
    pub fn stand_up(&mut self, ids: &[MemberId]) {
        for &id in ids {
            let turn = self.next_turn();
            if let Some(member) = self.get_mut(id) {
                (member.seat, member.turn) = (None, turn);
            }
        }
    }

    /// Whoever stops only watching joins the back of the queue.
    pub fn set_watching(&mut self, id: MemberId, watches_only: bool) {
        if self
            .get_mut(id)
            .is_some_and(|it| std::mem::replace(&mut it.watches_only, watches_only) != watches_only)
        {
            self.stand_up(&[id]);
        }
    }

    /// The queue takes the free seats, and then those of the absent.
    pub fn fill_seats(&mut self, seating: Seating) {
        while let Some(next) = self.waiting().min_by_key(|member| (member.is_absent(), member.turn)) {
            let (id, is_absent) = (next.id, next.is_absent());
            let free = self.free_seat(seating.seats);
            let Some(seat) = free.or_else(|| if is_absent { None } else { self.yield_a_seat() }) else {
                return;
            };
            let size = |team| self.members().filter(|it| it.seat.is_some() && it.team == team).count();
            let team = match seating.mode {
                mode if mode.is_solo() => seat.index() as Team,
                mode => (0..mode.teams()).min_by_key(|&team| size(team)).unwrap_or(0),
            };
            let turn = self.next_turn();
            if let Some(member) = self.get_mut(id) {
                (member.seat, member.team, member.turn) = (Some(seat), team, turn);
            }
        }
    }

    /// Whoever's seat is gone takes a free one, or heads the queue. A new mode deals the teams anew.
    pub fn reseat(&mut self, old: Seating, new: Seating) {
        for member in &mut self.members {
            if member.seat.take_if(|seat| seat.index() >= new.seats).is_some() {
                member.turn = 0;
            }
        }
        self.fill_seats(new);
        if new.mode != old.mode {
            for member in &mut self.members {
                member.team = member.seat.map_or(0, |seat| seat.index() as Team % new.mode.teams());
            }
        }
    }

    fn waiting(&self) -> impl Iterator<Item = &Member> {
        self.members().filter(|member| member.seat.is_none() && !member.watches_only)
    }

    fn free_seat(&self, seats: usize) -> Option<Seat> {
        Seat::ALL.into_iter().take(seats).find(|&seat| self.members().all(|member| member.seat != Some(seat)))
    }

    /// An owner who gives up a seat by being absent is the first to get one back.
    fn yield_a_seat(&mut self) -> Option<Seat> {
        let id = self.first_to_yield(|member| member.seat.is_some())?;
        let is_owner = self.is_owner(id);
        let member = self.get_mut(id)?;
        member.turn = if is_owner { 0 } else { member.turn };
        member.seat.take()
    }
}
