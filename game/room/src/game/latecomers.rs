//! The ways into a running match: in place of a bot, or in a seat that nobody plays.

use super::{Change, Match};
use crate::membership::Member;
use bubble_protocol::Entrant;
use bubble_rules::{Character, Life, SPAWN_GLYPH, Seat, Team};

impl Match {
    /// The seat that a latecomer would get.
    pub fn spare_seat(&self) -> Option<Seat> {
        self.bots_seat().or_else(|| self.empty_seat())
    }

    /// That of a bot who is still in: one on its feet if there is one.
    fn bots_seat(&self) -> Option<Seat> {
        let bots =
            self.roster.iter().filter(|entrant| entrant.bot.is_some() && self.rules.row().shares_seats);
        let bots = bots.filter(|entrant| !self.is_a_rival(entrant));
        let living = bots.filter_map(|entrant| self.world.player(entrant.seat)).filter(|bot| bot.is_in());
        living.min_by_key(|bot| !bot.is_free()).map(|bot| bot.seat)
    }

    /// One that was never played, or else one whose player has left.
    fn empty_seat(&self) -> Option<Seat> {
        let spawns = self.map.rows.iter().flat_map(|row| row.matches(SPAWN_GLYPH)).count();
        let seats = Seat::ALL.into_iter().take(spawns).filter(|_| self.mode.row().is_open);
        let empty =
            seats.filter(|&seat| self.world.player(seat).is_none_or(|player| player.life == Life::Left));
        empty.min_by_key(|&seat| self.world.player(seat).is_some())
    }

    pub fn take_over(&mut self, newcomer: &Member, character: Character) {
        let (member, name, wears, bot) =
            (Some(newcomer.id), newcomer.name.clone(), newcomer.wears.clone(), None);
        let bots_seat = self.bots_seat();
        if let Some(old) = self.roster.iter().find(|entrant| Some(entrant.seat) == bots_seat) {
            self.change(Change::TookOver(Entrant { member, name, wears, bot, ..*old }));
        } else if let Some(seat) = self.empty_seat() {
            let team = if self.mode.is_solo() { seat.index() as Team } else { self.smallest_team() };
            self.change(Change::Joined(Entrant {
                seat,
                member,
                name,
                wears,
                bot,
                character,
                team,
                colour: team,
            }));
        }
    }

    /// Says whether they have their seat again.
    pub fn rejoin(&mut self, member: &Member) -> bool {
        let is_empty = |old: &&Entrant| self.world.player(old.seat).is_some_and(|it| it.life == Life::Left);
        let old = self.roster.iter().find(|it| it.member == Some(member.id) && self.mode.row().is_open);
        let entrant = old.filter(is_empty).map(|old| Entrant { name: member.name.clone(), ..old.clone() });
        entrant.map(|entrant| self.change(Change::Joined(entrant))).is_some()
    }

    fn smallest_team(&self) -> Team {
        let size =
            |team| self.world.players.iter().filter(|player| player.team == team && player.is_in()).count();
        (0..self.mode.teams()).min_by_key(|&team| size(team)).unwrap_or(0)
    }
}
