//! `map`, `mode`, `players`, `items` and `monsters`: the world that a scene or a lesson starts in.

use crate::fault::{Fault, within};
use crate::picture;
use crate::setup::PlayerSetup;
use crate::values::{cell, from_word, named_seat, word};
use bubble_rules::{
    Act, Habit, Loot, MIN_LEG, Mode, ModeRow, Monster, Rules, Ruleset, SEATS, Species, World,
};
use serde::Deserialize;
use std::collections::BTreeMap;
use toml::Spanned;

pub type PlayerSetups = BTreeMap<Spanned<String>, PlayerSetup>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ItemSetup {
    at: Vec<i32>,
    kind: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MonsterSetup {
    at: Vec<i32>,
    kind: Species,
    health: Option<u8>,
    /// The leg of its phase that a boss begins with.
    first: Option<Act>,
}

pub fn world(
    rules: Rules,
    map: &Spanned<String>,
    players: &PlayerSetups,
    items: &[Spanned<ItemSetup>],
) -> Result<World, Fault> {
    let mut world = within(map, |map| picture::read(map, rules))?;
    let mut sides = Vec::new();
    for (number, setup) in players {
        within(number, |number| setup.apply(rules, named_seat(number, &world)?, &mut world, &mut sides))?;
    }
    for item in items {
        let loot = within(item, |item| item.loot(&world))?;
        world.items.push(loot);
    }
    Ok(world)
}

impl ItemSetup {
    fn loot(&self, world: &World) -> Result<Loot, String> {
        let cell = cell(&self.at, world)?;
        let item = from_word(&self.kind).ok_or_else(|| {
            format!("unknown item {:?}: docs/makers/maps.md lists the items and mounts", self.kind)
        })?;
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
    let ModeRow { objective, round, .. } = *mode.row();
    let rules = Ruleset { round: round.unwrap_or(world.rules.round), ..world.rules };
    (world.objective, world.rules) = (objective, objective.adapt(rules));
    for player in world.players.iter_mut().filter(|_| mode.teams() <= 2) {
        let is_named_first = usize::from(player.team) == SEATS;
        player.team = u8::from(!is_named_first && !mode.is_cooperative());
    }
    Ok(())
}

impl MonsterSetup {
    pub fn place(&self, world: &mut World) -> Result<(), String> {
        let cell = cell(&self.at, world)?;
        let id = u8::try_from(world.monsters.len()).map_err(|_| "too many monsters")?;
        let monster = Monster::new(id, self.kind, cell, 0, MIN_LEG, 0);
        if !monster.body_in(cell).all(|part| world.board.is_open(part)) {
            return Err(format!("a {} has no room at {:?}", word(&self.kind), self.at));
        }
        let health = self.health.unwrap_or(monster.full).clamp(1, monster.full);
        let mut monster = Monster { health, ..monster };
        if let Some(first) = self.first {
            let legs = if let Habit::Boss(boss) = self.kind.row().habit {
                boss.phases[monster.phase()]
            } else {
                &[]
            };
            let turn =
                legs.iter().position(|&act| act == first).ok_or("`first` is no leg of this boss's phase")?;
            // It counts one leg as it wakes.
            monster.whim = (turn + legs.len() - 1) as u16;
        }
        world.monsters.push(monster);
        Ok(())
    }
}
