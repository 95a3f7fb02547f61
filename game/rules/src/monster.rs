//! A monster on the board. It always knows its next leg as well as the one that it is on, and no leg is shorter than
//! [`MIN_LEG`]. So whoever has a world knows where it will be for that long, whatever the players do but hit it.

use crate::{CELL, Cell, Direction, Owner, Point, Species, Splash, Tick};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The shortest leg.
pub const MIN_LEG: Tick = 10;

/// What a monster does for one leg.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Act {
    Walk,
    Rest,
    /// It stands, and the lane of its charge is marked.
    WindUp,
    Charge,
    /// It walks onto a bubble, and swallows it at the end.
    Eat,
    /// It stands, and harms nobody.
    Dazed,
    /// In a bubble, which a touch pops.
    Trapped,
    /// A boss floods the row or the column of each player, and after its first phase both.
    Slam,
    /// It drops water on each player, and here and there, which spreads further in each phase.
    Rain,
    /// It floods the three lanes before it.
    Breathe,
    /// It floods every third row or column.
    Sweep,
    /// It calls for help.
    Summon(Species),
    /// It jumps to where a player stood, out of reach of players and water.
    Leap,
    /// It floods a cross round itself.
    Swell,
    /// It moves under the floor, out of reach of players and water.
    Burrow,
    /// It is still under the floor, and the place where it will come up is marked.
    Surface,
    /// It leaves a bubble where it stands. A boss throws some at the players.
    Lay,
    /// A boss changes its arena. The cells that will change are marked.
    Rage,
    /// It floods the rows that it stands in.
    Pinch,
    /// It throws crates at each player, and here and there.
    Toss,
    /// It floods rings round itself, one more in each phase.
    Coil,
    /// It floods the three lanes before it, and leaves them frozen.
    Frost,
    /// It floods every belt.
    Flush,
}

/// One stretch of a monster's life, at an even pace in a straight line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Leg {
    pub act: Act,
    pub facing: Direction,
    pub to: Cell,
    pub until: Tick,
}

/// One monster, or a boss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Monster {
    /// A world lists its monsters in the order of these.
    pub id: u8,
    pub species: Species,
    /// Where and when `now` began.
    pub from: Cell,
    pub since: Tick,
    pub now: Leg,
    pub next: Leg,
    /// The hits that it can still take, and could at first.
    pub health: u8,
    pub full: u8,
    /// After a hit, water does it no harm until then.
    pub safe_until: Tick,
    /// Counts its legs from a number that the dice gave. Its random choices follow from it, so the page predicts them.
    pub whim: u16,
}

impl Act {
    /// Whether its touch traps a player.
    pub const fn harms(self) -> bool {
        !matches!(self, Self::Dazed | Self::Trapped) && !self.is_out_of_reach()
    }

    /// Whether it is in the air or under the floor, where nothing touches it.
    pub const fn is_out_of_reach(self) -> bool {
        matches!(self, Self::Leap | Self::Burrow | Self::Surface)
    }

    /// Whether the cells that it ends in are marked, since it will harm there.
    pub const fn marks_its_end(self) -> bool {
        matches!(self, Self::Leap | Self::Surface)
    }
}

impl Monster {
    /// Dazed from `since` to `until`, and then at rest for a moment.
    pub fn new(id: u8, species: Species, cell: Cell, since: Tick, until: Tick, whim: u16) -> Self {
        let (now, health) =
            (Leg { act: Act::Dazed, facing: Direction::Down, to: cell, until }, species.row().health);
        let next = Leg { act: Act::Rest, until: until + MIN_LEG, ..now };
        Self { id, species, from: cell, since, now, next, health, full: health, safe_until: 0, whim }
    }

    /// Its middle at the end of `tick`, as far as it has committed itself.
    pub fn at(&self, tick: Tick) -> Point {
        let (from, since, leg) = match tick <= self.now.until {
            true => (self.from, self.since, self.now),
            false => (self.now.to, self.now.until, self.next),
        };
        let span = leg.until.saturating_sub(since).max(1);
        let gone = i64::from(tick.saturating_sub(since).min(span));
        let part = |cells: i32| (i64::from(cells * CELL) * gone / i64::from(span)) as i32;
        let Point(x, y) = from.centre();
        Point(x + part(leg.to.0 - from.0), y + part(leg.to.1 - from.1))
    }

    /// The cells of its body, with its middle in `cell`.
    pub fn body_in(&self, Cell(x, y): Cell) -> impl Iterator<Item = Cell> + use<> {
        let radius = self.species.radius();
        (-radius..=radius).flat_map(move |dy| (-radius..=radius).map(move |dx| Cell(x + dx, y + dy)))
    }

    /// The cells that its body crosses on the leg from `from`. Out of reach, it crosses only those where it ends.
    pub fn swath(&self, from: Cell, leg: Leg) -> impl Iterator<Item = Cell> + use<> {
        let (monster, steps) = (*self, if leg.act.is_out_of_reach() { 0 } else { from.distance(leg.to) });
        (0..=steps).flat_map(move |back| monster.body_in(leg.to.toward(leg.facing, -back)))
    }

    /// Whether it will cross `cell` on either leg.
    pub fn claims(&self, cell: Cell) -> bool {
        self.swath(self.from, self.now).chain(self.swath(self.now.to, self.next)).any(|other| other == cell)
    }

    /// Whether `water` is that of the attack which it is making.
    pub fn has_announced(&self, water: &Splash) -> bool {
        (water.owner, water.until) == (Owner::Monster(self.species), self.now.until)
            && (self.species.is_boss() || water.cell == self.now.to)
    }

    /// A boss's third of its health, from 0 to 2.
    pub fn phase(&self) -> usize {
        (3 * usize::from(self.full.saturating_sub(self.health)) / usize::from(self.full.max(1))).min(2)
    }

    /// One of `0..sides`, the same for the same `whim` and `salt`.
    pub(crate) fn roll(&self, salt: u32, sides: usize) -> usize {
        let mixed = (u32::from(self.whim) << 16 ^ salt).wrapping_mul(0x9E37_79B1);
        ((mixed ^ mixed >> 15).wrapping_mul(0x85EB_CA6B) >> 16) as usize % sides.max(1)
    }

    /// Water stops it in the middle of its cell. It is dazed for a moment afterwards.
    pub(crate) fn halt(&mut self, act: Act, now: Tick, ticks: Tick) {
        (self.from, self.since) = (self.at(now).cell(), now);
        self.now = Leg { act, to: self.from, until: now + ticks, ..self.now };
        self.next = Leg { act: Act::Dazed, until: self.now.until + MIN_LEG, ..self.now };
    }
}
