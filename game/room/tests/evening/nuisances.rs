//! Nobody can spoil a room, or spend much of the host's quota in one.

use crate::stage::{MINUTE, SECOND, Stage, browser_of};
use bubble_protocol::ErrorCode::*;
use bubble_protocol::limits::{CHAT_HISTORY_BYTES, OWED_BYTES, SOCKET_BYTES};
use bubble_protocol::{ChatLine, RemovedMember, ServerMessage, encode};
use bubble_room::{Event, Lobby, SocketId, Wake};
use serde_json::{Value, json};

/// 120 graphemes of 35 bytes.
fn largest_line() -> Value {
    json!({"type": "chat", "text": "👩🏽‍❤️‍💋‍👨🏿".repeat(120)})
}

fn bytes_heard(stage: &Stage, tab: SocketId) -> usize {
    stage[tab].heard.iter().map(|message| encode(message).len()).sum()
}

#[test]
fn removal_holds_against_a_browser_for_the_rooms_life_until_the_owner_undoes_it() {
    let mut stage = Stage::new();
    let [a, b] = ["A", "B"].map(|name| stage.visit(name));
    let id = stage[b].id;
    stage.send(a, json!({"type": "remove", "member": id}));
    assert_eq!(stage[a].room().removed, [RemovedMember { id, name: "B".into() }]);
    stage.restart(20 * MINUTE);
    let a = stage.rejoin(a);

    let returns = [stage.rejoin(b), stage.greet(json!({"name": "Not B", "browser": browser_of("B")}))];
    assert_eq!(returns.map(|tab| stage[tab].closed), [Some(4002); 2]);
    stage.visit("Friend");
    stage.send(a, json!({"type": "readmit", "member": id}));
    stage.visit("B");
    assert_eq!((stage[a].names(), stage[a].room().removed.len()), (vec!["A", "Friend", "B"], 0));
    assert_eq!(stage.refusal(a, json!({"type": "readmit", "member": id})), Some(NoSuchMember));
}

#[test]
fn an_owner_who_removes_their_own_second_tab_is_not_locked_out() {
    let mut stage = Stage::new();
    let [first, second] = ["A", "A"].map(|name| stage.visit(name));
    stage.send(first, json!({"type": "remove", "member": stage[second].id}));
    stage.drop(first);
    let again = stage.visit("A");
    assert_eq!(stage[again].room().owner, Some(stage[again].id));
}

#[test]
fn a_browser_id_is_checked_and_is_shown_to_nobody() {
    let mut stage = Stage::new();
    for browser in [json!("short"), json!("x".repeat(65)), json!("泡".repeat(16)), json!(7)] {
        let tab = stage.greet(json!({"name": "A", "browser": browser}));
        assert_eq!(stage[tab].errors, [Malformed]);
    }
    let [a, b] = ["A", "B"].map(|name| stage.visit(name));
    stage.send(a, json!({"type": "remove", "member": stage[b].id}));
    let public = encode(&(&stage[a].heard, &stage[b].heard, &stage.reports, &stage.log));
    assert!(!public.contains(&browser_of("A")) && !public.contains(&browser_of("B")));
}

#[test]
fn quick_join_passes_over_a_room_where_nobody_is_active_until_someone_is() {
    let mut stage = Stage::new();
    let is_offered = |stage: &Stage| {
        let mut lobby = Lobby::default();
        let report = stage.reports.last().unwrap().clone();
        lobby.report(stage.now, report.clone());
        assert_eq!(lobby.rooms(stage.now).len(), 1, "it is listed either way");
        lobby.quick_join(stage.now, bubble_protocol::RoomCode::from_random(99), Default::default()).0
            == Ok(report.code)
    };
    let a = stage.visit("A");
    stage.wait(40 * SECOND);
    assert!(is_offered(&stage));
    stage.wait(20 * SECOND);
    assert!(!is_offered(&stage));
    for _ in 0..10 {
        stage.forget(Wake::Blameless);
        stage.send(a, json!({"type": "active"}));
        stage.wait(35 * SECOND);
        assert!(is_offered(&stage));
    }
    stage.send(a, json!({"type": "active"}));
    stage.drop(a);
    assert!(!is_offered(&stage));
}

#[test]
fn a_socket_that_sends_and_never_reads_is_closed_at_a_megabyte_and_one_with_a_heartbeat_at_sixteen() {
    let mut stage = Stage::new();
    let tabs = ["A", "B", "C", "D", "E", "F"].map(|name| stage.join(name));
    let [deaf, beating, ..] = tabs;
    stage.tab(deaf).is_mute = true;
    for (tab, limit) in [(deaf, OWED_BYTES), (beating, SOCKET_BYTES)] {
        while stage[tab].closed.is_none() {
            tabs.into_iter().for_each(|tab| (0..3).for_each(|_| stage.send(tab, largest_line())));
            stage.wait(10 * SECOND);
            stage.forget(Wake::Blameless);
        }
        assert_eq!(stage[tab].closed, Some(4008));
        assert!((limit..limit + limit / 10).contains(&bytes_heard(&stage, tab)));
    }
}

