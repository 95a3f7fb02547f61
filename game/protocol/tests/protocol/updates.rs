use crate::random_play::{RandomPlay, seeded};
use bubble_protocol::{ServerMessage, Update, encode, v1};
use bubble_rules::{Rules, World};
use proptest::prelude::*;

/// Brings `copy` up to date as a client would, and returns what it heard.
fn relay(update: Update, copy: &mut World) -> Update {
    let Ok(ServerMessage::Tick(heard)) = serde_json::from_str(&encode(&ServerMessage::Tick(update))) else {
        panic!("an update is unreadable");
    };
    heard.apply(copy);
    heard
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn an_update_each_tick_reproduces_the_world_and_its_events(seed: u64) {
        for mut play in RandomPlay::on_every_map(seed) {
            let mut copy = play.world.clone();
            for _ in 0..1000 {
                let events = play.step();
                let mut update = Update::between(&copy, &play.world);
                update.events.clone_from(&events);
                prop_assert_eq!(relay(update, &mut copy).events, events);
                prop_assert_eq!(&copy, &play.world);
            }
        }
    }

    #[test]
    fn a_classic_match_that_was_written_as_protocol_1_reads_back_the_same(seed: u64) {
        for mut play in RandomPlay::under(Rules::Classic, seed) {
            let written = encode(&v1::World::from(&play.world));
            let mut copy = World::from(serde_json::from_str::<v1::World>(&written)?);
            prop_assert_eq!(&copy, &play.world);
            for _ in 0..600 {
                let before = play.world.clone();
                let events = play.step();
                let mut update = Update::between(&before, &play.world);
                update.events.clone_from(&events);
                let read = Update::from(serde_json::from_str::<v1::Update>(&encode(&v1::Update::from(&update)))?);
                read.apply(&mut copy);
                prop_assert_eq!(read.events, events);
                prop_assert_eq!(v1::World::from(&copy), v1::World::from(&play.world));
            }
        }
    }

    #[test]
    fn one_update_spans_any_number_of_ticks(seed: u64, gaps in prop::collection::vec(prop_oneof![4 => 0..20, 1 => 20..300], 40)) {
        for mut play in RandomPlay::on_every_map(seed) {
            let mut copy = play.world.clone();
            for &gap in &gaps {
                (0..gap).for_each(|_| _ = play.step());
                relay(Update::between(&copy, &play.world), &mut copy);
                prop_assert_eq!(&copy, &play.world);
            }
        }
    }
}

#[test]
fn a_tick_in_which_nothing_changed_holds_only_its_number() {
    let update = Update::between(&World::default(), &World { tick: 1, ..World::default() });
    assert_eq!(encode(&ServerMessage::Tick(update)), r#"{"type":"tick","t":1}"#);
}

#[test]
fn an_update_that_fits_no_match_is_applied_without_a_panic() {
    let text = r#"{"t":4294967295,"m":[[0,2147483647,-2147483648,255]],"c":[[99,-1,"o"],[0,0,"?"]],"x":[7]}"#;
    let mut world = RandomPlay::on_every_map(0).next().unwrap().world;
    serde_json::from_str::<Update>(text).unwrap().apply(&mut world);
    assert_eq!(world.tick, u32::MAX);
}
