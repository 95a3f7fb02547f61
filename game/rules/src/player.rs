//! One player on the board.

use crate::{
    BAG_LIMIT, CELL, Cell, Character, Direction, HALF_BODY, Item, Mount, PROTECTED, Point, Stats, Team, Tick,
    stride,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub const SEATS: usize = 6;
/// What one shoe adds, in px/s.
const SHOE: u16 = 24;

/// 0 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(try_from = "u8")]
pub struct Seat(u8);

impl Seat {
    pub const ALL: [Self; SEATS] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5)];

    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl TryFrom<u8> for Seat {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Self::ALL.get(usize::from(number)).copied().ok_or("a seat is 0 to 5")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Life {
    Free,
    Trapped { until: Tick },
    Dead,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Player {
    pub seat: Seat,
    pub team: Team,
    pub character: Character,
    /// The centre of the body.
    pub at: Point,
    pub facing: Direction,
    /// Holding the key for `facing`, whether or not something is in the way.
    pub walking: bool,
    pub life: Life,
    pub stats: Stats,
    pub needles: u8,
    pub remotes: u8,
    pub kick: bool,
    pub mount: Option<Mount>,
    pub protected_until: Tick,
    pub leaning_since: Option<Tick>,
    /// Everything picked up so far, for the loot that death scatters.
    pub taken: Vec<Item>,
}

impl Player {
    pub fn new(seat: Seat, team: Team, character: Character, spawn: Cell) -> Self {
        Self {
            seat,
            team,
            character,
            at: spawn.centre(),
            facing: Direction::Down,
            walking: false,
            life: Life::Free,
            stats: character.start(),
            needles: 0,
            remotes: 0,
            kick: false,
            mount: None,
            protected_until: 0,
            leaning_since: None,
            taken: Vec::new(),
        }
    }

    /// The cell under the centre. It alone decides hits, pick-ups and where a bubble is laid.
    pub const fn cell(&self) -> Cell {
        self.at.cell()
    }

    pub fn is_free(&self) -> bool {
        self.life == Life::Free
    }

    pub fn is_trapped(&self) -> bool {
        matches!(self.life, Life::Trapped { .. })
    }

    pub fn is_alive(&self) -> bool {
        self.life != Life::Dead
    }

    pub fn flies(&self) -> bool {
        self.mount == Some(Mount::Ufo)
    }

    /// Units walked, or ridden, in a tick.
    pub fn stride(&self) -> i32 {
        stride(self.mount.map_or(self.stats.speed, Mount::speed))
    }

    /// Whether any part of the body is in `cell`.
    pub fn overlaps(&self, cell: Cell) -> bool {
        self.at.gap(cell.centre()) < CELL / 2 + HALF_BODY
    }

    /// The cells under the body's four corners, which may repeat.
    pub fn corners(&self) -> [Cell; 4] {
        let reach = HALF_BODY - 1;
        [(-reach, -reach), (reach, -reach), (-reach, reach), (reach, reach)]
            .map(|(dx, dy)| Point(self.at.0 + dx, self.at.1 + dy).cell())
    }

    /// A flyer picks up nothing, and a rider leaves other mounts lying.
    pub fn can_take(&self, item: Item) -> bool {
        self.is_free() && !self.flies() && !(self.mount.is_some() && matches!(item, Item::Mount(_)))
    }

    /// An item past a cap is taken and does nothing.
    pub fn take(&mut self, item: Item) {
        let cap = self.character.cap();
        let stats = &mut self.stats;
        match item {
            Item::Power => stats.power = cap.power.min(stats.power.saturating_add(1)),
            Item::Bubble => stats.bubbles = cap.bubbles.min(stats.bubbles.saturating_add(1)),
            Item::Speed => stats.speed = cap.speed.min(stats.speed.saturating_add(SHOE)),
            Item::MaxPower => stats.power = cap.power,
            Item::MaxSpeed => stats.speed = cap.speed,
            Item::Needle => self.needles = BAG_LIMIT.min(self.needles.saturating_add(1)),
            Item::Remote => self.remotes = BAG_LIMIT.min(self.remotes.saturating_add(1)),
            Item::Kick => self.kick = true,
            Item::Mount(mount) => self.mount = Some(mount),
        }
        self.taken.push(item);
    }

    pub(crate) fn get_free(&mut self, now: Tick) {
        self.life = Life::Free;
        self.protected_until = now + PROTECTED;
    }

    pub(crate) fn stand_still(&mut self) {
        self.walking = false;
        self.leaning_since = None;
    }
}
