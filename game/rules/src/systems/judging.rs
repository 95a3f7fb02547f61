//! The end of a match.

use crate::{Outcome, World};

impl World {
    /// The last team alive wins. A team with no opponent from the start, as in a small scene, plays on.
    pub(crate) fn judge(&mut self) {
        let mut alive = self.players.iter().filter(|player| player.is_alive()).map(|player| player.team);
        self.outcome = match alive.next() {
            None => Some(Outcome::Draw),
            Some(team) if alive.all(|other| other == team) && self.players.iter().any(|p| p.team != team) => {
                Some(Outcome::Won { team })
            }
            Some(_) => (self.tick >= self.ends_at()).then_some(Outcome::Draw),
        };
    }
}
