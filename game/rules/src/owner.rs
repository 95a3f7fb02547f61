//! Whose a bubble and its water are.

use crate::{Seat, Species};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// On the wire, a seat's number, `"map"`, `{"ghost": seat}` or `{"monster": species}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Owner {
    /// The board itself. It is on no team, and scores for nobody.
    Map,
    /// A player who is out. Their water sets off no bubble, and scores for nobody.
    Ghost(Seat),
    /// A monster. Its water harms no monster.
    Monster(Species),
    /// A player.
    #[serde(untagged)]
    Seat(Seat),
}

impl Owner {
    /// The player, if it is one who is still in.
    pub const fn seat(self) -> Option<Seat> {
        if let Self::Seat(seat) = self { Some(seat) } else { None }
    }

    /// Whether its water bursts the bubbles that it meets.
    pub const fn chains(self) -> bool {
        !matches!(self, Self::Ghost(_))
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
