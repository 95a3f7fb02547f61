use crate::random_play::{RandomPlay, seeded};
use bubble_rules::{Cell, Effect, Objective, Place, Stat, Tile, World};
use proptest::prelude::*;
use std::collections::HashMap;
use std::mem::discriminant;

const TICKS: u32 = 1200;

fn all_differ(mut cells: Vec<Cell>) -> bool {
    cells.sort();
    cells.windows(2).all(|pair| pair[0] != pair[1])
}

/// Names the first thing that is where it cannot be.
fn misplaced(world: &World) -> Option<&'static str> {
    let board = &world.board;
    let living = || world.players.iter().filter(|player| player.is_alive());
    let bubbles = world.bubbles.iter().flat_map(|bubble| {
        [Some(bubble.cell()), Some(bubble.heading()).filter(|&heading| heading != bubble.cell())]
    });
    let bubbles: Vec<_> = bubbles.flatten().collect();
    let items: Vec<_> = world.items.iter().map(|loot| loot.cell).collect();
    let slides: Vec<_> = world.slides.iter().flat_map(|slide| [slide.from, slide.to]).collect();
    let checks =
        [
            ("a player off the board", living().flat_map(|p| p.corners()).all(|cell| board.contains(cell))),
            (
                "a player inside an obstacle",
                living().filter(|p| !p.flies()).flat_map(|p| p.corners()).all(|cell| board.is_open(cell)),
            ),
            (
                "a player in the sea",
                living().flat_map(|p| p.corners()).all(|cell| board.blocks.get(cell) != Tile::Sea),
            ),
            ("a trapped rider", living().all(|player| player.is_free() || player.mount.is_none())),
            (
                "a bubble or an item inside an obstacle or on a portal",
                bubbles.iter().chain(&items).all(|&cell| board.holds_things(cell)),
            ),
            (
                "a bubble in water",
                world.bubbles.iter().filter(|bubble| bubble.lands_at().is_none()).all(|bubble| {
                    world.water.iter().all(|it| !it.owner.chains() || !it.covers(bubble.cell()))
                }),
            ),
            ("a dart off the board", world.darts.iter().all(|dart| board.contains(dart.cell(world.tick)))),
            (
                "a figure past its cap",
                living().all(|player| {
                    let cap = player.character.row().cap;
                    [Stat::Speed, Stat::Power, Stat::Bubbles]
                        .iter()
                        .all(|&stat| player.stats.get(stat) <= cap.get(stat))
                }),
            ),
            (
                "a star that outlasts its time",
                living().all(|p| p.plain_stats.is_none() || p.is_under(Effect::Starred, world.tick)),
            ),
            ("a slide with no crate", slides.iter().all(|&cell| board.blocks.get(cell) == Tile::Crate)),
            (
                "a monster in a solid",
                world.monsters.iter().all(|it| {
                    it.body_in(it.at(world.tick).cell())
                        .all(|cell| board.contains(cell) && !board.blocks.get(cell).is_solid())
                        || it.now.act == bubble_rules::Act::Leap
                }),
            ),
            (
                "a pearl and its carrier apart",
                world.players.iter().all(|player| {
                    let pearls =
                        if let Objective::Raid(raid) = &world.objective { &raid.pearls[..] } else { &[] };
                    pearls.iter().filter(|it| it.place == Place::Carried(player.seat)).count()
                        == usize::from(player.is_laden())
                }),
            ),
            ("two bubbles in a cell", all_differ(bubbles)),
            ("two items in a cell", all_differ(items)),
            ("two slides in a cell", all_differ(slides)),
        ];
    checks.into_iter().find(|(_, holds)| !holds).map(|(name, _)| name)
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn nothing_is_ever_where_it_cannot_be(seed: u64) {
        for mut play in RandomPlay::on_every_map(seed) {
            while play.world.tick < TICKS && play.world.outcome.is_none() {
                play.step();
                prop_assert_eq!(misplaced(&play.world), None, "{}", serde_json::to_string(&play.world)?);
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
                (restored.world, restored.dice) = (world, bubble_rules::Dice::at(seed, rolled));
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
    assert_eq!(kinds.len(), 38, "only {:?}", kinds.values());
}
