//! Pop every monster.

use super::{End, GoalRow, PLAIN};
use crate::{Reason, World};

pub const ROW: GoalRow = GoalRow {
    needs: &[&["monsters", "wave"]],
    end: |world| (world.monsters_left() == 0).then_some(End::Cleared(Reason::Cleared)),
    show: World::count_monsters,
    ..PLAIN
};
