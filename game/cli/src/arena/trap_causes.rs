//! Whether an opponent had a hand in someone's being trapped.

use bubble_rules::{FUSE, Owner, Player, SEATS, Seat, Splash, Tick, World};

#[derive(Default)]
pub struct TrapCauses {
    /// When an opponent's bubble or water was last in, or next to, each seat's cell.
    hemmed_in_at: [Option<Tick>; SEATS],
}

impl TrapCauses {
    pub fn observe(&mut self, world: &World) {
        for player in world.players.iter().filter(|player| player.is_free()) {
            let is_near = |cell| player.cell().distance(cell) <= 1;
            let is_hostile = |owner| is_opponent(world, player, owner);
            if world.bubbles.iter().any(|bubble| is_hostile(bubble.owner) && is_near(bubble.cell()))
                || world.water.iter().any(|splash| is_hostile(splash.owner) && splash.cells().any(is_near))
            {
                self.hemmed_in_at[player.seat.index()] = Some(world.tick);
            }
        }
    }

    /// For a seat trapped in this very tick: an opponent's bubble was part of the chain, or it or its
    /// water was in the seat's way within the last fuse.
    pub fn involves_an_opponent(&self, world: &World, seat: Seat) -> bool {
        let Some(victim) = world.player(seat) else { return false };
        let (mut chain, mut rest): (Vec<Splash>, Vec<Splash>) =
            world.water.iter().partition(|splash| splash.covers(victim.cell()));
        while let Some(splash) = chain.pop() {
            if is_opponent(world, victim, splash.owner) {
                return true;
            }
            chain.extend(rest.extract_if(.., |earlier| earlier.covers(splash.cell)));
        }
        self.hemmed_in_at[seat.index()].is_some_and(|tick| world.tick - tick <= FUSE)
    }
}

fn is_opponent(world: &World, player: &Player, owner: Owner) -> bool {
    matches!(owner, Owner::Monster(_)) || world.team_of(owner).is_some_and(|team| team != player.team)
}
