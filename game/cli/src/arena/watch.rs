//! One match as text, to see why a bot died.

use super::game::Game;
use super::table::place;
use crate::words::word;
use bubble_rules::{Cell, Event, Outcome, Owner, Seat, Tick, Tile, World};
use std::collections::VecDeque;
use std::io::{self, Write};

/// When someone is hit, the board is shown as it was this many ticks before.
const FLASHBACKS: [usize; 5] = [60, 30, 15, 6, 0];
const COLUMN: usize = 19;

pub fn print(out: &mut impl Write, mut game: Game, every: Option<Tick>) -> io::Result<()> {
    let (seed, seats) = (game.stats.seed, game.world.rules.seats);
    writeln!(out, "seed {seed}: 1-{seats} players, B bubble, R remote bubble, ~ water, i item, M monster")?;
    for (seat, player) in game.stats.seats.iter().zip(&game.world.players) {
        let (level, character, spawn) = (word(seat.entrant), word(seat.character), place(seat.spawn));
        let (number, team) = (number(player.seat), player.team + 1);
        writeln!(out, "{number} is {level}, {character}, team {team}, at {spawn}")?;
    }
    let mut past = VecDeque::new();
    while game.world.outcome.is_none() {
        let inputs = game.think();
        let events = game.step(&inputs);
        let world = &game.world;
        past.push_front(world.clone());
        past.truncate(FLASHBACKS[0] + 1);
        for line in events.iter().filter_map(tell) {
            writeln!(out, "{:4}  {line}", world.tick)?;
        }
        if events.iter().any(|event| matches!(event, Event::Trapped { .. } | Event::Unseated { .. })) {
            print_boards(out, &FLASHBACKS.iter().filter_map(|&ago| past.get(ago)).collect::<Vec<_>>())?;
        } else if every.is_some_and(|every| world.tick.is_multiple_of(every)) {
            print_boards(out, &[world])?;
        }
    }
    print_boards(out, &[&game.world])?;
    for showing in &game.stats.showings {
        if let Some((tick, why)) = &showing.forfeit {
            writeln!(out, "{} forfeited at tick {tick}: {why}", number(showing.seat))?;
        }
    }
    match game.world.outcome {
        Some(Outcome::Won { team }) => writeln!(out, "team {} wins", team + 1),
        Some(Outcome::Lost) => writeln!(out, "the monsters win"),
        _ => writeln!(out, "a draw"),
    }
}

fn number(seat: Seat) -> char {
    char::from(b'1' + seat.index() as u8)
}

fn owner(owner: Owner) -> String {
    match owner {
        Owner::Seat(seat) => number(seat).into(),
        Owner::Map => "the map".into(),
        Owner::Ghost(_) => "a ghost".into(),
        Owner::Monster(species) => format!("a {}", word(species)),
    }
}

fn tell(event: &Event) -> Option<String> {
    let (seat, what, cell) = match *event {
        Event::Laid { seat, cell } => (seat, "lays a bubble".to_owned(), cell),
        Event::Kicked { seat, cell } => (seat, "kicks a bubble".to_owned(), cell),
        Event::Pushed { seat, cell } => (seat, "pushes a crate".to_owned(), cell),
        Event::Picked { seat, cell, item } => (seat, format!("takes {}", word(item)), cell),
        Event::Unseated { seat, cell, mount } => (seat, format!("loses the {}", word(mount)), cell),
        Event::Trapped { seat, by, cell } => (seat, format!("is trapped by {}", owner(by)), cell),
        Event::Freed { seat, by, cell } => (seat, format!("is freed by {}", number(by)), cell),
        Event::Popped { seat, by, cell } => (seat, format!("is popped by {}", number(by)), cell),
        Event::Used { seat, cell, tool } => (seat, format!("uses the {}", word(tool)), cell),
        Event::Slipped { seat, cell } => (seat, "slips".to_owned(), cell),
        Event::Warped { seat, cell, .. } => (seat, "comes out of a portal".to_owned(), cell),
        Event::Cursed { seat, by, cell } => (seat, format!("is cursed by {}", number(by)), cell),
        Event::Swept { seat, cell } => (seat, "is swept away".to_owned(), cell),
        Event::Returned { seat, cell } => (seat, "is back".to_owned(), cell),
        Event::Scored { seat, cell, points } => (seat, format!("scores {points}"), cell),
        Event::Stole { seat, cell } => (seat, "lifts a pearl".to_owned(), cell),
        Event::Dropped { seat, cell } => (seat, "drops the pearl".to_owned(), cell),
        Event::Vanquished { seat, cell, species } => (seat, format!("pops a {}", word(species)), cell),
        Event::Died { seat, cell } => (seat, "dies".to_owned(), cell),
        _ => return None,
    };
    Some(format!("{} {what} at {}", number(seat), place(cell)))
}

/// Side by side.
fn print_boards(out: &mut impl Write, worlds: &[&World]) -> io::Result<()> {
    let mut print_row = |text: &dyn Fn(&World) -> String| {
        let row: String = worlds.iter().map(|world| format!("{:COLUMN$}", text(world))).collect();
        writeln!(out, "      {}", row.trim_end())
    };
    print_row(&|world| format!("tick {}", world.tick))?;
    for y in 0..worlds[0].board.height {
        print_row(&|world| (0..world.board.width).map(|x| glyph(world, Cell(x, y))).collect())?;
    }
    Ok(())
}

fn glyph(world: &World, cell: Cell) -> char {
    let block = world.board.blocks.get(cell);
    if let Some(player) = world.players.iter().find(|player| player.is_alive() && player.cell() == cell) {
        number(player.seat)
    } else if world.monsters.iter().any(|it| it.body_in(it.at(world.tick).cell()).any(|part| part == cell)) {
        'M'
    } else if let Some(bubble) = world.bubbles.iter().find(|bubble| bubble.cell() == cell) {
        if bubble.is_remote() { 'R' } else { 'B' }
    } else if world.is_wet(cell) {
        '~'
    } else if world.item_at(cell).is_some() {
        'i'
    } else if block == Tile::Floor {
        world.board.ground.get(cell).glyph()
    } else {
        block.glyph()
    }
}
