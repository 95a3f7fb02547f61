//! The end of the tide. All who are left go under together, and the most traps win, so there is no use in staying dry.

use crate::randomness::Randomness;
use bubble_rules::{FUSE, Player, Press, Tick, World};

/// Bots differ by up to this much in when they lay. It leaves the trapped no time for a needle.
const SPREAD: Tick = 10;

/// A bubble for the last dry cell, which bursts just before that goes, if its traps would put the bot ahead.
pub fn press(world: &World, me: &Player, randomness: Randomness) -> Option<Press> {
    let (last, left) = world.last_dry_cell()?;
    let is_time = (FUSE + 1..=FUSE + 1 + randomness.roll(SPREAD)).contains(&left);
    let opponents = || world.players.iter().filter(|other| other.is_alive() && other.team != me.team);
    let caught = || opponents().filter(|it| it.is_free() && it.cell() == last).count() as u32;
    let wins = || opponents().all(|other| world.traps_of(other.team) < world.traps_of(me.team) + caught());
    (is_time && me.cell() == last && world.can_lay(me) && wins()).then_some(Press::Bubble)
}
