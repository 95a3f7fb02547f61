//! How long a place is held for someone who is away, and the quick stop.

use crate::matches::input;
use crate::stage::{MINUTE, SECOND, Stage};
use bubble_protocol::{ChatLine, ErrorCode, ServerMessage, Watching};
use bubble_room::{Config, LogLine, SocketId, Wake};
use bubble_rules::Outcome;
use serde_json::json;

const SIX: [&str; 6] = ["A", "B", "C", "D", "E", "F"];

/// `(watching, the number of the result)`
fn welcome(stage: &Stage, tab: SocketId) -> (Option<Watching>, Option<u32>) {
    let ServerMessage::Welcome { watching, result, .. } = &stage[tab].heard[0] else { panic!("no welcome") };
    (*watching, result.as_ref().map(|result| result.number))
}

/// The player stands on a bubble, in a match of two that is past its countdown.
fn lose(stage: &mut Stage, loser: SocketId) {
    stage.send(loser, input(1, None, Some("bubble")));
    stage.wait_for_result(loser);
}

#[test]
fn a_host_who_is_away_for_three_minutes_keeps_seat_role_and_wins() {
    let (mut stage, [a, b]) = Stage::playing_after(Stage::visit, ["A", "B"]);
    lose(&mut stage, b);
    let before = stage[a].room().clone();
    stage.drop(a);
    for _ in 0..12 {
        stage.wait(15 * SECOND - 1);
        stage.forget(Wake::Blameless);
    }
    let back = stage.rejoin(a);
    assert_eq!((stage[back].room(), stage[back].me().wins), (&before, 1));
    assert!(!stage[b].chat.contains(&ChatLine::Left { name: "A".into() }));
}

#[test]
fn after_three_minutes_an_away_member_has_left() {
    let mut stage = Stage::new();
    let [a, b] = ["A", "B"].map(|name| stage.visit(name));
    stage.drop(a);
    stage.wait(3 * MINUTE - 1);
    assert_eq!(stage[b].names(), ["A", "B"]);
    stage.wait(1);
    assert_eq!((stage[b].names(), stage[b].room().owner), (vec!["B"], Some(stage[b].id)));
    let late = stage.rejoin(a);
    assert_eq!(stage[late].errors, [ErrorCode::UnknownToken]);
}

#[test]
fn a_grace_of_zero_holds_nothing_for_anyone() {
    let mut stage = Stage::with(Config { grace: 0, ..Config::new([1; 32]) });
    let [a, b, c] = ["A", "B", "C"].map(|name| stage.visit(name));
    stage.drop(c);
    assert_eq!(stage[a].names(), ["A", "B"]);
    stage.send(a, json!({"type": "start"}));
    stage.drop(b);
    assert_eq!(stage[a].names(), ["A"]);
    stage.drop(a);
    assert!(matches!(stage.log.last(), Some(LogLine::MatchEnded { outcome: None, .. })));
}

#[test]
fn an_away_guest_is_shown_as_away_and_never_blocks_a_start() {
    let mut stage = Stage::new();
    let [a, b] = ["A", "B"].map(|name| stage.visit(name));
    stage.send(b, json!({"type": "ready", "ready": false}));
    stage.drop(b);
    let guest = stage[a].member("B");
    assert_eq!((guest.away, guest.absent, &stage[a].room().cannot_start), (true, false, &None));
    assert_eq!(stage.refusal(a, json!({"type": "start"})), None);

    let back = stage.rejoin(b);
    assert_eq!(welcome(&stage, back).0, None, "a reload does not miss the match");
}

#[test]
fn an_absent_guest_sits_out_a_match_in_which_a_bot_has_their_seat() {
    let mut stage = Stage::new();
    let [a, b] = ["A", "B"].map(|name| stage.visit(name));
    stage.drop(b);
    stage.wait(10 * SECOND);
    assert!(stage[a].member("B").absent);
    stage.send(a, json!({"type": "start"}));
    assert!(stage[a].state.as_ref().unwrap().roster[1].bot.is_some());

    let back = stage.rejoin(b);
    assert_eq!(welcome(&stage, back).0, Some(Watching::Playing));
    assert_eq!(stage.refusal(back, input(1, Some("up"), None)), Some(ErrorCode::NotSeated));
    stage.send(back, json!({"type": "leave"}));
    stage.wait(SECOND);
    assert!(stage[a].player(1).is_alive(), "the bot is not theirs to take away");
}

