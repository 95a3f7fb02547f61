//! The line that a program reads: the [`Sight`] that our own bots get, laid out to be easy to use. It changes only by adding.

use bubble_bots::Sight;
use bubble_rules::{
    Bubble, Cell, Dart, Goal, Grid, Loot, Lull, Monster, Objective, Outcome, Player, Progress, Ruleset, Seat,
    Slide, Splash, Supply, Tick, WIDTH, Wisp, World,
};
use serde::Serialize;

const VERSION: u32 = 1;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Line<'a> {
    version: u32,
    tick: Tick,
    outcome: Option<Outcome>,
    me: Option<Placed<'a, Player>>,
    others: Vec<Placed<'a, Player>>,
    blocks: Vec<String>,
    ground: Vec<String>,
    bubbles: Vec<Wetting<Placed<'a, Bubble>>>,
    water: Vec<Wetting<Splash>>,
    items: &'a [Loot],
    starts_at: Tick,
    ends_at: Tick,
    slides: &'a [Slide],
    supplies: &'a [Supply],
    wisps: &'a [Wisp],
    darts: &'a [Dart],
    monsters: Vec<Placed<'a, Monster>>,
    strikes: Vec<Wetting<Splash>>,
    arenas: Vec<Vec<String>>,
    lull: &'a Lull,
    goal: Option<&'a Goal>,
    progress: Option<&'a Progress>,
    objective: &'a Objective,
    rules: &'a Ruleset,
}

/// Something that moves, with the cell that it counts as being in.
#[derive(Serialize)]
struct Placed<'a, T> {
    cell: Cell,
    #[serde(flatten)]
    thing: &'a T,
}

/// Water, or a bubble, with the cells that it covers or would cover if it burst now.
#[derive(Serialize)]
struct Wetting<T> {
    #[serde(flatten)]
    thing: T,
    covers: Vec<Cell>,
}

/// What `seat` sees of `world`, with its line break.
pub fn of(world: &World, seat: Seat) -> String {
    let sight = Sight::of(world, seat);
    let seen = sight.world();
    // Every field is named, so that a new one does not compile until it is in the line.
    let World {
        rules,
        objective,
        tick,
        starts_at,
        board,
        players,
        bubbles,
        water,
        items,
        slides,
        supplies,
        wisps,
        darts,
        monsters,
        strikes,
        arenas,
        lull,
        goal,
        progress,
        outcome,
    } = seen;
    let placed = |thing| Placed { cell: Player::cell(thing), thing };
    let wetting = |&thing: &Splash| Wetting { thing, covers: thing.cells().collect() };
    let bubble = |thing| Wetting {
        thing: Placed { cell: Bubble::cell(thing), thing },
        covers: thing.splash(board, *tick).cells().collect(),
    };
    let is_a_stage = objective.traits().is_cooperative;
    let line = Line {
        version: VERSION,
        tick: *tick,
        outcome: *outcome,
        me: seen.player(seat).map(placed),
        others: players.iter().filter(|player| player.seat != seat).map(placed).collect(),
        blocks: rows(&board.blocks),
        ground: rows(&board.ground),
        bubbles: bubbles.iter().map(bubble).collect(),
        water: water.iter().map(wetting).collect(),
        items,
        starts_at: *starts_at,
        ends_at: seen.ends_at(),
        slides,
        supplies,
        wisps,
        darts,
        monsters: monsters.iter().map(|thing| Placed { cell: thing.at(*tick).cell(), thing }).collect(),
        strikes: strikes.iter().map(wetting).collect(),
        arenas: arenas.iter().map(rows).collect(),
        lull,
        goal: is_a_stage.then_some(goal),
        progress: is_a_stage.then_some(progress),
        objective,
        rules,
    };
    bubble_protocol::encode(&line) + "\n"
}

fn rows(grid: &Grid) -> Vec<String> {
    grid.0.chunks(WIDTH as usize).map(|row| row.iter().map(|tile| tile.glyph()).collect()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use bubble_rules::{Character, Item, Tile};
    use serde_json::{Value, json};

    #[test]
    fn whatever_a_bush_hides_leaves_no_trace_in_the_line() {
        let ([me, other, ..], bush) = (Seat::ALL, Cell(4, 2));
        let mut empty = World::default();
        empty.players.push(Player::new(me, 0, Character::Baobao, Cell(1, 0)));
        empty.board.place(bush, Tile::Bush);
        let mut world = empty.clone();
        world.players.push(Player::new(other, 1, Character::Baobao, bush));
        world.bubbles.push(Bubble::new(0, other, bush, 1, Some(75)));
        world.items.push(Loot { cell: bush, item: Item::Power });
        assert_eq!(of(&world, me), of(&empty, me));

        let theirs: Value = of(&world, other).parse().unwrap();
        assert_eq!([&theirs["me"]["cell"], &theirs["others"][0]["cell"]], [&json!([4, 2]), &json!([1, 0])]);
        assert_eq!(theirs["bubbles"][0]["covers"], json!([[4, 2], [4, 1], [4, 3], [3, 2], [5, 2]]));
        assert_eq!(theirs["ground"][2], "....*..........");
    }
}
