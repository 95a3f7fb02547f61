//! A stage: a map for four, with monsters on it. Those in assets/stages, in the order of their names, are the voyages.

use super::{Map, MapKind, MapProblem, check, text};
use crate::{Cell, Monster, Species};
use serde::Deserialize;
use serde::de::value::{Error, StrDeserializer};

/// The spawns of a stage.
pub const STAGE_SPAWNS: usize = 4;
/// The most monsters that it may list.
pub const STAGE_MONSTERS: usize = 16;
/// The stages of one voyage.
pub const VOYAGE: usize = 4;
/// No part of a monster starts fewer steps from a spawn.
pub(super) const SPAWN_CLEARANCE: i32 = 3;

impl Map {
    /// The id of the stage after this one, and whether that begins a voyage. The first comes after the last.
    pub fn stage_after(id: &str) -> Option<(&'static str, bool)> {
        let stages = MapKind::Stage.row();
        let next = (stages.iter().position(|&(known, _)| known == id)? + 1) % stages.len();
        Some((stages[next].0, next.is_multiple_of(VOYAGE)))
    }
}

/// Reads `x,y,species x,y,species …`.
pub(super) fn monster_list(value: &str) -> Result<Vec<(Cell, Species)>, MapProblem> {
    let species = |word: &str| Species::deserialize(StrDeserializer::<Error>::new(word)).ok();
    text::cell_list(value, species).map_err(|found| MapProblem::BadMonster { found })
}

pub(super) fn problems(map: &Map) -> Vec<(MapProblem, Option<Cell>)> {
    let (board, found) = (&map.board, map.monsters.len() + map.extras.len());
    if map.monsters.is_empty() || found > STAGE_MONSTERS {
        return vec![(MapProblem::MonsterCount { found }, None)];
    }
    let main = map.spawns.first().map(|&spawn| check::breachable_from(board, spawn)).unwrap_or_default();
    let problem = |&(cell, species): &(Cell, Species)| {
        let body: Vec<_> = Monster::new(0, species, cell, 0, 0, 0).body_in(cell).collect();
        let is_near = |&spawn: &Cell| body.iter().any(|part| part.distance(spawn) < SPAWN_CLEARANCE);
        if !body.iter().all(|&part| board.holds_things(part) && main.contains(&part)) {
            return Some((MapProblem::MonsterOutOfReach, Some(cell)));
        }
        map.spawns.iter().any(is_near).then_some((MapProblem::MonsterAtSpawn, Some(cell)))
    };
    map.monsters.iter().chain(&map.extras).filter_map(problem).collect()
}
