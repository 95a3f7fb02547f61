//! Clear the way for a duckling, and see it to its nest.

use super::{CREW, End, Errand, GoalRow, Mark, MarkKind, MeterKind, Mood, Signs, Want};
use crate::{CELL, Cell, Direction, Event, Player, Reason, Tick, World};

pub const ROW: GoalRow =
    GoalRow { needs: &[&["way"]], takes: &["hearts"], returns: true, lure: 6, step, end, wants, show };

/// Ticks to walk a cell.
const PACE: Tick = 24;
/// It dares not walk with a monster this many steps away.
const FRIGHT: i32 = 2;

/// The cells that it has yet to set out for.
fn ahead(world: &World) -> &[Cell] {
    world.goal.way.get(usize::from(world.progress.walked) + 1..).unwrap_or_default()
}

fn mood(world: &World) -> Mood {
    match ahead(world).first() {
        _ if world.tick < world.progress.arrives_at => Mood::Walking,
        _ if world.is_ward_beset(FRIGHT) => Mood::Scared,
        Some(&next) if !world.board.is_open(next) || world.is_claimed(next) => Mood::Waiting,
        _ => Mood::Calm,
    }
}

fn step(world: &mut World, _: &mut Vec<Event>) {
    if mood(world) == Mood::Calm && !ahead(world).is_empty() {
        world.progress.walked += 1;
        world.progress.arrives_at = world.tick + PACE;
    }
}

fn end(world: &World) -> Option<End> {
    if world.is_ward_lost() {
        return Some(End::Lost(Reason::DucklingFled));
    }
    (ahead(world).is_empty() && world.tick >= world.progress.arrives_at)
        .then_some(End::Cleared(Reason::Nested))
}

/// At the first box in its way, unless it needs help sooner.
fn wants(world: &World, _: &Player) -> Vec<Want> {
    let is_safe = !world.is_ward_beset(2 * FRIGHT);
    let blocked = ahead(world).iter().find(|&&cell| is_safe && world.board.blocks.get(cell).is_breakable());
    let to_break = blocked.map(|&cell| Want { cell, errand: Errand::Break });
    Vec::from_iter(to_break.or(world.ward().map(|cell| Want { cell, errand: Errand::Defend })))
}

fn show(world: &World, signs: &mut Signs) {
    let (way, walked) = (&world.goal.way, usize::from(world.progress.walked));
    let heading = |from: usize| {
        let leads_on =
            |&facing: &Direction| way.get(from).map(|cell| cell.next(facing)).as_ref() == way.get(from + 1);
        Direction::ALL.into_iter().find(leads_on).unwrap_or(Direction::Down)
    };
    for (index, &cell) in way.iter().enumerate().skip(walked + 1) {
        let print = Mark { facing: heading(index), ..Mark::new(MarkKind::Footprint, cell) };
        signs.marks.extend((index + 1 < way.len()).then_some(print));
    }
    signs.marks.extend(way.last().map(|&nest| Mark::new(MarkKind::Nest, nest)));

    let Some(duckling) = world.show_ward(MarkKind::Duckling, signs) else { return };
    let (mood, left) = (mood(world), world.progress.arrives_at.saturating_sub(world.tick).min(PACE));
    let facing = heading(walked.saturating_sub(usize::from(left > 0)));
    let short_of =
        |ticks: Tick| way[walked].centre().toward(facing, -CELL * ticks.min(PACE) as i32 / PACE as i32);
    let (from, at) = (short_of(left + Tick::from(left > 0)), short_of(left));
    let mood = if duckling.mood == Mood::Calm { mood } else { duckling.mood };
    signs.marks.push(Mark { from, at, facing, mood, ..duckling });
    signs.count(MeterKind::Way, CREW, walked, way.len() - 1);
}
