//! One step of the rules on a busy board.

use crate::count;
use bubble_rules::{
    Ability, COUNTDOWN, Cell, Character, Dice, Direction, Keys, Map, Press, Rules, SEATS, Tile, World,
};

const STEPS: usize = 200;

/// Everyone walking, about a dozen bubbles, water and items.
fn is_busy(world: &World) -> bool {
    world.players.iter().all(|player| player.is_free())
        && world.bubbles.len() >= 10
        && !world.water.is_empty()
        && world.items.len() >= 4
}

/// Counts the busy steps of seeded random play, so that bursts, kicks and pick-ups are among them.
pub fn busy_steps(rules: Rules) {
    let ruleset = rules.ruleset();
    let mut map = Map::standard().seating(ruleset.seats.into());
    let mut dice = Dice::from_number(1);
    for cell in Cell::all().filter(|_| dice.percent(60)) {
        if map.board.blocks.get(cell).is_breakable() {
            map.board.blocks.set(cell, Tile::Floor);
        }
    }
    let lineup: Vec<_> = (0..ruleset.seats).map(|team| (Character::Pirate, team)).collect();
    let mut steps = 0;
    while steps < STEPS {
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
                steps += 1;
                count(|| world.step(&inputs, &mut dice));
            } else {
                world.step(&inputs, &mut dice);
            }
        }
    }
}
