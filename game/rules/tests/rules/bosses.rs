//! What holds for every boss that ships, and for its arenas.

use bubble_rules::*;

fn boss_stages() -> impl Iterator<Item = (&'static str, Map)> {
    let stages = MapKind::Stage.row().iter().map(|&(id, _)| (id, Map::shipped(id).unwrap()));
    stages.filter(|(_, map)| map.monsters.iter().any(|(_, species)| species.is_boss()))
}

/// Two players whom nothing harms, and a boss that has just been brought to `phase`.
fn fight(map: &Map, phase: usize) -> (World, Dice) {
    fight_of(2, Level::Hard, map, phase)
}

fn fight_of(players: usize, level: Level, map: &Map, phase: usize) -> (World, Dice) {
    let mut dice = Dice::from_number(1);
    let players: Vec<_> = Seat::ALL[..players].iter().map(|&seat| (seat, Character::Baobao, 0)).collect();
    let rules = Ruleset { level, ..Rules::Party.ruleset() };
    let mut world = World::start_seated(rules, Mode::Monsters, map, &players, &mut dice);
    world.players.iter_mut().for_each(|player| player.effects[Effect::Shielded] = Tick::MAX);
    while world.monsters[0].phase() < phase {
        world.monsters[0].health -= 1;
    }
    (world, dice)
}

/// The last world before the next change of the arena.
fn before_a_change(map: &Map, phase: usize) -> World {
    let (mut world, mut dice) = fight(map, phase);
    let is_due = |world: &World| {
        let Leg { act, until, .. } = world.monsters[0].now;
        act == Act::Rage && until == world.tick + 1 && world.arenas.len() == 4 - phase
    };
    while !is_due(&world) {
        world.step(&Inputs::default(), &mut dice);
        assert_eq!(world.outcome, None);
    }
    world
}

#[test]
fn in_every_phase_a_boss_takes_all_its_legs_and_marks_its_water_for_over_a_second() {
    for ((id, map), phase) in boss_stages().flat_map(|stage| [0, 1, 2].map(|phase| (stage.clone(), phase))) {
        let (mut world, mut dice) = fight(&map, phase);
        let species = world.monsters[0].species;
        let (mut acts, mut marked) = (Vec::new(), Vec::new());
        while world.tick < 1500 {
            world.step(&Inputs::default(), &mut dice);
            let Monster { now, next, .. } = world.monsters[0];
            assert!(!now.act.marks_its_end() || next.act.harms(), "{id} feints");
            acts.push(now.act);
            marked.extend(
                world.strikes.iter().map(|&strike| (strike.cell, strike.owner, strike.until, world.tick)),
            );
            // The water of a bubble is announced by the bubble.
            let has_bubbles = acts.contains(&Act::Lay);
            for splash in world.water.iter().filter(|it| it.owner == Owner::Monster(species)) {
                let mark =
                    marked.iter().find(|it| (it.0, it.1, it.2) == (splash.cell, splash.owner, splash.until));
                assert!(
                    mark.map_or(has_bubbles, |it| world.tick - it.3 > TICKS_PER_SECOND),
                    "{id}: {splash:?}"
                );
            }
        }
        let Habit::Boss(boss) = species.row().habit else { panic!() };
        assert!(boss.phases[phase].iter().all(|act| acts.contains(act)), "{id}, {phase}");
        // The walrus begins with no water at all.
        assert!(phase == 0 || !marked.is_empty(), "{id}, {phase}");
    }
}

#[test]
fn hard_or_a_friend_on_normal_rouses_a_boss_to_a_shorter_daze_and_a_guard() {
    let daze_and_guard = |players, level| {
        let (mut world, mut dice) = fight_of(players, level, &Map::shipped("crab").unwrap(), 1);
        let (mut daze, mut has_a_guard) = (0, false);
        while world.tick < 1000 {
            world.step(&Inputs::default(), &mut dice);
            let Monster { now, next, .. } = world.monsters[0];
            if next.act == Act::Dazed {
                daze = next.until - now.until;
            }
            has_a_guard |= world.monsters.iter().any(|it| it.species == Species::Shark);
        }
        (daze, has_a_guard)
    };
    assert_eq!([daze_and_guard(1, Level::Normal), daze_and_guard(4, Level::Easy)], [(80, false); 2]);
    assert_eq!([daze_and_guard(1, Level::Hard), daze_and_guard(2, Level::Normal)], [(48, true); 2]);
}

