//! Whose a bubble and its water are.

use crate::Seat;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// On the wire, a seat's number or `"map"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Owner {
    /// The board itself. It is on no team, and scores for nobody.
    Map,
    /// A player.
    #[serde(untagged)]
    Seat(Seat),
}

impl Owner {
    /// The player, if it is one.
    pub const fn seat(self) -> Option<Seat> {
        if let Self::Seat(seat) = self { Some(seat) } else { None }
    }
}

impl From<Seat> for Owner {
    fn from(seat: Seat) -> Self {
        Self::Seat(seat)
    }
}

impl PartialEq<Seat> for Owner {
    fn eq(&self, seat: &Seat) -> bool {
        self.seat() == Some(*seat)
    }
}
