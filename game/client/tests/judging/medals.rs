//! Medals and experience.

use super::*;

#[test]
fn a_beginner_who_loses_still_moves_and_reaches_level_four_in_an_evening() {
    let [lost, won] = [1, 0].map(|team| plain().earned(team));
    let good = plain().scoring(Score { traps: 2, pops: 1, ..Score::default() }).earned(0);
    assert_eq!(([lost.xp, won.xp, good.xp], lost.medals), ([31, 61, 76], vec![]));
    assert!(10 * lost.xp >= LEVELS[3] && LEVELS.is_sorted());
    assert!(Wear::ALL.iter().all(|wear| WARDROBE.iter().any(|(known, _)| known == wear)));
}

#[test]
fn a_chain_is_five_that_touch_with_one_of_ones_own() {
    assert_eq!(plain().after(bubbles(ME.into(), &row(5, 1))).lost(), [Medal::Chain]);
    for (owner, cells) in [(ME, row(4, 1)), (ME, row(5, 3)), (Seat::ALL[1], row(5, 1))] {
        assert_eq!(plain().after(bubbles(owner.into(), &cells)).lost(), []);
    }
}

#[test]
fn a_chain_counts_whole_though_it_waits_for_a_bubble_to_fill() {
    for (count, medals) in [(4, vec![]), (5, vec![Medal::Chain])] {
        let mut play = plain().after(|world| {
            bubbles(Seat::ALL[1].into(), &row(count, 1))(world);
            world.bubbles[0].owner = ME.into();
            world.bubbles[2].id = world.bubble_id(Seat::ALL[1]);
            world.bubbles[1..].iter_mut().for_each(|bubble| bubble.bursts_at = None);
        });
        assert_eq!(play.world.water.len(), 2);
        while !play.world.bubbles.is_empty() {
            play = play.after(|_| {});
        }
        assert_eq!(play.lost(), medals);
    }
}

#[test]
fn traps_count_by_whom_how_many_and_how_soon() {
    let both = [Cell(1, 12), Cell(13, 12)];
    assert_eq!(plain().after(bubbles(ME.into(), &both)).lost(), [Medal::Double]);
    assert_eq!(plain().after(bubbles(ME.into(), &[Cell(1, 12), Cell(13, 0)])).lost(), []);
    assert_eq!(Play::new(Mode::Pairs, |_| {}).after(bubbles(ME.into(), &both[..1])).lost(), [Medal::Quick]);
    assert_eq!(plain().after(bubbles(Owner::Ghost(ME), &both[..1])).lost(), [Medal::Haunter]);
}

#[test]
fn a_rescue_counts_in_the_last_second_and_a_pop_after_being_trapped_by_them() {
    let touch = |index: usize, left| {
        move |world: &mut World| {
            (world.players[index].life, world.players[index].at) =
                (Life::Trapped { until: world.tick + left }, Cell(5, 0).centre());
        }
    };
    let reach =
        |world: &mut World| (world.players[0].life, world.players[0].at) = (Life::Free, Cell(5, 0).centre());
    assert_eq!(plain().after(touch(1, 31)).after(reach).lost(), [Medal::LastSecond]);
    assert_eq!(plain().after(touch(1, 32)).after(reach).lost(), []);
    let trapped = || plain().after(bubbles(Seat::ALL[2].into(), &[Cell(1, 0)]));
    assert_eq!(trapped().after(touch(2, 99)).after(reach).lost(), [Medal::Revenge]);
    assert_eq!(trapped().after(touch(3, 99)).after(reach).lost(), []);
}

