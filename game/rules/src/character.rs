//! The table of characters.

use crate::table;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// One level of speed, which is what one shoe adds, in px/s.
pub const SPEED_LEVEL: u16 = 24;

/// The three figures that items raise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Stats {
    /// On foot, in px/s.
    pub speed: u16,
    /// Cells that water reaches each way.
    pub power: u8,
    /// Bubbles that may be out at once.
    pub bubbles: u8,
}

table! {
    /// One of the [`Stats`].
    pub enum Stat {
        Speed,
        Power,
        Bubbles,
    }
}

impl Stats {
    /// Raises one figure by some levels, as far as `cap`.
    pub fn raise(&mut self, stat: Stat, levels: u8, cap: Self) {
        match stat {
            Stat::Speed => {
                self.speed = cap.speed.min(self.speed.saturating_add(SPEED_LEVEL * u16::from(levels)))
            }
            Stat::Power => self.power = cap.power.min(self.power.saturating_add(levels)),
            Stat::Bubbles => self.bubbles = cap.bubbles.min(self.bubbles.saturating_add(levels)),
        }
    }

    /// The figure that `stat` names.
    pub fn get(self, stat: Stat) -> u16 {
        match stat {
            Stat::Speed => self.speed,
            Stat::Power => self.power.into(),
            Stat::Bubbles => self.bubbles.into(),
        }
    }
}

/// All that tells one character from another.
#[derive(Clone, Copy, Debug, Serialize, TS)]
pub struct CharacterRow {
    /// At the start of a match.
    pub start: Stats,
    /// The most that items can raise it to.
    pub cap: Stats,
}

/// Each figure from its start to its cap.
const fn ranges(bubbles: [u8; 2], power: [u8; 2], speed: [u16; 2]) -> CharacterRow {
    CharacterRow {
        start: Stats { speed: speed[0], power: power[0], bubbles: bubbles[0] },
        cap: Stats { speed: speed[1], power: power[1], bubbles: bubbles[1] },
    }
}

table! {
    /// Who a player plays as.
    #[derive(Default)]
    pub enum Character: CharacterRow {
        //                 bubbles  power   speed
        #[default]
        Baobao   => ranges([1, 6],  [1, 7], [144, 240]),
        Pirate   => ranges([1, 8],  [2, 7], [120, 216]),
        Pangpang => ranges([3, 10], [1, 7], [120, 192]),
        Luobo    => ranges([1, 5],  [1, 4], [156, 180]),
        Xiaoman  => ranges([1, 6],  [2, 6], [132, 216]),
        Tiedan   => ranges([2, 5],  [2, 9], [120, 216]),
        Yunduo   => ranges([2, 9],  [1, 5], [132, 180]),
        Ahai     => ranges([1, 10], [1, 8], [132, 216]),
    }
}
