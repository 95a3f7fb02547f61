//! The first tick of a trial, for tools that play it many times over without a room.

use crate::trial;
use bubble_bots::Bot;
use bubble_protocol::{Pick, Trial};
use bubble_rules::{Character, Dice, World};

/// A match before its countdown, with one person in the first seat.
pub struct Opening {
    pub world: World,
    pub dice: Dice,
    pub bots: Vec<Bot>,
}

impl Opening {
    /// None if there is no such trial.
    pub fn of(trial: &Trial, character: Character) -> Option<Self> {
        let game = trial::started(trial, "A", Pick::Character(character), 0)?.game()?.clone();
        Some(Self {
            world: game.world,
            dice: game.dice,
            bots: game.bots.into_iter().map(|(_, bot)| bot).collect(),
        })
    }
}
