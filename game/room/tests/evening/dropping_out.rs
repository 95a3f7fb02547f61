use crate::matches::input;
use crate::sim::{MINUTE, SECOND, Sim};
use bubble_protocol::ErrorCode;
use bubble_rules::Outcome;
use serde_json::json;

#[test]
fn a_dropped_player_stands_still_and_dies_after_the_grace() {
    let (mut sim, [a, b]) = Sim::playing(["A", "B"]);
    sim.send(a, input(1, Some("left"), None));
    sim.wait(40);
    assert!(sim[b].player(0).walking);
    sim.drop(a);
    sim.wait(9 * SECOND);
    assert!(sim[b].player(0).is_free() && !sim[b].player(0).walking);
    sim.wait(SECOND + 70);
    assert_eq!(sim[b].result.as_ref().unwrap().outcome, Outcome::Won { team: 1 });
}

#[test]
fn a_dropped_player_can_be_hit_and_is_told_the_result_on_return() {
    let (mut sim, [a, b]) = Sim::playing(["A", "B"]);
    sim.send(a, input(1, None, Some("bubble")));
    sim.wait(40);
    sim.drop(a);
    let result = sim.wait_for_result(b);
    let back = sim.rejoin(a);
    assert_eq!(sim[back].result, Some(result));
}

#[test]
fn a_result_lost_on_a_socket_that_looked_open_is_sent_again_to_whoever_asks() {
    let (mut sim, [a, b]) = Sim::playing(["A", "B"]);
    sim.send(a, input(1, None, Some("bubble")));
    let result = sim.wait_for_result(b);
    sim.restart(SECOND);
    let asks = sim.open();
    sim.send(asks, json!({"type": "hello", "version": 2, "token": sim[a].token, "playing": 1}));
    let has_seen_it = sim.rejoin(b);
    assert_eq!((&sim[asks].result, &sim[has_seen_it].result), (&Some(result), &None));
}

#[test]
fn a_reload_returns_to_the_same_seat_even_while_the_old_socket_looks_open() {
    let (mut sim, [a, b]) = Sim::playing(["A", "B"]);
    let back = sim.rejoin(a);
    assert_eq!((sim[a].closed, sim[back].id), (Some(4001), sim[a].id));
    // The old socket's close comes late, and must not unseat the new one.
    sim.drop(a);
    sim.wait(20 * SECOND);
    assert_eq!(sim[b].names(), ["A", "B"]);
    assert!(!sim[b].member("A").away);
    assert_eq!(sim[back].world(), sim[b].world());
}

#[test]
fn a_match_is_held_while_nobody_is_connected() {
    let (mut sim, [a, b]) = Sim::playing(["A", "B"]);
    [a, b].into_iter().for_each(|tab| sim.drop(tab));
    assert_eq!(sim.room.next_pulse(), None);
    sim.wait(8 * SECOND);
    let [a, _] = [a, b].map(|tab| sim.rejoin(tab));
    assert_eq!((sim[a].world().tick, sim[a].state.as_ref().unwrap().resumes_in), (90, Some(3000)));
}

#[test]
fn an_empty_room_is_unlisted_keeps_its_code_ten_minutes_and_then_wipes_itself() {
    let (mut sim, [host]) = Sim::gathered(["A"]);
    sim.drop(host);
    sim.wait(13 * MINUTE - 1);
    assert_eq!(sim.reports.last().unwrap().listing, None);
    let back = sim.join("A");
    assert_eq!((sim[back].names(), sim[back].room().host), (vec!["A"], Some(sim[back].id)));

    sim.send(back, json!({"type": "leave"}));
    sim.wait(10 * MINUTE);
    assert!(sim.room.is_closed());
    assert_eq!((sim.saved, sim.alarm), (None, None));
}

#[test]
fn a_room_that_nobody_ever_joins_is_never_listed_and_wipes_itself() {
    let mut sim = Sim::new();
    sim.wait(10 * MINUTE);
    assert_eq!((sim.saved, sim.alarm, sim.reports.len(), sim.writes), (None, None, 0, 2));
}

#[test]
fn a_room_where_nobody_has_acted_for_thirty_minutes_closes_and_says_why() {
    let (mut sim, [a]) = Sim::gathered(["A"]);
    sim.wait(20 * MINUTE);
    sim.send(a, json!({"type": "chat", "text": "在吗"}));
    sim.wait(29 * MINUTE);
    // A page that reconnects by itself is not someone acting.
    let a = sim.rejoin(a);
    sim.wait(MINUTE);
    assert_eq!((sim[a].errors.as_slice(), sim[a].closed), ([ErrorCode::RoomIdle].as_slice(), Some(4006)));
    assert_eq!((sim.reports.pop().unwrap().listing, sim.saved, sim.alarm), (None, None, None));
}

#[test]
fn a_socket_without_heartbeats_is_dropped_from_a_waiting_room() {
    let (mut sim, [a, b]) = Sim::gathered(["A", "B"]);
    sim.tab(a).is_mute = true;
    sim.wait(4 * MINUTE);
    assert_eq!((sim[a].closed, sim[b].member("A").away), (Some(4008), true));
}

#[test]
fn a_socket_that_never_reads_is_dropped_from_a_match_whatever_it_claims() {
    let (mut sim, [a, b]) = Sim::playing(["A", "B"]);
    sim.tab(a).is_mute = true;
    for _ in 0..7 {
        sim.send(a, json!({"type": "ack", "tick": 999_999}));
        sim.wait(SECOND);
    }
    assert_eq!((sim[a].closed, sim[b].world().tick), (Some(4008), 300));
}
