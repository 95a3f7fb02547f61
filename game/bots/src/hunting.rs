//! A bot among monsters: where they are deadly, and where a bubble may catch one.

use crate::cells::Cells;
use crate::destination::Destination;
use crate::situation::Situation;
use bubble_rules::{Act, Monster, Tick, WATER_STAYS, World};

const HUNT: i32 = 260;
/// After the leg that it is on, a monster is feared for this long in every cell that it could go to next.
const UNKNOWN: Tick = WATER_STAYS + 5;

/// The cells that monsters make deadly, from when and until when. It goes by what a player sees: the
/// next leg only where its lane is marked, and an attack only once it has been announced for `reaction`.
pub fn hazards(world: &World, reaction: Tick) -> Vec<(Cells, Tick, Tick)> {
    let from_now = |tick: Tick| tick.saturating_sub(world.tick);
    let mut hazards = Vec::new();
    for monster @ &Monster { from, since, now, next, .. } in &world.monsters {
        let (turns, has_noticed) = (from_now(now.until), world.tick >= since + reaction);
        if now.act.harms() {
            hazards.push((monster.swath(from, now).collect(), 0, turns + 1));
        }
        if now.act == Act::WindUp && has_noticed {
            hazards.push((monster.swath(now.to, next).collect(), turns, from_now(next.until) + 1));
        }
        if !matches!(now.act, Act::Trapped | Act::Burrow) && (!now.act.marks_its_end() || has_noticed) {
            let body: Cells = monster.body_in(now.to).collect();
            let reach = if world.is_at_the_ward(monster) { body } else { body | body.neighbours() };
            hazards.push((reach, turns, turns + UNKNOWN));
        }
    }
    hazards
}

/// Where the water of the attacks that have been announced for `reaction` will fall, and when.
pub fn strikes(world: &World, reaction: Tick) -> Vec<(Cells, Tick)> {
    let noticed = || world.monsters.iter().filter(|monster| world.tick >= monster.since + reaction);
    let strikes = world.strikes.iter().filter(|strike| noticed().any(|it| it.has_announced(strike)));
    strikes.map(|it| (it.cells().collect(), it.until.saturating_sub(world.tick + WATER_STAYS))).collect()
}

/// Where a touch pops a monster.
pub fn trapped(world: &World) -> impl Iterator<Item = (Cells, Tick)> {
    let trapped = world.monsters.iter().filter(|monster| monster.now.act == Act::Trapped);
    trapped.map(|monster| (monster.body_in(monster.from).collect(), monster.now.until))
}

/// Where monsters may well be when a bubble that is laid now bursts.
pub fn prey(Situation { world, field, .. }: &Situation) -> Cells {
    let loose = world.monsters.iter().filter(|it| !matches!(it.now.act, Act::Trapped | Act::Burrow));
    loose.fold(Cells::NONE, |prey, monster| {
        let stays = monster.now.act == Act::Surface || monster.now.act == Act::Swell;
        let steps = if monster.species.is_boss() || stays || world.is_at_the_ward(monster) { 0 } else { 2 };
        prey | monster.body_in(monster.now.to).collect::<Cells>().grown(field.floor, steps)
    })
}

pub fn destination(situation: &Situation) -> Option<Destination> {
    let cells = prey(situation).grown(situation.field.floor, 1);
    (!cells.is_empty()).then_some(Destination::to(cells, HUNT + 4 * situation.urgency))
}

#[cfg(test)]
mod tests {
    use super::*;
    use bubble_rules::{Character, Dice, Inputs, Map, Mode, Rules, Seat};

    #[test]
    fn a_strike_is_noticed_after_the_reaction_and_falls_when_it_is_expected() {
        let (map, mut dice) = (Map::shipped("1-4-kraken").unwrap(), Dice::from_number(1));
        let players = [(Seat::ALL[0], Character::Baobao, 0)];
        let mut world =
            World::start_seated(Rules::Party.ruleset(), Mode::Monsters, &map, &players, &mut dice);
        let mut step = |world: &mut World| {
            assert_eq!(world.outcome, None);
            world.step(&Inputs::default(), &mut dice);
        };
        while world.strikes.is_empty() {
            step(&mut world);
        }
        for _ in 0..5 {
            assert_eq!(strikes(&world, 5), []);
            step(&mut world);
        }
        let (cells, due) = strikes(&world, 5)[0];
        for _ in 0..due {
            assert_eq!(world.water, []);
            step(&mut world);
        }
        assert!(world.water.iter().any(|splash| splash.cells().collect::<Cells>() == cells));
    }
}
