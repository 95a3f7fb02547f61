//! What a person takes the board to be: a late look at what is near, and a guess at where the water will go.

use super::monsters;
use super::skill::Skill;
use bubble_rules::{
    Act, Blast, Bubble, CANNON_WARNING, CELL, CELLS, Cell, Direction, Monster, Player, Splash, TIDE_WARNING,
    Tick, World,
};
use std::collections::VecDeque;

/// Someone who times fuses still wants this long between leaving a cell and its water.
const MARGIN: Tick = 12;

pub struct Picture<'a> {
    /// As it was a moment ago.
    pub world: &'a World,
    pub me: &'a Player,
    now: Tick,
    pub skill: Skill,
    /// Those that they know of.
    bubbles: Vec<Bubble>,
    /// For each cell, when they expect its water.
    wet: [Option<Tick>; CELLS],
    /// And when they expect a monster there.
    prowled: [Option<Tick>; CELLS],
}

/// A cell that they can get to, in how many steps, and the way to set off.
#[derive(Clone, Copy)]
pub struct Reach {
    pub cell: Cell,
    pub steps: u32,
    pub way: Option<Direction>,
}

impl<'a> Picture<'a> {
    pub fn new(world: &'a World, me: &'a Player, now: Tick, skill: Skill, bubbles: Vec<Bubble>) -> Self {
        let mut picture = Self { world, me, now, skill, bubbles, wet: [None; CELLS], prowled: [None; CELLS] };
        picture.expect_water();
        picture.prowled = earliest(picture.monsters().flat_map(|monster| monsters::threat(world, monster)));
        picture
    }

    /// The same, if they laid a bubble where they stand.
    pub fn with(&self, bubble: Bubble) -> Self {
        Self::new(self.world, self.me, self.now, self.skill, [&self.bubbles[..], &[bubble]].concat())
    }

    pub fn is_near(&self, cell: Cell) -> bool {
        self.skill.attends_to(self.me, cell)
    }

    /// Those of which they see some part, or the marked lane.
    pub fn monsters(&self) -> impl Iterator<Item = &Monster> {
        self.world.monsters.iter().filter(|it| {
            it.now.act == Act::WindUp || it.swath(it.from, it.now).any(|part| self.is_near(part))
        })
    }

    pub fn is_dry(&self, cell: Cell) -> bool {
        cell.index().is_some_and(|index| self.wet[index].is_none())
    }

    pub fn is_safe(&self, cell: Cell) -> bool {
        cell.index().is_some() && self.danger(cell).is_none()
    }

    fn danger(&self, cell: Cell) -> Option<Tick> {
        let index = cell.index()?;
        self.wet[index].into_iter().chain(self.prowled[index]).min()
    }

    pub fn has_bubble(&self, cell: Cell) -> bool {
        self.bubbles.iter().any(|bubble| bubble.cell() == cell)
    }

    pub fn cross(&self, cell: Cell, power: u8) -> Splash {
        Splash::new(&self.world.board, cell, power, self.me.seat.into(), 0)
    }

    fn expect_water(&mut self) {
        let (world, now) = (self.world, self.now);
        let guess = |bubble: &Bubble| {
            let longest = if bubble.owner == self.me.seat { u8::MAX } else { self.skill.longest_arm };
            Blast {
                splash: self.cross(bubble.cell(), bubble.power.min(longest)),
                // A remote bubble may burst at any moment.
                at: bubble.bursts_at.unwrap_or(now),
                earliest: if self.skill.times_fuses { world.full_at(bubble) } else { Tick::MAX },
            }
        };
        let chained = Blast::chained(self.bubbles.iter().map(guess).collect());
        let coming = chained.chain(world.fixed_blasts(|ticks| ticks <= CANNON_WARNING));
        let standing = world.water.iter().map(|&splash| (splash, world.tick));
        let bursts = coming.map(|blast| (blast.splash, blast.at)).chain(standing);

        let splashes = bursts.flat_map(|(splash, at)| splash.cells().map(move |cell| (cell, at)));
        let sinking = world.sinking_within(TIDE_WARNING).map(|(cell, left)| (cell, world.tick + left));
        self.wet = earliest(splashes.chain(sinking));
    }

