//! The habits of small monsters. Each gives the leg after `now`, or none if the monster has nothing of its own to do.

use super::monster_moves::SIGHT;
use crate::{Act, CELL, Cell, Leg, MIN_LEG, Monster, Player, Tick, WATER_STAYS, World};

const WIND_UP: Tick = 27;
const AFTER_A_CHARGE: Tick = 60;
const AFTER_A_SLIDE: Tick = 45;
const AFTER_A_MEAL: Tick = 45;
/// How many steps away a monster notices a bubble.
const SCENT: u8 = 5;
/// Steps enough to cross the board.
const ANYWHERE: u8 = 40;
/// A player so many steps away makes a puffer swell.
const TOO_NEAR: i32 = 3;
const SWELLING: Tick = 36;
/// These two outlast the fuse of a bubble that is laid as they begin.
const FLAT: Tick = 90;
const ABOVE_GROUND: Tick = 90;
const SURFACING: Tick = 36;
/// A mole that has not reached a player comes up in one cell of so many.
const BREATH: usize = 10;
/// A penguin with nothing in sight slides after one pause in so many.
const RESTLESSNESS: usize = 4;
/// The legs from one of a marcher's bubbles to the next.
const LAYS_EVERY: u16 = 8;
const LAYING: Tick = 18;
/// How many cells away a player's look stops a spook.
const STARE: i32 = 4;

impl World {
    pub(super) fn chase(&self, monster: &Monster) -> Option<Leg> {
        self.pursue(monster, Act::Walk, SIGHT)
    }

    fn pursue(&self, monster: &Monster, act: Act, most: u8) -> Option<Leg> {
        let way = self.way_to(monster, most, &|cell| self.has_prey(cell))?;
        self.is_free_for(monster, monster.now.to.next(way)).then(|| self.short_leg(monster, act, way))
    }

    pub(super) fn take_aim(&self, monster: &Monster) -> Option<Leg> {
        let is_wanted = |cell| self.has_prey(cell) && self.is_a_path(cell);
        match monster.now.act {
            Act::WindUp => Some(self.charge(monster)),
            Act::Charge => Some(monster.stay(Act::Dazed, AFTER_A_CHARGE)),
            _ => {
                self.lane_to(monster.now.to, &is_wanted).map(|way| monster.then(Act::WindUp, way, 0, WIND_UP))
            }
        }
    }

    pub(super) fn look_for_a_meal(&self, monster: &Monster) -> Option<Leg> {
        if monster.now.act == Act::Eat {
            return Some(monster.stay(Act::Rest, AFTER_A_MEAL));
        }
        let way = self.way_to(monster, SCENT, &|cell| self.has_a_bubble(cell))?;
        match monster.now.to.next(way) {
            cell if self.has_a_bubble(cell) => Some(self.short_leg(monster, Act::Eat, way)),
            cell => self.is_free_for(monster, cell).then(|| self.short_leg(monster, Act::Walk, way)),
        }
    }

    pub(super) fn swell(&self, monster: &Monster) -> Option<Leg> {
        if monster.now.act == Act::Swell {
            return Some(monster.stay(Act::Dazed, FLAT));
        }
        let is_crowded = self.prey().any(|player| player.cell().distance(monster.now.to) <= TOO_NEAR);
        is_crowded.then(|| monster.stay(Act::Swell, SWELLING + WATER_STAYS))
    }

    pub(super) fn burrow(&self, monster: &Monster) -> Leg {
        let here = monster.now.to;
        let comes_up = self.is_a_path(here) && (self.has_prey(here) || monster.roll(2, BREATH) == 0);
        match monster.now.act {
            Act::Burrow if comes_up => monster.stay(Act::Surface, SURFACING),
            Act::Surface => monster.stay(Act::Rest, ABOVE_GROUND),
            _ => self
                .pursue(monster, Act::Burrow, ANYWHERE)
                .unwrap_or_else(|| self.wander(monster, Act::Burrow)),
        }
    }

    /// It stands in short pauses, so that it answers a bubble well within the fuse.
    pub(super) fn slide(&self, monster: &Monster) -> Option<Leg> {
        let here = monster.now.to;
        Some(match monster.now.act {
            Act::WindUp => self.charge(monster),
            Act::Charge => monster.stay(Act::Dazed, AFTER_A_SLIDE),
            _ => {
                let anywhere = Some(self.wander(monster, Act::Walk))
                    .filter(|leg| leg.to != here && monster.roll(2, RESTLESSNESS) == 0);
                let way = (self.lane_to(here, &|cell| self.has_a_bubble(cell)))
                    .or_else(|| self.lane_to(here, &|cell| self.has_prey(cell)))
                    .or(anywhere.map(|leg| leg.facing));
                way.map_or(monster.stay(Act::Rest, MIN_LEG), |way| monster.then(Act::WindUp, way, 0, WIND_UP))
            }
        })
    }

    pub(super) fn march_and_lay(&self, monster: &Monster) -> Leg {
        if monster.whim.is_multiple_of(LAYS_EVERY) {
            monster.stay(Act::Lay, LAYING)
        } else {
            self.march(monster)
        }
    }

    pub(super) fn creep_up(&self, monster: &Monster) -> Option<Leg> {
        let there = monster.now.to.centre();
        let stares = |player: &Player| {
            let (at, aside) = (player.cell().centre(), player.facing.clockwise());
            let ahead = at.ahead(player.facing, there);
            (1..=STARE * CELL).contains(&ahead) && at.ahead(aside, there).abs() <= ahead
        };
        match self.prey().any(stares) {
            true => Some(monster.stay(Act::Rest, MIN_LEG)),
            false => self.pursue(monster, Act::Walk, ANYWHERE),
        }
    }

    fn has_a_bubble(&self, cell: Cell) -> bool {
        self.bubbles.iter().any(|bubble| bubble.blocks(cell))
    }
}
