//! The blast guide: where water will go, and how soon.

use bubble_rules::{Blast, Bubble, CANNON_WARNING, CELLS, FUSE, Tick, World};

const DRY: char = '.';

/// A character for each cell: `.` if it stays dry, else from `0`, about to be wet, to `9`, a whole fuse away or more.
/// It is empty when there is nothing to show. Only the bubbles that are `known` count, even as links of a chain.
pub fn guide(world: &World, known: impl Fn(&Bubble) -> bool) -> String {
    let blast = |bubble: &Bubble| Blast {
        splash: bubble.splash(&world.board, 0),
        at: bubble.bursts_at.unwrap_or(Tick::MAX),
        earliest: world.full_at(bubble),
    };
    let bubbles = world.bubbles.iter().filter(|bubble| known(bubble)).map(blast);
    let blasts: Vec<_> =
        bubbles.chain(world.fixed_blasts(|left| (1..=CANNON_WARNING).contains(&left))).collect();
    if blasts.is_empty() {
        return String::new();
    }
    let mut cells: [Option<Tick>; CELLS] = [None; CELLS];
    for Blast { splash, at, .. } in Blast::chained(blasts) {
        for index in splash.cells().filter(|&cell| world.board.is_open(cell)).filter_map(|cell| cell.index())
        {
            cells[index].get_or_insert(at.saturating_sub(world.tick).min(FUSE));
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
    use bubble_rules::{Cell, Inputs, NoDrops, Owner, Player, Rules, Seat, Tile};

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
    fn a_chain_that_waits_for_a_bubble_to_fill_is_foretold_as_it_comes() {
        let seat = Seat::ALL[0];
        let players = vec![Player::new(seat, 0, Default::default(), Cell(9, 9))];
        let mut world = World { rules: Rules::Party.ruleset(), tick: 100, players, ..World::default() };
        world.bubbles = [(0, 0, 101), (world.bubble_id(seat), 2, 100 + FUSE), (1, 4, 160)]
            .map(|(id, x, at)| Bubble::new(id, seat, Cell(x, 0), 2, Some(at)))
            .into();
        let foretold = guide(&world, |_| true);
        for x in 0..7 {
            while !world.is_wet(Cell(x, 0)) {
                world.step(&Inputs::default(), &mut NoDrops);
            }
            assert_eq!(foretold.chars().nth(x as usize), char::from_digit((world.tick - 100) * 9 / FUSE, 10));
        }
        assert_eq!(world.tick, 100 + world.rules.filling);
    }

    #[test]
    fn a_hidden_bubble_shows_neither_its_water_nor_the_chain_that_it_makes() {
        assert_eq!(top_row(|bubble| bubble.id != 1), "000999..");
        assert_eq!(top_row(|_| false), "");
    }
}
