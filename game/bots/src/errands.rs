//! A bot on a stage. The goal says where it is wanted and what for, so nothing here knows one goal from another.

use crate::cells::Cells;
use crate::destination::Destination;
use crate::situation::Situation;
use crate::{hunting, teamwork};
use bubble_rules::{Act, Cell, Errand, Player, Want, World};

const GO: i32 = 1500;
const DEFEND: i32 = 1500;
/// For each step that the bot has strayed too far.
const KEEP_CLOSE: i32 = 200;
/// A monster this many steps from what is defended is gone for, and with none the bot stays nearer still.
const WATCH: i32 = 6;
/// Breaking a box takes as long as walking this many cells.
const BOX: usize = 8;
/// The ticks for which a bot is at its errand, or has strayed from it.
const SPELL: u32 = 60;

pub fn destination(situation: &Situation) -> Option<Destination> {
    let Situation { world, me, difficulty, randomness, .. } = situation;
    let wants = world.wanted(me.seat);
    let Some(&Want { cell, errand }) = wants.first() else { return hunting::destination(situation) };
    if randomness.about(world.tick / SPELL).about(1).roll(100) < difficulty.strays {
        return None;
    }
    match errand {
        Errand::Reach | Errand::Break => quickest(situation, share_of(situation, &wants), GO),
        Errand::Defend => defend(situation, cell),
    }
}

/// Whether it has only to stay where it is, as on the raft.
pub fn has_arrived(world: &World, me: &Player) -> bool {
    world.wanted(me.seat) == [Want { cell: me.cell(), errand: Errand::Reach }]
}

fn is_nearer(one: &Player, other: &Player, cell: Cell) -> bool {
    (one.cell().distance(cell), one.seat) < (other.cell().distance(cell), other.seat)
}

/// Those that no friend is nearer to, if there are any.
fn share_of(Situation { me, friends, .. }: &Situation, wants: &[Want]) -> Cells {
    let all = wants.iter().map(|want| want.cell);
    let is_mine = |&cell: &Cell| !friends.iter().any(|friend| is_nearer(friend.player, me, cell));
    Some(all.clone().filter(is_mine).collect::<Cells>())
        .filter(|mine| !mine.is_empty())
        .unwrap_or(all.collect())
}

/// Whether a goal is hurrying it somewhere, so that it spends no bubble on what is not in its way.
pub fn is_in_a_hurry(Situation { world, me, .. }: &Situation) -> bool {
    world.wanted(me.seat).first().is_some_and(|want| want.errand == Errand::Reach)
}

/// In a hurry it fights only a monster within three steps.
pub fn is_worth_a_fight(situation: &Situation) -> bool {
    let Situation { world, me, field, .. } = situation;
    let near = Cells::of(me.cell()).grown(field.floor, 3);
    !is_in_a_hurry(situation) || world.monsters.iter().any(|it| it.now.act.harms() && near.has(it.now.to))
}

/// Each friend is left the monster that they are nearest to, unless the bot is nearer still.
fn defend(situation: &Situation, ward: Cell) -> Option<Destination> {
    let Situation { world, me, field, friends, .. } = situation;
    let loose = world.monsters.iter().filter(|it| !matches!(it.now.act, Act::Trapped | Act::Burrow));
    let threats = loose.map(|monster| monster.now.to).filter(|cell| cell.distance(ward) <= WATCH);
    let is_taken = |cell: Cell| {
        let mut friends = friends.iter().map(|friend| friend.player).filter(|it| is_nearer(it, me, cell));
        friends.any(|friend| threats.clone().min_by_key(|it| it.distance(friend.cell())) == Some(cell))
    };
    let urgency = |cell: &Cell| 2 * cell.distance(ward) + cell.distance(me.cell());
    let (middle, worth) = match threats.clone().filter(|&cell| !is_taken(cell)).min_by_key(urgency) {
        Some(monster) => (monster, DEFEND),
        None => (ward, KEEP_CLOSE * Some(me.cell().distance(ward) - WATCH / 2 - 1).filter(|&far| far > 0)?),
    };
    let cells = Cells::of(middle).grown(field.floor, 2) & field.floor;
    let way = quickest(situation, cells, worth)?;
    Some(if way.obstacle.is_some() { way } else { Destination::to(cells, worth) })
}

/// The way to any of `targets` that takes least time, boxes and all. A bot waits near the first box on it, and breaks that.
fn quickest(situation: &Situation, targets: Cells, worth: i32) -> Option<Destination> {
    let Situation { me, field, friends, .. } = situation;
    let cost = |cell: Cell| if field.breakable.has(cell) { BOX } else { 1 };
    // `rings[n]` has the cells from which it takes that long.
    let (mut rings, mut reached) = (vec![targets], targets);
    while !reached.has(me.cell()) {
        let ago = |time: usize| rings.len().checked_sub(time).map_or(Cells::NONE, |index| rings[index]);
        if (1..=BOX).all(|time| ago(time).is_empty()) {
            return None;
        }
        let entered = field.portals.through(ago(1) & field.floor) | (ago(BOX) & field.breakable);
        let ring = (entered.neighbours() & (field.floor | field.breakable)) - reached;
        reached |= ring;
        rings.push(ring);
    }
    let (mut here, mut left) = (me.cell(), rings.len() - 1);
    while left > 0 {
        let is_on_the_way =
            |&cell: &Cell| left.checked_sub(cost(cell)).is_some_and(|time| rings[time].has(cell));
        let next = field.portals.through(Cells::of(here).neighbours()).iter().find(is_on_the_way)?;
        if field.breakable.has(next) {
            // A friend who is ahead needs room to lay, and to get away.
            let cells = match friends.iter().any(|friend| is_nearer(friend.player, me, next)) {
                true => Cells::of(here).grown(field.floor, 8) - teamwork::in_the_way(situation),
                false => Cells::of(here).grown(field.floor, 3),
            };
            return Some(Destination { cells, worth, obstacle: Some(next) });
        }
        (here, left) = (next, left - 1);
    }
    Some(Destination::to(Cells::of(here), worth))
}
