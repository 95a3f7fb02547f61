//! Get everyone to the raft before the tide does.

use super::{CREW, End, Errand, GoalRow, Mark, MarkKind, MeterKind, PLAIN, Signs, Want};
use crate::{Effect, Event, Gift, Player, Reason, TICKS_PER_SECOND, Tick, World};

pub const ROW: GoalRow = GoalRow { needs: &[&["raft"], &["tide"]], step, end, wants, show, ..PLAIN };

/// Whoever waits on the raft is protected for this long at a time.
const SHELTER: Tick = TICKS_PER_SECOND;

fn step(world: &mut World, events: &mut Vec<Event>) {
    let (now, before) = (world.tick, std::mem::take(&mut world.progress.aboard));
    for player in world.players.iter_mut().filter(|it| it.is_free() && world.goal.raft == Some(it.cell())) {
        let (seat, cell, bit) = (player.seat, player.cell(), 1 << player.seat.index());
        world.progress.aboard |= bit;
        events.extend((before & bit == 0).then_some(Event::Boarded { seat, cell }));
        if !player.is_under(Effect::Protected, now + 1) {
            player.receive(Gift::Effect(Effect::Protected, SHELTER), now);
        }
    }
}

/// Those on the raft, and all who are still in.
fn head_count(world: &World) -> (usize, usize) {
    (world.progress.aboard.count_ones() as usize, world.crew().filter(|player| player.is_in()).count())
}

fn end(world: &World) -> Option<End> {
    let (aboard, all) = head_count(world);
    (aboard > 0 && (aboard == all || world.has_bell_rung())).then_some(End::Cleared(Reason::Sailed))
}

fn wants(world: &World, _: &Player) -> Vec<Want> {
    Vec::from_iter(world.goal.raft.map(|cell| Want { cell, errand: Errand::Reach }))
}

fn show(world: &World, signs: &mut Signs) {
    let (aboard, all) = head_count(world);
    signs.count(MeterKind::Aboard, CREW, aboard, all);
    signs.marks.extend(world.goal.raft.map(|raft| Mark::new(MarkKind::Raft, raft)));
}
