//! Walking, sliding round corners, and being carried by belts.

use crate::{
    BELT_SPEED, CELL, CORNER_ASSIST, Cell, Direction, Event, HALF_BODY, Inputs, Player, Point, World, stride,
};

impl World {
    pub(crate) fn move_players(&mut self, inputs: &Inputs, events: &mut Vec<Event>) {
        for index in 0..self.players.len() {
            let player = &mut self.players[index];
            match inputs[player.seat.index()].hold {
                Some(direction) if player.is_free() => self.walk(index, direction, events),
                Some(direction) if player.is_trapped() && self.rules.drift > 0 => {
                    self.drift(index, direction)
                }
                Some(direction) if player.is_ghost() => self.float(index, direction),
                _ => player.stand_still(),
            }
        }
    }

    fn walk(&mut self, index: usize, direction: Direction, events: &mut Vec<Event>) {
        let player = &self.players[index];
        let to = self.walked(player, direction);
        let is_blocked = to == player.at;

        let player = &mut self.players[index];
        if !is_blocked || player.facing != direction {
            player.leaning_since = None;
        }
        (player.at, player.facing, player.walking) = (to, direction, true);
        if is_blocked {
            self.kick(index, events);
            self.lean(index, events);
        }
    }

    fn drift(&mut self, index: usize, direction: Direction) {
        let to = self.travel(&self.players[index], direction, stride(self.rules.drift));
        let player = &mut self.players[index];
        (player.at, player.facing, player.walking) = (to, direction, true);
    }

    pub(crate) fn carry_players(&mut self) {
        for index in 0..self.players.len() {
            self.players[index].at = self.carried(&self.players[index]);
        }
    }

    /// Moves a copy of a player as one step would, if they held `direction` and nothing else changed.
    pub fn rehearse_walk(&self, walker: &mut Player, direction: Direction) {
        (walker.at, walker.facing, walker.walking) = (self.walked(walker, direction), direction, true);
        walker.at = self.carried(walker);
    }

    fn walked(&self, player: &Player, direction: Direction) -> Point {
        // Against a belt the two speeds are netted, or nobody could stay flush to push or kick.
        let is_against = self.belt_under(player) == Some(direction.opposite());
        self.travel(
            player,
            direction,
            if is_against { player.stride_against_a_belt() } else { player.stride() },
        )
    }

    fn carried(&self, player: &Player) -> Point {
        match self.belt_under(player) {
            Some(belt) if !(player.walking && player.facing == belt.opposite()) => {
                self.travel(player, belt, stride(BELT_SPEED))
            }
            _ => player.at,
        }
    }

    /// Flyers and the trapped float above a belt.
    fn belt_under(&self, player: &Player) -> Option<Direction> {
        self.board.belt(player.cell()).filter(|_| player.is_free() && !player.flies())
    }

    /// Where up to `units` of movement take the player: straight on, or else toward an open lane.
    fn travel(&self, player: &Player, direction: Direction, units: i32) -> Point {
        let ahead = self.advance(player, direction, units);
        if ahead != player.at {
            return ahead;
        }
        match self.open_lane(player, direction) {
            Some((side, distance)) => self.advance(player, side, units.min(distance)),
            None => player.at,
        }
    }

    /// Only cells that the body's front edge newly enters can stop it. So whoever overlaps a bubble
    /// may walk off it, and cannot walk back on, with nothing to remember.
    fn advance(&self, player: &Player, direction: Direction, units: i32) -> Point {
        let front = player.at.toward(direction, HALF_BODY - 1);
        let entered = direction.sides().map(|side| front.toward(side, HALF_BODY - 1).cell().next(direction));
        let room = player.at.ahead(direction, entered[0].centre()) - CELL / 2 - HALF_BODY;
        let is_clear = units <= room || entered.iter().all(|&cell| self.admits(player, cell));
        player.at.toward(direction, if is_clear { units } else { room })
    }

    /// The side on which a near enough lane is open ahead, and the distance to its centre line.
    fn open_lane(&self, player: &Player, direction: Direction) -> Option<(Direction, i32)> {
        let own = player.cell();
        let [one, other] = direction.sides();
        [(own, one), (own, other), (own.next(one), one), (own.next(other), other)].into_iter().find_map(
            |(lane, side)| {
                let distance = player.at.ahead(side, lane.centre());
                ((1..=CORNER_ASSIST).contains(&distance) && self.admits(player, lane.next(direction)))
                    .then_some((side, distance))
            },
        )
    }

    /// Whether the player may step into `cell`.
    pub fn admits(&self, player: &Player, cell: Cell) -> bool {
        let is_airway = || self.board.contains(cell) && !self.board.blocks.get(cell).row().engulfs;
        let is_passable = if player.flies() { is_airway() } else { self.board.is_open(cell) };
        is_passable && !self.bubbles.iter().any(|bubble| bubble.blocks(cell))
    }
}
