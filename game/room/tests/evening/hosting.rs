//! The owner, whoever stands in as the host, and what the host is told.

use crate::matches::input;
use crate::stage::{MINUTE, SECOND, Stage};
use bubble_protocol::{ErrorCode, Refusal};
use bubble_room::{SocketId, Wake};
use serde_json::json;

/// The names of the owner and the host, as this tab has them.
fn roles(stage: &Stage, tab: SocketId) -> [&str; 2] {
    let room = stage[tab].room();
    [room.owner, room.host].map(|id| room.members.iter().find(|it| Some(it.id) == id).unwrap().name.as_str())
}

#[test]
fn while_the_owner_is_away_the_next_player_may_start_but_not_remove_or_expose_the_room() {
    let mut stage = Stage::new();
    let [a, b, c] = ["A", "B", "C"].map(|name| stage.visit(name));
    stage.drop(a);
    assert_eq!(roles(&stage, c), ["A", "B"]);
    for message in [
        json!({"type": "remove", "member": stage[c].id}),
        json!({"type": "remove", "member": stage[a].id}),
        json!({"type": "readmit", "member": 9}),
        json!({"type": "configure", "private": false}),
        json!({"type": "configure", "name": "mine"}),
    ] {
        assert_eq!(stage.refusal(b, message), Some(ErrorCode::NotHost));
    }
    assert_eq!(stage.refusal(b, json!({"type": "configure", "level": "easy"})), None);
    assert_eq!(stage.refusal(b, json!({"type": "start"})), None);
    stage.rejoin(a);
    assert_eq!(roles(&stage, c), ["A", "A"]);
}

#[test]
fn a_half_open_owner_keeps_a_ready_guest_waiting_for_thirty_seconds() {
    let mut stage = Stage::new();
    let a = stage.visit("A");
    stage.send(a, json!({"type": "ready", "ready": false}));
    stage.tab(a).is_mute = true;
    stage.wait(MINUTE);
    let b = stage.visit("B");
    stage.wait(30 * SECOND - 1);
    stage.forget(Wake::Blameless);
    assert_eq!(stage.refusal(b, json!({"type": "start"})), Some(ErrorCode::NotHost));
    stage.wait(1);
    assert_eq!(roles(&stage, b), ["A", "B"]);
    assert_eq!(stage.refusal(b, json!({"type": "start"})), None);
}

#[test]
fn an_idle_owner_stays_the_host_while_no_guest_is_ready_and_during_a_match() {
    let mut stage = Stage::new();
    let [a, b] = ["A", "B"].map(|name| stage.visit(name));
    stage.send(b, json!({"type": "ready", "ready": false}));
    stage.wait(5 * MINUTE);
    assert_eq!(roles(&stage, b), ["A", "A"]);

    let (mut stage, _) = Stage::playing_after(Stage::visit, ["A", "B"]);
    stage.wait_for_result(a);
    stage.wait(28 * SECOND);
    assert_eq!(roles(&stage, b), ["A", "A"]);
}

#[test]
fn the_owner_takes_the_role_back_by_any_act() {
    for act in [json!({"type": "active"}), json!({"type": "chat", "text": "在"}), json!({"type": "start"})] {
        let mut stage = Stage::new();
        let [a, b] = ["A", "B"].map(|name| stage.visit(name));
        stage.wait(30 * SECOND);
        assert_eq!([roles(&stage, a), roles(&stage, b)], [["A", "B"]; 2]);
        assert_eq!(stage.refusal(a, act), None);
        assert_eq!(roles(&stage, b), ["A", "A"]);
    }
}

#[test]
fn being_active_keeps_the_role_through_hibernation_without_a_save() {
    let mut stage = Stage::new();
    let [a, b] = ["A", "B"].map(|name| stage.visit(name));
    let (saved, heard) = (stage.saved.clone(), stage[a].heard.len());
    for _ in 0..12 {
        stage.send(a, json!({"type": "active"}));
        stage.wait(11 * SECOND);
        stage.forget(Wake::Blameless);
        stage.wait(11 * SECOND);
    }
    assert_eq!((roles(&stage, b), &stage.saved, stage[a].heard.len()), (["A", "A"], &saved, heard));
}

#[test]
fn an_idle_owner_is_told_of_the_stand_in_and_is_still_obeyed() {
    let mut stage = Stage::new();
    let [program, b] = [stage.join("A"), stage.visit("B")];
    stage.wait(MINUTE);
    assert_eq!([roles(&stage, program), roles(&stage, b)], [["A", "B"]; 2]);
    assert_eq!(stage.refusal(program, json!({"type": "start"})), None);
}

#[test]
fn the_host_is_told_beforehand_and_on_refusal_what_stands_in_the_way() {
    let mut stage = Stage::new();
    let [a, b, c] = ["A", "B", "C"].map(|name| stage.visit(name));
    let assert_obstacle = |stage: &mut Stage, obstacle: Refusal| {
        assert_eq!(stage[a].room().cannot_start.as_ref(), Some(&obstacle));
        stage.send(a, json!({"type": "start"}));
        assert_eq!(stage[a].refusal, Some(obstacle));
    };
    stage.send(a, json!({"type": "configure", "mode": "pairs", "bots": 0}));
    for tab in [a, b, c] {
        stage.send(tab, json!({"type": "team", "team": 1}));
        stage.send(tab, json!({"type": "ready", "ready": false}));
    }
    let members = Some(vec![stage[b].id, stage[c].id]);
    assert_obstacle(&mut stage, Refusal { members, ..ErrorCode::NotReady.into() });
    [b, c].into_iter().for_each(|tab| stage.send(tab, json!({"type": "ready", "ready": true})));
    assert_obstacle(&mut stage, Refusal { team: Some(1), limit: Some(2), ..ErrorCode::TeamFull.into() });
    stage.send(c, json!({"type": "leave"}));
    assert_obstacle(&mut stage, ErrorCode::NoOpponent.into());
    stage.send(b, json!({"type": "team", "team": 0}));
    assert_eq!(stage[a].room().cannot_start, None);
}

#[test]
fn a_text_that_is_too_long_is_refused_with_its_limit() {
    let mut stage = Stage::new();
    let limit = |stage: &Stage, tab: SocketId| stage[tab].refusal.as_ref().unwrap().limit;
    let [a, long_name] = ["A", &"泡".repeat(13)].map(|name| stage.join(name));
    assert_eq!(limit(&stage, long_name), Some(12));
    stage.send(a, json!({"type": "configure", "name": "泡".repeat(21)}));
    assert_eq!(limit(&stage, a), Some(20));
    stage.send(a, json!({"type": "chat", "text": "泡".repeat(121)}));
    assert_eq!(limit(&stage, a), Some(120));
}

#[test]
fn the_room_says_when_a_skip_would_act() {
    let mut stage = Stage::new();
    let a = stage.visit("A");
    stage.send(a, json!({"type": "start"}));
    stage.wait(3 * SECOND);
    stage.send(a, input(1, None, Some("bubble")));
    while stage[a].player(0).is_alive() {
        assert!(!stage[a].room().can_skip);
        stage.wait(10);
    }
    assert!(stage[a].room().can_skip);
    stage.send(a, json!({"type": "skip"}));
    stage.wait_for_result(a);
    assert!(!stage[a].room().can_skip);
}
