//! What each attack does. All of a monster's water is a strike first, which is marked where it will fall.

use crate::{
    Act, Bubble, CELL, CELLS, Cell, Direction, Event, FUSE, Habit, LEAP, Leg, Monster, Motion, Owner, Player,
    Species, Splash, Tile, WATER_STAYS, World,
};

/// Besides those on the players.
const RAINDROPS: u32 = 5;
const CRATES: u32 = 2;
/// Of a puffer's burst, and of a monster's bubbles.
const POWER: u8 = 2;
/// How many steps from a player a boss's bubble lands.
const NEAR_MISS: i32 = 2;
/// No more are summoned while the boss has so many, and one for each of the crowd.
const HELPERS: usize = 2;

/// A cross of water: its centre, and its reach each way.
type Cross = (Cell, [u8; 4]);

impl World {
    /// For a monster that has just begun a leg.
    pub(super) fn announce(&mut self, monster: &Monster, events: &mut Vec<Event>) {
        let Leg { act, to: here, until, .. } = monster.now;
        let phase = monster.phase() as u8;
        let mut crosses = Vec::new();
        match act {
            Act::Slam => crosses = self.slam(monster),
            Act::Sweep => crosses = self.sweep(monster),
            Act::Breathe | Act::Frost => crosses = self.breath(monster),
            Act::Rain => crosses = self.shower(monster, RAINDROPS, 1 + phase),
            Act::Toss => crosses = self.shower(monster, CRATES, phase.min(1)),
            Act::Coil => crosses = self.coils(monster),
            Act::Pinch => crosses = self.flood(&|cell| (cell.1 - here.1).abs() <= 1),
            Act::Flush => crosses = self.flood(&|cell| self.board.belt(cell).is_some()),
            Act::Swell => crosses.push((here, Splash::reach_on(&self.board, here, POWER))),
            Act::Lay if monster.species.is_boss() => self.bombard(monster, events),
            Act::Summon(species) => self.call_for_help(monster, species),
            Act::WindUp | Act::Leap | Act::Surface | Act::Rage => {}
            _ => return,
        }
        let owner = Owner::Monster(monster.species);
        for splash in crosses.into_iter().map(|(cell, reach)| Splash { cell, reach, owner, until }) {
            if !self.strikes.contains(&splash) {
                self.strikes.push(splash);
            }
        }
        events.push(Event::Roared { cell: here, species: monster.species });
    }

    /// A bush does not hide from an attack.
    fn targets(&self) -> impl Iterator<Item = Cell> {
        self.players.iter().filter(|player| player.is_free()).map(Player::cell)
    }

    fn slam(&self, boss: &Monster) -> Vec<Cross> {
        let (is_across, is_both) = (boss.roll(1, 2) == 0, boss.phase() > 0);
        let (rows, columns) = (is_across || is_both, !is_across || is_both);
        self.flood(&|cell| self.targets().any(|it| (rows && it.1 == cell.1) || (columns && it.0 == cell.0)))
    }

    fn sweep(&self, boss: &Monster) -> Vec<Cross> {
        let (is_across, first) = (boss.roll(1, 2) == 0, boss.roll(2, 3) as i32);
        self.flood(&|Cell(x, y)| (if is_across { y } else { x }) % 3 == first)
    }

    fn breath(&self, boss: &Monster) -> Vec<Cross> {
        let Leg { facing, to: here, .. } = boss.now;
        let mouths = (-1..=1).map(|aside| here.next(facing).toward(facing.sides()[0], aside));
        mouths.map(|cell| (cell, self.shot(cell, facing).reach)).collect()
    }

    /// A cross of `power` on each player, and on so many cells here and there.
    fn shower(&self, boss: &Monster, strays: u32, power: u8) -> Vec<Cross> {
        let strays = (0..strays).filter_map(|stray| boss.pick(3 + stray, &|cell| self.board.is_open(cell)));
        self.targets().chain(strays).map(|cell| (cell, Splash::reach_on(&self.board, cell, power))).collect()
    }

    /// Every second ring is dry, so one step is always enough.
    fn coils(&self, boss: &Monster) -> Vec<Cross> {
        let Cell(x, y) = boss.now.to;
        self.flood(&|cell| {
            let ring = (cell.0 - x).abs().max((cell.1 - y).abs());
            ring > 0 && ring % 2 == 0 && ring <= 2 + 2 * boss.phase() as i32
        })
    }

    /// Straight runs of water that cover every wanted cell but the solids.
    fn flood(&self, is_wanted: &dyn Fn(Cell) -> bool) -> Vec<Cross> {
        let is_wet = |cell| self.board.is_breachable(cell) && is_wanted(cell);
        let (mut crosses, mut is_covered) = (Vec::new(), [false; CELLS]);
        for (index, cell) in Cell::all().enumerate() {
            if is_covered[index] || !is_wet(cell) {
                continue;
            }
            let run = |way| (1..).take_while(|&cells| is_wet(cell.toward(way, cells))).count() as i32;
            let way =
                if run(Direction::Down) > run(Direction::Right) { Direction::Down } else { Direction::Right };
            (1..=run(way))
                .filter_map(|cells| cell.toward(way, cells).index())
                .for_each(|it| is_covered[it] = true);
            let mut reach = [0; 4];
            reach[way as usize] = run(way) as u8;
            crosses.push((cell, reach));
        }
        crosses
    }

