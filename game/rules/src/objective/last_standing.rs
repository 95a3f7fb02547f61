//! The last team alive wins. It keeps no state.

use crate::{Outcome, World};

/// A team with no opponent from the start, as in a small scene, plays on.
pub fn verdict(world: &World) -> Option<Outcome> {
    let mut alive = world.players.iter().filter(|player| player.is_alive()).map(|player| player.team);
    match alive.next() {
        None => Some(Outcome::Draw),
        Some(team) if alive.all(|other| other == team) && world.players.iter().any(|p| p.team != team) => {
            Some(Outcome::Won { team })
        }
        Some(_) => (world.tick >= world.ends_at()).then_some(Outcome::Draw),
    }
}
