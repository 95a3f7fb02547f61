//! Brawls, raids and stages: what needs the dice, a map file or many ticks.

use crate::random_play::RandomPlay;
use crate::wait_until;
use bubble_rules::*;

fn start(mode: Mode, map: &str, players: usize, level: Level, seed: u64) -> (World, Dice) {
    let mut dice = Dice::from_number(seed);
    let lineup = Seat::ALL.into_iter().zip((0..mode.teams()).cycle()).take(players);
    let lineup: Vec<_> = lineup.map(|(seat, team)| (seat, Character::Baobao, team)).collect();
    let rules = Ruleset { level, ..Rules::Party.ruleset() };
    (World::start_seated(rules, mode, &Map::shipped(map).unwrap(), &lineup, &mut dice), dice)
}

fn stages() -> impl Iterator<Item = RandomPlay> {
    (0..3).flat_map(RandomPlay::on_every_map).filter(|play| play.world.objective == Objective::Monsters)
}

fn problems(faults: Result<Map, Vec<MapFault>>) -> Vec<MapProblem> {
    faults.unwrap_err().into_iter().map(|fault| fault.problem).collect()
}

#[test]
fn a_bare_brawl_grows_its_boxes_back_and_stays_in_one_piece() {
    let (mut world, mut dice) = start(Mode::Brawl, STANDARD_MAP, 2, Level::Normal, 1);
    world.board.blocks.0.iter_mut().filter(|tile| tile.is_breakable()).for_each(|tile| *tile = Tile::Floor);
    wait_until(&mut world, 60 * TICKS_PER_SECOND, &mut dice);
    assert!((30..40).contains(&world.board.blocks.0.iter().filter(|&&tile| tile == Tile::Box).count()));
    let mut reached = vec![world.players[0].cell()];
    while let Some(cell) = Cell::all().find(|&cell| {
        world.board.is_open(cell)
            && !reached.contains(&cell)
            && reached.iter().any(|it| it.distance(cell) == 1)
    }) {
        reached.push(cell);
    }
    assert_eq!(reached.len(), Cell::all().filter(|&cell| world.board.is_open(cell)).count());
}

#[test]
fn whoever_comes_back_is_safe_and_has_all_that_they_did_not_drop() {
    let mut dropped = 0;
    for seed in 0..20 {
        let (mut world, mut dice) = start(Mode::Brawl, "meadow", 8, Level::Normal, seed);
        let first_power = world.players[0].stats.power;
        (0..4).for_each(|_| world.players[0].take(Item::Power, 0));
        world.players[0].life = Life::Trapped { until: COUNTDOWN + 1 };
        let events = wait_until(&mut world, COUNTDOWN + 1 + 3 * TICKS_PER_SECOND, &mut dice);
        let thrown = events.iter().filter(|event| matches!(event, Event::Thrown { .. })).count() as u8;
        let [back, others @ ..] = &world.players[..] else { panic!() };
        assert_eq!((back.life, back.stats.power), (Life::Free, first_power + 4 - thrown));
        assert_eq!(back.safe_until(), world.tick + 2 * TICKS_PER_SECOND);
        assert!(others.iter().all(|other| other.cell().distance(back.cell()) >= 4), "seed {seed}");
        dropped += thrown;
    }
    assert!((12..40).contains(&dropped), "{dropped} of 80");
}

#[test]
fn raiders_start_on_their_own_side() {
    for (id, _) in *MapKind::Raid.row() {
        let (world, _) = start(Mode::Raid, id, 8, Level::Normal, 1);
        assert!(world.players.iter().all(|player| world.board.side_of(player.cell()) == Some(player.team)));
    }
}

#[test]
fn a_dropped_pearl_goes_home_at_its_own_sides_touch_or_in_time_and_another_raider_may_take_it_on() {
    let lying = Place::Lying { cell: Cell(7, 6), until: 200 };
    let after = |toucher: Option<usize>, tick| {
        let (mut world, mut dice) = start(Mode::Raid, "harbour", 2, Level::Normal, 1);
        let mut raid = Raid::START;
        raid.pearls[0].place = lying;
        world.objective = Objective::Raid(raid);
        toucher.into_iter().for_each(|index| world.players[index].at = Cell(7, 6).centre());
        wait_until(&mut world, tick, &mut dice);
        let Objective::Raid(raid) = world.objective else { panic!() };
        raid.pearls[0].place
    };
    assert_eq!([after(None, 199), after(None, 200)], [lying, Place::Home]);
    assert_eq!([after(Some(0), 91), after(Some(1), 91)], [Place::Home, Place::Carried(Seat::ALL[1])]);
}

#[test]
fn a_raid_map_has_one_base_and_half_of_the_spawns_for_each_side() {
    let (_, text) = MapKind::Raid.row()[0];
    assert_eq!(Map::parse(&text.replace('[', "【").replace(']', "】")).unwrap().kind(), MapKind::Raid);
    assert_eq!(problems(Map::parse(&text.replace(']', "."))), [MapProblem::UnpairedBase]);
    assert_eq!(problems(Map::parse(&text.replace(']', "["))), [MapProblem::UnpairedBase]);
    let lopsided = text.replacen("\nS", "\n.", 1);
    assert_eq!(problems(Map::parse(&lopsided)), [MapProblem::UnevenSides { red: 3, blue: 4 }]);
}

#[test]
fn more_players_and_a_higher_level_bring_more_monsters_and_a_tougher_boss() {
    let crowds = [(1, Level::Easy), (2, Level::Easy), (2, Level::Normal), (4, Level::Hard)];
    let on =
        |stage| crowds.map(|(players, level)| start(Mode::Monsters, stage, players, level, 1).0.monsters);
    assert_eq!(on("1-1-jellies").map(|monsters| monsters.len()), [3, 4, 5, 8]);
    assert!(on("1-4-kraken").is_sorted_by(|fewer, more| fewer[0].health < more[0].health));
}

#[test]
fn whatever_the_players_do_but_hit_it_a_monster_is_where_it_was_foretold_ten_ticks_before() {
    let mut checked = 0;
    for mut play in stages() {
        while play.world.outcome.is_none() && play.world.tick < 1500 {
            let foretold = play.world.monsters.clone();
            (0..MIN_LEG).for_each(|_| _ = play.step());
            for monster in play.world.monsters.iter().filter(|_| play.world.outcome.is_none()) {
                let identity = |it: &Monster| (it.id, it.species, it.safe_until);
                let old = foretold.iter().find(|old| identity(old) == identity(monster));
                let now = play.world.tick;
                assert!(old.is_none_or(|old| old.at(now) == monster.at(now)), "{old:?} {monster:?}");
                checked += usize::from(old.is_some());
            }
        }
    }
    assert!(checked > 1000);
}