#[test]
fn needles_tools_mounts_and_full_figures_count_and_a_stars_do_not() {
    let given = |item| move |world: &mut World| world.players[0].take(item, world.tick);
    let found = |item| {
        move |world: &mut World| {
            world.players[0].mount = None;
            world.items.push(Loot { cell: Cell(0, 0), item });
        }
    };
    let needle = |world: &mut World| {
        (world.players[0].bag.needles, world.players[0].life) = (1, Life::Trapped { until: 9999 })
    };
    assert_eq!(
        plain().step(Some(Press::Item), needle).step(Some(Press::Item), needle).lost(),
        [Medal::Slippery]
    );
    let used = |items: [Item; 3]| {
        items.into_iter().fold(plain(), |play, item| play.step(Some(Press::Item), given(item))).lost()
    };
    assert_eq!(used([Item::Dart, Item::Shield, Item::Remote]), [Medal::Toolbox]);
    assert_eq!(used([Item::Dart, Item::Dart, Item::Shield]), []);
    assert_eq!(
        plain().after(found(Item::Owl)).after(found(Item::Ufo)).after(given(Item::Star)).lost(),
        [Medal::Rider]
    );
    assert_eq!(
        plain().after(|world| world.players[0].stats = Character::Baobao.row().cap).lost(),
        [Medal::Maxed]
    );
}

#[test]
fn scores_earn_medals_in_their_own_modes() {
    let busy = Score { pops: 3, rescues: 3, boxes: 25, items: 15, points: 15, ..Score::default() };
    let usual = [Medal::HatTrick, Medal::Lifeguard, Medal::Wrecker, Medal::Collector];
    let medals = |mode| Play::new(mode, |_| {}).scoring(busy).won();
    assert_eq!(medals(Mode::Pairs), usual);
    assert_eq!(medals(Mode::TeamBrawl), [&usual[..], &[Medal::Brawler]].concat());
    assert_eq!(medals(Mode::Raid), [&usual[..], &[Medal::Pearls]].concat());
}

#[test]
fn some_wins_are_worth_more() {
    let at = |mode, tick| {
        Play::new(mode, |world| (world.tick, world.players[0].at) = (tick, Cell(7, 6).centre())).after(|_| {})
    };
    assert_eq!(at(Mode::Pairs, 5000).won(), [Medal::Islander]);
    assert_eq!(at(Mode::Raid, 5400).won(), [Medal::SuddenDeath]);
    let empty_handed = |play| Play { score: Score::default(), ..play }.won();
    assert_eq!(
        [empty_handed(plain()), empty_handed(plain().away(|play| play.seconds(1)))],
        [vec![Medal::EmptyHanded], vec![]]
    );
    let outnumbered = Play::new(Mode::FreeForAll, |world| world.players[1].team = 2);
    assert_eq!(Play { level: Level::Hard, ..outnumbered }.won(), [Medal::GiantKiller]);
}

#[test]
fn a_boss_may_be_beaten_in_company_or_alone_and_a_stage_without_a_drop() {
    let against_a_boss = |players| {
        Play::new(Mode::Monsters, |world| {
            world.players.truncate(players);
            world.monsters.push(Monster::new(0, Species::Kraken, Cell(7, 6), 0, 99, 0));
        })
    };
    assert_eq!(against_a_boss(2).after(bubbles(ME.into(), &[Cell(1, 0)])).won(), [Medal::Boss]);
    assert_eq!(against_a_boss(1).won(), [Medal::Boss, Medal::Alone, Medal::Dry]);
    assert_eq!(against_a_boss(1).lost(), []);
}

#[test]
fn whoever_a_stages_tide_sweeps_away_is_not_dry_and_no_islander_though_a_friend_clears_it() {
    let after_the_tide = |way| {
        let flood = Some(Flood { way, after: 2, pace: 999 });
        let goal = Goal { kind: GoalKind::Escape, flood, ..Goal::default() };
        Play::new(Mode::Monsters, |world| world.goal = goal).after(|_| {}).won()
    };
    assert_eq!([Direction::Left, Direction::Right].map(after_the_tide), [vec![Medal::Dry], vec![]]);
}

#[test]
fn a_custom_stage_gives_no_medal_and_at_most_a_point_of_experience_for_each_second() {
    let row_after = |seconds, stage_text: Value| {
        let mut play = Play::new(Mode::Monsters, |_| ()).seconds(seconds);
        play.messages[0]["stageText"] = stage_text;
        let row = judge_match(&play.finished(Outcome::Won { team: 0 }), &play.frames()).row.unwrap();
        (row.xp, row.medals.len())
    };
    assert_eq!(row_after(5, Value::Null), (61, 2));
    assert_eq!([5, 100].map(|seconds| row_after(seconds, json!("goal: pop"))), [(5, 0), (61, 0)]);
}
