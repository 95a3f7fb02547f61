//! Cannons. They depend on nothing but the clock, so anyone can look ahead.

use crate::{CANNON_WARNING, Cell, Direction, Event, Owner, RELOAD, Splash, Tick, WATER_STAYS, World};

impl World {
    /// The ticks until the cannons that aim this way fire. Those along a row take turns with those along a column.
    fn until_volley(&self, aim: Direction) -> Tick {
        let first = self.starts_at + RELOAD + if aim.offset().0 == 0 { RELOAD / 2 } else { 0 };
        first.checked_sub(self.tick).unwrap_or_else(|| (RELOAD - (self.tick - first) % RELOAD) % RELOAD)
    }

    /// The first tick from `tick` on at which a new cannon would have its whole warning before it.
    pub(super) fn between_volleys(&self, tick: Tick) -> Tick {
        let (gap, since) = (RELOAD / 2, tick.saturating_sub(self.starts_at + 1) % (RELOAD / 2));
        if since + CANNON_WARNING < gap { tick } else { tick + gap - since }
    }

    /// Each cannon that fires in so many ticks from now, with its aim and the ticks that are left.
    pub fn shots_in(&self, ticks: impl Fn(Tick) -> bool) -> Vec<(Cell, Direction, Tick)> {
        let is_near = |aim| ticks(self.until_volley(aim));
        if !is_near(Direction::Up) && !is_near(Direction::Left) {
            return Vec::new();
        }
        let blocks = self.board.blocks.0.iter().enumerate();
        let cannons = blocks.filter_map(|(index, tile)| Some((index, tile.row().fires?)));
        let firing = cannons.filter(|&(_, aim)| is_near(aim));
        firing.map(|(index, aim)| (Cell::from_index(index), aim, self.until_volley(aim))).collect()
    }

    /// The water of a shot now. It runs to the first obstacle, however far that is.
    pub fn shot(&self, cell: Cell, aim: Direction) -> Splash {
        let mut reach = [0; 4];
        reach[aim as usize] =
            Splash::reach_on(&self.board, cell, self.board.width.max(self.board.height) as u8)[aim as usize];
        Splash { cell, reach, owner: Owner::Map, until: self.tick + WATER_STAYS }
    }

    pub(super) fn fire_cannons(&mut self, events: &mut Vec<Event>) {
        for (cell, aim, _) in self.shots_in(|left| left == 0) {
            self.water.push(self.shot(cell, aim));
            events.push(Event::Fired { cell });
        }
    }
}