    /// A roused boss's guard comes first, since there may be no place for both.
    fn call_for_help(&mut self, boss: &Monster, species: Species) {
        if let Habit::Boss(row) = boss.species.row().habit
            && let Some(guard) = row.roused.guard.filter(|_| self.rouses_a_boss())
        {
            self.summon(boss, guard);
        }
        self.summon(boss, species);
    }

    fn summon(&mut self, boss: &Monster, species: Species) {
        let is_taken = |cell| self.monsters.iter().any(|other| other.claims(cell));
        let cell =
            boss.pick(2, &|cell| cell.distance(boss.now.to) == 3 && self.is_a_path(cell) && !is_taken(cell));
        let id = self.monsters.last().and_then(|last| last.id.checked_add(1));
        if let (Some(id), Some(cell)) = (id, cell)
            && self.monsters.len() <= HELPERS + self.crowd()
        {
            self.monsters.push(Monster::new(id, species, cell, self.tick, boss.now.until, boss.whim));
        }
    }

    /// A bubble near each player, and one more for each later phase, apart from the others so that they shut nobody in.
    fn bombard(&mut self, boss: &Monster, events: &mut Vec<Event>) {
        let targets: Vec<_> = self.targets().collect();
        for (salt, &target) in (3..).zip(targets.iter().cycle().take(targets.len() + boss.phase())) {
            let is_fair = |cell: Cell| {
                let is_apart = |bubble: &Bubble| bubble.at.gap(cell.centre()) > CELL;
                cell.distance(target) == NEAR_MISS
                    && self.bubbles.iter().all(is_apart)
                    && self.can_drop_in(cell)
            };
            if let Some(cell) = boss.pick(salt, &is_fair) {
                self.lob(boss, cell, events);
            }
        }
    }

    /// Puts a monster's bubble in `cell`, unless it would burst there at once.
    pub(super) fn lob(&mut self, monster: &Monster, cell: Cell, events: &mut Vec<Event>) {
        // An id tells a bubble's age. The players have laid theirs for this tick, so it takes one that is left.
        let mut ids = (0..(self.tick + 1) * u32::from(self.rules.seats)).rev();
        let id = ids.find(|&id| self.bubbles.iter().all(|bubble| bubble.id != id));
        let is_safe = self.takes_loot(cell) && !self.board.ground.get(cell).row().pricks;
        let Some(id) = id.filter(|_| is_safe) else { return };
        let bubble = Bubble::new(id, Owner::Monster(monster.species), cell, POWER, Some(self.tick + FUSE));
        let (from, until) = (monster.now.to, self.tick + LEAP);
        self.bubbles
            .push(Bubble { motion: (from != cell).then_some(Motion::Thrown { from, until }), ..bubble });
        events.push(Event::Lobbed { cell });
    }

    /// In the tick after its water has fallen, a toss leaves its crates and a frost its ice.
    pub(super) fn leave_traces(&mut self, boss: &Monster, events: &mut Vec<Event>) {
        if self.tick + WATER_STAYS != boss.now.until + 1 {
            return;
        }
        for index in 0..self.water.len() {
            let splash @ Splash { cell, .. } = self.water[index];
            match boss.now.act {
                _ if !boss.has_announced(&splash) => {}
                Act::Frost => splash.cells().for_each(|cell| self.freeze(cell)),
                _ if self.can_drop_in(cell) => {
                    self.board.blocks.set(cell, Tile::Crate);
                    events.push(Event::Grew { cell });
                }
                _ => {}
            }
        }
    }

    fn freeze(&mut self, cell: Cell) {
        if self.board.is_open(cell) && self.board.ground.get(cell) == Tile::Floor {
            self.board.ground.set(cell, Tile::Ice);
        }
    }

    /// Whether something that blocks may come down in `cell`: on nobody, and cutting off no way.
    fn can_drop_in(&self, cell: Cell) -> bool {
        self.is_vacant(cell)
            && !self.players.iter().any(|player| player.is_alive() && player.overlaps(cell))
            && !self.monsters.iter().any(|monster| monster.claims(cell))
            && !self.would_wall_in(cell)
    }
}

impl Monster {
    /// One of the wanted cells, by its whim.
    fn pick(&self, salt: u32, is_wanted: &dyn Fn(Cell) -> bool) -> Option<Cell> {
        let cells: Vec<_> = Cell::all().filter(|&cell| is_wanted(cell)).collect();
        cells.get(self.roll(salt, cells.len())).copied()
    }
}