#[test]
fn a_friend_adds_more_to_the_health_of_a_boss_than_a_level_does() {
    let kraken = Map::shipped("1-4-kraken").unwrap();
    let health = |(players, level)| fight_of(players, level, &kraken, 0).0.monsters[0].full;
    let crowds = [(1, Level::Normal), (1, Level::Hard), (2, Level::Normal), (4, Level::Hard)];
    assert_eq!(crowds.map(health), [30, 40, 45, 85]);
}

#[test]
fn each_later_phase_changes_at_least_twenty_cells_to_what_the_file_draws() {
    for ((id, map), phase) in boss_stages().flat_map(|stage| [1, 2].map(|phase| (stage.clone(), phase))) {
        let mut world = before_a_change(&map, phase);
        assert!(world.tick - world.monsters[0].since > TICKS_PER_SECOND, "{id}");
        let changes: Vec<_> = world.next_changes().collect();
        assert!(changes.len() >= 20, "{id}, {phase}");
        world.players.iter_mut().for_each(|player| player.at = world.board.middle().centre());
        world.step(&Inputs::default(), &mut NoDrops);
        for (cell, tile) in changes {
            assert_eq!(tile, map.arenas[phase].get(cell));
            assert!(
                [world.board.blocks.get(cell), world.board.ground.get(cell)].contains(&tile),
                "{id}: {cell:?}"
            );
        }
        assert_eq!(world.shots_in(|left| left < CANNON_WARNING), [], "{id}");
    }
}

#[test]
fn wherever_a_player_stands_a_change_leaves_them_free_and_with_room_even_among_boxes() {
    for ((id, map), phase) in boss_stages().flat_map(|stage| [1, 2].map(|phase| (stage.clone(), phase))) {
        let mut before = before_a_change(&map, phase);
        before.monsters.truncate(1);
        before.players[0].effects[Effect::Shielded] = 0;
        before.water.clear();
        let is_apart = |cell: &Cell| cell.centre().gap(before.board.middle().centre()) > CELL;
        for cell in Cell::all().filter(|&cell| before.board.is_breachable(cell)).filter(is_apart) {
            let mut world = before.clone();
            for wall in Direction::ALL.map(|way| cell.next(way)).into_iter().filter(is_apart) {
                if world.board.is_open(wall) {
                    world.board.blocks.set(wall, Tile::Box);
                }
            }
            world.board.blocks.set(cell, Tile::Floor);
            world.players[0].at = cell.centre();
            world.bubbles.push(Bubble::new(0, Seat::ALL[0], cell, 2, Some(world.tick + 2)));
            (0..3).for_each(|_| _ = world.step(&Inputs::default(), &mut NoDrops));
            let mut room = vec![world.players[0].cell()];
            assert!(world.players[0].is_free() && world.board.is_open(room[0]), "{id}, {phase}: {cell:?}");
            while room.len() < 12 {
                let steps = room.iter().flat_map(|cell| Direction::ALL.map(|way| cell.next(way)));
                let mut ends = steps.map(|cell| world.board.exit(cell).unwrap_or(cell));
                let further = ends.find(|cell| world.board.is_open(*cell) && !room.contains(cell));
                room.push(further.unwrap_or_else(|| panic!("{id}, {phase}: walled in at {cell:?}")));
            }
        }
    }
}

#[test]
fn an_arena_that_is_misdrawn_or_in_pieces_or_missing_is_refused_at_its_line() {
    let (_, file) = MapKind::Stage.row().iter().find(|(id, _)| *id == "1-4-kraken").unwrap();
    let (first, _) = file.split_once("phase: 3").unwrap();
    let with = |rows: &[&str]| {
        let text = format!("{first}phase: 3\n{}", rows.join("\n"));
        Map::parse_as(MapKind::Stage, text).map(|map| map.arenas.len()).map_err(|faults| faults[0].clone())
    };
    let bare = ["..............."; 13];
    assert_eq!(with(&bare), Ok(3));
    for (y, row) in [
        (0, "....."),
        (0, "?.............."),
        (0, "@.............."),
        (3, "~~~~~~~~~~~~~~~"),
        (6, ".......#......."),
    ] {
        let mut rows = bare;
        rows[y] = row;
        let fault = with(&rows).unwrap_err();
        assert!(fault.to_string().contains("two further boards"), "{row}");
        assert_eq!(fault.line, first.lines().count() + 1, "{row}");
    }
    assert!(Map::parse_as(MapKind::Stage, first).unwrap_err()[0].to_string().contains("two further boards"));
}
