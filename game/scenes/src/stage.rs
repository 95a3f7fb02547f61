//! `map`, `mode`, `players`, `items` and `monsters`: the world that a scene or a lesson starts in.

use crate::fault::{Fault, within};
use crate::picture;
use crate::setup::Setup;
use crate::values::{cell, named_seat, word};
use bubble_rules::{COMMITMENT, Item, Loot, Mode, Monster, Rules, Ruleset, SEATS, Species, World};
use serde::Deserialize;
use std::collections::BTreeMap;
use toml::Spanned;

pub type Setups = BTreeMap<Spanned<String>, Setup>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lying {
    at: Vec<i32>,
    kind: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lair {
    at: Vec<i32>,
    kind: Species,
    health: Option<u8>,
}

pub fn world(
    rules: Rules,
    map: &Spanned<String>,
    players: &Setups,
    items: &[Spanned<Lying>],
) -> Result<World, Fault> {
    let mut world = within(map, |map| picture::read(map, rules))?;
    let mut sides = Vec::new();
    for (number, setup) in players {
        within(number, |number| setup.apply(rules, named_seat(number, &world)?, &mut world, &mut sides))?;
    }
    for lying in items {
        let loot = within(lying, |lying| lying.loot(&world))?;
        world.items.push(loot);
    }
    Ok(world)
}

impl Lying {
    fn loot(&self, world: &World) -> Result<Loot, String> {
        let cell = cell(&self.at, world)?;
        let item = Item::deserialize(toml::Value::from(self.kind.as_str()))
            .map_err(|_| format!("unknown item {:?}: docs/rules.md lists the items and mounts", self.kind))?;
        if !world.is_vacant(cell) {
            return Err(format!("{:?} already holds an obstacle or an item", self.at));
        }
        Ok(Loot { cell, item })
    }
}

/// Where a mode has only one or two teams, the first that the scene names is the first of them.
pub fn play_for(mode: Mode, rules: Rules, world: &mut World) -> Result<(), String> {
    if !rules.row().modes.contains(&mode) {
        return Err(format!("{} is not played under `rules = {:?}`", word(&mode), word(&rules)));
    }
    world.objective = mode.row().objective;
    world.rules = world
        .objective
        .adapt(Ruleset { round: mode.row().round.unwrap_or(world.rules.round), ..world.rules });
    for player in world.players.iter_mut().filter(|_| mode.teams() <= 2) {
        let is_named_first = usize::from(player.team) == SEATS;
        player.team = u8::from(!is_named_first && !mode.is_cooperative());
    }
    Ok(())
}

impl Lair {
    pub fn fill(&self, world: &mut World) -> Result<(), String> {
        let cell = cell(&self.at, world)?;
        let id = u8::try_from(world.monsters.len()).map_err(|_| "too many monsters")?;
        let monster = Monster::new(id, self.kind, cell, 0, COMMITMENT, 0);
        if !monster.body_in(cell).all(|part| world.board.is_open(part)) {
            return Err(format!("a {} has no room at {:?}", word(&self.kind), self.at));
        }
        world
            .monsters
            .push(Monster { health: self.health.unwrap_or(monster.full).clamp(1, monster.full), ..monster });
        Ok(())
    }
}
