//! Whose a bubble and its water are.

use crate::{Seat, Species};
use bubble_json::{Json, Unreadable};
use serde::{Deserialize, Deserializer, Serialize, de::Error};
use ts_rs::TS;

/// On the wire, a seat's number, `"map"`, `{"ghost": seat}` or `{"monster": species}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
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

/// Derived, it would bring a second reader of seats and species to the page.
impl<'de> Deserialize<'de> for Owner {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let owner = &Json::deserialize(deserializer)?;
        match (owner.text(), owner.field("ghost"), owner.field("monster")) {
            (Some("map"), ..) => Ok::<_, Unreadable>(Self::Map),
            (_, Some(seat), _) => Seat::deserialize(seat).map(Self::Ghost),
            (_, _, Some(species)) => Species::deserialize(species).map(Self::Monster),
            _ => Seat::deserialize(owner).map(Self::Seat),
        }
        .map_err(D::Error::custom)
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
