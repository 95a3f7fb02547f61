//! How monsters get about: each plans a leg when it starts the one before.

use crate::{
    Act, CELL, CELLS, Cell, Direction, Event, Habit, Leg, Level, MIN_LEG, Monster, Player, Tick, World,
};
use std::collections::VecDeque;

/// Ticks a cell.
const CHARGE_PACE: Tick = 4;
/// How far before its middle a sliding monster meets a bubble.
const NOSE: i32 = CELL * 3 / 4;
/// How many steps away a monster notices a player.
pub(super) const SIGHT: u8 = 9;
/// The percent of turnings that a wanderer passes by.
const STRAIGHT_ON: usize = 65;

impl World {
    pub(crate) fn move_monsters(&mut self, events: &mut Vec<Event>) {
        // First, since it may bury some of them, and the others plan on the new board.
        if self.monsters.iter().any(|boss| boss.now.act == Act::Rage && boss.now.until <= self.tick) {
            self.change_the_arena(events);
        }
        for index in 0..self.monsters.len() {
            let mut monster = self.monsters[index];
            self.go_on(&monster, events);
            if self.tick < monster.now.until {
                continue;
            }
            self.finish_leg(&mut monster, events);
            (monster.from, monster.since, monster.now) = (monster.now.to, self.tick, monster.next);
            monster.whim = monster.whim.wrapping_add(1);
            monster.next = self.plan(&monster);
            self.monsters[index] = monster;
            self.announce(&monster, events);
        }
    }

    /// What a monster does in each tick of a leg.
    fn go_on(&mut self, monster: &Monster, events: &mut Vec<Event>) {
        let Leg { act, facing, .. } = monster.now;
        match (monster.species.row().habit, act) {
            (Habit::Slides, Act::Charge) => {
                let cell = monster.at(self.tick).toward(facing, NOSE).cell();
                events.extend(self.send_sliding(cell, facing).then_some(Event::Booted { cell }));
            }
            (Habit::Boss(_), Act::Charge) => self.trample(monster, monster.at(self.tick).cell(), events),
            (_, Act::Toss | Act::Frost) => self.leave_traces(monster, events),
            _ => {}
        }
    }

    fn finish_leg(&mut self, monster: &mut Monster, events: &mut Vec<Event>) {
        let (cell, species) = (monster.now.to, monster.species);
        match monster.now.act {
            Act::Eat => {
                let eaten = self.bubbles.extract_if(.., |bubble| bubble.blocks(cell));
                events.extend(eaten.map(|_| Event::Gulped { cell }));
            }
            Act::Trapped => {
                monster.health = 1;
                events.push(Event::Escaped { cell, species });
            }
            Act::Leap => events.push(Event::Stomped { cell }),
            Act::Surface => events.push(Event::Surfaced { cell, species }),
            Act::Rage => events.push(Event::Quaked { cell, species }),
            Act::Lay if !species.is_boss() => self.lob(monster, cell, events),
            _ => {}
        }
        let has_come = monster.now.act.marks_its_end() || monster.now.act == Act::Walk;
        if species.is_boss() && has_come {
            self.trample(monster, cell, events);
        }
    }

    /// The leg after `now`.
    fn plan(&self, monster: &Monster) -> Leg {
        let chosen = match monster.species.row().habit {
            Habit::Boss(boss) => Some(self.plan_for_a_boss(monster, boss)),
            Habit::Wanders => None,
            Habit::Chases => self.chase(monster),
            Habit::Charges => self.take_aim(monster),
            Habit::Eats => self.look_for_a_meal(monster),
            Habit::Swells => self.swell(monster),
            Habit::Burrows => Some(self.burrow(monster)),
            Habit::Slides => self.slide(monster),
            Habit::Marches => Some(self.march_and_lay(monster)),
            Habit::Floats => self.creep_up(monster),
        };
        chosen.or_else(|| self.besiege(monster)).unwrap_or_else(|| self.wander(monster, Act::Walk))
    }

    /// It turns back only from a dead end.
    pub(super) fn wander(&self, monster: &Monster, act: Act) -> Leg {
        let facing = monster.now.facing;
        let mut ways = [facing, facing.sides()[0], facing.sides()[1], facing.opposite()];
        ways.swap(1, 1 + monster.roll(0, 2));
        ways[..3].rotate_left(usize::from(monster.roll(1, 100) >= STRAIGHT_ON));
        self.first_free(monster, act, &ways)
    }

    /// Straight on, and to the right where it cannot.
    pub(super) fn march(&self, monster: &Monster) -> Leg {
        let (ahead, right) = (monster.now.facing, monster.now.facing.clockwise());
        self.first_free(monster, Act::Walk, &[ahead, right, right.opposite(), ahead.opposite()])
    }