#[test]
fn in_a_full_room_the_absent_give_up_their_seat_and_watch() {
    let mut stage = Stage::new();
    let tabs = SIX.map(|name| stage.visit(name));
    stage.drop(tabs[3]);
    stage.wait(15 * SECOND);
    assert_eq!(stage.room.summary().players.len(), 5, "the lobby shows the place");
    let newcomer = stage.visit("G");
    assert_eq!((welcome(&stage, newcomer).0, stage[newcomer].me().seat.unwrap().index()), (None, 3));
    let back = stage.rejoin(tabs[3]);
    assert_eq!((stage[back].id, welcome(&stage, back).0), (stage[tabs[3]].id, Some(Watching::Full)));
}

#[test]
fn a_reload_never_loses_a_seat_to_a_watcher() {
    let mut stage = Stage::new();
    let tabs = SIX.map(|name| stage.visit(name));
    let watcher = stage.visit("G");
    stage.drop(tabs[3]);
    stage.wait(10 * SECOND - 1);
    assert_eq!(stage[watcher].me().seat, None);
    stage.wait(1);
    assert!(stage[watcher].me().seat.is_some());
}

#[test]
fn the_absent_keep_nobody_from_watching() {
    let mut stage = Stage::new();
    let tabs: Vec<_> = (0..18).map(|number| stage.visit(&format!("P{number}"))).collect();
    stage.drop(tabs[17]);
    stage.wait(10 * SECOND);
    let newcomer = stage.visit("N");
    assert_eq!(stage[newcomer].names()[16..], ["P16", "N"]);
}

#[test]
fn in_a_match_the_body_goes_after_the_grace_and_the_person_comes_back_to_watch() {
    let (mut stage, [a, _, c]) = Stage::playing_after(Stage::visit, ["A", "B", "C"]);
    stage.drop(c);
    stage.wait(10 * SECOND - 1);
    assert!(stage[a].player(2).is_alive());
    stage.wait(MINUTE);
    let back = stage.rejoin(c);
    assert_eq!((stage[back].id, welcome(&stage, back).0), (stage[c].id, Some(Watching::Playing)));
    assert!(!stage[back].player(2).is_alive());

    stage.wait_for_result(back);
    stage.send(a, json!({"type": "start"}));
    assert!(stage[back].player(2).is_alive());
}

#[test]
fn whoever_drops_out_of_a_match_is_kept_for_three_minutes_after_it() {
    let (mut stage, [a, _, c]) = Stage::playing_after(Stage::visit, ["A", "B", "C"]);
    stage.drop(c);
    let result = stage.wait_for_result(a);
    stage.wait(3 * MINUTE - 2 * SECOND);
    let back = stage.rejoin(c);
    assert_eq!(stage[back].result, Some(result));
}

#[test]
fn a_match_survives_an_outage_of_two_minutes_of_the_server_or_on_the_way_to_it() {
    for (outage, is_server_down) in [(37 * SECOND, true), (2 * MINUTE, true), (2 * MINUTE, false)] {
        let (mut stage, [a, b]) = Stage::playing_after(Stage::visit, ["A", "B"]);
        if is_server_down {
            stage.restart(outage);
        } else {
            [a, b].into_iter().for_each(|tab| stage.drop(tab));
            stage.wait(outage);
        }
        // The slowest that the page retries.
        stage.wait(4 * SECOND);
        let a = stage.rejoin(a);
        stage.wait(8 * SECOND);
        stage.rejoin(b);
        stage.wait(4 * SECOND);
        assert!(stage[a].is_playing() && stage[a].world().tick > 90);
        assert!(stage[a].player(0).is_alive() && stage[a].player(1).is_alive());
    }
}

#[test]
fn after_an_outage_the_first_one_back_waits_only_a_grace_for_the_others() {
    let (mut stage, [a, _]) = Stage::playing_after(Stage::visit, ["A", "B"]);
    stage.restart(SECOND);
    stage.wait(MINUTE);
    let a = stage.rejoin(a);
    stage.wait(10 * SECOND);
    assert_eq!(stage[a].state.as_ref().unwrap().resumes_in, Some(3000));
    assert_eq!(stage.wait_for_result(a).outcome, Outcome::Won { team: 0 });
}

#[test]
fn a_match_that_nobody_returns_to_is_given_up_and_leaves_nothing() {
    let (mut stage, tabs) = Stage::playing_after(Stage::visit, ["A", "B"]);
    tabs.into_iter().for_each(|tab| stage.drop(tab));
    stage.wait(130 * SECOND);
    assert!(matches!(stage.log.last(), Some(LogLine::MatchEnded { outcome: None, .. })));
    assert_eq!(stage.reports.last().unwrap().listing, None);
    stage.wait(13 * MINUTE);
    assert_eq!((stage.saved, stage.alarm), (None, None));
}

