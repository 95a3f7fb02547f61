//! What a player, or a bot, can do in one tick.

use crate::{Direction, SEATS};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A key that acts once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Press {
    /// Lays a bubble, or detonates the player's remote bubbles.
    Bubble,
    /// Uses a needle when trapped, and otherwise the tool in the bag.
    Item,
}

/// One player's keys for one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Keys {
    pub hold: Option<Direction>,
    pub press: Option<Press>,
}

/// Everyone's keys for one tick, by seat.
pub type Inputs = [Keys; SEATS];
