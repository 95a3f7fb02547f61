//! What a boss does: a step or two, and an attack. All its water is a strike first, which is marked where it will fall.

use crate::{
    Act, Cell, Direction, Event, Leg, MIN_LEG, Monster, Owner, Splash, Tick, Tile, WATER_STAYS, World,
    sort_few,
};

/// How long an attack is announced, in each phase.
const WARNINGS: [Tick; 3] = [39, 33, 31];
/// The legs from one attack to the next.
const CADENCES: [usize; 3] = [3, 2, 2];
/// Besides those on the players.
const RAINDROPS: u32 = 5;
/// No more are summoned while the boss has so many, and one for each of the crowd.
const HELPERS: usize = 2;

impl World {
    pub(super) fn plan_for_a_boss(&self, boss: &Monster, attacks: &[Act]) -> Leg {
        let (here, turn) = (boss.now.to, usize::from(boss.whim));
        let cadence = CADENCES[boss.phase()];
        let prey: Vec<_> = self.prey().map(|player| player.cell()).collect();
        let target = prey.get(turn / cadence % prey.len().max(1)).copied().unwrap_or(here);
        let fits = |cell| boss.body_in(cell).all(|part| self.board.is_breachable(part));
        let mut ways = Direction::ALL;
        sort_few(&mut ways, |&way| -here.centre().ahead(way, target.centre()));
        let warning = WARNINGS[boss.phase()];
        match attacks[turn / cadence % attacks.len()] {
            _ if turn % cadence > 0 => {
                // It does not always come straight, or it would pin a player in a corner.
                ways.rotate_left(boss.roll(0, 6).saturating_sub(2));
                let way = ways.into_iter().find(|&way| fits(here.next(way)));
                let rest = boss.then(Act::Rest, ways[0], 0, MIN_LEG);
                way.map_or(rest, |way| self.short_leg(boss, Act::Walk, way))
            }
            Act::Leap => {
                let to = Cell::all().filter(|&cell| fits(cell)).min_by_key(|cell| cell.distance(target));
                Leg { to: to.unwrap_or(here), ..boss.then(Act::Leap, ways[0], 0, warning) }
            }
            attack => boss.then(attack, ways[0], 0, warning + WATER_STAYS),
        }
    }

    /// For a monster that has just begun a leg.
    pub(super) fn announce(&mut self, monster: &Monster, events: &mut Vec<Event>) {
        let Leg { act, facing, to: here, until } = monster.now;
        let (owner, is_across) = (Owner::Monster(monster.species), monster.roll(1, 2) == 0);
        let line = if is_across { Direction::Right } else { Direction::Down };
        let players: Vec<_> = self.players.iter().filter(|it| it.is_free()).map(|it| it.cell()).collect();
        let strikes: Vec<_> = match act {
            Act::Slam => {
                let lines = &[line, line.sides()[1]][..=monster.phase().min(1)];
                let crossing = players.iter().flat_map(|&cell| lines.iter().map(move |&line| (cell, line)));
                crossing.flat_map(|(cell, line)| self.runs(cell, line)).collect()
            }
            Act::Sweep => {
                let lines = (monster.roll(2, 3) as i32..self.board.width).step_by(3);
                let starts = lines.map(|at| if is_across { Cell(0, at) } else { Cell(at, 0) });
                starts.flat_map(|cell| self.runs(cell, line)).collect()
            }
            Act::Breathe => (-1..=1)
                .map(|aside| here.next(facing).toward(facing.sides()[0], aside))
                .map(|cell| (cell, self.shot(cell, facing).reach))
                .collect(),
            Act::Rain => {
                let open: Vec<_> = Cell::all().filter(|&cell| self.board.is_open(cell)).collect();
                let stray = (0..RAINDROPS).filter_map(|drop| open.get(monster.roll(3 + drop, open.len())));
                let reach = |cell| Splash::reach_on(&self.board, cell, 1 + monster.phase() as u8);
                players.iter().chain(stray).map(|&cell| (cell, reach(cell))).collect()
            }
            Act::Summon(species) => {
                let ring: Vec<_> = Cell::all()
                    .filter(|&cell| cell.distance(here) == 3 && self.is_free_for(monster, cell))
                    .collect();
                let id = self.monsters.last().and_then(|last| last.id.checked_add(1));
                if let (Some(id), Some(&cell)) = (id, ring.get(monster.roll(2, ring.len())))
                    && self.monsters.len() <= HELPERS + self.crowd()
                {
                    self.monsters.push(Monster::new(id, species, cell, self.tick, until, monster.whim));
                }
                Vec::new()
            }
            Act::WindUp | Act::Leap => Vec::new(),
            _ => return,
        };
        for splash in strikes.into_iter().map(|(cell, reach)| Splash { cell, reach, owner, until }) {
            if !self.strikes.contains(&splash) {
                self.strikes.push(splash);
            }
        }
        events.push(Event::Roared { cell: here, species: monster.species });
    }

    /// The stretches between solids of the whole row or column through `cell`, each as its first cell and its reach.
    fn runs(&self, cell: Cell, way: Direction) -> Vec<(Cell, [u8; 4])> {
        let line = (-self.board.width..self.board.width).map(|cells| cell.toward(way, cells));
        let line: Vec<_> = line.filter(|&cell| self.board.contains(cell)).collect();
        let runs = line.split(|&cell| self.board.blocks.get(cell).is_solid());
        runs.filter_map(|run| {
            let mut reach = [0; 4];
            reach[way as usize] = run.len().checked_sub(1)? as u8;
            Some((run[0], reach))
        })
        .collect()
    }

    /// Breaks the boxes and crates where a boss has come to, and squashes the bubbles under its middle row and column.
    pub(super) fn trample(&mut self, boss: &Monster, events: &mut Vec<Event>) {
        let squashed =
            self.bubbles.extract_if(.., |it| it.cell().distance(boss.now.to) <= 1 && it.lands_at().is_none());
        events.extend(squashed.map(|bubble| Event::Gulped { cell: bubble.cell() }));
        for cell in boss.body_in(boss.now.to) {
            if self.board.blocks.get(cell).is_breakable() {
                self.break_block(cell, Tile::Wreck, Owner::Monster(boss.species), events);
            }
        }
    }
}
