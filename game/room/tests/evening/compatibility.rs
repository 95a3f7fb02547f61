//! What a release stored must keep opening. The samples are never edited.

use crate::sim::{MINUTE, Sim};
use bubble_protocol::ServerMessage;
use bubble_room::{Claim, Config, LoggedMatch, Mismatch, ROOM_KEY, Room, SocketId, Wake};
use bubble_rules::{Ability, Player, Rules, Tool, World};
use serde_json::{Value, json};

/// `today` says all that `then` did, and may say more.
#[track_caller]
pub fn assert_covers(today: &Value, then: &Value) {
    match (today, then) {
        (_, Value::Object(then)) => then.iter().for_each(|(key, then)| assert_covers(&today[key], then)),
        (Value::Array(today), Value::Array(then)) if today.len() == then.len() => {
            today.iter().zip(then).for_each(|(today, then)| assert_covers(today, then))
        }
        _ => assert_eq!(today, then),
    }
}

/// Restarts on a sample, and brings back the holders of these tokens.
fn open<const N: usize>(sample: &str, tokens: [&Value; N]) -> (Sim, [SocketId; N]) {
    let mut sim = Sim::new();
    (sim.saved, sim.verifies) = (Some(sample.into()), false);
    sim.now = serde_json::from_str::<Value>(sample).unwrap()["acted_at"].as_i64().unwrap();
    sim.restart(MINUTE);
    let tabs = tokens.map(|token| sim.greet(json!({"token": token})));
    (sim, tabs)
}

const ROOM_V1: &str = include_str!("../../../../tests/samples/room-v1.json");

#[test]
fn a_room_stored_by_version_1_opens_whole_and_plays_on() {
    let sample: Value = serde_json::from_str(ROOM_V1).unwrap();
    let (mut sim, tabs) = open(ROOM_V1, [0, 1].map(|member| &sample["members"]["list"][member]["token"]));
    let tab = &sim[tabs[1]];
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
    assert_eq!(sim.wait_for_result(tabs[0]).number, 1);
}

#[test]
fn a_waiting_room_stored_by_version_1_keeps_its_host_its_wins_and_the_result_that_it_owes() {
    let text = include_str!("../../../../tests/samples/waiting-room-v1.json");
    let sample: Value = serde_json::from_str(text).unwrap();
    let (mut sim, [winner, loser]) =
        open(text, [0, 1].map(|member| &sample["members"]["list"][member]["token"]));
    let members: Vec<_> = sim[winner].room().members.iter().map(|it| (it.name.as_str(), it.wins)).collect();
    assert_eq!((members, sim[loser].room().host), (vec![("小明", 1), ("Ann", 0)], Some(sim[winner].id)));
    let result = serde_json::to_value(&sim[loser].result).unwrap();
    assert_covers(&result, &sample["last_result"]);
    assert!(sim[winner].result.is_none());
    sim.send(winner, json!({"type": "start"}));
    assert_eq!(sim[loser].state.as_ref().unwrap().number, 2);
}

/// The sample has something of every part: a win, its result, a removal, someone absent, chat, and a running match.
#[test]
fn a_room_stored_by_version_2_opens_whole_and_plays_on() {
    let text = include_str!("../../../../tests/samples/room-v2.json");
    let sample: Value = serde_json::from_str(text).unwrap();
    let (mut sim, [a, b, absent]) =
        open(text, [0, 1, 2].map(|member| &sample["door"]["passes"][member]["token"]));
    assert_eq!((sim[a].names(), sim[a].me().wins), (vec!["小明", "Ann", "Bo"], 1));
    assert!(
        matches!(&sim[b].heard[0], ServerMessage::Welcome { result: Some(result), .. } if result.number == 1)
    );
    assert_covers(&json!(sim[absent].world()), &sample["live"]["game"]["world"]);
    let pest = sim.visit("Pest");
    assert_eq!(sim[pest].closed, Some(4002));
    assert_eq!(sim.wait_for_result(a).number, 2);
}

