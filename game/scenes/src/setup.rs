//! `players.N`: how a player starts.

use crate::values::{or_none, word};
use bubble_rules::{Ability, BAG_LIMIT, Character, HeldTool, Mount, Rules, SEATS, Seat, Tool, WIDTH, World};
use serde::Deserialize;
use std::{fmt::Display, ops::RangeInclusive};

/// A scene may go past a character's caps, to fit a rule into a small picture.
const COUNTS: RangeInclusive<u8> = 1..=WIDTH as u8;
const SPEEDS: RangeInclusive<u16> = 72..=480;
/// One unit a tick, in px/s.
const SPEED_STEP: u16 = 6;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlayerSetup {
    #[serde(default)]
    character: Character,
    team: Option<Side>,
    power: Option<u8>,
    bubbles: Option<u8>,
    speed: Option<u16>,
    #[serde(default)]
    needles: u8,
    #[serde(default)]
    remotes: u8,
    /// One use of it, in place of any remotes.
    tool: Option<Tool>,
    #[serde(default)]
    kick: bool,
    #[serde(default, deserialize_with = "or_none")]
    mount: Option<Option<Mount>>,
}

/// Whatever a scene calls a team.
#[derive(Clone, PartialEq, Deserialize)]
#[serde(untagged, expecting = "a team is a number or a name")]
pub enum Side {
    Number(i64),
    Name(String),
}

impl PlayerSetup {
    /// `sides` collects the team of each player who names one.
    pub fn apply(
        &self,
        rules: Rules,
        seat: Seat,
        world: &mut World,
        sides: &mut Vec<Side>,
    ) -> Result<(), String> {
        if !rules.row().characters.contains(&self.character) {
            let (character, rules) = (word(&self.character), word(&rules));
            return Err(format!("{character} does not play under `rules = {rules:?}`"));
        }
        let mut stats = self.character.row().start;
        stats.power = limited("power", self.power.unwrap_or(stats.power), COUNTS)?;
        stats.bubbles = limited("bubbles", self.bubbles.unwrap_or(stats.bubbles), COUNTS)?;
        stats.speed = limited("speed", self.speed.unwrap_or(stats.speed), SPEEDS)?;
        if !stats.speed.is_multiple_of(SPEED_STEP) {
            return Err(format!("speed is {}, and must be a multiple of {SPEED_STEP}", stats.speed));
        }
        sides.extend(self.team.clone());
        let side = sides.iter().position(|side| Some(side) == self.team.as_ref());

        for player in world.players.iter_mut().filter(|player| player.seat == seat) {
            (player.character, player.stats) = (self.character, stats);
            (player.bag.abilities[Ability::Kick], player.mount) = (self.kick, self.mount.flatten());
            player.bag.needles = limited("needles", self.needles, 0..=BAG_LIMIT)?;
            player.bag.tool = HeldTool::new(Tool::Remote, limited("remotes", self.remotes, 0..=BAG_LIMIT)?);
            player.bag.tool = self.tool.map_or(player.bag.tool, |tool| HeldTool::new(tool, 1));
            // Those who play alone keep the first numbers.
            player.team = side.map_or(player.team, |side| (SEATS + side) as u8);
        }
        Ok(())
    }
}

fn limited<T: PartialOrd + Display>(key: &str, value: T, range: RangeInclusive<T>) -> Result<T, String> {
    if range.contains(&value) {
        Ok(value)
    } else {
        Err(format!("{key} is {value}, and must be {} to {}", range.start(), range.end()))
    }
}
