//! What a person makes of a monster: where it may bite, and where a bubble may catch it. They go by what it is doing,
//! and know its next leg only where that is marked on the floor.

use bubble_rules::{Act, Cell, Direction, FUSE, Monster, Tick, World};

/// Whatever stands this near to a castle or a duckling is plainly busy with it, or waiting its turn.
const QUEUE: i32 = 3;

/// The cells to keep out of, and from when.
pub fn threat(world: &World, monster: &Monster) -> Vec<(Cell, Tick)> {
    let &Monster { from, now, next, .. } = monster;
    let at = |tick: Tick| move |cell: Cell| (cell, tick);
    let body = monster.body_in(now.to);
    if matches!(now.act, Act::Trapped | Act::Burrow) {
        return Vec::new();
    }
    if !now.act.harms() {
        // Where it will wake, land or come up.
        return body.map(at(now.until)).collect();
    }
    let here = monster.at(world.tick).cell();
    let to_go = monster.swath(if now.act == Act::Charge { here } else { from }, now);
    let mut cells: Vec<_> = to_go.map(at(world.tick)).collect();
    if now.act == Act::WindUp {
        cells.extend(monster.swath(now.to, next).map(at(now.until)));
    }
    let is_nibbling = world.ward().is_some_and(|ward| ward.distance(now.to) <= QUEUE);
    if now.act == Act::Walk || now.act == Act::Rest && !is_nibbling {
        let beside = body.flat_map(|part| Direction::ALL.map(|way| part.next(way)));
        let arrives = now.until.max(world.tick + 1);
        cells.extend(beside.filter(|&cell| world.board.is_open(cell)).map(at(arrives)));
    }
    cells
}

/// Where water would be well aimed. Anyone aims at what stands still, and at the way ahead of what walks. Whoever
/// `leads` it leaves out the part of that way which it will have passed when the bubble bursts.
pub fn targets(world: &World, monster: &Monster, leads: bool) -> Vec<Cell> {
    let (here, act) = (monster.now.to, monster.now.act);
    if matches!(act, Act::Trapped | Act::Burrow) {
        return Vec::new();
    }
    if monster.species.is_boss() {
        let ahead = here.toward(monster.now.facing, i32::from(act == Act::Walk));
        return monster.body_in(ahead).collect();
    }
    if act != Act::Walk {
        return vec![here];
    }
    let (mut way, mut front) = (vec![monster.from, here], vec![here]);
    for _ in 0..FUSE / monster.species.row().pace {
        let onward = front.iter().flat_map(|cell| Direction::ALL.map(|way| cell.next(way)));
        front = onward.filter(|cell| world.board.is_open(*cell) && !way.contains(cell)).collect();
        way.extend(&front);
    }
    let is_boxed_in = front.is_empty();
    way.retain(|cell| !leads || is_boxed_in || cell.distance(here) >= 2);
    way
}
