//! The tables, and the mechanisms that their rows use.

use crate::{open_world, wait_until};
use bubble_rules::*;
use serde_json::json;
use std::collections::BTreeSet;

#[test]
fn every_glyph_means_one_thing_in_either_case() {
    let glyphs = Tile::ALL.map(Tile::glyph).into_iter().chain(Mount::ALL.map(|mount| mount.row().glyph));
    let distinct: BTreeSet<_> = glyphs.chain([SPAWN_GLYPH]).map(|glyph| glyph.to_ascii_lowercase()).collect();
    assert_eq!(distinct.len(), Tile::COUNT + Mount::COUNT + 1);
}

/// The page finds the picture and the words of a mount, a tool or an ability under its item's id.
#[test]
fn every_mount_tool_and_ability_is_given_by_an_item_of_its_own_name() {
    let mounts = Mount::ALL.map(|mount| (json!(mount), Gift::Mount(mount)));
    let tools = Tool::ALL.map(|tool| (json!(tool), Gift::Tool(tool)));
    let abilities = Ability::ALL.map(|ability| (json!(ability), Gift::Ability(ability)));
    for (name, gift) in mounts.into_iter().chain(tools).chain(abilities) {
        assert_eq!(serde_json::from_value::<Item>(name).unwrap().row().gift, gift);
    }
}

#[test]
fn every_speed_is_whole_units_a_tick_and_faster_than_a_belt() {
    let on_foot = Character::ALL.into_iter().flat_map(|it| [it.row().start.speed, it.row().cap.speed]);
    for speed in on_foot.chain(Mount::ALL.map(|mount| mount.row().speed)) {
        assert!(speed % 6 == 0 && speed > BELT_SPEED, "{speed}");
    }
}

#[test]
fn no_two_characters_are_alike_and_each_can_grow_to_its_caps() {
    let rows: BTreeSet<_> = Character::ALL.iter().map(|it| json!(it.row()).to_string()).collect();
    assert_eq!(rows.len(), Character::COUNT);
    for character in Character::ALL {
        let mut player = Player::new(Seat::ALL[0], 0, character, Cell(0, 0));
        for item in [Item::Power, Item::Bubble, Item::Speed] {
            let before = player.stats;
            (0..12).for_each(|_| player.take(item, 0));
            assert_ne!(player.stats, before, "{character:?}");
        }
        assert_eq!(player.stats, character.row().cap);
    }
}

#[test]
fn party_deals_every_character_once_and_those_that_are_taken_last() {
    let mut dice = Dice::from_number(1);
    let dealt: BTreeSet<_> = Rules::Party.deal(8, &[], &mut dice).into_iter().collect();
    assert_eq!(dealt, Character::ALL.into());
    let dealt: BTreeSet<_> = Rules::Party.deal(5, &Character::ALL[..3], &mut dice).into_iter().collect();
    assert!(dealt.iter().eq(&Character::ALL[3..]));
    let dealt: BTreeSet<_> = Rules::Classic.deal(40, &[], &mut dice).into_iter().collect();
    assert_eq!(dealt, [Character::Baobao, Character::Pirate].into());
}

#[test]
fn a_match_follows_an_edited_copy_of_its_rules() {
    let mut world = open_world(&[Cell(0, 0), Cell(9, 9)]);
    let shares = Shares::from_iter([(Item::Turtle, 1)]);
    world.rules = Ruleset { round: 50, drop_percent: 100, shares, ..world.rules };
    world.board.blocks.set(Cell(5, 5), Tile::Wreck);
    wait_until(&mut world, 50, &mut Dice::from_number(1));
    assert_eq!(world.items, [Loot { cell: Cell(5, 5), item: Item::Turtle }]);
    assert_eq!(world.outcome, Some(Outcome::Draw));
}

#[test]
fn an_effect_lasts_its_ticks_and_a_shorter_one_does_not_cut_it_short() {
    let mut player = Player::new(Seat::ALL[0], 0, Character::Baobao, Cell(0, 0));
    player.receive(Gift::Effect(Effect::Protected, 90), 10);
    player.receive(Gift::Effect(Effect::Protected, 5), 20);
    assert_eq!([99, 100].map(|tick| player.is_under(Effect::Protected, tick)), [true, false]);
}

#[test]
fn a_value_for_each_row_is_written_without_its_defaults() {
    let shares = Shares::from_iter([(Item::MaxPower, 3)]);
    assert_eq!(json!(shares), json!({"max-power": 3}));
    assert_eq!(serde_json::from_value::<Shares>(json!({"max-power": 3})).unwrap(), shares);
}

#[test]
fn a_bubble_of_the_map_traps_anyone_and_is_on_no_team() {
    let mut world = open_world(&[Cell(0, 0), Cell(9, 9)]);
    world.bubbles.push(Bubble::new(0, Owner::Map, Cell(1, 0), 1, Some(1)));
    let events = wait_until(&mut world, 1, &mut NoDrops);
    assert_eq!(json!(events[1]), json!({"kind": "trapped", "seat": 0, "by": "map", "cell": [0, 0]}));
    assert_eq!((world.team_of(Owner::Map), world.team_of(Seat::ALL[1])), (None, Some(1)));
}

#[test]
fn whoever_leaves_is_told_from_the_dead_even_after_dying() {
    let mut world = open_world(&[Cell(0, 0), Cell(5, 5), Cell(9, 9), Cell(12, 12)]);
    world.players[0].life = Life::Trapped { until: 1 };
    wait_until(&mut world, 1, &mut NoDrops);
    assert_eq!(world.players[0].life, Life::Dead);
    assert_eq!([0, 1].map(|seat| world.leave(Seat::ALL[seat], &mut NoDrops).len()), [0, 1]);
    assert_eq!([world.players[0].life, world.players[1].life], [Life::Left; 2]);
}

#[test]
fn no_two_bubbles_share_an_id_and_an_id_tells_the_age() {
    for rules in Rules::ALL.map(Rules::ruleset) {
        let mut ids = BTreeSet::new();
        for tick in 1..4 {
            for &seat in &Seat::ALL[..rules.seats.into()] {
                let id = World { rules, tick, ..World::default() }.bubble_id(seat);
                let bubble = Bubble::new(id, seat, Cell(0, 0), 1, None);
                assert!(ids.insert(id));
                assert_eq!(World { rules, tick: 10, ..World::default() }.age_of(&bubble), 10 - tick);
            }
        }
    }
}
