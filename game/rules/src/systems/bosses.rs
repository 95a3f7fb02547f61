//! A boss takes the legs of its phase in turn. This gives each its aim and its length.

use crate::{
    Act, Boss, Cell, Direction, Event, Gait, Leg, Level, Monster, Owner, Tick, Tile, WATER_STAYS, World,
    sort_few,
};

/// A roused boss marks an attack for a fifth less time, but never for less than this.
const SHORTEST_WARNING: Tick = 31;
const PAUSE: Tick = 30;
/// Unless the boss is roused, it outlasts the fuse of a bubble that is laid as it begins.
const OUT_OF_BREATH: Tick = 80;
/// Ticks a cell.
const BURROW_PACE: Tick = 5;

impl World {
    /// Whether a boss fights its hardest: on `hard`, and against two or more on `normal`.
    pub(super) fn rouses_a_boss(&self) -> bool {
        self.rules.level >= Level::Normal && self.crowd() > 1
    }

    pub(super) fn plan_for_a_boss(&self, boss: &Monster, row: &Boss) -> Leg {
        let (here, turn) = (boss.now.to, usize::from(boss.whim));
        let (legs, usual) = (row.phases[boss.phase()], row.warnings[boss.phase()]);
        let is_roused = self.rouses_a_boss();
        let warning = if is_roused { SHORTEST_WARNING.max(usual * 4 / 5) } else { usual };
        let lull = |ticks: Tick| if is_roused { ticks * row.roused.lulls / 100 } else { ticks };
        let prey: Vec<_> = self.prey().map(|player| player.cell()).collect();
        let target = prey.get(boss.roll(9, prey.len())).copied().unwrap_or(here);
        let mut ways = Direction::ALL;
        sort_few(&mut ways, |&way| -here.centre().ahead(way, target.centre()));
        // One that marches keeps to its circuit while it attacks.
        let aim = if row.gait == Gait::Marches { boss.now.facing } else { ways[0] };
        match (boss.now.act, legs[turn % legs.len()]) {
            (Act::WindUp, _) => self.charge(boss),
            (Act::Burrow, _) => boss.stay(Act::Surface, warning),
            // Until the arena has changed, there is no telling where it can go.
            (Act::Rage, _) => boss.stay(Act::Rest, PAUSE),
            _ if self.is_arena_behind(boss) => self.plan_a_rage(boss, warning),
            (_, Act::Walk | Act::Charge | Act::Surface) => self.take_a_step(boss, row.gait, ways),
            (_, act @ (Act::Rest | Act::Lay)) => boss.then(act, aim, 0, lull(PAUSE)),
            (_, Act::Dazed) => boss.stay(Act::Dazed, lull(OUT_OF_BREATH)),
            (_, Act::WindUp) => {
                let way = ways.into_iter().find(|&way| self.is_free_for(boss, here.next(way)));
                boss.then(Act::WindUp, way.unwrap_or(aim), 0, warning)
            }
            (_, Act::Leap) => {
                Leg { to: self.room_near(boss, target), ..boss.then(Act::Leap, aim, 0, warning) }
            }
            (_, Act::Burrow) => {
                let to = self.room_near(boss, target);
                let ticks = lull(PAUSE + BURROW_PACE * here.distance(to) as Tick);
                Leg { to, ..boss.then(Act::Burrow, aim, 0, ticks) }
            }
            (_, attack) => boss.then(attack, aim, 0, warning + WATER_STAYS),
        }
    }

    /// `ways` has those toward its target first.
    fn take_a_step(&self, boss: &Monster, gait: Gait, mut ways: [Direction; 4]) -> Leg {
        // It does not always come straight, or it would pin a player in a corner.
        ways.rotate_left(boss.roll(0, 6).saturating_sub(2));
        match gait {
            Gait::Stalks => self.first_free(boss, Act::Walk, &ways),
            Gait::Sidles => {
                let way = ways.into_iter().find(|way| way.offset().1 == 0).unwrap_or(Direction::Left);
                self.first_free(boss, Act::Walk, &[way, way.opposite()])
            }
            Gait::Marches => self.march(boss),
        }
    }

    /// The cell nearest to `target` in which it fits.
    fn room_near(&self, boss: &Monster, target: Cell) -> Cell {
        let rooms = Cell::all().filter(|&cell| self.is_free_for(boss, cell));
        rooms.min_by_key(|cell| cell.distance(target)).unwrap_or(boss.now.to)
    }

    /// Breaks the boxes and crates under a boss whose middle is in `middle`, and squashes the bubbles under its middle row and column.
    pub(super) fn trample(&mut self, boss: &Monster, middle: Cell, events: &mut Vec<Event>) {
        let squashed =
            self.bubbles.extract_if(.., |it| it.cell().distance(middle) <= 1 && it.lands_at().is_none());
        events.extend(squashed.map(|bubble| Event::Gulped { cell: bubble.cell() }));
        for cell in boss.body_in(middle) {
            if self.board.blocks.get(cell).is_breakable() {
                self.break_block(cell, Tile::Wreck, Owner::Monster(boss.species), events);
            }
        }
    }
}
