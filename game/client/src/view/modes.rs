//! What is drawn of an objective: the tally, bases and pearls, and monsters with their warnings.

use super::{GoalView, Spot, share_left};
use bubble_rules::{
    Act, Cell, Direction, Monster, Objective, SEATS, Species, TICKS_PER_SECOND, Team, Tick, WATER_STAYS,
    World,
};
use serde::Serialize;
use ts_rs::TS;

/// No warning is longer than this.
const LONGEST_WARNING: Tick = 48;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum ModeView {
    /// Each team, with its points.
    Brawl { tally: Vec<(Team, u16)> },
    /// Each team with its pearls, how many lie in each base, and the pearls on the floor.
    Raid { tally: Vec<(Team, u16)>, bases: [usize; 2], pearls: Vec<Cell> },
    /// `warnings` has the cells that an attack is about to hit, each with the share of its warning that has passed.
    /// `changes` has likewise those that a boss is about to change.
    Monsters {
        monsters: Vec<MonsterView>,
        warnings: Vec<(Cell, f32)>,
        changes: Vec<(Cell, f32)>,
        goal: GoalView,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct MonsterView {
    pub id: u8,
    pub species: Species,
    #[serde(flatten)]
    pub spot: Spot,
    pub facing: Direction,
    pub act: Act,
    /// The share of the act that is over.
    pub passed: f32,
    pub health: u8,
    pub full: u8,
    pub phase: usize,
    /// It has just been hit.
    pub reeling: bool,
}

impl ModeView {
    /// A moment of the step from `before` to `world`.
    pub(crate) fn of(before: &World, world: &World, share: f64) -> Option<Self> {
        let tally = || {
            let teams = (0..SEATS as Team).filter(|&team| world.players.iter().any(|it| it.team == team));
            teams.filter_map(|team| Some((team, world.tally(team)?))).collect()
        };
        Some(match &world.objective {
            Objective::LastStanding => return None,
            Objective::Brawl(_) => Self::Brawl { tally: tally() },
            Objective::Raid(raid) => {
                let pearls = world.objective.lying().collect();
                Self::Raid { tally: tally(), bases: [0, 1].map(|team| raid.at_home(team)), pearls }
            }
            Objective::Monsters => Self::Monsters {
                monsters: world
                    .monsters
                    .iter()
                    .map(|it| MonsterView::new(&before.monsters, it, world.tick, share))
                    .collect(),
                warnings: warnings(world),
                changes: changes(world),
                goal: GoalView::new(world, share),
            },
        })
    }
}

impl MonsterView {
    fn new(before: &[Monster], monster: &Monster, tick: Tick, share: f64) -> Self {
        let &Monster { id, species, since, now, health, full, safe_until, .. } = monster;
        let before = before.iter().find(|it| it.id == id).unwrap_or(monster);
        let spot = Spot::between(before.at(tick.saturating_sub(1)), monster.at(tick), share);
        let passed = 1.0
            - share_left(now.until, now.until.saturating_sub(since).max(1), f64::from(tick) + share) as f32;
        let (facing, act, phase, reeling) = (now.facing, now.act, monster.phase(), tick < safe_until);
        Self { id, species, spot, facing, act, passed, health, full, phase, reeling }
    }
}

fn warnings(world: &World) -> Vec<(Cell, f32)> {
    let mut warnings: Vec<(Cell, f32)> = Vec::new();
    let mut warn = |cells: &mut dyn Iterator<Item = Cell>, due: Tick| {
        let passed = 1.0 - share_left(due, LONGEST_WARNING, world.tick.into()) as f32;
        for cell in cells.filter(|&cell| world.board.is_open(cell)) {
            if warnings.iter().all(|&(known, _)| known != cell) {
                warnings.push((cell, passed));
            }
        }
    };
    for strike in &world.strikes {
        warn(&mut strike.cells(), strike.until.saturating_sub(WATER_STAYS));
    }
    for monster @ &Monster { now, next, .. } in &world.monsters {
        match now.act {
            Act::WindUp => warn(&mut monster.swath(now.to, next), now.until),
            Act::Leap | Act::Surface => warn(&mut monster.body_in(now.to), now.until),
            // A player may have walked under a boss that is about to wake.
            Act::Dazed if monster.species.is_boss() && now.until <= world.tick + TICKS_PER_SECOND => {
                warn(&mut monster.body_in(now.to), now.until);
            }
            _ => {}
        }
    }
    warnings
}

fn changes(world: &World) -> Vec<(Cell, f32)> {
    let Some(boss) = world.monsters.iter().find(|it| it.now.act == Act::Rage) else { return Vec::new() };
    let passed = 1.0 - share_left(boss.now.until, LONGEST_WARNING, world.tick.into()) as f32;
    world.next_changes().map(|(cell, _)| (cell, passed)).collect()
}
