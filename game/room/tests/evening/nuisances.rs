//! Nobody can spoil a room, or spend much of the host's quota in one.

use crate::lobby::Alone;
use crate::sim::{MINUTE, SECOND, Sim, browser_of};
use bubble_protocol::ErrorCode::*;
use bubble_protocol::limits::{CHAT_HISTORY_BYTES, OWED_BYTES, SOCKET_BYTES};
use bubble_protocol::{ChatLine, RemovedMember, ServerMessage, encode};
use bubble_room::{Event, SocketId, Wake};
use serde_json::{Value, json};

/// 120 graphemes of 35 bytes.
fn largest_line() -> Value {
    json!({"type": "chat", "text": "👩🏽‍❤️‍💋‍👨🏿".repeat(120)})
}

fn bytes_heard(sim: &Sim, tab: SocketId) -> usize {
    sim[tab].heard.iter().map(|message| encode(message).len()).sum()
}

#[test]
fn removal_holds_against_a_browser_for_the_rooms_life_until_the_owner_undoes_it() {
    let (mut sim, [a, b]) = Sim::entered(Sim::visit, ["A", "B"]);
    let id = sim[b].id;
    sim.send(a, json!({"type": "remove", "member": id}));
    assert_eq!(sim[a].room().removed, [RemovedMember { id, name: "B".into() }]);
    sim.restart(20 * MINUTE);
    let a = sim.rejoin(a);

    let returns = [sim.rejoin(b), sim.greet(json!({"name": "Not B", "browser": browser_of("B")}))];
    assert_eq!(returns.map(|tab| sim[tab].closed), [Some(4002); 2]);
    sim.visit("Friend");
    sim.send(a, json!({"type": "readmit", "member": id}));
    sim.visit("B");
    assert_eq!((sim[a].names(), sim[a].room().removed.len()), (vec!["A", "Friend", "B"], 0));
    assert_eq!(sim.refusal(a, json!({"type": "readmit", "member": id})), Some(NoSuchMember));
}

#[test]
fn an_owner_who_removes_their_own_second_tab_is_not_locked_out() {
    let (mut sim, [first, second]) = Sim::entered(Sim::visit, ["A", "A"]);
    sim.send(first, json!({"type": "remove", "member": sim[second].id}));
    sim.drop(first);
    let again = sim.visit("A");
    assert_eq!(sim[again].room().owner, Some(sim[again].id));
}

#[test]
fn a_browser_id_is_checked_and_is_shown_to_nobody() {
    let mut sim = Sim::new();
    for browser in [json!("short"), json!("x".repeat(65)), json!("泡".repeat(16)), json!(7)] {
        let tab = sim.greet(json!({"name": "A", "browser": browser}));
        assert_eq!(sim[tab].errors, [Malformed]);
    }
    let [a, b] = ["A", "B"].map(|name| sim.visit(name));
    sim.send(a, json!({"type": "remove", "member": sim[b].id}));
    let public = encode(&(&sim[a].heard, &sim[b].heard, &sim.reports, &sim.log));
    assert!(!public.contains(&browser_of("A")) && !public.contains(&browser_of("B")));
}

#[test]
fn quick_join_passes_over_a_room_where_nobody_is_active_until_someone_is() {
    let mut sim = Sim::new();
    let is_offered = |sim: &Sim| {
        let mut lobby = Alone::new();
        let report = sim.reports.last().unwrap().clone();
        lobby.report(sim.now, report.clone());
        assert_eq!(lobby.rooms(sim.now).len(), 1, "it is listed either way");
        lobby.quick_join(sim.now, bubble_protocol::RoomCode::from_random(99), Default::default())
            == report.code
    };
    let a = sim.visit("A");
    sim.wait(40 * SECOND);
    assert!(is_offered(&sim));
    sim.wait(20 * SECOND);
    assert!(!is_offered(&sim));
    for _ in 0..10 {
        sim.forget(Wake::Blameless);
        sim.send(a, json!({"type": "active"}));
        sim.wait(35 * SECOND);
        assert!(is_offered(&sim));
    }
    sim.send(a, json!({"type": "active"}));
    sim.drop(a);
    assert!(!is_offered(&sim));
}

#[test]
fn a_socket_that_sends_and_never_reads_is_closed_at_a_megabyte_and_one_with_a_heartbeat_at_sixteen() {
    let (mut sim, tabs) = Sim::gathered(["A", "B", "C", "D", "E", "F"]);
    let [deaf, beating, ..] = tabs;
    sim.tab(deaf).is_mute = true;
    for (tab, limit) in [(deaf, OWED_BYTES), (beating, SOCKET_BYTES)] {
        while sim[tab].closed.is_none() {
            tabs.into_iter().for_each(|tab| (0..3).for_each(|_| sim.send(tab, largest_line())));
            sim.wait(10 * SECOND);
            sim.forget(Wake::Blameless);
        }
        assert_eq!(sim[tab].closed, Some(4008));
        assert!((limit..limit + limit / 10).contains(&bytes_heard(&sim, tab)));
    }
}

