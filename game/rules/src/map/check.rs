//! Whether a well-formed map is playable.

use super::{FEWEST_SPAWNS, Map, MapProblem};
use crate::{Board, CELLS, Cell, Direction, Owner, Splash, Tile};
use std::collections::VecDeque;
use std::ops::RangeInclusive;

/// Arrangements of crates tried for one spawn. A pocket too small to hide in allows only a few.
const PUSH_BUDGET: usize = 200;
/// The most power that any character starts with. It cannot rise, or saved maps would stop being playable.
const FIRST_POWER: u8 = 2;

pub fn problems(map: &Map, spawns: RangeInclusive<usize>) -> Vec<(MapProblem, Option<Cell>)> {
    let (found, (fewest, most)) = (map.spawns.len(), spawns.into_inner());
    if found > most {
        return vec![(MapProblem::TooManySpawns { found, most }, Some(map.spawns[most]))];
    }
    let mut problems = Vec::new();
    if found < fewest {
        problems.push((MapProblem::TooFewSpawns { found, fewest }, None));
    }
    for portal in Tile::ALL.into_iter().filter(|tile| tile.row().warps) {
        let cells: Vec<_> = Cell::all().filter(|&cell| map.board.ground.get(cell) == portal).collect();
        if let Some(&last) = cells.last().filter(|_| cells.len() != 2) {
            problems.push((MapProblem::UnpairedPortal { found: cells.len() }, Some(last)));
        }
    }
    problems.extend(base_problem(map));

    // Every spawn and base must be able to break through to the part of the board where most of them are.
    let regions = map.spawns.iter().map(|&spawn| breachable_from(&map.board, spawn));
    let spawns_in = |region: &[Cell]| map.spawns.iter().filter(|spawn| region.contains(spawn)).count();
    let main = regions.max_by_key(|region| (spawns_in(region), region.len())).unwrap_or_default();
    for spawn in map.spawns.iter().copied().chain([0, 1].into_iter().filter_map(|team| map.board.base(team)))
    {
        if !main.contains(&spawn) {
            problems.push((MapProblem::WalledIn, Some(spawn)));
        } else if !has_safe_first_bubble(map, spawn) {
            problems.push((MapProblem::NoSafeBubble, Some(spawn)));
        }
    }
    let is_sound_for_six =
        || self::problems(&map.seating(FEWEST_SPAWNS), FEWEST_SPAWNS..=FEWEST_SPAWNS).is_empty();
    if problems.is_empty() && !map.classic.is_empty() && !is_sound_for_six() {
        problems.push((MapProblem::UnplayableClassic, None));
    }
    problems
}

/// A map has no base, or one for each side, with as many spawns nearer to it.
fn base_problem(Map { board, spawns, .. }: &Map) -> Option<(MapProblem, Option<Cell>)> {
    let bases: Vec<_> = Cell::all().filter(|&cell| board.ground.get(cell).row().base.is_some()).collect();
    let last = Some(*bases.last()?);
    if bases.len() != 2 || board.base(0).and(board.base(1)).is_none() {
        return Some((MapProblem::UnpairedBase, last));
    }
    let [red, blue] =
        [0, 1].map(|team| spawns.iter().filter(|&&spawn| board.side_of(spawn) == Some(team)).count());
    (red != blue || red + blue < spawns.len()).then_some((MapProblem::UnevenSides { red, blue }, None))
}

/// The cells that can be walked to from `start`.
pub fn region(board: &Board, start: Cell, is_open: impl Fn(Cell) -> bool) -> Vec<Cell> {
    let mut seen = [false; CELLS];
    let mut region = Vec::new();
    let mut frontier = vec![start];
    while let Some(cell) = frontier.pop() {
        if cell.index().is_some_and(|index| !std::mem::replace(&mut seen[index], true)) && is_open(cell) {
            region.push(cell);
            frontier.extend(Direction::ALL.map(|way| board.exit(cell.next(way)).unwrap_or(cell.next(way))));
        }
    }
    region
}

/// The same, breaking boxes and crates on the way.
pub fn breachable_from(board: &Board, start: Cell) -> Vec<Cell> {
    region(board, start, |cell| board.is_breachable(cell))
}

fn has_safe_first_bubble(map: &Map, spawn: Cell) -> bool {
    let mut queue = VecDeque::from([(map.board.clone(), spawn)]);
    for _ in 0..PUSH_BUDGET {
        let Some((board, start)) = queue.pop_front() else { break };
        let reachable = region(&board, start, |cell| board.is_open(cell));
        if reachable.iter().any(|&cell| has_shelter(&board, cell, &reachable)) {
            return true;
        }
        for (cell, direction) in reachable.iter().flat_map(|&cell| Direction::ALL.map(|way| (cell, way))) {
            let (from, to) = (cell.next(direction), cell.toward(direction, 2));
            if board.blocks.get(from).row().pushable
                && board.holds_things(to)
                && map.mounts.iter().all(|m| m.cell != to)
            {
                let mut pushed = board.clone();
                pushed.blocks.set(from, Tile::Floor);
                pushed.blocks.set(to, board.blocks.get(from));
                queue.push_back((pushed, cell));
            }
        }
    }
    false
}

/// Whether some reachable cell stays dry when the strongest beginner lays a bubble in `cell`.
fn has_shelter(board: &Board, cell: Cell, reachable: &[Cell]) -> bool {
    let splash = Splash::new(board, cell, FIRST_POWER, Owner::Map, 0);
    let can_lay = board.holds_things(cell) && !board.ground.get(cell).row().pricks;
    can_lay && reachable.iter().any(|&other| !splash.covers(other))
}

#[test]
fn no_character_starts_with_more_power_than_maps_give_shelter_from() {
    let powers = crate::Character::ALL.map(|character| character.row().start.power);
    assert_eq!(powers.iter().max(), Some(&FIRST_POWER));
}
