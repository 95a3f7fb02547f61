//! One step of the rules on a busy board. The targets are 2 µs with six players, and 3 µs with eight.

use bubble_rules::{
    Ability, COUNTDOWN, Cell, Character, Dice, Direction, Inputs, Keys, Map, Press, Rules, SEATS, Tile, World,
};
use criterion::{BatchSize, Criterion, criterion_group, criterion_main};

const MOMENTS: usize = 200;

/// Everyone walking, about a dozen bubbles, water and items.
fn is_busy(world: &World) -> bool {
    world.players.iter().all(|player| player.is_free())
        && world.bubbles.len() >= 10
        && !world.water.is_empty()
        && world.items.len() >= 4
}

/// Busy moments of seeded random play, each with the keys of its next step. They come from real play,
/// so that bursts, kicks and pick-ups are among the steps timed.
fn busy_moments(rules: Rules) -> Vec<(World, Inputs)> {
    let ruleset = rules.ruleset();
    let mut map = Map::standard().seating(ruleset.seats.into());
    let mut dice = Dice::from_number(1);
    for cell in Cell::all().filter(|_| dice.percent(60)) {
        if map.board.blocks.get(cell).is_breakable() {
            map.board.blocks.set(cell, Tile::Floor);
        }
    }
    let lineup: Vec<_> = (0..ruleset.seats).map(|team| (Character::Pirate, team)).collect();
    let mut moments = Vec::new();
    while moments.len() < MOMENTS {
        let mut world = World::start(ruleset, &map, &lineup, &mut dice);
        for player in &mut world.players {
            (player.stats.bubbles, player.stats.power, player.bag.abilities[Ability::Kick]) = (3, 3, true);
        }
        let mut inputs = [Keys::default(); SEATS];
        while world.tick < COUNTDOWN || world.players.iter().all(|player| player.is_free()) {
            for keys in &mut inputs[..lineup.len()] {
                if keys.hold.is_none() || dice.percent(10) {
                    keys.hold = dice.pick(&Direction::ALL);
                }
                keys.press = dice.percent(10).then_some(Press::Bubble);
            }
            if is_busy(&world) {
                moments.push((world.clone(), inputs));
            }
            world.step(&inputs, &mut dice);
        }
    }
    moments
}

fn step(criterion: &mut Criterion) {
    for (name, rules) in [("step/six", Rules::Classic), ("step/eight", Rules::Party)] {
        let moments = busy_moments(rules);
        let mut moments = moments.iter().cycle();
        let mut dice = Dice::from_number(2);
        criterion.bench_function(name, |bencher| {
            bencher.iter_batched_ref(
                || moments.next().cloned().expect("the moments cycle"),
                |(world, inputs)| world.step(inputs, &mut dice),
                BatchSize::NumIterations(MOMENTS as u64),
            );
        });
    }
}

criterion_group!(benches, step);
criterion_main!(benches);
