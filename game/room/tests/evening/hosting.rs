//! The owner, whoever stands in as the host, and what the host is told.

use crate::matches::input;
use crate::sim::{MINUTE, SECOND, Sim};
use bubble_protocol::{ErrorCode, Refusal};
use bubble_room::{SocketId, Wake};
use serde_json::json;

/// The names of the owner and the host, as this tab has them.
fn roles(sim: &Sim, tab: SocketId) -> [&str; 2] {
    let room = sim[tab].room();
    [room.owner, room.host].map(|id| room.members.iter().find(|it| Some(it.id) == id).unwrap().name.as_str())
}

#[test]
fn while_the_owner_is_away_the_next_player_may_start_but_not_remove_or_expose_the_room() {
    let (mut sim, [a, b, c]) = Sim::entered(Sim::visit, ["A", "B", "C"]);
    sim.drop(a);
    assert_eq!(roles(&sim, c), ["A", "B"]);
    for message in [
        json!({"type": "remove", "member": sim[c].id}),
        json!({"type": "remove", "member": sim[a].id}),
        json!({"type": "readmit", "member": 9}),
        json!({"type": "configure", "private": false}),
        json!({"type": "configure", "name": "mine"}),
    ] {
        assert_eq!(sim.refusal(b, message), Some(ErrorCode::NotHost));
    }
    assert_eq!(sim.refusal(b, json!({"type": "configure", "level": "easy"})), None);
    assert_eq!(sim.refusal(b, json!({"type": "start"})), None);
    sim.rejoin(a);
    assert_eq!(roles(&sim, c), ["A", "A"]);
}

#[test]
fn a_half_open_owner_keeps_a_ready_guest_waiting_for_thirty_seconds() {
    let (mut sim, [a]) = Sim::entered(Sim::visit, ["A"]);
    sim.send(a, json!({"type": "ready", "ready": false}));
    sim.tab(a).is_mute = true;
    sim.wait(MINUTE);
    let b = sim.visit("B");
    sim.wait(30 * SECOND - 1);
    sim.forget(Wake::Blameless);
    assert_eq!(sim.refusal(b, json!({"type": "start"})), Some(ErrorCode::NotHost));
    sim.wait(1);
    assert_eq!(roles(&sim, b), ["A", "B"]);
    assert_eq!(sim.refusal(b, json!({"type": "start"})), None);
}

#[test]
fn an_idle_owner_stays_the_host_while_no_guest_is_ready_and_during_a_match() {
    let (mut sim, [a, b]) = Sim::entered(Sim::visit, ["A", "B"]);
    sim.send(b, json!({"type": "ready", "ready": false}));
    sim.wait(5 * MINUTE);
    assert_eq!(roles(&sim, b), ["A", "A"]);

    let (mut sim, _) = Sim::playing_after(Sim::visit, ["A", "B"]);
    sim.wait_for_result(a);
    sim.wait(28 * SECOND);
    assert_eq!(roles(&sim, b), ["A", "A"]);
}

#[test]
fn an_idle_owner_is_told_of_the_stand_in_and_takes_the_role_back_by_any_act() {
    for act in [json!({"type": "active"}), json!({"type": "chat", "text": "在"}), json!({"type": "start"})] {
        let (mut sim, [a, b]) = Sim::entered(Sim::visit, ["A", "B"]);
        sim.wait(30 * SECOND);
        assert_eq!([roles(&sim, a), roles(&sim, b)], [["A", "B"]; 2]);
        assert_eq!(sim.refusal(a, act), None);
        assert_eq!(roles(&sim, b), ["A", "A"]);
    }
}

#[test]
fn being_active_keeps_the_role_through_hibernation_without_a_save() {
    let (mut sim, [a, b]) = Sim::entered(Sim::visit, ["A", "B"]);
    let (saved, heard) = (sim.saved.clone(), sim[a].heard.len());
    for _ in 0..12 {
        sim.send(a, json!({"type": "active"}));
        sim.wait(11 * SECOND);
        sim.forget(Wake::Blameless);
        sim.wait(11 * SECOND);
    }
    assert_eq!((roles(&sim, b), &sim.saved, sim[a].heard.len()), (["A", "A"], &saved, heard));
}

#[test]
fn the_host_is_told_beforehand_and_on_refusal_what_stands_in_the_way() {
    let (mut sim, [a, b, c]) = Sim::entered(Sim::visit, ["A", "B", "C"]);
    let assert_obstacle = |sim: &mut Sim, obstacle: Refusal| {
        assert_eq!(sim[a].room().cannot_start.as_ref(), Some(&obstacle));
        sim.send(a, json!({"type": "start"}));
        assert_eq!(sim[a].refusal, Some(obstacle));
    };
    sim.send(a, json!({"type": "configure", "mode": "pairs", "bots": 0}));
    for tab in [a, b, c] {
        sim.send(tab, json!({"type": "team", "team": 1}));
        sim.send(tab, json!({"type": "ready", "ready": false}));
    }
    let members = Some(vec![sim[b].id, sim[c].id]);
    assert_obstacle(&mut sim, Refusal { members, ..ErrorCode::NotReady.into() });
    [b, c].into_iter().for_each(|tab| sim.send(tab, json!({"type": "ready", "ready": true})));
    assert_obstacle(&mut sim, Refusal { team: Some(1), limit: Some(2), ..ErrorCode::TeamFull.into() });
    sim.send(c, json!({"type": "leave"}));
    assert_obstacle(&mut sim, ErrorCode::NoOpponent.into());
    sim.send(b, json!({"type": "team", "team": 0}));
    assert_eq!(sim[a].room().cannot_start, None);
}

#[test]
fn a_text_that_is_too_long_is_refused_with_its_limit() {
    let mut sim = Sim::new();
    let limit = |sim: &Sim, tab: SocketId| sim[tab].refusal.as_ref().unwrap().limit;
    let [a, long_name] = ["A", &"泡".repeat(13)].map(|name| sim.join(name));
    assert_eq!(limit(&sim, long_name), Some(12));
    sim.send(a, json!({"type": "configure", "name": "泡".repeat(21)}));
    assert_eq!(limit(&sim, a), Some(20));
    sim.send(a, json!({"type": "chat", "text": "泡".repeat(121)}));
    assert_eq!(limit(&sim, a), Some(120));
}

#[test]
fn the_room_says_when_a_skip_would_act() {
    let (mut sim, [a]) = Sim::entered(Sim::visit, ["A"]);
    sim.send(a, json!({"type": "start"}));
    sim.wait(3 * SECOND);
    sim.send(a, input(1, None, Some("bubble")));
    while sim[a].player(0).is_alive() {
        assert!(!sim[a].room().can_skip);
        sim.wait(10);
    }
    assert!(sim[a].room().can_skip);
    sim.send(a, json!({"type": "skip"}));
    sim.wait_for_result(a);
    assert!(!sim[a].room().can_skip);
}
