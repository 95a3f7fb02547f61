//! How much a match is worth watching just now.

use crate::moments::Moment;
use bubble_protocol::Entrant;
use bubble_rules::{Event, Player, TICKS_PER_SECOND, World};

/// What is left of a moment's weight a tick later. It halves in about four seconds.
const FADE: f32 = 0.994;
/// So much recent weight counts for half of all that action can.
const BUSY: f32 = 5.0;
/// Opponents within so many cells of each other are fighting.
const FIGHTING: i32 = 3;
/// A close score matters more and more over these last ticks.
const ENDGAME: f32 = 45.0 * TICKS_PER_SECOND as f32;

#[derive(Debug, Default)]
pub struct Excitement {
    roster: Vec<Entrant>,
    action: f32,
}

impl Excitement {
    pub fn new(roster: Vec<Entrant>) -> Self {
        Self { roster, action: 0.0 }
    }

    /// Takes each update's events.
    pub fn follow(&mut self, events: &[Event]) {
        let weights = Moment::among(events, 0).map(|moment| moment.weight(&self.roster));
        self.action = self.action * FADE + weights.sum::<f32>();
    }

    /// From 0 to 1: what has just happened, what is about to, and how much hangs on it.
    pub fn of(&self, world: &World) -> f32 {
        if world.outcome.is_some() || world.tick <= world.starts_at {
            return 0.0;
        }
        let action = self.action / (self.action + BUSY);
        let left = world.ends_at().saturating_sub(world.tick) as f32;
        let lateness = 1.0 - (left / ENDGAME).min(1.0);
        0.45 * action + 0.25 * danger(world) + 0.3 * closeness(world) * (0.3 + 0.7 * lateness)
    }
}

/// The share of the living who are trapped, or within reach of an opponent.
fn danger(world: &World) -> f32 {
    let living = || world.players.iter().filter(|player| player.is_alive());
    let is_near = |one: &Player, other: &Player| {
        one.team != other.team && one.cell().distance(other.cell()) <= FIGHTING
    };
    let pressed = living().filter(|one| one.is_trapped() || living().any(|other| is_near(one, other)));
    pressed.count() as f32 / living().count().max(1) as f32
}

/// 1 when the best two sides are level: in points or pearls, or else in those who are alive.
fn closeness(world: &World) -> f32 {
    let alive = |team| world.players.iter().filter(|it| it.team == team && it.is_alive()).count() as u16;
    let strength = |player: &&Player| world.tally(player.team).unwrap_or_else(|| alive(player.team));
    let Some(best) = world.players.iter().max_by_key(strength) else { return 0.0 };
    let second = world.players.iter().filter(|it| it.team != best.team).map(|it| strength(&it)).max();
    second.map_or(0.0, |second| 1.0 / (1.0 + f32::from(strength(&best) - second) / 2.0))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::moments::tests::{roster, trap};
    use bubble_rules::{Brawl, Cell, Character, Objective, Outcome, Seat};

    fn brawl(opponent_at: Cell) -> World {
        let players = [(0, Cell(0, 0)), (1, opponent_at)]
            .map(|(team, cell)| Player::new(Seat::ALL[team], team as _, Character::Baobao, cell));
        let world =
            World { players: players.into(), objective: Objective::Brawl(Brawl::START), ..World::default() };
        World { tick: world.starts_at + 1, ..world }
    }

    #[test]
    fn a_fight_a_trap_and_a_level_ending_each_raise_it_and_a_trap_is_soon_forgotten() {
        let (mut excitement, apart) = (Excitement::new(roster()), brawl(Cell(12, 12)));
        let calm = excitement.of(&apart);
        assert!(excitement.of(&brawl(Cell(1, 1))) > calm + 0.2);
        assert!(excitement.of(&World { tick: apart.ends_at(), ..apart.clone() }) > calm + 0.2);
        excitement.follow(&[trap(0, 1)]);
        assert!(excitement.of(&apart) > calm + 0.1);
        (0..20 * TICKS_PER_SECOND).for_each(|_| excitement.follow(&[]));
        assert!(excitement.of(&apart) < calm + 0.01);

        excitement.follow(&[trap(0, 1); 1000]);
        assert!(excitement.of(&World { tick: apart.ends_at(), ..brawl(Cell(1, 1)) }) <= 1.0);
        assert_eq!(excitement.of(&World { outcome: Some(Outcome::Draw), ..apart }), 0.0);
    }
}
