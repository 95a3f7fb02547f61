//! `map`, `players` and `items`: the world that a scene or a lesson starts in.

use crate::fault::{Fault, within};
use crate::picture;
use crate::setup::Setup;
use crate::values::{cell, named_seat};
use bubble_rules::{Item, Loot, Rules, World};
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
