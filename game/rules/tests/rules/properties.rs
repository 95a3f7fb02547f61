use crate::random_play::{RandomPlay, seeded};
use bubble_rules::*;
use proptest::prelude::*;
use std::collections::{BTreeSet, HashMap};
use std::mem::discriminant;

const TICKS: u32 = 1200;

fn assert_all_in_place(world: &World) {
    let World { board, tick, .. } = world;
    let pearls = if let Objective::Raid(raid) = &world.objective { &raid.pearls[..] } else { &[] };
    for player in &world.players {
        let carried = pearls.iter().filter(|pearl| pearl.place == Place::Carried(player.seat));
        assert_eq!(carried.count(), usize::from(player.is_laden()), "{player:?}");
    }
    for player in world.players.iter().filter(|player| player.is_alive()) {
        for cell in player.corners() {
            assert!(board.contains(cell) && board.blocks.get(cell) != Tile::Sea, "{player:?}");
            assert!(board.is_open(cell) || player.flies(), "{player:?}");
        }
        let cap = player.character.row().cap;
        assert!(Stat::ALL.iter().all(|&stat| player.stats.get(stat) <= cap.get(stat)), "{player:?}");
        assert!(player.plain_stats.is_none() || player.is_under(Effect::Starred, *tick), "{player:?}");
        assert!(player.is_free() || player.mount.is_none(), "{player:?}");
    }
    for bubble in world.bubbles.iter().filter(|bubble| bubble.lands_at().is_none()) {
        let is_wet = world.water.iter().any(|it| it.owner.chains() && it.covers(bubble.cell()));
        let is_lit = bubble.bursts_at.is_some_and(|at| *tick < at && at <= world.full_at(bubble));
        assert!(!is_wet || is_lit, "{bubble:?}");
    }
    for monster in world.monsters.iter().filter(|monster| !monster.now.act.is_out_of_reach()) {
        assert!(monster.body_in(monster.at(*tick).cell()).all(|it| board.is_breachable(it)), "{monster:?}");
    }
    assert!(world.darts.iter().all(|dart| board.contains(dart.cell(*tick))), "{:?}", world.darts);

    let claims = world.bubbles.iter().flat_map(|bubble| BTreeSet::from([bubble.cell(), bubble.heading()]));
    let bubbles: Vec<_> = claims.collect();
    let items: Vec<_> = world.items.iter().map(|loot| loot.cell).collect();
    let slides: Vec<_> = world.slides.iter().flat_map(|slide| [slide.from, slide.to]).collect();
    assert!(bubbles.iter().chain(&items).all(|&cell| board.holds_things(cell)), "{world:?}");
    assert!(slides.iter().all(|&cell| board.blocks.get(cell) == Tile::Crate), "{world:?}");
    for cells in [bubbles, items, slides] {
        assert_eq!(BTreeSet::from_iter(&cells).len(), cells.len(), "two in one cell: {world:?}");
    }
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn nothing_is_ever_where_it_cannot_be(seed: u64) {
        for mut play in RandomPlay::on_every_map(seed) {
            while play.world.tick < TICKS && play.world.outcome.is_none() {
                play.step();
                assert_all_in_place(&play.world);
            }
        }
    }

    #[test]
    fn the_same_seed_and_keys_give_the_same_match(seed: u64) {
        for (mut one, mut other) in RandomPlay::on_every_map(seed).zip(RandomPlay::on_every_map(seed)) {
            for _ in 0..TICKS {
                prop_assert_eq!(one.step(), other.step());
            }
            prop_assert_eq!(one.world, other.world);
        }
    }
}

proptest! {
    #![proptest_config(seeded(1))]

    #[test]
    fn a_match_saved_and_restored_at_every_tick_is_the_same_match(seed: u64) {
        for mut play in RandomPlay::on_every_map(seed) {
            let mut restored = play.clone();
            for _ in 0..TICKS / 2 {
                let saved = serde_json::to_string(&(&restored.world, restored.dice.position()))?;
                let (world, (seed, rolled)) = serde_json::from_str(&saved)?;
                (restored.world, restored.dice) = (world, Dice::at(seed, rolled));
                prop_assert_eq!(play.step(), restored.step());
                prop_assert_eq!(&play.world, &restored.world);
            }
        }
    }
}

/// Without this, the properties could hold of matches in which nothing happens.
#[test]
fn random_play_brings_about_every_kind_of_event() {
    let events = (0..4)
        .flat_map(RandomPlay::on_every_map)
        .flat_map(|mut play| (0..TICKS).flat_map(move |_| play.step()));
    let kinds: HashMap<_, _> = events.map(|event| (discriminant(&event), event)).collect();
    assert_eq!(kinds.len(), 48, "only {:?}", kinds.values());
}
