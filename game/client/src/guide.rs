//! The blast guide: where water will go, and how soon.

use bubble_rules::{Bubble, CANNON_WARNING, CELLS, FUSE, Splash, Tick, WATER_STAYS, Wisp, World};

const DRY: char = '.';

/// A character for each cell: `.` if it stays dry, else from `0`, about to be wet, to `9`, a whole fuse away or more.
/// It is empty when there is nothing to show. Only the bubbles that are `known` count, even as links of a chain.
pub fn guide(world: &World, known: impl Fn(&Bubble) -> bool) -> String {
    let blast = |bubble: &Bubble| {
        let left = bubble.bursts_at.map_or(FUSE, |at| at.saturating_sub(world.tick).min(FUSE));
        bubble.splash(&world.board, left)
    };
    let mut blasts: Vec<_> = world.bubbles.iter().filter(|bubble| known(bubble)).map(blast).collect();
    let pale = |wisp: &Wisp| Splash {
        until: wisp.bursts_at.saturating_sub(world.tick).min(FUSE),
        ..wisp.splash(world)
    };
    blasts.extend(world.wisps.iter().map(pale));
    let shots = world.shots_in(|left| (1..=CANNON_WARNING).contains(&left)).into_iter();
    blasts.extend(shots.map(|(cell, aim, until)| Splash { until, ..world.shot(cell, aim) }));
    let falls_in =
        |strike: &Splash| strike.until.saturating_sub(world.tick.saturating_add(WATER_STAYS)).min(FUSE);
    blasts.extend(world.strikes.iter().map(|strike| Splash { until: falls_in(strike), ..*strike }));
    if blasts.is_empty() {
        return String::new();
    }
    let mut cells: [Option<Tick>; CELLS] = [None; CELLS];
    // Soonest first, so that each hands its time on to those that it sets off.
    while let Some(soonest) = (0..blasts.len()).min_by_key(|&index| blasts[index].until) {
        let blast = blasts.swap_remove(soonest);
        blasts
            .iter_mut()
            .filter(|other| blast.covers(other.cell) && blast.owner.chains() && other.owner.chains())
            .for_each(|other| other.until = blast.until);
        for index in blast.cells().filter(|&cell| world.board.is_open(cell)).filter_map(|cell| cell.index()) {
            cells[index].get_or_insert(blast.until);
        }
    }
    cells
        .iter()
        .map(|left| left.and_then(|left| char::from_digit(left * 9 / FUSE, 10)).unwrap_or(DRY))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use bubble_rules::{Cell, Owner, Tile};

    /// Along the top row: a bubble about to burst, a link, a remote one, and a box.
    fn top_row(known: impl Fn(&Bubble) -> bool) -> String {
        let bubbles = (0..).zip([(0, Some(1)), (2, Some(50)), (4, None)]).map(|(id, (x, bursts_at))| {
            Bubble { id, owner: Owner::Map, at: Cell(x, 0).centre(), power: 2, bursts_at, motion: None }
        });
        let mut world = World { bubbles: bubbles.collect(), ..World::default() };
        world.board.place(Cell(6, 0), Tile::Box);
        guide(&world, known).chars().take(8).collect()
    }

    #[test]
    fn a_chain_is_as_soon_as_its_first_bubble_and_stops_at_a_box() {
        assert_eq!(top_row(|_| true), "000000..");
        assert_eq!(top_row(|bubble| bubble.id > 0), "666666..");
    }

    #[test]
    fn a_hidden_bubble_shows_neither_its_water_nor_the_chain_that_it_makes() {
        assert_eq!(top_row(|bubble| bubble.id != 1), "000999..");
        assert_eq!(top_row(|_| false), "");
    }
}
