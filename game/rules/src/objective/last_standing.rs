//! The last team alive wins. It keeps no state.

use crate::{Event, Outcome, Team, World};

/// A team with no opponent from the start, as in a small scene, plays on.
pub fn verdict(world: &World, events: &[Event]) -> Option<Outcome> {
    let mut alive = world.players.iter().filter(|player| player.is_alive()).map(|player| player.team);
    match alive.next() {
        None => Some(most_traps(world, events).map_or(Outcome::Draw, |team| Outcome::Won { team })),
        Some(team) if alive.all(|other| other == team) && world.players.iter().any(|p| p.team != team) => {
            Some(Outcome::Won { team })
        }
        Some(_) => (world.tick >= world.ends_at()).then_some(Outcome::Draw),
    }
}

/// Of the teams that went out in this step, the one that has trapped more opponents than any other, if it has trapped any.
fn most_traps(world: &World, events: &[Event]) -> Option<Team> {
    let died = |event: &Event| if let Event::Died { seat, .. } = *event { world.team_of(seat) } else { None };
    let last = || events.iter().filter_map(died);
    let traps = |team| world.traps_of(team);
    last().find(|&team| traps(team) > 0 && last().all(|other| other == team || traps(other) < traps(team)))
}
