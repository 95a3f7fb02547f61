//! Walking, sliding round corners, gliding on ice, skidding, and being carried by belts.

use crate::{
    BELT_SPEED, CELL, CENTRED, CORNER_ASSIST, Cell, Direction, Effect, Event, HALF_BODY, ICE_BOOST, Inputs,
    Player, Point, SKID_SPEED, World, stride,
};

impl World {
    pub(crate) fn move_players(&mut self, inputs: &Inputs, events: &mut Vec<Event>) {
        for index in 0..self.players.len() {
            let player = &self.players[index];
            let wanted = inputs[player.seat.index()].hold.map(|key| player.meaning_of(key, self.tick));
            match self.steered(player, wanted) {
                _ if player.is_free() && player.is_under(Effect::Airborne, self.tick) => {}
                _ if player.is_free() && player.is_under(Effect::Skidding, self.tick) => self.skid(index),
                Some(direction) if player.is_free() => self.walk(index, direction, events),
                Some(direction) if player.is_trapped() && self.rules.drift > 0 => {
                    self.drift(index, direction)
                }
                Some(direction) if player.is_ghost() => self.float(index, direction),
                _ => self.players[index].stand_still(),
            }
        }
    }

    /// The way that a player goes who wants `way`. On ice they glide on until they are stopped, and turn only in the middle of a cell.
    fn steered(&self, player: &Player, way: Option<Direction>) -> Option<Direction> {
        if !self.glides(player) {
            return way;
        }
        let is_in_the_middle = player.at.ahead(player.facing, player.cell().centre()).abs() <= CENTRED;
        way.filter(|&way| is_in_the_middle && self.admits(player, player.cell().next(way)))
            .or(Some(player.facing))
    }

    /// Whether the player is moving on ice, with nothing in the way.
    pub fn glides(&self, player: &Player) -> bool {
        player.walking && self.is_on_ice(player) && self.advance(player, player.facing, 1) != player.at
    }

    fn is_on_ice(&self, player: &Player) -> bool {
        self.board.ground.get(player.cell()).row().slippery && player.is_free() && !player.flies()
    }

    fn skid(&mut self, index: usize) {
        let player = &self.players[index];
        let to = self.travel(player, player.facing, stride(SKID_SPEED));
        let player = &mut self.players[index];
        if std::mem::replace(&mut player.at, to) == to {
            player.effects[Effect::Skidding] = 0;
        }
        player.stand_still();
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
        let (from, way) = (walker.cell(), self.steered(walker, Some(direction)).unwrap_or(direction));
        (walker.at, walker.facing, walker.walking) = (self.walked(walker, way), way, true);
        walker.at = self.carried(walker);
        let has_stepped_in = walker.cell() != from && !walker.flies();
        if let Some(exit) = self.board.exit(walker.cell()).filter(|_| has_stepped_in) {
            walker.at = exit.centre();
        }
    }

    fn walked(&self, player: &Player, direction: Direction) -> Point {
        // Against a belt the two speeds are netted, or nobody could stay flush to push or kick.
        let is_against = self.belt_under(player) == Some(direction.opposite());
        let own = if is_against { player.stride_against_a_belt() } else { player.stride() };
        self.travel(player, direction, own + if self.is_on_ice(player) { stride(ICE_BOOST) } else { 0 })
    }

    fn carried(&self, player: &Player) -> Point {
        match self.belt_under(player) {
            Some(belt) if !(player.walking && player.facing == belt.opposite()) => {
                self.travel(player, belt, stride(BELT_SPEED))
            }
            _ => player.at,
        }
    }

    /// Flyers, jumpers and the trapped are above a belt.
    fn belt_under(&self, player: &Player) -> Option<Direction> {
        self.board.belt(player.cell()).filter(|_| player.is_afoot(self.tick) && !player.flies())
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
