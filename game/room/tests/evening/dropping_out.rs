use crate::matches::input;
use crate::stage::{MINUTE, SECOND, Stage};
use bubble_protocol::ErrorCode;
use bubble_rules::Outcome;
use serde_json::json;

#[test]
fn a_dropped_player_stands_still_and_dies_after_the_grace() {
    let (mut stage, [a, b]) = Stage::playing(["A", "B"]);
    stage.send(a, input(1, Some("left"), None));
    stage.wait(40);
    assert!(stage[b].player(0).walking);
    stage.drop(a);
    stage.wait(9 * SECOND);
    assert!(stage[b].player(0).is_free() && !stage[b].player(0).walking);
    stage.wait(SECOND + 70);
    assert_eq!(stage[b].result.as_ref().unwrap().outcome, Outcome::Won { team: 1 });
}

#[test]
fn a_dropped_player_can_be_hit_and_is_told_the_result_on_return() {
    let (mut stage, [a, b]) = Stage::playing(["A", "B"]);
    stage.send(a, input(1, None, Some("bubble")));
    stage.wait(40);
    stage.drop(a);
    let result = stage.wait_for_result(b);
    let back = stage.rejoin(a);
    assert_eq!(stage[back].result, Some(result));
}

#[test]
fn a_result_lost_on_a_socket_that_looked_open_is_sent_again_to_whoever_asks() {
    let (mut stage, [a, b]) = Stage::playing(["A", "B"]);
    stage.send(a, input(1, None, Some("bubble")));
    let result = stage.wait_for_result(b);
    stage.restart(SECOND);
    let asks = stage.open();
    stage.send(asks, json!({"type": "hello", "version": 2, "token": stage[a].token, "playing": 1}));
    let has_seen_it = stage.rejoin(b);
    assert_eq!((&stage[asks].result, &stage[has_seen_it].result), (&Some(result), &None));
}

#[test]
fn a_reload_returns_to_the_same_seat_even_while_the_old_socket_looks_open() {
    let (mut stage, [a, b]) = Stage::playing(["A", "B"]);
    let back = stage.rejoin(a);
    assert_eq!((stage[a].closed, stage[back].id), (Some(4001), stage[a].id));
    // The old socket's close comes late, and must not unseat the new one.
    stage.drop(a);
    stage.wait(20 * SECOND);
    assert_eq!(stage[b].names(), ["A", "B"]);
    assert!(!stage[b].member("A").away);
    assert_eq!(stage[back].world(), stage[b].world());
}

#[test]
fn a_match_is_held_while_nobody_is_connected() {
    let (mut stage, [a, b]) = Stage::playing(["A", "B"]);
    [a, b].into_iter().for_each(|tab| stage.drop(tab));
    assert_eq!(stage.room.next_pulse(), None);
    stage.wait(8 * SECOND);
    let [a, _] = [a, b].map(|tab| stage.rejoin(tab));
    assert_eq!((stage[a].world().tick, stage[a].state.as_ref().unwrap().resumes_in), (90, Some(3000)));
}

#[test]
fn an_empty_room_is_unlisted_keeps_its_code_ten_minutes_and_then_wipes_itself() {
    let mut stage = Stage::new();
    let host = stage.join("A");
    stage.drop(host);
    stage.wait(13 * MINUTE - 1);
    assert_eq!(stage.reports.last().unwrap().listing, None);
    let back = stage.join("A");
    assert_eq!((stage[back].names(), stage[back].room().host), (vec!["A"], Some(stage[back].id)));

    stage.send(back, json!({"type": "leave"}));
    stage.wait(10 * MINUTE);
    assert!(stage.room.is_closed());
    assert_eq!((stage.saved, stage.alarm), (None, None));
}

#[test]
fn a_room_that_nobody_ever_joins_is_never_listed_and_wipes_itself() {
    let mut stage = Stage::new();
    stage.wait(10 * MINUTE);
    assert_eq!((stage.saved, stage.alarm, stage.reports.len(), stage.writes), (None, None, 0, 2));
}

#[test]
fn a_room_where_nobody_has_acted_for_thirty_minutes_closes_and_says_why() {
    let mut stage = Stage::new();
    let a = stage.join("A");
    stage.wait(20 * MINUTE);
    stage.send(a, json!({"type": "chat", "text": "在吗"}));
    stage.wait(29 * MINUTE);
    // A page that reconnects by itself is not someone acting.
    let a = stage.rejoin(a);
    stage.wait(MINUTE);
    assert_eq!((stage[a].errors.as_slice(), stage[a].closed), ([ErrorCode::RoomIdle].as_slice(), Some(4006)));
    assert_eq!((stage.reports.pop().unwrap().listing, stage.saved, stage.alarm), (None, None, None));
}

#[test]
fn a_socket_without_heartbeats_is_dropped_from_a_waiting_room() {
    let mut stage = Stage::new();
    let [a, b] = ["A", "B"].map(|name| stage.join(name));
    stage.tab(a).is_mute = true;
    stage.wait(4 * MINUTE);
    assert_eq!((stage[a].closed, stage[b].member("A").away), (Some(4008), true));
}

#[test]
fn a_socket_that_never_reads_is_dropped_from_a_match_whatever_it_claims() {
    let (mut stage, [a, b]) = Stage::playing(["A", "B"]);
    stage.tab(a).is_mute = true;
    for _ in 0..7 {
        stage.send(a, json!({"type": "ack", "tick": 999_999}));
        stage.wait(SECOND);
    }
    assert_eq!((stage[a].closed, stage[b].world().tick), (Some(4008), 300));
}
