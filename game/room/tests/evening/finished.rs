//! A finished match: its log, and its way out of the room. `Sim` plays again every match of every test.

use crate::matches::input;
use crate::party::{configure, party, play_a_match};
use crate::sim::{MINUTE, SECOND, Sim};
use bubble_room::{LAST_MATCH_KEY, LoggedMatch, Mismatch, Wake};
use bubble_rules::{MapKind, Rules};
use serde_json::{Value, json};

/// A brawl with a walk, a restart, a stand-in, a leaver and a latecomer.
fn eventful_match(bots: u8) -> Sim {
    let mut sim = party(3);
    configure(&mut sim, json!({"mode": "brawl", "bots": bots, "options": {"minutes": 2}}));
    sim.send(0, json!({"type": "start"}));
    sim.wait(4 * SECOND);
    sim.send(0, input(1, Some("left"), Some("bubble")));
    sim.wait(5500);
    sim.restart(SECOND);
    let [host, leaver] = [0, 1].map(|tab| sim.rejoin(tab));
    sim.wait(20 * SECOND);
    sim.send(leaver, json!({"type": "leave"}));
    sim.wait(SECOND);
    let late = sim.join("Late");
    assert_eq!(sim.refusal(late, json!({"type": "take-over"})), None);
    let result = sim.wait_for_result(host);
    assert_eq!(LoggedMatch::verify(&sim.rows[LAST_MATCH_KEY]), Ok(result));
    sim
}

#[test]
fn the_log_holds_every_change_of_the_roster_through_a_restart_and_is_delivered_once() {
    for (bots, entry) in [(3, "took-over"), (0, "joined")] {
        let sim = eventful_match(bots);
        let [(_, file)] = &sim.delivered[..] else { panic!("{} deliveries", sim.delivered.len()) };
        let changes = &serde_json::from_str::<Value>(file).unwrap()["log"]["changes"];
        assert_eq!((&changes[0][1], &changes[1][1][entry]["name"]), (&json!({"left": 1}), &json!("Late")));
        assert_eq!(Vec::from_iter(sim.rows.keys()), [LAST_MATCH_KEY]);
    }
}

#[test]
fn a_match_on_any_shipped_map_under_either_rules_plays_again() {
    let party_maps = MapKind::ALL.iter().flat_map(|kind| kind.row().iter().map(|(id, _)| ("party", *id)));
    for (rules, id) in party_maps.chain(Rules::Classic.row().maps.iter().map(|id| ("classic", *id))) {
        let mut sim = party(1);
        configure(&mut sim, json!({"rules": rules, "map": {"kind": "shipped", "id": id}, "bots": 1}));
        play_a_match(&mut sim);
        assert_eq!(sim.delivered.len(), 1, "{id}");
    }
}

#[test]
fn a_file_that_was_changed_is_refused_with_the_cause() {
    let file: Value = serde_json::from_str(&eventful_match(3).delivered[0].1).unwrap();
    let verify = |path: &str, value: Value| {
        let mut file = file.clone();
        *file.pointer_mut(path).unwrap() = value;
        LoggedMatch::verify(&file.to_string()).unwrap_err()
    };
    assert_eq!(verify("/result/scores/0/points", json!(99)), Mismatch::OtherResult);
    verify("/log/seed", json!([7; 32].to_vec()));
    assert_eq!(verify("/log/keys/2", json!("a100?7")), Mismatch::TooFewKeys(2, 100));
    assert!(matches!(verify("/log/keys/7", json!("a4000000000")), Mismatch::TooLong(_)));
    assert_eq!(verify("/log", Value::Null), Mismatch::NoLog);
    assert_eq!(verify("/version", json!(2)), Mismatch::Unreadable("unknown version 2".into()));
    for (path, value) in [
        ("map", json!("")),
        ("mode", json!("raid")),
        ("options/minutes", json!(255)),
        ("roster/0/team", json!(8)),
    ] {
        assert_eq!(verify(&format!("/log/header/{path}"), value), Mismatch::Header, "{path}");
    }
    assert_eq!(verify("/log/changes/1/1/took-over/team", json!(200)), Mismatch::Header);
    verify("/log/header/roster", json!([]));
}

fn with_the_lobby_down() -> Sim {
    let mut sim = party(2);
    sim.is_lobby_down = true;
    configure(&mut sim, json!({"bots": 0}));
    play_a_match(&mut sim);
    sim
}

#[test]
fn a_match_is_sent_again_under_the_same_id_until_it_is_acknowledged_while_the_room_plays_on() {
    let mut sim = with_the_lobby_down();
    play_a_match(&mut sim);
    sim.restart(SECOND);
    sim.wait(2 * MINUTE);
    let mut distinct = sim.delivered.clone();
    distinct.sort();
    distinct.dedup();
    assert!(distinct.len() == 2 && distinct[0].0 != distinct[1].0 && sim.delivered.len() >= 6);

    sim.is_lobby_down = false;
    sim.wait(MINUTE);
    let sent = sim.delivered.len();
    sim.forget(Wake::Blameless);
    sim.wait(5 * MINUTE);
    assert_eq!((sim.delivered.len(), sim.rows.len()), (sent, 1));
}

#[test]
fn a_room_that_has_closed_stays_until_its_matches_are_delivered() {
    for is_shut_down in [false, true] {
        let mut sim = with_the_lobby_down();
        if is_shut_down {
            let effects = sim.room.shut_down(sim.now);
            sim.perform(effects);
        }
        sim.wait(40 * MINUTE);
        sim.restart(SECOND);
        assert!(sim.room.is_closed() && !sim.room.is_gone());
        (sim.is_lobby_down, sim.delivered) = Default::default();
        sim.wait(MINUTE);
        assert_eq!((sim.delivered.len(), sim.saved, sim.rows.len(), sim.alarm), (1, None, 0, None));
    }
}
