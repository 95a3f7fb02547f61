use crate::matches::input;
use crate::sim::{SECOND, Sim};
use bubble_protocol::ErrorCode::*;
use bubble_room::{Event, Wake};
use serde_json::json;

#[test]
fn a_refused_message_gets_its_code_and_changes_nothing() {
    let (mut sim, [host, guest]) = Sim::gathered(["A", "B"]);
    let stranger = sim.open();
    let before = sim.saved.clone();
    for (socket, message, code) in [
        (guest, json!("start"), Malformed),
        (guest, json!({"type": "ready"}), Malformed),
        (guest, json!({"type": "choose", "character": "locked"}), Malformed),
        (guest, json!({"type": "dance"}), UnknownMessage),
        (guest, json!({"type": "hello", "version": 2, "name": "C"}), OutOfTurn),
        (guest, json!({"type": "team", "team": 1}), OutOfTurn),
        (guest, input(1, Some("up"), None), OutOfTurn),
        (guest, json!({"type": "start"}), NotHost),
        (guest, json!({"type": "remove", "member": 1}), NotHost),
        (guest, json!({"type": "configure", "private": true}), NotHost),
        (guest, json!({"type": "chat", "text": " \u{200b} "}), EmptyText),
        (guest, json!({"type": "chat", "text": "泡".repeat(121)}), TextTooLong),
        (host, json!({"type": "skip"}), OutOfTurn),
        (host, json!({"type": "remove", "member": 1}), NoSuchMember),
        (host, json!({"type": "remove", "member": 99}), NoSuchMember),
        (host, json!({"type": "configure", "bots": 6}), Malformed),
        (host, json!({"type": "configure", "name": "泡".repeat(21)}), TextTooLong),
        (host, json!({"type": "configure", "map": {"kind": "shipped", "id": "atlantis"}}), BadMap),
        (stranger, json!({"type": "chat", "text": "hi"}), OutOfTurn),
    ] {
        assert_eq!(sim.refusal(socket, message.clone()), Some(code), "{message}");
        assert_eq!((sim[socket].closed, &sim.saved), (None, &before), "{message}");
    }
}

#[test]
fn lineup_and_settings_cannot_change_during_a_match() {
    let (mut sim, [host, _]) = Sim::playing(["A", "B"]);
    for message in [
        json!({"type": "start"}),
        json!({"type": "choose", "character": "pirate"}),
        json!({"type": "configure", "mode": "pairs"}),
    ] {
        assert_eq!(sim.refusal(host, message), Some(OutOfTurn));
    }
}

#[test]
fn a_bad_hello_closes_the_socket_with_its_reason() {
    let mut sim = Sim::new();
    for (hello, close) in [
        (json!({"type": "hello", "version": 1, "name": "A"}), 4000),
        (json!({"type": "hello", "version": 3, "name": "A"}), 4000),
        (json!({"type": "hello", "version": 2, "name": "A", "token": "0".repeat(32)}), 4003),
        (json!({"type": "hello", "version": 2}), 4010),
        (json!({"type": "hello", "version": 2, "name": "泡".repeat(13)}), 4010),
        (json!({"type": "hello", "version": 2, "name": "泡".repeat(3000)}), 1009),
    ] {
        let socket = sim.open();
        sim.send(socket, hello);
        assert_eq!(sim[socket].closed, Some(close));
    }
    assert_eq!(sim.room.summary().host, None);
}

#[test]
fn a_socket_that_never_says_hello_is_closed_even_across_hibernation() {
    let mut sim = Sim::new();
    let stranger = sim.open();
    sim.wait(9 * SECOND);
    sim.forget(Wake::Blameless);
    sim.wait(SECOND);
    assert_eq!(sim[stranger].closed, Some(4007));
}

#[test]
fn a_crowd_of_strangers_cannot_keep_a_player_out() {
    let mut sim = Sim::new();
    (0..400).for_each(|_| _ = sim.open());
    let player = sim.join("A");
    assert_eq!(sim[player].names(), ["A"]);
    assert_eq!(sim.tabs.values().filter(|tab| tab.closed.is_none()).count(), 300);
}

#[test]
fn a_flood_is_cut_off_and_logged_in_moderation_while_the_ticks_go_on() {
    let (mut sim, [a, b]) = Sim::playing(["A", "B"]);
    (0..1000).for_each(|_| sim.handle(Event::Text(a, "{")));
    assert_eq!(sim[a].closed, Some(4009));
    assert!(sim.log.len() < 40);
    sim.wait(SECOND);
    assert_eq!(sim[b].world().tick, 120);
}

#[test]
fn chat_past_its_rate_is_refused_until_the_sender_slows_down() {
    let (mut sim, [a]) = Sim::gathered(["A"]);
    let chat = json!({"type": "chat", "text": "hi"});
    assert_eq!((0..40).filter_map(|_| sim.refusal(a, chat.clone())).collect::<Vec<_>>(), [TooFast; 10]);
    sim.wait(SECOND);
    assert_eq!(sim.refusal(a, chat), None);
}

#[test]
fn an_input_stamped_far_ahead_delays_only_its_sender_and_by_a_second() {
    let (mut sim, [a, _]) = Sim::playing(["A", "B"]);
    sim.send(a, json!({"type": "input", "seq": u32::MAX, "tick": u32::MAX, "hold": "up"}));
    sim.wait(SECOND);
    assert!(sim[a].player(0).walking);
}
