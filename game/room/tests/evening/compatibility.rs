//! What a release stored or said must keep working. The samples are never edited.

use crate::stage::{MINUTE, Stage};
use bubble_protocol::{Update, v1};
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

#[test]
fn a_room_stored_by_version_1_opens_whole_and_plays_on() {
    let mut stage = Stage::new();
    stage.saved = Some(include_str!("../../../../tests/samples/room-v1.json").into());
    let sample: serde_json::Value = serde_json::from_str(stage.saved.as_ref().unwrap()).unwrap();
    stage.restart(MINUTE);
    let tabs = [0, 1].map(|member| {
        let socket = stage.open();
        stage.send(
            socket,
            json!({"type": "hello", "version": 2, "token": sample["members"]["list"][member]["token"]}),
        );
        socket
    });
    let tab = &stage[tabs[1]];
    assert_eq!((tab.names(), tab.room().settings.name.as_deref()), (vec!["小明", "Ann"], Some("周五夜")));
    assert_eq!((tab.chat.len(), tab.state.as_ref().unwrap().roster.len()), (3, 6));
    assert_eq!(json!(v1::World::from(tab.world())), sample["game"]["world"]);
    assert_eq!(stage.wait_for_result(tabs[0]).number, 1);
}
