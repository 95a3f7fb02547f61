//! What the players carry from one stage of a voyage to the next.

use super::standings::is_same;
use crate::game::Match;
use bubble_protocol::Entrant;
use bubble_rules::{Map, Player, Seat};

/// Everyone as they were when the last stage was cleared. Each try at the next starts from this.
#[derive(Debug, Default)]
pub struct Voyage {
    pub crew: Vec<(Entrant, Player)>,
    /// The last match cleared a stage, so the next starts by itself.
    pub is_under_way: bool,
}

impl Voyage {
    /// A stage's kit is only lent. Six of them would add up to more than any stage is made for.
    pub fn after(game: &Match) -> Self {
        let stage = game.staging.as_ref().and_then(|staging| Map::shipped(staging.id.as_ref()?)?.stage);
        let kit = stage.map(|stage| stage.kit).unwrap_or_default();
        let sailor = |entrant: &Entrant| {
            let mut player = game.world.player(entrant.seat)?.clone();
            for item in &kit {
                _ = player
                    .taken
                    .iter()
                    .position(|taken| taken == item)
                    .map(|index| player.taken.remove(index));
            }
            Some((entrant.clone(), player))
        };
        let crew = game.roster.iter().filter(|entrant| !game.is_a_rival(entrant));
        Self { crew: crew.filter_map(sailor).collect(), is_under_way: true }
    }

    pub fn crew(&self) -> impl Iterator<Item = &Entrant> {
        self.crew.iter().map(|(entrant, _)| entrant)
    }

    /// Someone new gets what was left by whoever had their seat, so that they are not the weakest for the rest of the way.
    pub fn carried(&self, roster: &[Entrant]) -> Vec<(Seat, Player)> {
        let carried = |entrant: &Entrant| {
            let own = self.crew.iter().find(|(known, _)| is_same(known, entrant));
            let (_, old) = own.or_else(|| self.crew.iter().find(|(known, _)| known.seat == entrant.seat))?;
            Some((entrant.seat, old.clone()))
        };
        roster.iter().filter_map(carried).collect()
    }
}
