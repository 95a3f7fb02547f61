//! Take all of a rival's hearts. A side loses one whenever one of its members is out.

use super::{CREW, End, GoalRow, MeterKind, PLAIN, RIVALS, Signs};
use crate::{Event, Reason, World};

pub const ROW: GoalRow =
    GoalRow { needs: &[&["rival"]], takes: &["hearts"], returns: true, step, end, show, ..PLAIN };

fn step(world: &mut World, events: &mut Vec<Event>) {
    for event in events {
        if let Event::Died { seat, .. } = *event {
            let hearts = &mut world.progress.hearts[usize::from(world.team_of(seat) != Some(CREW))];
            *hearts = hearts.saturating_sub(1);
        }
    }
}

/// When both sides lose their last together, the players have won. A rival who does not come back has lost at once.
fn end(world: &World) -> Option<End> {
    let [ours, theirs] = world.progress.hearts;
    let is_rival_in = world.players.iter().any(|player| player.team == RIVALS && player.is_in());
    match world.has_bell_rung() {
        _ if theirs == 0 || !is_rival_in => Some(End::Cleared(Reason::RivalBeaten)),
        true if ours > theirs => Some(End::Cleared(Reason::RivalBeaten)),
        true if ours < theirs => Some(End::Lost(Reason::Bested)),
        _ => (ours == 0).then_some(End::Lost(Reason::Bested)),
    }
}

fn show(world: &World, signs: &mut Signs) {
    for (team, hearts) in [CREW, RIVALS].into_iter().zip(world.progress.hearts) {
        signs.count(MeterKind::Hearts, team, hearts.into(), world.goal.hearts.into());
    }
}
