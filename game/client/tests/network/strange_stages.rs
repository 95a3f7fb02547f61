//! A stranger's stage is hostile input. Shipped stages are bent as far as the check allows, and then played.

use bubble_bots::{Bot, Sight};
use bubble_client::Replay;
use bubble_protocol::{Update, encode};
use bubble_rules::*;
use serde_json::json;

const STAGES: u64 = 40;
const BENDS: usize = 60;
const TICKS: Tick = 700;
/// What a tick works through and sends. The shipped stages come to about 20 things and 3,000 bytes.
const MOST_THINGS: usize = 150;
const MOST_UPDATE_BYTES: usize = 8_000;

fn word(id: impl serde::Serialize) -> String {
    json!(id).as_str().unwrap().into()
}

fn any_stage(dice: &mut Dice) -> &'static str {
    dice.pick(MapKind::Stage.row()).unwrap().1
}

/// One change to a line, a cell or the arenas. Most of them break the stage.
fn bend(text: &str, dice: &mut Dice) -> String {
    let mut lines: Vec<_> = text.lines().map(String::from).collect();
    let (line, cell) = (dice.roll(lines.len()), format!("{},{}", dice.roll(15), dice.roll(13)));
    let (species, item) = (word(dice.pick(&Species::ALL)), word(dice.pick(&Item::ALL)));
    let (seconds, count) = (dice.pick(&[0, 1, 3, 20, 30, 300]).unwrap(), dice.pick(&[1, 2, 8, 32]).unwrap());
    let headings = [
        format!("monsters: {cell},{species}"),
        format!("extras: {}", format!("{cell},{species} ").repeat(count)),
        format!("wave: {seconds} {}", format!("{cell},{species} ").repeat(count)),
        format!("items: {cell},{item}"),
        format!("kit: {}", format!("{item} ").repeat(count)),
        format!("pearls: {cell}"),
        format!("returns: {seconds}"),
        format!("tide: {} 3 {count}", dice.pick(&["left", "right", "top", "bottom"]).unwrap()),
        format!("drops: {}", dice.pick(&[0, 100]).unwrap()),
    ];
    let other: Vec<_> = any_stage(dice).lines().collect();
    let headings_end = lines.iter().position(String::is_empty).unwrap_or(0);
    match dice.roll(10) {
        0..=3 => lines.insert(headings_end, headings[dice.roll(headings.len())].clone()),
        4 => lines.insert(headings_end, dice.pick(&other).unwrap().into()),
        5 => drop(lines.remove(line)),
        6 => lines.extend(other.into_iter().skip_while(|line| !line.starts_with("phase")).map(String::from)),
        _ => {
            let (tile, share) = (dice.pick(&Tile::ALL).unwrap().glyph(), dice.pick(&[10, 30, 100]).unwrap());
            let paint = |glyph| if ".o".contains(glyph) && dice.percent(share) { tile } else { glyph };
            lines[line] = lines[line].chars().map(paint).collect();
        }
    }
    lines.join("\n")
}

fn strange_stage(dice: &mut Dice) -> String {
    (0..BENDS).fold(any_stage(dice).to_owned(), |text, _| {
        Some(bend(&text, dice)).filter(|bent| Map::parse_any(bent).is_ok()).unwrap_or(text)
    })
}

/// Whether the page takes this state, as the start of a replay, and can draw it.
fn can_be_shown(world: &World, map: &Map) -> bool {
    let entrant = |it: &Player| json!({"seat": it.seat, "name": "A", "character": it.character, "team": it.team, "colour": 0});
    let roster: Vec<_> = world.players.iter().map(entrant).collect();
    let state = json!({"type": "match", "number": 1, "mode": "monsters", "map": map.sheet, "roster": roster, "world": world});
    Replay::new(&encode(&[state])).is_some_and(|mut replay| replay.view(0.0, None).mode.is_some())
}

/// The first seat presses keys at random, and the others are bots. Time and luck hurry a boss through its phases.
fn play(map: &Map, dice: &mut Dice) -> Result<(), String> {
    let rules = Ruleset { level: dice.pick(&Level::ALL).unwrap(), ..Rules::Party.ruleset() };
    let crew = Seat::ALL.into_iter().zip(Rules::Party.deal(1 + dice.roll(STAGE_SPAWNS), &[], dice));
    let crew: Vec<_> = crew.map(|(seat, character)| (seat, character, CREW)).collect();
    let mut world = World::start_seated(rules, Mode::Monsters, map, &crew, dice);
    let bot = |player: &Player| Bot::new(dice.pick(&Level::ALL).unwrap(), player.seat, 1);
    let (mut bots, mut inputs): (Vec<_>, Inputs) =
        (world.players[1..].iter().map(bot).collect(), Default::default());
    while world.outcome.is_none() && world.tick < TICKS {
        let before = world.clone();
        for boss in world.monsters.iter_mut().filter(|it| it.health > 1 && it.species.is_boss()) {
            boss.health -= u8::from(dice.percent(6));
        }
        if dice.percent(10) {
            inputs[0].hold = dice.pick(&Direction::ALL);
        }
        inputs[0].press = [Press::Bubble, Press::Item].get(dice.roll(60)).copied();
        bots.iter_mut().for_each(|bot| inputs[bot.seat.index()] = bot.keys(&Sight::of(&world, bot.seat)));
        let events = world.step(&inputs, dice);

        let things = world.monsters.len() + world.strikes.len() + world.water.len() + world.bubbles.len();
        let mut update = Update::between(&before, &world).with_digest_of(&world);
        update.events = events;
        let (bytes, mut told) = (encode(&update).len(), before);
        update.apply(&mut told);
        if things > MOST_THINGS || bytes > MOST_UPDATE_BYTES {
            return Err(format!("tick {} has {things} things and {bytes} bytes", world.tick));
        } else if update.disagrees_with(&told) {
            return Err(format!("the update of tick {} leads to another world", world.tick));
        } else if world.tick % 100 == 1 && !can_be_shown(&world, map) {
            return Err(format!("the page refuses tick {}", world.tick));
        }
    }
    Ok(())
}

#[track_caller]
fn assert_plays(text: &str, mut dice: Dice) {
    let map = Map::parse_any(text).unwrap();
    let played = std::panic::catch_unwind(move || play(&map, &mut dice));
    assert_eq!(played.ok(), Some(Ok(())), "{text}");
}

#[test]
fn no_bent_stage_that_passes_the_check_panics_a_match_or_crowds_a_tick() {
    for mut dice in (0..STAGES).map(Dice::from_number) {
        assert_plays(&strange_stage(&mut dice), dice);
    }
}

/// Chance seldom reaches a limit, so these go straight there.
#[test]
fn nor_does_a_stage_with_all_the_monsters_of_one_species_and_all_the_items_that_it_may_have() {
    let rows = [vec!["SSSS..........."], vec!["..............."; 12]].concat().join("\n");
    let items: String = Cell::all().skip(4).map(|Cell(x, y)| format!("{x},{y},speed ")).collect();
    for species in Species::ALL {
        let monster = |index| format!("{},{},{} ", 1 + index % 4 * 4, 5 + index / 4 * 2, word(species));
        let stage = |count| {
            let monsters: String = (0..count).map(monster).collect();
            format!("monsters: {monsters}\nreturns: 1\nkit: {}\nitems: {items}\n{rows}", "speed ".repeat(32))
        };
        let fullest = (1..=STAGE_MONSTERS).rev().map(stage).find(|text| Map::parse_any(text).is_ok());
        assert_plays(&fullest.unwrap(), Dice::from_number(species as u64));
    }
}