/// Opens a party room of tests/samples, and saves it again: nothing may be lost on the way.
#[track_caller]
pub fn open_whole(name: &str) -> (Sim, SocketId) {
    let text = std::fs::read_to_string(format!("../../tests/samples/{name}.json")).unwrap();
    let mut sample: Value = serde_json::from_str(&text).unwrap();
    let mut saved: Value = serde_json::from_str(&open(&text, []).0.saved.unwrap()).unwrap();
    let (sim, [host, _]) = open(&text, [0, 1].map(|member| &sample["door"]["passes"][member]["token"]));
    for member in sample["table"]["members"].as_array_mut().unwrap() {
        // The restart has made them away, and two of their options are gone.
        member.as_object_mut().unwrap().remove("presence");
        member["wishes"].as_object_mut().unwrap().retain(|key, _| key != "protocol" && key != "long_hold");
    }
    sample["table"]["awaited"] = Value::Null;
    for pass in sample["door"]["passes"].as_array_mut().unwrap() {
        let token = pass.as_object_mut().unwrap().remove("token").unwrap();
        assert!(!saved.to_string().contains(token.as_str().unwrap()));
    }
    for list in ["passes", "removals"] {
        // Only a key's hashes are kept now.
        for (index, entry) in sample["door"][list].as_array_mut().unwrap().iter_mut().enumerate() {
            let Some(Value::String(key)) = entry.as_object_mut().unwrap().remove("browser") else { continue };
            let person = Claim::of(&key.clone().try_into().unwrap(), None).person;
            let kept = saved["door"][list][index].to_string();
            assert!(kept.contains(person.as_str()) && !kept.contains(&key), "{kept}");
        }
    }
    sample["live"].as_object_mut().map(|live| live.remove("is_waiting"));
    if let Some(game) = sample.pointer_mut("/live/game").and_then(Value::as_object_mut) {
        // The wire leaves out a lull that has not begun.
        game["world"]
            .as_object_mut()
            .unwrap()
            .retain(|_, it| *it != json!({"since": 0, "tideCalledAt": null}));
        assert_eq!(json!(sim[host].world()), game["world"]);
        game["dice"].as_object_mut().unwrap().remove("stream");
        let bots = saved["live"]["game"]["bots"].as_array_mut().unwrap();
        bots.iter_mut()
            .filter(|_| text.starts_with(r#"{"version":2"#))
            .for_each(|bot| bot[1] = bot[1]["plans"].take());
    }
    ["door", "table", "series", "live", "chat"]
        .iter()
        .for_each(|part| assert_covers(&saved[part], &sample[part]));
    (sim, host)
}

#[test]
fn party_matches_stored_by_version_2_open_whole_and_play_to_a_result_that_is_delivered() {
    type Holds = fn(&World) -> bool;
    let samples: [(_, Holds); 4] = [
        ("boss", |world| {
            world.monsters[0].species.is_boss() && world.monsters.len() > 1 && !world.strikes.is_empty()
        }),
        ("raid", |world| world.players.iter().any(Player::is_laden)),
        ("series", |world| !world.darts.is_empty()),
        ("brawl", |world| !world.supplies.is_empty()),
    ];
    for (name, holds) in samples {
        let (mut sim, host) = open_whole(&format!("room-v2-{name}"));
        assert!(holds(sim[host].world()), "{name}");
        assert_eq!(sim[host].room().standings.is_some(), name == "series");
        sim.wait_for_result(host);
        assert_eq!(LoggedMatch::verify(&sim.delivered[0].1), Err(Mismatch::NoLog));
    }
}

#[test]
fn a_room_stored_by_version_3_opens_whole_and_adds_to_its_log() {
    let (mut sim, host) = open_whole("room-v3");
    sim.wait_for_result(host);
    let file: Value = serde_json::from_str(&sim.delivered[0].1).unwrap();
    assert_eq!(file["log"]["changes"][0][1]["took-over"]["name"], "Late");
}

#[test]
fn a_room_stored_by_version_4_opens_whole_and_knows_who_has_left_it() {
    let (mut sim, _) = open_whole("room-v4");
    let [winner, removed] = ["C", "D"].map(|name| sim.visit(name));
    assert_eq!((sim[winner].me().wins, sim[removed].closed), (1, Some(4002)));
}

/// It is the room of version 4's sample, which has the tokens.
#[test]
fn a_room_stored_by_version_5_opens_whole_for_its_tokens_and_not_for_their_hashes() {
    let text = include_str!("../../../../tests/samples/room-v5.json");
    let [earlier, sample]: [Value; 2] = [include_str!("../../../../tests/samples/room-v4.json"), text]
        .map(|it| serde_json::from_str(it).unwrap());
    let (sim, [holder, reader]) =
        open(text, [&earlier["door"]["passes"][0]["token"], &sample["door"]["passes"][1]["token_hash"]]);
    assert_eq!(
        (json!(sim[holder].id), sim[reader].closed),
        (sample["door"]["passes"][0]["member"].clone(), Some(4003))
    );
    let saved: Value = serde_json::from_str(&open(text, []).0.saved.unwrap()).unwrap();
    ["door", "series", "chat"].iter().for_each(|part| assert_covers(&saved[part], &sample[part]));
}

#[test]
fn stages_stored_by_version_5_open_with_their_goals_and_play_to_their_stars() {
    for name in ["escort", "escape", "custom-duel"] {
        let text = std::fs::read_to_string(format!("../../tests/samples/room-v5-{name}.json")).unwrap();
        let (mut sim, game) =
            (open(&text, []).0, &serde_json::from_str::<Value>(&text).unwrap()["live"]["game"]);
        let saved: Value = serde_json::from_str(sim.saved.as_ref().unwrap()).unwrap();
        ["world", "staging", "deeds", "log"]
            .iter()
            .for_each(|part| assert_covers(&saved["live"]["game"][part], &game[part]));
        let tab = sim.visit("小明");
        assert_eq!(json!(sim[tab].world().goal.kind), name.trim_start_matches("custom-"));
        assert_eq!(json!(sim[tab].state.as_ref().unwrap().stage_text), game["staging"]["text"]);
        assert_eq!(json!(sim.wait_for_result(tab).stage.unwrap().id), game["staging"]["id"]);
    }
}

#[test]
fn no_token_is_stored_and_a_key_gets_its_own_back_after_a_restart() {
    let mut sim = Sim::new();
    let (page, program) = (sim.visit("A"), sim.greet(json!({"name": "B"})));
    let saved = sim.saved.clone().unwrap();
    assert!(
        [page, program].iter().all(|&tab| sim[tab].token.len() == 32 && !saved.contains(&sim[tab].token))
    );
    sim.restart(1000);
    let (by_key, by_token) = (sim.visit("A"), sim.rejoin(program));
    let seats = |tabs: [SocketId; 2]| tabs.map(|tab| (sim[tab].id, sim[tab].token.clone()));
    assert_eq!(seats([by_key, by_token]), seats([page, program]));
}

#[test]
fn a_series_that_was_over_in_version_2_keeps_its_champion() {
    let (sim, host) = open_whole("room-v2-podium");
    assert!(sim[host].room().standings.as_ref().unwrap().contenders[0].champion);
}

#[test]
fn a_room_that_protocol_1_had_turned_classic_opens_without_the_line_that_said_so() {
    let text = include_str!("../../../../tests/samples/room-v2-old-client.json");
    let sample: Value = serde_json::from_str(text).unwrap();
    let (sim, [old]) = open(text, [&sample["door"]["passes"][2]["token"]]);
    assert_eq!((sim[old].me().name.as_str(), sim[old].room().settings.rules), ("Old", Rules::Classic));
    assert_eq!(sim[old].chat.len(), sample["chat"].as_array().unwrap().len() - 1);
}

#[test]
fn a_bot_whose_plans_cannot_be_read_plays_on_with_new_ones() {
    let (mut sim, [host]) = Sim::gathered(["A"]);
    sim.send(host, json!({"type": "start"}));
    sim.saved =
        sim.saved.take().map(|saved| saved.replace(r#""luck":"#, r#""luck":"of another shape","was":"#));
    sim.forget(Wake::Blameless);
    assert!(sim.wait_for_result(host).scores[1..].iter().all(|score| score.boxes > 0));
}

#[test]
fn a_room_of_a_later_version_is_refused_for_its_version_whatever_its_shape() {
    let later = json!({"table": "of another shape", "version": 99}).to_string();
    let error =
        Room::restore(&[(ROOM_KEY.into(), later)].into(), &[], Wake::Blameless, Config::new([1; 32]), 0)
            .unwrap_err();
    assert!(error.to_string().contains("unknown version"), "{error}");
}