    /// A step in the first of `ways` that is free. With none it waits, under the floor if that is where it is.
    pub(super) fn first_free(&self, monster: &Monster, act: Act, ways: &[Direction]) -> Leg {
        let wait =
            monster.then(if act == Act::Walk { Act::Rest } else { act }, monster.now.facing, 0, MIN_LEG);
        let way = ways.iter().find(|&&way| self.is_free_for(monster, monster.now.to.next(way)));
        way.map_or(wait, |&way| self.short_leg(monster, act, way))
    }

    /// To the end of the lane that it faces.
    pub(super) fn charge(&self, monster: &Monster) -> Leg {
        let Leg { facing, to: here, .. } = monster.now;
        let cells = (1..).take_while(|&cells| self.is_free_for(monster, here.toward(facing, cells))).count();
        monster.then(Act::Charge, facing, cells as i32, CHARGE_PACE * cells as Tick)
    }

    /// A leg of one cell, at the level's pace.
    pub(crate) fn short_leg(&self, monster: &Monster, act: Act, way: Direction) -> Leg {
        let percent = match self.rules.level {
            Level::Gentle => 150,
            Level::Easy => 130,
            Level::Normal => 100,
            Level::Hard => 80,
        };
        monster.then(act, way, 1, monster.species.row().pace * percent / 100)
    }

    /// The players whom monsters go for. A bush hides from them too.
    pub(super) fn prey(&self) -> impl Iterator<Item = &Player> {
        self.players.iter().filter(|player| player.is_free() && !self.board.hides(player.cell()))
    }

    pub(super) fn has_prey(&self, cell: Cell) -> bool {
        self.prey().any(|player| player.cell() == cell)
    }

    /// Whether one that walks may enter `cell`.
    pub(super) fn is_a_path(&self, cell: Cell) -> bool {
        self.board.holds_things(cell) && !self.is_claimed(cell)
    }

    /// Whether the board lets this monster's middle into `cell`.
    fn lets_in(&self, monster: &Monster, cell: Cell) -> bool {
        match monster.species.row().habit {
            Habit::Boss(_) | Habit::Floats => {
                monster.body_in(cell).all(|part| self.board.is_breachable(part))
            }
            Habit::Burrows => self.board.contains(cell) && !self.board.blocks.get(cell).row().engulfs,
            _ => self.is_a_path(cell),
        }
    }

    /// A bubble that is laid in its way afterwards does not stop it. A boss makes way for no monster.
    pub(crate) fn is_free_for(&self, monster: &Monster, cell: Cell) -> bool {
        let is_bound_there =
            |other: &Monster| other.id != monster.id && [other.now.to, other.next.to].contains(&cell);
        self.lets_in(monster, cell)
            && (monster.species.is_boss() || !self.monsters.iter().any(is_bound_there))
    }

    /// The way in which it sees a wanted cell, down a lane that it could walk.
    pub(super) fn lane_to(&self, from: Cell, is_wanted: &dyn Fn(Cell) -> bool) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&way| {
            let mut lane = (1..=SIGHT.into()).map(|cells| from.toward(way, cells));
            lane.find(|&cell| is_wanted(cell) || !self.is_a_path(cell)).is_some_and(is_wanted)
        })
    }

    /// The first step of its shortest way to a wanted cell.
    pub(super) fn way_to(
        &self,
        monster: &Monster,
        most: u8,
        is_wanted: &dyn Fn(Cell) -> bool,
    ) -> Option<Direction> {
        let mut seen = [false; CELLS];
        let mut frontier = VecDeque::from(Direction::ALL.map(|way| (monster.now.to.next(way), way, 1)));
        while let Some((cell, first, steps)) = frontier.pop_front() {
            if steps > most || cell.index().is_none_or(|index| std::mem::replace(&mut seen[index], true)) {
                continue;
            }
            if is_wanted(cell) {
                return Some(first);
            }
            if self.lets_in(monster, cell) {
                frontier.extend(Direction::ALL.map(|way| (cell.next(way), first, steps + 1)));
            }
        }
        None
    }
}

impl Monster {
    /// A leg to follow `now`.
    pub(crate) fn then(&self, act: Act, facing: Direction, cells: i32, ticks: Tick) -> Leg {
        let until = self.now.until + ticks.max(MIN_LEG);
        Leg { act, facing, to: self.now.to.toward(facing, cells), until }
    }

    /// The same, where it is.
    pub(super) fn stay(&self, act: Act, ticks: Tick) -> Leg {
        self.then(act, self.now.facing, 0, ticks)
    }
}
