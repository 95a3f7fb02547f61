//! What a release stored or said must keep working. The samples are never edited.

use crate::stage::{MINUTE, Stage};
use bubble_protocol::{ServerMessage, Update, v1};
use bubble_room::{Config, Room, STORED_VERSION, SocketId, Wake};
use bubble_rules::{Life, Outcome, World};
use serde::Deserialize;
use serde_json::{Value, json};

/// Each line is what a `socket` `got`, or `sent` `at` some millisecond. Ticks in which nothing changed are left out.
fn conversation() -> Vec<Value> {
    let lines = include_str!("../../../../tests/samples/conversation-v1.jsonl").lines();
    lines.map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Whether `today` says all that `then` did. It may say more, and a token is never the same twice.
fn covers(today: &Value, then: &Value) -> bool {
    let field = |key: &str, then| match key {
        "token" => std::mem::discriminant(&today[key]) == std::mem::discriminant(then),
        _ => today.get(key).is_some_and(|today| covers(today, then)),
    };
    match (today, then) {
        (_, Value::Object(then)) => then.iter().all(|(key, then)| field(key, then)),
        (Value::Array(today), Value::Array(then)) => {
            today.len() == then.len() && today.iter().zip(then).all(|(today, then)| covers(today, then))
        }
        _ => today == then,
    }
}

#[test]
fn a_client_of_protocol_1_is_answered_as_it_was() {
    let mut stage = Stage::new();
    let began = stage.now;
    let lines = conversation();
    for line in lines.iter().filter(|line| line.get("sent").is_some()) {
        stage.wait(began + line["at"].as_i64().unwrap() - stage.now);
        let socket = line["socket"].as_u64().unwrap() as u32;
        if !stage.tabs.contains_key(&socket) {
            stage.open();
        }
        let mut message = line["sent"].clone();
        if message.get("token").is_some() {
            message["token"] = stage[1].heard_as_version_1[0]["token"].clone();
        }
        stage.send(socket, message);
    }
    for (&socket, tab) in &stage.tabs {
        let mut heard = tab.heard_as_version_1.iter();
        for then in lines.iter().filter(|line| line["socket"] == socket).filter_map(|line| line.get("got")) {
            assert!(heard.any(|today| covers(today, then)), "socket {socket} no longer gets {then}");
        }
    }
}

#[test]
fn what_a_server_of_protocol_1_said_still_reads_to_the_same_end() {
    let mut world = World::default();
    for said in conversation().iter().filter(|line| line["socket"] == 0).filter_map(|line| line.get("got")) {
        match said["type"].as_str() {
            Some("match") => world = v1::World::deserialize(&said["world"]).unwrap().into(),
            Some("tick") => Update::from(v1::Update::deserialize(said).unwrap()).apply(&mut world),
            _ => {}
        }
    }
    assert_eq!((world.players[0].life, world.outcome), (Life::Dead, Some(Outcome::Won { team: 1 })));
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
    assert_eq!(json!(v1::World::from(tab.world())), sample["game"]["world"]);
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
    assert!(covers(&result, &sample["last_result"]) && stage[winner].result.is_none());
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
