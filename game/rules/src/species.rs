//! The table of monsters.

use crate::Act::*;
use crate::table;
use crate::{Act, Tick};
use serde::Serialize;
use ts_rs::TS;

/// How a monster chooses where to go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Habit {
    Wanders,
    /// The nearest player that it can see and walk to.
    Chases,
    /// Down a lane in which it sees a player, after winding up. Then it is dazed.
    Charges,
    /// It goes to a bubble nearby, and swallows it.
    Eats,
    /// It wanders, and bursts when a player is near. Then it lies flat.
    Swells,
    /// Under everything to a player, where it comes up for a while.
    Burrows,
    /// Down a lane to a bubble, which it kicks, or to a player, or anywhere.
    Slides,
    /// Straight on, and to the right where it cannot. It lays bubbles.
    Marches,
    /// Through all but solids to a player, unless one is looking at it.
    Floats,
    /// It is three cells square.
    Boss(&'static Boss),
}

/// Where a boss walks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Gait {
    /// Mostly toward a player.
    Stalks,
    /// The same, but only along its rows.
    Sidles,
    /// Straight on, and to the right where it cannot.
    Marches,
}

/// How a boss fights, in each third of its health. Its stage's file draws the arena for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Boss {
    pub gait: Gait,
    /// How long an attack is marked.
    pub warnings: [Tick; 3],
    /// Its legs, which it takes in turn. A `Charge` comes after its `WindUp`, and a `Surface` after its `Burrow`.
    #[ts(as = "[Vec<Act>; 3]")]
    pub phases: [&'static [Act]; 3],
    #[serde(skip)]
    pub roused: Roused,
}

/// What a boss does differently on `hard` or against friends, besides giving shorter warnings. The level's pace
/// quickens only walking, which is little to a boss that mostly stands or burrows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Roused {
    /// The percent that is left of each rest, daze and burrow.
    pub lulls: Tick,
    /// It comes along with each helper that is summoned.
    pub guard: Option<Species>,
}

/// All that tells one monster from another.
#[derive(Clone, Copy, Debug, Serialize, TS)]
pub struct SpeciesRow {
    pub habit: Habit,
    /// Ticks to walk a cell, at the `normal` level. A player takes ten at most.
    pub pace: Tick,
    /// The hits that trap it. A boss takes half as many again for each of the crowd, and a quarter for each player after the first.
    pub health: u8,
}

table! {
    /// A kind of monster.
    pub enum Species: SpeciesRow {
        Jelly     => SpeciesRow { pace: 24, health: 1, habit: Habit::Wanders },
        Shark     => SpeciesRow { pace: 17, health: 1, habit: Habit::Chases },
        Swordfish => SpeciesRow { pace: 18, health: 1, habit: Habit::Charges },
        Hermit    => SpeciesRow { pace: 20, health: 2, habit: Habit::Wanders },
        Frog      => SpeciesRow { pace: 18, health: 1, habit: Habit::Eats },
        Puffer    => SpeciesRow { pace: 22, health: 1, habit: Habit::Swells },
        Mole      => SpeciesRow { pace: 14, health: 1, habit: Habit::Burrows },
        Penguin   => SpeciesRow { pace: 22, health: 1, habit: Habit::Slides },
        Windup    => SpeciesRow { pace: 16, health: 1, habit: Habit::Marches },
        Spook     => SpeciesRow { pace: 24, health: 1, habit: Habit::Floats },
        Crab      => SpeciesRow { pace: 28, health: 10, habit: Habit::Boss(&Boss { gait: Gait::Sidles, warnings: [48, 48, 45], phases: [
            &[Walk, Walk, Pinch, Dazed, Walk, Walk, Toss, Rest],
            &[Walk, Walk, Toss, Walk, Pinch, Dazed, Walk, Summon(Species::Jelly)],
            &[Walk, Toss, Leap, Pinch, Dazed, Walk, Walk, Pinch, Dazed],
        ], roused: Roused { lulls: 60, guard: Some(Species::Shark) } }) },
        Kraken    => SpeciesRow { pace: 26, health: 20, habit: Habit::Boss(&Boss { gait: Gait::Stalks, warnings: [39, 33, 31], phases: [
            &[Walk, Walk, Slam, Walk, Walk, Slam, Walk, Walk, Summon(Species::Jelly)],
            &[Walk, Rain, Walk, Summon(Species::Puffer), Walk, Slam],
            &[Walk, Sweep, Walk, Summon(Species::Shark), Walk, Rain, Walk, Slam],
        ], roused: Roused { lulls: 80, guard: Some(Species::Jelly) } }) },
        Cobra     => SpeciesRow { pace: 22, health: 16, habit: Habit::Boss(&Boss { gait: Gait::Stalks, warnings: [45, 45, 33], phases: [
            &[Burrow, Surface, Rest, Coil, Dazed, Rain, Summon(Species::Mole)],
            &[Burrow, Surface, Rest, Coil, Dazed, Rain, Summon(Species::Mole), Coil, Dazed],
            &[Burrow, Surface, Rest, Burrow, Surface, Rest, Coil, Dazed, Rain, Coil, Summon(Species::Mole)],
        ], roused: Roused { lulls: 70, guard: Some(Species::Mole) } }) },
        Walrus    => SpeciesRow { pace: 28, health: 20, habit: Habit::Boss(&Boss { gait: Gait::Stalks, warnings: [45, 42, 39], phases: [
            &[WindUp, Charge, Dazed, Walk, Leap, Rest],
            &[WindUp, Charge, Dazed, Leap, Rest, Summon(Species::Penguin), WindUp, Charge, Dazed, Frost],
            &[WindUp, Charge, WindUp, Charge, Dazed, Frost, Leap, Rest, WindUp, Charge, Dazed, Summon(Species::Penguin)],
        ], roused: Roused { lulls: 85, guard: None } }) },
        Dredger   => SpeciesRow { pace: 26, health: 18, habit: Habit::Boss(&Boss { gait: Gait::Marches, warnings: [42, 36, 33], phases: [
            &[Walk, Walk, Flush, Walk, Walk, Lay, Dazed],
            &[Walk, Walk, Flush, Walk, Walk, Sweep, Walk, Lay, Dazed],
            &[Walk, Walk, Flush, Walk, Sweep, Summon(Species::Windup), Walk, Flush, Walk, Lay, Dazed],
        ], roused: Roused { lulls: 80, guard: None } }) },
        Dragon    => SpeciesRow { pace: 24, health: 20, habit: Habit::Boss(&Boss { gait: Gait::Stalks, warnings: [42, 36, 33], phases: [
            &[Walk, Breathe, Rest, Walk, Rain, Rest, Walk, Breathe, Summon(Species::Jelly)],
            &[Walk, Leap, Rest, Breathe, Walk, Summon(Species::Spook)],
            &[Walk, Sweep, Rest, Leap, Breathe, Walk, Summon(Species::Spook), Leap, Rest, Rain],
        ], roused: Roused { lulls: 80, guard: Some(Species::Jelly) } }) },
    }
}

impl Species {
    /// Whether a stage ends with it.
    pub const fn is_boss(self) -> bool {
        matches!(self.row().habit, Habit::Boss(_))
    }

    /// The cells that its body reaches each way from the middle one.
    pub const fn radius(self) -> i32 {
        self.is_boss() as i32
    }
}
