//! A stage: a map for four, with monsters on it. Those in assets/stages, in the order of their names, are the voyages.

use super::{Map, MapFault, MapProblem, Venue, check, text};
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
pub(super) const BERTH: i32 = 3;

impl Map {
    /// Reads and checks a stage's file. The error holds at least one fault.
    pub fn parse_stage(bytes: &[u8]) -> Result<Self, Vec<MapFault>> {
        let written =
            text::decode(bytes).and_then(|text| text::read(text, true)).map_err(|fault| vec![fault])?;
        let problems = check::problems(&written.map, STAGE_SPAWNS..=STAGE_SPAWNS)
            .into_iter()
            .chain(problems(&written.map));
        let faults: Vec<_> = problems.map(|(problem, cell)| written.fault(problem, cell)).collect();
        if faults.is_empty() { Ok(written.map) } else { Err(faults) }
    }

    /// The id of the stage after this one, and whether that begins a voyage. The first comes after the last.
    pub fn stage_after(id: &str) -> Option<(&'static str, bool)> {
        let stages = Venue::Stage.row();
        let next = (stages.iter().position(|&(known, _)| known == id)? + 1) % stages.len();
        Some((stages[next].0, next.is_multiple_of(VOYAGE)))
    }
}

/// Reads `x,y,species x,y,species …`.
pub(super) fn lairs(value: &str) -> Result<Vec<(Cell, Species)>, MapProblem> {
    let species = |word: &str| Species::deserialize(StrDeserializer::<Error>::new(word)).ok();
    text::cell_list(value, species).map_err(|found| MapProblem::BadMonster { found })
}

fn problems(map: &Map) -> Vec<(MapProblem, Option<Cell>)> {
    let (board, found) = (&map.board, map.monsters.len() + map.extras.len());
    if map.monsters.is_empty() || found > STAGE_MONSTERS {
        return vec![(MapProblem::MonsterCount { found }, None)];
    }
    let is_breachable = |cell| board.contains(cell) && !board.blocks.get(cell).is_solid();
    let main =
        map.spawns.first().map(|&spawn| check::region(board, spawn, is_breachable)).unwrap_or_default();
    let problem = |&(cell, species): &(Cell, Species)| {
        let body: Vec<_> = Monster::new(0, species, cell, 0, 0, 0).body_in(cell).collect();
        let problem = if !body.iter().all(|&part| board.holds_things(part) && main.contains(&part)) {
            MapProblem::MonsterOutOfReach
        } else if map.spawns.iter().any(|spawn| body.iter().any(|part| part.distance(*spawn) < BERTH)) {
            MapProblem::MonsterAtSpawn
        } else {
            return None;
        };
        Some((problem, Some(cell)))
    };
    map.monsters.iter().chain(&map.extras).filter_map(problem).collect()
}
