//! Clients of protocol 1 beside those of protocol 2.

use crate::party::{EIGHT_SPAWNS, SIX_SPAWNS, configure, party, play_a_match};
use crate::stage::{SECOND, Stage};
use bubble_protocol::{ChatLine, ClassicObstacle, ErrorCode, LobbyList, LobbyMessage, Outgoing, Protocol};
use bubble_room::{Effect, Event, SocketId, Wake};
use bubble_rules::Rules;
use serde_json::{Value, json};

/// The manual of protocol 1, as the first release had it.
const MANUAL: &str = include_str!("../../../../docs/protocol-1.md");
/// Fields whose values are people's own text, or terrain.
const FREE_TEXT: [&str; 12] =
    ["name", "englishName", "text", "token", "code", "host", "rows", "blocks", "ground", "c", "g", "theme"];

fn knock(stage: &mut Stage, mut hello: Value) -> SocketId {
    let socket = stage.open();
    (hello["type"], hello["version"]) = (json!("hello"), json!(1));
    stage.send(socket, hello);
    socket
}

/// Fails on any key or word that the manual does not have.
#[track_caller]
fn assert_described(value: &Value) {
    let is_known = |word: &str| {
        // The first release sent the board's size without saying so.
        let words = MANUAL.split(|c: char| !c.is_ascii_alphanumeric() && c != '-').chain(["width", "height"]);
        words.into_iter().any(|known| known == word)
    };
    match value {
        Value::Object(fields) => {
            for (key, value) in fields {
                assert!(is_known(key), "protocol 1 has no field {key}");
                if !FREE_TEXT.contains(&key.as_str()) {
                    assert_described(value);
                }
            }
        }
        Value::Array(list) => list.iter().for_each(assert_described),
        Value::String(word) => assert!(is_known(word), "protocol 1 has no word {word}"),
        _ => {}
    }
}

fn errors(stage: &Stage, socket: SocketId) -> Vec<&Value> {
    stage[socket].heard_as_version_1.iter().filter(|message| message["type"] == "error").collect()
}

#[test]
fn through_a_whole_evening_it_is_sent_nothing_that_its_manual_does_not_describe() {
    let mut stage = party(2);
    stage.send(1, json!({"type": "choose", "character": "random"}));
    let old = knock(&mut stage, json!({"name": "Old"}));
    stage.send(1, json!({"type": "watch", "watch": true}));
    stage.send(old, json!({"type": "choose", "character": "luobo"}));
    stage.send(old, json!({"type": "chat", "text": "长".repeat(121)}));
    stage.send(0, json!({"type": "start"}));
    stage.wait(5 * SECOND);
    stage.forget(Wake::Panicked);
    stage.send(0, json!({"type": "chat", "text": "hi"}));
    stage.send(0, json!({"type": "leave"}));
    stage.wait_for_result(1);

    let heard = &stage[old].heard_as_version_1;
    heard.iter().for_each(assert_described);
    for kind in ["welcome", "room", "chat", "match", "tick", "clock", "result"] {
        assert!(heard.iter().any(|message| message["type"] == kind), "no {kind}");
    }
    let refusal = |code| json!({"type": "error", "code": code});
    assert_eq!(errors(&stage, old), [&refusal("malformed"), &refusal("text-too-long")]);
    let rows = &heard.iter().find(|message| message["type"] == "match").unwrap()["map"]["rows"];
    assert_eq!(rows.to_string().matches('S').count(), 6);
}

#[test]
fn an_update_is_encoded_once_for_each_version_present() {
    let mut stage = party(3);
    let texts_of_a_tick = |stage: &mut Stage| {
        stage.now = stage.room.next_pulse().unwrap();
        let effects = stage.room.handle(stage.now, Event::Pulse);
        let sends = effects
            .into_iter()
            .filter_map(|it| if let Effect::Send { to, .. } = it { Some(to) } else { None });
        sends.collect::<Vec<_>>()
    };
    configure(&mut stage, json!({"rules": "classic"}));
    stage.send(0, json!({"type": "start"}));
    assert_eq!(texts_of_a_tick(&mut stage), [[0, 1, 2]]);
    (0..2).for_each(|_| _ = knock(&mut stage, json!({"name": "Old"})));
    assert_eq!(texts_of_a_tick(&mut stage), [vec![3, 4], vec![0, 1, 2]]);
}

