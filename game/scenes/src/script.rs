//! `inputs`: who does what, and when.

use crate::fault::{Fault, within};
use crate::values::{check_tick, or_none, seat};
use bubble_client::{Action, Cue};
use bubble_rules::{Direction, Press, Tick, World};
use serde::Deserialize;
use toml::Spanned;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Input {
    tick: Tick,
    player: i64,
    #[serde(default, deserialize_with = "or_none")]
    hold: Option<Option<Direction>>,
    press: Option<Press>,
    leave: Option<bool>,
}

pub fn cues(inputs: &[Spanned<Input>], world: &World) -> Result<Vec<Cue>, Fault> {
    inputs.iter().map(|input| within(input, |input| input.cue(world))).collect()
}

impl Input {
    fn cue(&self, world: &World) -> Result<Cue, String> {
        check_tick(self.tick)?;
        let action = match (self.hold, self.press, self.leave) {
            (Some(direction), None, None) => Action::Hold(direction),
            (None, Some(press), None) => Action::Press(press),
            (None, None, Some(true)) => Action::Leave,
            _ => return Err("an input has exactly one of `hold`, `press` and `leave = true`".into()),
        };
        Ok(Cue(self.tick, seat(self.player, world)?, action))
    }
}
