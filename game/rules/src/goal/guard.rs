//! Keep the monsters from a sandcastle, until the last of them or the bell.

use super::{End, Errand, GoalRow, Mark, MarkKind, PLAIN, Signs, Want};
use crate::{Player, Reason, World};

pub const ROW: GoalRow = GoalRow {
    needs: &[&["castle"], &["monsters", "wave"]],
    takes: &["hearts"],
    returns: true,
    lure: u8::MAX,
    end,
    wants,
    show,
    ..PLAIN
};

fn end(world: &World) -> Option<End> {
    if world.is_ward_lost() {
        return Some(End::Lost(Reason::CastleFell));
    }
    (world.monsters_left() == 0 || world.has_bell_rung()).then_some(End::Cleared(Reason::Held))
}

fn wants(world: &World, _: &Player) -> Vec<Want> {
    Vec::from_iter(world.ward().map(|cell| Want { cell, errand: Errand::Defend }))
}

fn show(world: &World, signs: &mut Signs) {
    let castle = world.show_ward(MarkKind::Castle, signs);
    signs.marks.extend(castle.map(|castle| Mark { is_a_block: true, ..castle }));
    world.count_monsters(signs);
}
