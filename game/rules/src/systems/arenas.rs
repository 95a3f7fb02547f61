//! A boss changes its arena as it enters a phase. The change is marked first, and it harms nobody.

use crate::map::region;
use crate::{Act, Cell, Direction, Effect, Event, Gift, Leg, Monster, Tick, Tile, World};

/// How long a change is marked, at least.
const RAGE: Tick = 48;
/// Boxes give way until each player can walk to so many cells.
const ROOM: usize = 12;

impl World {
    /// The cells that the next phase draws differently, each with its new tile.
    pub fn next_changes(&self) -> impl Iterator<Item = (Cell, Tile)> {
        Cell::all().filter_map(|cell| {
            let [now, next, ..] = &self.arenas[..] else { return None };
            (now.get(cell) != next.get(cell)).then(|| (cell, next.get(cell)))
        })
    }

    /// Whether the boss has entered a phase whose arena is yet to come.
    pub(super) fn is_arena_behind(&self, boss: &Monster) -> bool {
        self.arenas.len() + boss.phase() > 3
    }

    /// It leaps to the middle, where every arena has room for it, and rages there.
    pub(super) fn plan_a_rage(&self, boss: &Monster, warning: Tick) -> Leg {
        let to = self.board.middle();
        if boss.now.to != to {
            return Leg { to, ..boss.stay(Act::Leap, warning) };
        }
        let rage = boss.stay(Act::Rage, RAGE);
        // A change may bring a cannon, or open a lane to one.
        let has_cannons = self.arenas.iter().take(2).flat_map(|it| &it.0).any(|it| it.row().fires.is_some());
        Leg { until: if has_cannons { self.between_volleys(rage.until) } else { rage.until }, ..rage }
    }

    pub(super) fn change_the_arena(&mut self, events: &mut Vec<Event>) {
        // A way out of a bubble's cross may be about to close.
        events.extend(self.bubbles.drain(..).map(|bubble| Event::Gulped { cell: bubble.cell() }));
        for (cell, tile) in self.next_changes().collect::<Vec<_>>() {
            self.replace_block(cell, Tile::Floor);
            self.board.ground.set(cell, Tile::Floor);
            self.board.place(cell, tile);
            if !self.board.holds_things(cell) {
                self.items.retain(|loot| loot.cell != cell);
                self.monsters.retain(|monster| monster.species.is_boss() || !monster.claims(cell));
            }
        }
        self.arenas.drain(..self.arenas.len().min(1));
        for index in 0..self.players.len() {
            if self.players[index].is_alive() {
                self.move_clear(index);
                self.make_room_round(self.players[index].cell(), events);
            }
        }
    }

    /// Whoever is set down where they did not choose to be is safe for a moment.
    fn move_clear(&mut self, index: usize) {
        let at = self.players[index].at;
        self.set_down(index);
        if self.players[index].at != at {
            let protection = Gift::Effect(Effect::Protected, self.rules.protection());
            self.players[index].receive(protection, self.tick);
        }
    }

    fn make_room_round(&mut self, cell: Cell, events: &mut Vec<Event>) {
        loop {
            let room = region(&self.board, cell, |cell| self.board.is_open(cell));
            let mut walls = room.iter().flat_map(|cell| Direction::ALL.map(|way| cell.next(way)));
            let wall = walls.find(|&wall| self.board.blocks.get(wall).is_breakable());
            let Some(cell) = wall.filter(|_| room.len() < ROOM) else { return };
            self.replace_block(cell, Tile::Floor);
            events.push(Event::Worn { cell });
        }
    }
}