#[test]
fn a_waiting_party_room_that_loses_nothing_turns_classic_and_says_why() {
    let mut stage = party(5);
    configure(&mut stage, json!({"mode": "pairs", "map": {"kind": "custom", "text": SIX_SPAWNS}}));
    let before = stage[0].room().settings.clone();
    let old = knock(&mut stage, json!({"name": "Old"}));
    assert_eq!(stage[4].room().settings, bubble_protocol::Settings { rules: Rules::Classic, ..before });
    assert!(stage[4].chat.contains(&ChatLine::TurnedClassic { name: "Old".into() }));
    assert!(stage[old].closed.is_none() && stage[4].member("Old").seat.is_some());
}

#[test]
fn one_that_would_lose_something_is_full_and_only_the_host_is_told() {
    let cases = [
        (6, json!({"type": "ready", "ready": true}), ClassicObstacle::Players),
        (2, json!({"type": "configure", "bots": 6}), ClassicObstacle::Players),
        (2, json!({"type": "choose", "character": "yunduo"}), ClassicObstacle::Character),
        (2, json!({"type": "configure", "mode": "four-pairs"}), ClassicObstacle::Mode),
        (
            2,
            json!({"type": "configure", "map": {"kind": "custom", "text": EIGHT_SPAWNS}}),
            ClassicObstacle::Map,
        ),
        (2, json!({"type": "start"}), ClassicObstacle::Playing),
    ];
    for (people, message, obstacle) in cases {
        let mut stage = party(people);
        stage.send(0, message);
        let old = knock(&mut stage, json!({"name": "Old"}));
        assert_eq!(stage[old].heard_as_version_1, [json!({"type": "error", "code": "room-full"})]);
        assert_eq!((stage[old].closed, stage[0].room().settings.rules), (Some(4005), Rules::Party));
        let told = ChatLine::TurnedAway { name: "Old".into(), obstacle };
        assert_eq!([0, 1].map(|socket| stage[socket].chat.contains(&told)), [true, false], "{obstacle:?}");
    }
}

#[test]
fn a_hello_that_is_refused_anyway_leaves_the_room_as_it_is() {
    let mut stage = party(1);
    for hello in [json!({"name": " "}), json!({"token": "stale"})] {
        let old = knock(&mut stage, hello);
        assert!(stage[old].closed.is_some());
    }
    assert_eq!(stage[0].room().settings.rules, Rules::Party);
}

#[test]
fn the_room_stays_classic_until_it_has_left_or_updated() {
    let mut stage = party(1);
    let old = knock(&mut stage, json!({"name": "Old"}));
    assert_eq!(stage.refusal(0, json!({"type": "configure", "rules": "party"})), Some(ErrorCode::OldClient));
    let (token, updated) = (stage[old].heard_as_version_1[0]["token"].clone(), stage.open());
    stage.send(updated, json!({"type": "hello", "version": 2, "token": token}));
    configure(&mut stage, json!({"rules": "party"}));
}

#[test]
fn it_is_not_sent_the_result_of_a_party_match() {
    let mut stage = party(2);
    configure(&mut stage, json!({"bots": 0}));
    play_a_match(&mut stage);
    let old = knock(&mut stage, json!({"name": "Old", "playing": 1}));
    let kinds: Vec<_> = stage[old].heard_as_version_1.iter().map(|message| &message["type"]).collect();
    assert_eq!(kinds, ["welcome", "room"]);
}

#[test]
fn the_lobby_tells_it_of_a_party_room_in_its_own_words() {
    let mut stage = party(9);
    configure(&mut stage, json!({"mode": "four-on-four", "map": {"kind": "custom", "text": EIGHT_SPAWNS}}));
    let list = LobbyMessage::Lobby(LobbyList { rooms: vec![stage.room.summary()], ..LobbyList::default() });
    let mut told: Value = serde_json::from_str(&list.encode_for(Protocol::V1).unwrap()).unwrap();
    let room = &mut told["rooms"][0];
    assert_eq!((room["players"].take().as_array().unwrap().len(), &room["watchers"]), (6, &json!(3)));
    assert_eq!((&room["mode"], &room["map"]), (&json!("free-for-all"), &json!({"kind": "random"})));
    assert_described(&told);
}