#[test]
fn a_command_that_changes_nothing_is_answered_but_neither_written_nor_broadcast() {
    let (mut sim, [a, b]) = Sim::gathered(["A", "B"]);
    sim.send(a, json!({"type": "configure", "mode": "pairs"}));
    let cost = |sim: &Sim| (sim.writes, sim.reports.len(), sim[b].heard.len());
    let before = cost(&sim);
    for command in [
        json!({"type": "ready", "ready": true}),
        json!({"type": "choose", "character": "baobao"}),
        json!({"type": "team", "team": 0}),
        json!({"type": "configure"}),
        json!({"type": "configure", "mode": "pairs", "name": " "}),
    ] {
        sim.forget(Wake::Blameless);
        let heard = sim[a].heard.len();
        sim.send(a, command);
        assert_eq!(sim[a].heard[heard..], [ServerMessage::Room(sim[b].room().clone())]);
        assert_eq!(cost(&sim), before);
    }
}

#[test]
fn a_flurry_of_changes_is_gathered_into_twelve_saves_a_minute_and_the_last_is_not_lost() {
    let (mut sim, [a]) = Sim::gathered(["A"]);
    let flurry = |sim: &mut Sim| {
        let before = (sim.writes, sim.reports.len());
        for count in 0..120 {
            sim.send(a, json!({"type": "configure", "name": count.to_string()}));
            let passer_by = sim.join("B");
            sim.send(passer_by, json!({"type": "leave"}));
            sim.wait(SECOND / 2);
        }
        (sim.writes - before.0, sim.reports.len() - before.1)
    };
    flurry(&mut sim);
    let (writes, reports) = flurry(&mut sim);
    assert!(writes <= 12 + 12 && reports <= 12 + 6, "{writes} saves and alarms, {reports} reports");

    sim.wait(5 * SECOND);
    assert_eq!(sim.room.next_pulse(), None, "it may hibernate again");
    sim.restart(SECOND);
    assert_eq!(sim.room.summary().name.as_deref(), Some("119"));
}

#[test]
fn no_flurry_puts_off_the_saving_of_a_start() {
    let (mut sim, [a, b, c]) = Sim::entered(Sim::visit, ["A", "B", "C"]);
    for tab in [b, c] {
        (0..30).for_each(|_| sim.send(tab, json!({"type": "chat", "text": "hi"})));
    }
    sim.send(a, json!({"type": "start"}));
    sim.restart(SECOND);
    let a = sim.rejoin(a);
    assert!(sim[a].is_playing());
}

#[test]
fn rates_outlast_a_reconnect_and_leaving_too() {
    let mut sim = Sim::new();
    let chat = json!({"type": "chat", "text": "hi"});
    let a = sim.visit("A");
    (0..30).for_each(|_| sim.send(a, chat.clone()));
    let a = sim.rejoin(a);
    assert_eq!(sim.refusal(a, chat.clone()), Some(TooFast));
    sim.send(a, json!({"type": "leave"}));
    let [a, friend] = ["A", "Friend"].map(|name| sim.visit(name));
    assert_eq!([a, friend].map(|tab| sim.refusal(tab, chat.clone())), [Some(TooFast), None]);

    (0..300).for_each(|_| sim.handle(Event::Text(a, "{")));
    let a = sim.rejoin(a);
    assert_eq!(sim.refusal(a, chat), Some(Flood));
}

#[test]
fn coming_and_going_in_a_loop_is_cut_off_and_keeps_no_member_out() {
    let (mut sim, [a, mut looper]) = Sim::entered(Sim::visit, ["A", "B"]);
    (0..61).for_each(|_| looper = sim.rejoin(looper));
    assert_eq!(sim[looper].closed, Some(4009));
    for _ in 0..59 {
        looper = sim.join("C");
        sim.send(looper, json!({"type": "leave"}));
    }
    let back = sim.rejoin(a);
    assert_eq!((sim[looper].closed, sim[back].closed), (Some(4009), None));
}

#[test]
fn chat_is_limited_by_its_bytes_above_what_real_lines_have() {
    let (mut sim, [a, b]) = Sim::gathered(["A", "B"]);
    assert_eq!((0..5).filter_map(|_| sim.refusal(b, largest_line())).collect::<Vec<_>>(), [TooFast; 2]);
    sim.wait(MINUTE);
    (0..3).for_each(|_| sim.send(b, largest_line()));
    let said = |sim: &mut Sim| {
        let newcomer = sim.join("C");
        let bytes =
            |line: &ChatLine| if let ChatLine::Said { text, .. } = line { Some(text.len()) } else { None };
        sim[newcomer].chat.iter().filter_map(bytes).collect::<Vec<_>>()
    };
    assert!(said(&mut sim).iter().sum::<usize>() <= CHAT_HISTORY_BYTES);

    (0..30).for_each(|_| assert_eq!(sim.refusal(a, json!({"type": "chat", "text": "💦".repeat(120)})), None));
    assert_eq!(said(&mut sim), [480; 29]);
}

#[test]
fn the_log_tells_rooms_apart_without_their_codes() {
    let (mut sim, [a, b]) = Sim::playing(["A", "B"]);
    sim.send(b, json!({"type": "start"}));
    sim.restart(SECOND);
    sim.wait(16 * MINUTE);
    let lines: Vec<Value> = sim.log.iter().map(|line| serde_json::to_value(line).unwrap()).collect();
    assert_eq!(lines.len(), 5);
    assert!(lines.iter().all(|line| line["room"].is_string() && line["room"] == lines[0]["room"]));
    assert!(!encode(&lines).contains(sim[a].room().code.as_str()));
}
