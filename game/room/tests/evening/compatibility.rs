//! What a release stored must keep opening. The samples are never edited.

use crate::stage::{MINUTE, Stage};
use bubble_protocol::ServerMessage;
use bubble_room::{Config, Room, STORED_VERSION, SocketId, Wake};
use bubble_rules::{Ability, Tool};
use serde_json::{Value, json};

/// `today` says all that `then` did, and may say more.
#[track_caller]
fn assert_covers(today: &Value, then: &Value) {
    match (today, then) {
        (_, Value::Object(then)) => then.iter().for_each(|(key, then)| assert_covers(&today[key], then)),
        (Value::Array(today), Value::Array(then)) if today.len() == then.len() => {
            today.iter().zip(then).for_each(|(today, then)| assert_covers(today, then))
        }
        _ => assert_eq!(today, then),
    }
}

/// Restarts on a sample, and brings back the holders of these tokens.
fn open<const N: usize>(sample: &str, tokens: [&Value; N]) -> (Stage, [SocketId; N]) {
    let mut stage = Stage::new();
    stage.saved = Some(sample.into());
    stage.now = serde_json::from_str::<Value>(sample).unwrap()["acted_at"].as_i64().unwrap();
    stage.restart(MINUTE);
    let tabs = tokens.map(|token| stage.greet(json!({"token": token})));
    (stage, tabs)
}

const ROOM_V1: &str = include_str!("../../../../tests/samples/room-v1.json");

#[test]
fn a_room_stored_by_version_1_opens_whole_and_plays_on() {
    let sample: Value = serde_json::from_str(ROOM_V1).unwrap();
    let (mut stage, tabs) = open(ROOM_V1, [0, 1].map(|member| &sample["members"]["list"][member]["token"]));
    let tab = &stage[tabs[1]];
    assert_eq!((tab.names(), tab.room().settings.name.as_deref()), (vec!["小明", "Ann"], Some("周五夜")));
    assert_eq!((tab.chat.len(), tab.state.as_ref().unwrap().roster.len()), (3, 6));
    let mut world = sample["game"]["world"].clone();
    for (player, opened) in world["players"].as_array_mut().unwrap().iter_mut().zip(&tab.world().players) {
        let old =
            ["remotes", "kick", "protectedUntil"].map(|key| player.as_object_mut().unwrap().remove(key));
        assert_eq!(
            json!(old),
            json!([opened.bag.uses(Tool::Remote), opened.bag.abilities[Ability::Kick], opened.safe_until()])
        );
    }
    assert_covers(&json!(tab.world()), &world);
    assert_eq!(stage.wait_for_result(tabs[0]).number, 1);
}

#[test]
fn a_waiting_room_stored_by_version_1_keeps_its_host_its_wins_and_the_result_that_it_owes() {
    let text = include_str!("../../../../tests/samples/waiting-room-v1.json");
    let sample: Value = serde_json::from_str(text).unwrap();
    let (mut stage, [winner, loser]) =
        open(text, [0, 1].map(|member| &sample["members"]["list"][member]["token"]));
    let members: Vec<_> = stage[winner].room().members.iter().map(|it| (it.name.as_str(), it.wins)).collect();
    assert_eq!((members, stage[loser].room().host), (vec![("小明", 1), ("Ann", 0)], Some(stage[winner].id)));
    let result = serde_json::to_value(&stage[loser].result).unwrap();
    assert_covers(&result, &sample["last_result"]);
    assert!(stage[winner].result.is_none());
    stage.send(winner, json!({"type": "start"}));
    assert_eq!(stage[loser].state.as_ref().unwrap().number, 2);
}

/// The sample has something of every part: a win, its result, a removal, someone absent, chat, and a running match.
#[test]
fn a_room_stored_by_version_2_opens_whole_and_plays_on() {
    let text = include_str!("../../../../tests/samples/room-v2.json");
    let sample: Value = serde_json::from_str(text).unwrap();
    let (mut stage, [a, b, absent]) =
        open(text, [0, 1, 2].map(|member| &sample["door"]["passes"][member]["token"]));
    assert_eq!((stage[a].names(), stage[a].me().wins), (vec!["小明", "Ann", "Bo"], 1));
    assert!(
        matches!(&stage[b].heard[0], ServerMessage::Welcome { result: Some(result), .. } if result.number == 1)
    );
    assert_eq!(
        stage[absent].world(),
        &serde_json::from_value(sample["live"]["game"]["world"].clone()).unwrap()
    );
    let pest = stage.visit("Pest");
    assert_eq!(stage[pest].closed, Some(4002));
    assert_eq!(stage.wait_for_result(a).number, 2);
}

#[test]
fn a_room_of_a_later_version_is_refused_for_its_version_whatever_its_shape() {
    let later = json!({"table": "of another shape", "version": STORED_VERSION + 1}).to_string();
    let error = Room::restore(&later, &[], Wake::Blameless, Config::new([1; 32]), 0).unwrap_err();
    assert!(error.to_string().contains("unknown version"), "{error}");
}
