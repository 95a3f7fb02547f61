//! A player's place in a room and in a match.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The one upper bound on players. A rule set, a mode or a map may seat fewer.
pub const SEATS: usize = 8;

/// From 0, and below [`SEATS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(try_from = "u8")]
pub struct Seat(u8);

impl Seat {
    /// Every seat, in order.
    pub const ALL: [Self; SEATS] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    /// Its place in anything that is kept by seat.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl TryFrom<u8> for Seat {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Self::ALL.get(usize::from(number)).copied().ok_or("there is no such seat")
    }
}
