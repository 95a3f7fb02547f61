//! Gather so many pearls, before a rival does or the bell rings.

use super::{CREW, End, Errand, GoalRow, MeterKind, PLAIN, RIVALS, Signs, Want};
use crate::{Player, Reason, World};

pub const ROW: GoalRow =
    GoalRow { needs: &[&["pearls"]], takes: &["gather", "rival"], returns: true, end, wants, show, ..PLAIN };

fn end(world: &World) -> Option<End> {
    let ([ours, theirs], enough) = (world.progress.pearls.map(usize::from), usize::from(world.goal.gather));
    if ours >= enough {
        return Some(End::Cleared(Reason::Gathered));
    }
    (theirs >= enough || ours + world.lying_pearls().count() < enough).then_some(End::Lost(Reason::Outraced))
}

fn wants(world: &World, _: &Player) -> Vec<Want> {
    let mut wants = Vec::new();
    world.lying_pearls().for_each(|cell| wants.push(Want { cell, errand: Errand::Reach }));
    wants
}

fn show(world: &World, signs: &mut Signs) {
    for (team, pearls) in [CREW, RIVALS].into_iter().zip(world.progress.pearls) {
        if world.players.iter().any(|player| player.team == team) {
            signs.count(MeterKind::Pearls, team, pearls.into(), world.goal.gather.into());
        }
    }
}