    /// Nearest first. Nobody walks into water that they see, and a beginner keeps out of its way unless already in it.
    pub fn reachable(&self) -> Vec<Reach> {
        let here = self.me.cell();
        let pace = (CELL / self.me.stride().max(1)) as Tick;
        let dares = |from: Cell, cell: Cell, steps: u32| match self.danger(cell) {
            None => true,
            Some(first) if first <= self.world.tick => false,
            Some(first) if self.skill.times_fuses => {
                let margin = if self.is_safe(here) { MARGIN + pace } else { pace / 2 };
                self.now + steps * pace + margin < first
            }
            // Anyone can see that a bubble is about to go.
            Some(first) => !self.is_safe(from) && self.now + steps * pace < first + pace,
        };
        let (mut found, mut queue) =
            (Vec::new(), VecDeque::from([Reach { cell: here, steps: 0, way: None }]));
        let mut is_known = [false; CELLS];
        here.index().into_iter().for_each(|index| is_known[index] = true);
        while let Some(from) = queue.pop_front() {
            found.push(from);
            // People would rather walk on than turn.
            for way in [self.me.facing].into_iter().chain(Direction::ALL) {
                let (cell, steps) = (from.cell.next(way), from.steps + 1);
                let board = &self.world.board;
                let is_open = board.is_open(cell) || (self.me.flies() && board.contains(cell));
                if is_open
                    && board.exit(cell).is_none()
                    && !self.has_bubble(cell)
                    && dares(from.cell, cell, steps)
                    && cell.index().is_some_and(|index| !std::mem::replace(&mut is_known[index], true))
                {
                    queue.push_back(Reach { cell, steps, way: from.way.or(Some(way)) });
                }
            }
        }
        found
    }

    /// Whether they know better than to be caught there: an opponent is about, and it is a dead end or a passage.
    pub fn is_cramped(&self, cell: Cell) -> bool {
        let is_about = |other: &Player| {
            other.is_free() && other.team != self.me.team && other.cell().distance(cell) <= 4
        };
        let is_open =
            |way: Direction| self.world.board.is_open(cell.next(way)) && !self.has_bubble(cell.next(way));
        let ways = Direction::ALL.into_iter().filter(|&way| is_open(way)).count();
        let is_a_passage = Direction::ALL.into_iter().any(|way| !is_open(way) && !is_open(way.opposite()));
        let is_cornered = ways < 2 && self.is_prowled_within(3, cell);
        self.skill.keeps_room
            && (is_cornered || (ways < 2 || is_a_passage) && self.world.players.iter().any(is_about))
    }

    fn is_prowled_within(&self, steps: i32, cell: Cell) -> bool {
        self.monsters()
            .any(|it| it.now.act.harms() && it.now.to.distance(cell) <= steps + it.species.radius())
    }

    /// The nearest place that is out of the water's way, or one a little further that has more room.
    pub fn shelter(&self) -> Option<Reach> {
        let safe = self.reachable().into_iter().filter(|reach| self.is_safe(reach.cell));
        let unease = |cell| 3 * u32::from(self.is_cramped(cell)) + u32::from(self.is_prowled_within(2, cell));
        safe.min_by_key(|reach| reach.steps + unease(reach.cell))
    }
}

/// The first of each cell's ticks.
fn earliest(ticks: impl Iterator<Item = (Cell, Tick)>) -> [Option<Tick>; CELLS] {
    let mut firsts = [None; CELLS];
    for (index, at) in ticks.filter_map(|(cell, at)| Some((cell.index()?, at))) {
        firsts[index] = Some(firsts[index].map_or(at, |first: Tick| first.min(at)));
    }
    firsts
}
