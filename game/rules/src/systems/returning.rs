//! Coming back after being popped, and joining in the middle of a match.

use crate::{
    Cell, Character, Direction, Effect, Event, Gift, Life, Player, Seat, TICKS_PER_SECOND, Team, Tick, Tile,
    World,
};

/// Water does no harm for this long after a return.
const RETURN_PROTECTION: Tick = 2 * TICKS_PER_SECOND;
/// This many steps from every opponent is as safe as any more.
const FAR_ENOUGH: i32 = 6;

impl World {
    /// A latecomer, who comes onto the board as the popped do. Their seat is empty, or its player has left.
    pub fn join(&mut self, seat: Seat, character: Character, team: Team) {
        let life = Life::Returning { at: self.tick.max(self.starts_at) + self.rules.returns_after };
        self.players.retain(|player| player.seat != seat);
        let place = self.players.partition_point(|player| player.seat < seat);
        self.players.insert(place, Player { life, ..Player::new(seat, team, character, Cell(0, 0)) });
        self.objective.forget(seat);
    }

    pub(crate) fn return_players(&mut self, events: &mut Vec<Event>) {
        for index in 0..self.players.len() {
            let old = &self.players[index];
            if matches!(old.life, Life::Returning { at } if at <= self.tick)
                && let Some(cell) = self
                    .board
                    .base(old.team)
                    .or(self.home_of(old.seat))
                    .or_else(|| self.safest_cell(old.team))
            {
                let mut player = self.newcomer(old.seat, old.character, old.team, cell);
                player.regain(&old.taken);
                player.receive(Gift::Effect(Effect::Protected, RETURN_PROTECTION), self.tick);
                events.push(Event::Returned { seat: old.seat, cell });
                self.players[index] = player;
            }
        }
    }

    /// Bare floor that no bubble will wet, with a corner to hide round, away from the opponents.
    fn safest_cell(&self, team: Team) -> Option<Cell> {
        let blasts = self.bubbles.iter().map(|bubble| bubble.splash(&self.board, 0));
        let water: Vec<_> = blasts.chain(self.water.iter().copied()).collect();
        Cell::all().filter(|&cell| self.board.is_open(cell)).max_by_key(|&cell| {
            let is_open = |way: Direction| self.board.is_open(cell.next(way));
            let has_a_corner = Direction::ALL.into_iter().any(|way| is_open(way) && is_open(way.sides()[0]));
            let opponents = self.players.iter().filter(|other| other.is_alive() && other.team != team);
            let room = opponents.map(|other| other.cell().distance(cell)).fold(FAR_ENOUGH, i32::min);
            let is_bare = self.board.ground.get(cell) == Tile::Floor;
            // By the clock and not by the dice, so that the page predicts it.
            let tie_breaker = ((cell.0 * 7 + cell.1 * 31) as Tick + self.tick) % 47;
            (has_a_corner, water.iter().all(|splash| !splash.covers(cell)), is_bare, room, tie_breaker)
        })
    }
}
