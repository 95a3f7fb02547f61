//! The first tick of a trial, for tools that play it many times over without a room.

use crate::{Event, trial};
use bubble_bots::Bot;
use bubble_protocol::{PROTOCOL_VERSION, Trial};
use bubble_rules::{Character, Dice, World};
use serde_json::json;

/// A match before its countdown, with one person in the first seat.
pub struct Opening {
    pub world: World,
    pub dice: Dice,
    pub bots: Vec<Bot>,
}

impl Opening {
    /// None if there is no such trial.
    pub fn of(trial: &Trial, character: Character) -> Option<Self> {
        let mut room = trial::open(trial, 0)?;
        let hello =
            json!({"type": "hello", "version": PROTOCOL_VERSION, "name": "A", "character": character});
        for event in
            [Event::Opened(0), Event::Text(0, &hello.to_string()), Event::Text(0, r#"{"type":"start"}"#)]
        {
            room.handle(0, event);
        }
        let game = room.game()?.clone();
        Some(Self {
            world: game.world,
            dice: game.dice,
            bots: game.bots.into_iter().map(|(_, bot)| bot).collect(),
        })
    }
}
