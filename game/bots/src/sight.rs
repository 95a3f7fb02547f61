//! What one player can see.

use bubble_rules::{Bubble, Cell, Player, Seat, World};
use std::borrow::Cow;

/// The world as it is drawn for one seat. A bush hides the opponents, their bubbles and the items
/// in it. A world holds no dice, so there is nothing else to hide.
#[derive(Clone, Debug)]
pub struct Sight<'a>(Cow<'a, World>);

impl<'a> Sight<'a> {
    /// What `seat` sees of `world`.
    pub fn of(world: &'a World, seat: Seat) -> Self {
        let in_bush = |cell: Cell| world.board.hides(cell);
        let hides = |player: &Player| {
            in_bush(player.cell()) && !player.is_ghost() && Some(player.team) != world.team_of(seat)
        };

        // Most ticks hide nothing, and then nothing is copied.
        let mut seen = Cow::Borrowed(world);
        if world.players.iter().any(hides) {
            seen.to_mut().players.retain(|player| !hides(player));
        }
        let covers =
            |bubble: &Bubble| in_bush(bubble.cell()) && world.team_of(bubble.owner) != world.team_of(seat);
        if world.bubbles.iter().any(covers) {
            seen.to_mut().bubbles.retain(|bubble| !covers(bubble));
        }
        if world.items.iter().any(|loot| in_bush(loot.cell)) {
            seen.to_mut().items.retain(|loot| !in_bush(loot.cell));
        }
        Self(seen)
    }

    /// The world, less what is hidden.
    pub fn world(&self) -> &World {
        &self.0
    }
}