#[test]
fn a_command_that_changes_nothing_is_answered_but_neither_written_nor_broadcast() {
    let mut stage = Stage::new();
    let [a, b] = ["A", "B"].map(|name| stage.join(name));
    stage.send(a, json!({"type": "configure", "mode": "pairs"}));
    let cost = |stage: &Stage| (stage.writes, stage.reports.len(), stage[b].heard.len());
    let before = cost(&stage);
    for command in [
        json!({"type": "ready", "ready": true}),
        json!({"type": "choose", "character": "baobao"}),
        json!({"type": "team", "team": 0}),
        json!({"type": "configure"}),
        json!({"type": "configure", "mode": "pairs", "name": " "}),
    ] {
        stage.forget(Wake::Blameless);
        let heard = stage[a].heard.len();
        stage.send(a, command);
        assert_eq!(stage[a].heard[heard..], [ServerMessage::Room(stage[b].room().clone())]);
        assert_eq!(cost(&stage), before);
    }
}

#[test]
fn a_flurry_of_changes_is_gathered_into_twelve_saves_a_minute_and_the_last_is_not_lost() {
    let mut stage = Stage::new();
    let a = stage.join("A");
    let flurry = |stage: &mut Stage| {
        let before = (stage.writes, stage.reports.len());
        for count in 0..120 {
            stage.send(a, json!({"type": "configure", "name": count.to_string()}));
            let passer_by = stage.join("B");
            stage.send(passer_by, json!({"type": "leave"}));
            stage.wait(SECOND / 2);
        }
        (stage.writes - before.0, stage.reports.len() - before.1)
    };
    flurry(&mut stage);
    let (writes, reports) = flurry(&mut stage);
    assert!(writes <= 12 + 12 && reports <= 12 + 6, "{writes} saves and alarms, {reports} reports");

    stage.wait(5 * SECOND);
    assert_eq!(stage.room.next_pulse(), None, "it may hibernate again");
    stage.restart(SECOND);
    assert_eq!(stage.room.summary().name.as_deref(), Some("119"));
}

#[test]
fn no_flurry_puts_off_the_saving_of_a_start() {
    let mut stage = Stage::new();
    let [a, b, c] = ["A", "B", "C"].map(|name| stage.visit(name));
    for tab in [b, c] {
        (0..30).for_each(|_| stage.send(tab, json!({"type": "chat", "text": "hi"})));
    }
    stage.send(a, json!({"type": "start"}));
    stage.restart(SECOND);
    let a = stage.rejoin(a);
    assert!(stage[a].is_playing());
}

#[test]
fn rates_outlast_a_reconnect_and_leaving_too() {
    let mut stage = Stage::new();
    let chat = json!({"type": "chat", "text": "hi"});
    let a = stage.visit("A");
    (0..30).for_each(|_| stage.send(a, chat.clone()));
    let a = stage.rejoin(a);
    assert_eq!(stage.refusal(a, chat.clone()), Some(TooFast));
    stage.send(a, json!({"type": "leave"}));
    let [a, friend] = ["A", "Friend"].map(|name| stage.visit(name));
    assert_eq!([a, friend].map(|tab| stage.refusal(tab, chat.clone())), [Some(TooFast), None]);

    (0..300).for_each(|_| stage.handle(Event::Text(a, "{")));
    let a = stage.rejoin(a);
    assert_eq!(stage.refusal(a, chat), Some(Flood));
}

#[test]
fn coming_and_going_in_a_loop_is_cut_off_and_keeps_no_member_out() {
    let mut stage = Stage::new();
    let [a, mut looper] = ["A", "B"].map(|name| stage.visit(name));
    (0..61).for_each(|_| looper = stage.rejoin(looper));
    assert_eq!(stage[looper].closed, Some(4009));
    for _ in 0..59 {
        looper = stage.join("C");
        stage.send(looper, json!({"type": "leave"}));
    }
    let back = stage.rejoin(a);
    assert_eq!((stage[looper].closed, stage[back].closed), (Some(4009), None));
}

#[test]
fn chat_is_limited_by_its_bytes_above_what_real_lines_have() {
    let mut stage = Stage::new();
    let [a, b] = ["A", "B"].map(|name| stage.join(name));
    assert_eq!((0..5).filter_map(|_| stage.refusal(b, largest_line())).collect::<Vec<_>>(), [TooFast; 2]);
    stage.wait(MINUTE);
    (0..3).for_each(|_| stage.send(b, largest_line()));
    let said = |stage: &mut Stage| {
        let newcomer = stage.join("C");
        let bytes =
            |line: &ChatLine| if let ChatLine::Said { text, .. } = line { Some(text.len()) } else { None };
        stage[newcomer].chat.iter().filter_map(bytes).collect::<Vec<_>>()
    };
    assert!(said(&mut stage).iter().sum::<usize>() <= CHAT_HISTORY_BYTES);

    (0..30)
        .for_each(|_| assert_eq!(stage.refusal(a, json!({"type": "chat", "text": "💦".repeat(120)})), None));
    assert_eq!(said(&mut stage), [480; 29]);
}

#[test]
fn the_log_tells_rooms_apart_without_their_codes() {
    let (mut stage, [a, b]) = Stage::playing(["A", "B"]);
    stage.send(b, json!({"type": "start"}));
    stage.restart(SECOND);
    stage.wait(16 * MINUTE);
    let lines: Vec<Value> = stage.log.iter().map(|line| serde_json::to_value(line).unwrap()).collect();
    assert_eq!(lines.len(), 5);
    assert!(lines.iter().all(|line| line["room"].is_string() && line["room"] == lines[0]["room"]));
    assert!(!encode(&lines).contains(stage[a].room().code.as_str()));
}