#[test]
fn outages_close_together_empty_no_waiting_room() {
    let mut stage = Stage::new();
    let tabs = ["A", "B"].map(|name| stage.visit(name));
    let before = stage[tabs[0]].room().clone();
    for _ in 0..3 {
        stage.restart(2 * MINUTE);
        stage.wait(3 * SECOND);
    }
    let [a, _] = tabs.map(|tab| stage.rejoin(tab));
    assert_eq!(stage[a].room(), &before);
}

#[test]
fn every_welcome_has_ones_last_result_even_when_the_next_match_has_begun() {
    let (mut stage, [a, b]) = Stage::playing_after(Stage::visit, ["A", "B"]);
    lose(&mut stage, b);
    let reloaded = stage.rejoin(b);
    assert_eq!(welcome(&stage, reloaded), (None, Some(1)));

    stage.send(a, json!({"type": "start"}));
    let [reloaded, newcomer] = [stage.rejoin(reloaded), stage.visit("C")];
    assert_eq!((welcome(&stage, reloaded).1, welcome(&stage, newcomer).1), (Some(1), None));
    assert_eq!(stage[reloaded].result, None, "a `result` would say that this match is over");
}

#[test]
fn the_result_that_someone_missed_outlasts_the_matches_that_they_sat_out() {
    let (mut stage, [a, b, c]) = Stage::playing_after(Stage::visit, ["A", "B", "C"]);
    stage.drop(c);
    stage.wait(11 * SECOND);
    lose(&mut stage, b);
    stage.send(a, json!({"type": "start"}));
    stage.wait(3 * SECOND);
    lose(&mut stage, b);
    let back = stage.rejoin(c);
    assert_eq!((welcome(&stage, back).1, stage[back].result.as_ref().unwrap().number), (Some(1), 1));
}

#[test]
fn a_closed_tab_gets_its_seat_back_by_its_browser_and_two_live_tabs_are_two_players() {
    let mut stage = Stage::new();
    let [alice, b] = ["Alice", "B"].map(|name| stage.visit(name));
    stage.drop(alice);
    stage.wait(MINUTE);
    let again = stage.visit("Alice");
    assert_eq!((stage[again].me(), stage[b].names()), (stage[alice].me(), vec!["Alice", "B"]));
    stage.visit("Alice");
    assert_eq!((stage[again].closed, stage[b].names()), (None, vec!["Alice", "B", "Alice2"]));
}

#[test]
fn whoever_comes_back_by_their_browser_has_the_name_that_they_give_now() {
    let mut stage = Stage::new();
    let alice = stage.visit("Alice");
    stage.drop(alice);
    let again = stage.greet(json!({"name": "Carol", "browser": stage[alice].hello["browser"]}));
    assert_eq!((stage[again].id, stage[again].names()), (stage[alice].id, vec!["Carol"]));
}

#[test]
fn a_walker_who_falls_silent_stops_soon_if_they_asked_and_walks_on_when_heard_again() {
    let mut stage = Stage::new();
    let [asked, did_not] = [stage.visit("A"), stage.join("B")];
    stage.send(asked, json!({"type": "start"}));
    stage.wait(3 * SECOND);
    for tab in [asked, did_not] {
        stage.send(tab, input(1, Some("left"), None));
        stage.tab(tab).is_mute = true;
    }
    let walking = |stage: &Stage| [0, 1].map(|seat| stage[asked].player(seat).walking);
    stage.wait(799);
    assert_eq!(walking(&stage), [true, true]);
    stage.wait(35);
    assert_eq!(walking(&stage), [false, true]);
    stage.send(asked, json!({"type": "ack", "tick": 100}));
    stage.wait(35);
    assert_eq!(walking(&stage), [true, true]);
}

#[test]
fn after_a_stall_the_newest_hold_acts_however_many_inputs_piled_up() {
    for piled_up in [63, 64, 65, 90, 200] {
        let (mut stage, [a, _]) = Stage::playing(["A", "B"]);
        (0..piled_up).for_each(|seq| stage.send(a, input(seq, Some(["left", "up"][seq as usize % 2]), None)));
        stage.send(a, input(piled_up, None, None));
        stage.wait(if piled_up == 63 { 2200 } else { SECOND });
        assert_eq!((stage[a].player(0).walking, stage[a].errors.as_slice()), (false, [].as_slice()));
    }
}
