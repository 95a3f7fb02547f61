use crate::{open_world, wait_until};
use bubble_rules::*;

/// Every roll succeeds.
struct Lucky;

impl Drops for Lucky {
    fn for_wreck(&mut self, _: &Ruleset) -> Option<Item> {
        Some(Item::Kick)
    }

    fn for_loot(&mut self, _: &Ruleset, free: &[Cell]) -> Option<Cell> {
        free.first().copied()
    }
}

fn lay(world: &mut World, cell: Cell, bursts_at: Tick) {
    world.bubbles.push(Bubble::new(world.bubbles.len() as u32, Seat::ALL[1], cell, 1, Some(bursts_at)));
}

fn with_block(block: Tile) -> World {
    let mut world = open_world(&[Cell(4, 5), Cell(14, 12)]);
    world.board.blocks.set(Cell(5, 5), block);
    world
}

/// Within four standard deviations.
#[track_caller]
fn assert_rate(what: &str, hits: usize, tries: usize, percent: f64) {
    let (chance, tries) = (percent / 100.0, tries as f64);
    let error = (hits as f64 - chance * tries).abs();
    assert!(error < 4.0 * (tries * chance * (1.0 - chance)).sqrt(), "{what}: {hits} of {tries}");
}

#[test]
fn a_wreck_drops_35_percent_of_the_time_and_each_item_has_its_share() {
    const WRECKS: usize = 1_000_000;
    let mut dice = Dice::from_number(1);
    let drops: Vec<_> = (0..WRECKS).filter_map(|_| dice.for_wreck(&Rules::Classic.ruleset())).collect();
    assert_rate("drops", drops.len(), WRECKS, 35.0);
    for (item, percent) in [
        (Item::Power, 28.0),
        (Item::Bubble, 20.0),
        (Item::Speed, 16.0),
        (Item::Needle, 8.0),
        (Item::Remote, 8.0),
        (Item::Kick, 8.0),
        (Item::MaxPower, 6.5),
        (Item::MaxSpeed, 2.0),
        (Item::PirateTurtle, 1.25),
        (Item::Owl, 1.25),
        (Item::Ufo, 1.0),
    ] {
        let hits = drops.iter().filter(|&&drop| drop == item).count();
        assert_rate(&format!("{item:?}"), hits, drops.len(), percent);
    }
}

#[test]
fn a_drop_appears_when_the_water_clears() {
    for block in [Tile::Box, Tile::Crate] {
        let mut world = with_block(block);
        lay(&mut world, Cell(6, 5), 10);
        wait_until(&mut world, 24, &mut Lucky);
        assert_eq!(world.items, []);
        wait_until(&mut world, 25, &mut Lucky);
        assert_eq!(world.items, [Loot { cell: Cell(5, 5), item: Item::Kick }]);
    }
}

#[test]
fn a_drop_waits_out_later_water_and_is_not_burned_by_it() {
    let mut world = with_block(Tile::Box);
    lay(&mut world, Cell(6, 5), 10);
    lay(&mut world, Cell(5, 4), 20);
    wait_until(&mut world, 34, &mut Lucky);
    assert_eq!(world.items, []);
    wait_until(&mut world, 35, &mut Lucky);
    assert_eq!(world.items.len(), 1);
}

#[test]
fn a_sliding_crate_hit_on_both_cells_drops_once() {
    let mut world = with_block(Tile::Crate);
    lay(&mut world, Cell(5, 4), 16);
    lay(&mut world, Cell(6, 6), 16);
    let mut keys = [Keys::default(); SEATS];
    keys[0].hold = Some(Direction::Right);
    while world.slides.is_empty() {
        world.step(&keys, &mut Lucky);
    }
    wait_until(&mut world, 40, &mut Lucky);
    assert_eq!(world.items.len(), 1);
}

#[test]
fn the_world_holds_no_secret_before_a_drop_appears() {
    let [one, other] = [1, 2].map(|seed| {
        let (mut world, mut dice) = (with_block(Tile::Box), Dice::from_number(seed));
        lay(&mut world, Cell(6, 5), 10);
        wait_until(&mut world, 24, &mut dice);
        assert_eq!(dice, Dice::from_number(seed));
        world
    });
    assert_eq!(one, other);
}

#[test]
fn each_item_that_the_dead_took_is_thrown_30_percent_of_the_time() {
    const DEATHS: usize = 5000;
    let mut dice = Dice::from_number(3);
    let mut thrown = Vec::new();
    for _ in 0..DEATHS {
        let mut world = open_world(&[Cell(7, 6), Cell(0, 0)]);
        world.players[0].take(Item::Power, 0);
        world.players[0].take(Item::Owl, 0);
        world.leave(Seat::ALL[0], &mut dice);
        thrown.extend(world.items);
    }
    for item in [Item::Power, Item::Owl] {
        assert_rate("loot", thrown.iter().filter(|loot| loot.item == item).count(), DEATHS, 30.0);
    }
    for cell in Cell::all() {
        let is_in_range = (1..=3).contains(&cell.distance(Cell(7, 6)));
        assert_eq!(thrown.iter().any(|loot| loot.cell == cell), is_in_range, "{cell:?}");
    }
}

#[test]
fn loot_lands_only_on_free_cells_and_the_rest_is_lost() {
    let mut world = open_world(&[Cell(0, 0), Cell(14, 12)]);
    world.board.blocks.set(Cell(1, 0), Tile::Solid);
    world.board.blocks.set(Cell(2, 0), Tile::Box);
    world.items.push(Loot { cell: Cell(3, 0), item: Item::Speed });
    lay(&mut world, Cell(0, 1), 99);
    lay(&mut world, Cell(0, 3), 1);
    wait_until(&mut world, 1, &mut Lucky);
    (0..10).for_each(|_| world.players[0].take(Item::Needle, 0));

    let landed = world.leave(Seat::ALL[0], &mut Lucky).into_iter().filter_map(|event| match event {
        Event::Thrown { cell, .. } => Some(cell),
        _ => None,
    });
    assert_eq!(landed.collect::<Vec<_>>(), [Cell(1, 1), Cell(2, 1), Cell(1, 2)]);
    assert_eq!(world.leave(Seat::ALL[0], &mut Lucky), [], "nobody dies twice");
}
