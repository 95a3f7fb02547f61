//! Everyone against a stage. Its state is the world's `monsters`, `goal` and `progress`.

use crate::{Drops, Event, Outcome, Ruleset, TICKS_PER_SECOND, World};

/// The fallen drop nothing, since they are back for the next stage, a friend has longer to get to the trapped, and
/// whoever gets free has longer to get away from the monster that is standing over them.
pub fn rules(rules: Ruleset) -> Ruleset {
    Ruleset {
        loot_percent: 0,
        longer_trapped: 3 * TICKS_PER_SECOND,
        longer_protected: TICKS_PER_SECOND,
        ..rules
    }
}

pub fn step(world: &mut World, drops: &mut impl Drops, events: &mut Vec<Event>) -> Option<Outcome> {
    // A boss's water would soon leave a bare board, with nothing to find and nothing to hide behind.
    if world.monsters.iter().any(|monster| monster.species.is_boss()) {
        world.grow_boxes(drops, events);
    }
    world.pursue_goal(drops, events)
}
