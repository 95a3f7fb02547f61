use crate::random_play::{RandomPlay, seeded};
use bubble_protocol::{ServerMessage, Strides, Update, encode};
use bubble_rules::World;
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
    fn moves_that_go_on_are_left_out_and_whoever_joins_still_follows(seed: u64, joins_at in 0..600) {
        for mut play in RandomPlay::on_every_map(seed) {
            let (mut sender, mut listeners) = (Strides::default(), vec![(play.world.clone(), Strides::default())]);
            for tick in 0..600 {
                let before = play.world.clone();
                if tick == joins_at {
                    sender.admit_a_newcomer();
                    listeners.push((before.clone(), Strides::default()));
                }
                play.step();
                let mut update = Update::between(&before, &play.world);
                sender.leave_out(&mut update);
                for (copy, strides) in &mut listeners {
                    let mut heard = update.clone();
                    strides.fill_in(&mut heard);
                    heard.apply(copy);
                    prop_assert_eq!(&*copy, &play.world);
                }
            }
        }
    }

    #[test]
    fn whoever_is_spared_idle_ticks_still_follows_through_any_skip(seed: u64, spans in prop::collection::vec(prop_oneof![9 => Just(1), 1 => 2..5], 500)) {
        for mut play in RandomPlay::on_every_map(seed) {
            let (mut sender, mut listener, mut copy) = (Strides::default(), Strides::default(), play.world.clone());
            let mut spared = 0;
            for &span in &spans {
                let before = play.world.clone();
                (0..span).for_each(|_| _ = play.step());
                let mut update = Update::between(&before, &play.world);
                sender.leave_out(&mut update);
                if sender.may_go_unsent(&update) {
                    spared += 1;
                    continue;
                }
                for mut heard in update.idle_since(copy.tick).into_iter().chain([update]) {
                    listener.fill_in(&mut heard);
                    relay(heard, &mut copy);
                }
                prop_assert_eq!(&copy, &play.world);
            }
            prop_assert!(spared > 0);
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
fn a_walk_is_told_when_it_begins_and_when_it_ends() {
    let mut strides = Strides::default();
    let told = ["[[1,20,0,3]]", "[[1,20,0,3]]", "[[1,20,0,3]]", "[]", "[]"].map(|moves| {
        let mut update = serde_json::from_str(&format!(r#"{{"m":{moves}}}"#)).unwrap();
        strides.leave_out(&mut update);
        serde_json::to_value(update).unwrap()["m"].to_string()
    });
    assert_eq!(told, ["[[1,20,0,11]]", "null", "null", "[[1,0,0,3]]", "null"]);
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
