//! The table of monsters.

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
    /// A boss, three cells square. In each third of its health it takes these attacks in turn.
    Boss(#[ts(as = "[Vec<Act>; 3]")] [&'static [Act]; 3]),
}

/// All that tells one monster from another.
#[derive(Clone, Copy, Debug, Serialize, TS)]
pub struct SpeciesRow {
    pub habit: Habit,
    /// Ticks to walk a cell, at the `normal` level. A player takes ten at most.
    pub pace: Tick,
    /// The hits that trap it. A boss takes more from a crowd.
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
        Kraken    => SpeciesRow { pace: 26, health: 36, habit: Habit::Boss([
            &[Act::Slam, Act::Slam, Act::Summon(Species::Jelly)],
            &[Act::Rain, Act::Summon(Species::Shark), Act::Slam],
            &[Act::Sweep, Act::Summon(Species::Shark), Act::Rain, Act::Slam, Act::Summon(Species::Swordfish)],
        ]) },
        Dragon    => SpeciesRow { pace: 20, health: 36, habit: Habit::Boss([
            &[Act::Breathe, Act::Rain, Act::Summon(Species::Hermit)],
            &[Act::Leap, Act::Breathe, Act::Summon(Species::Frog)],
            &[Act::Sweep, Act::Leap, Act::Breathe, Act::Summon(Species::Shark), Act::Leap, Act::Rain, Act::Summon(Species::Swordfish)],
        ]) },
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
