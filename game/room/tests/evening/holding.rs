//! How long a place is held for someone who is away, and the quick stop.

use crate::matches::input;
use crate::sim::{MINUTE, SECOND, Sim};
use bubble_protocol::{ChatLine, ErrorCode, ServerMessage, Watching};
use bubble_room::{Config, LogLine, SocketId, Wake};
use bubble_rules::Outcome;
use serde_json::json;

const SIX: [&str; 6] = ["A", "B", "C", "D", "E", "F"];

/// `(watching, the number of the result)`
fn welcome(sim: &Sim, tab: SocketId) -> (Option<Watching>, Option<u32>) {
    let ServerMessage::Welcome { watching, result, .. } = &sim[tab].heard[0] else { panic!("no welcome") };
    (*watching, result.as_ref().map(|result| result.number))
}

/// The player stands on a bubble, in a match of two that is past its countdown.
fn lose(sim: &mut Sim, loser: SocketId) {
    sim.send(loser, input(1, None, Some("bubble")));
    sim.wait_for_result(loser);
}

#[test]
fn a_host_who_is_away_for_three_minutes_keeps_seat_role_and_wins() {
    let (mut sim, [a, b]) = Sim::playing_after(Sim::visit, ["A", "B"]);
    lose(&mut sim, b);
    let before = sim[a].room().clone();
    sim.drop(a);
    for _ in 0..12 {
        sim.wait(15 * SECOND - 1);
        sim.forget(Wake::Blameless);
    }
    let back = sim.rejoin(a);
    assert_eq!((sim[back].room(), sim[back].me().wins), (&before, 1));
    assert!(!sim[b].chat.contains(&ChatLine::Left { name: "A".into() }));
}

#[test]
fn after_three_minutes_an_away_member_has_left() {
    let (mut sim, [a, b]) = Sim::entered(Sim::visit, ["A", "B"]);
    sim.drop(a);
    sim.wait(3 * MINUTE - 1);
    assert_eq!(sim[b].names(), ["A", "B"]);
    sim.wait(1);
    assert_eq!((sim[b].names(), sim[b].room().owner), (vec!["B"], Some(sim[b].id)));
    let late = sim.rejoin(a);
    assert_eq!(sim[late].errors, [ErrorCode::UnknownToken]);
}

#[test]
fn a_grace_of_zero_holds_nothing_for_anyone() {
    let mut sim = Sim::with(Config { grace: 0, ..Config::new([1; 32]) });
    let [a, b, c] = ["A", "B", "C"].map(|name| sim.visit(name));
    sim.drop(c);
    assert_eq!(sim[a].names(), ["A", "B"]);
    sim.send(a, json!({"type": "start"}));
    sim.drop(b);
    assert_eq!(sim[a].names(), ["A"]);
    sim.drop(a);
    assert!(matches!(sim.log.last(), Some(LogLine::MatchEnded { outcome: None, .. })));
}

#[test]
fn an_away_guest_is_shown_as_away_and_never_blocks_a_start() {
    let (mut sim, [a, b]) = Sim::entered(Sim::visit, ["A", "B"]);
    sim.send(b, json!({"type": "ready", "ready": false}));
    sim.drop(b);
    let guest = sim[a].member("B");
    assert_eq!((guest.away, guest.absent, &sim[a].room().cannot_start), (true, false, &None));
    assert_eq!(sim.refusal(a, json!({"type": "start"})), None);

    let back = sim.rejoin(b);
    assert_eq!(welcome(&sim, back).0, None, "a reload does not miss the match");
}

#[test]
fn an_absent_guest_sits_out_a_match_in_which_a_bot_has_their_seat() {
    let (mut sim, [a, b]) = Sim::entered(Sim::visit, ["A", "B"]);
    sim.drop(b);
    sim.wait(10 * SECOND);
    assert!(sim[a].member("B").absent);
    sim.send(a, json!({"type": "start"}));
    assert!(sim[a].state.as_ref().unwrap().roster[1].bot.is_some());

    let back = sim.rejoin(b);
    assert_eq!(welcome(&sim, back).0, Some(Watching::Playing));
    assert_eq!(sim.refusal(back, input(1, Some("up"), None)), Some(ErrorCode::NotSeated));
    sim.send(back, json!({"type": "leave"}));
    sim.wait(SECOND);
    assert!(sim[a].player(1).is_alive(), "the bot is not theirs to take away");
}

#[test]
fn in_a_full_room_the_absent_give_up_their_seat_and_watch() {
    let (mut sim, tabs) = Sim::entered(Sim::visit, SIX);
    sim.drop(tabs[3]);
    sim.wait(15 * SECOND);
    assert_eq!(sim.room.summary().players.len(), 5, "the lobby shows the place");
    let newcomer = sim.visit("G");
    assert_eq!((welcome(&sim, newcomer).0, sim[newcomer].me().seat.unwrap().index()), (None, 3));
    let back = sim.rejoin(tabs[3]);
    assert_eq!((sim[back].id, welcome(&sim, back).0), (sim[tabs[3]].id, Some(Watching::Full)));
}

#[test]
fn a_reload_never_loses_a_seat_to_a_watcher() {
    let (mut sim, tabs) = Sim::entered(Sim::visit, SIX);
    let watcher = sim.visit("G");
    sim.drop(tabs[3]);
    sim.wait(10 * SECOND - 1);
    assert_eq!(sim[watcher].me().seat, None);
    sim.wait(1);
    assert!(sim[watcher].me().seat.is_some());
}

#[test]
fn the_absent_keep_nobody_from_watching() {
    let mut sim = Sim::new();
    let tabs: Vec<_> = (0..18).map(|number| sim.visit(&format!("P{number}"))).collect();
    sim.drop(tabs[17]);
    sim.wait(10 * SECOND);
    let newcomer = sim.visit("N");
    assert_eq!(sim[newcomer].names()[16..], ["P16", "N"]);
}

#[test]
fn in_a_match_the_body_goes_after_the_grace_and_the_person_comes_back_to_watch() {
    let (mut sim, [a, _, c]) = Sim::playing_after(Sim::visit, ["A", "B", "C"]);
    sim.drop(c);
    sim.wait(10 * SECOND - 1);
    assert!(sim[a].player(2).is_alive());
    sim.wait(MINUTE);
    let back = sim.rejoin(c);
    assert_eq!((sim[back].id, welcome(&sim, back).0), (sim[c].id, Some(Watching::Playing)));
    assert!(!sim[back].player(2).is_alive());

    sim.wait_for_result(back);
    sim.send(a, json!({"type": "start"}));
    assert!(sim[back].player(2).is_alive());
}

#[test]
fn whoever_drops_out_of_a_match_is_kept_for_three_minutes_after_it() {
    let (mut sim, [a, _, c]) = Sim::playing_after(Sim::visit, ["A", "B", "C"]);
    sim.drop(c);
    let result = sim.wait_for_result(a);
    sim.wait(3 * MINUTE - 2 * SECOND);
    let back = sim.rejoin(c);
    assert_eq!(sim[back].result, Some(result));
}

#[test]
fn a_match_survives_an_outage_of_two_minutes_of_the_server_or_on_the_way_to_it() {
    for (outage, is_server_down) in [(37 * SECOND, true), (2 * MINUTE, true), (2 * MINUTE, false)] {
        let (mut sim, [a, b]) = Sim::playing_after(Sim::visit, ["A", "B"]);
        if is_server_down {
            sim.restart(outage);
        } else {
            [a, b].into_iter().for_each(|tab| sim.drop(tab));
            sim.wait(outage);
        }
        // The slowest that the page retries.
        sim.wait(4 * SECOND);
        let a = sim.rejoin(a);
        sim.wait(8 * SECOND);
        sim.rejoin(b);
        sim.wait(4 * SECOND);
        assert!(sim[a].is_playing() && sim[a].world().tick > 90);
        assert!(sim[a].player(0).is_alive() && sim[a].player(1).is_alive());
    }
}

#[test]
fn after_an_outage_the_first_one_back_waits_only_a_grace_for_the_others() {
    let (mut sim, [a, _]) = Sim::playing_after(Sim::visit, ["A", "B"]);
    sim.restart(SECOND);
    sim.wait(MINUTE);
    let a = sim.rejoin(a);
    sim.wait(10 * SECOND);
    assert_eq!(sim[a].state.as_ref().unwrap().resumes_in, Some(3000));
    assert_eq!(sim.wait_for_result(a).outcome, Outcome::Won { team: 0 });
}

#[test]
fn a_match_that_nobody_returns_to_is_given_up_and_leaves_nothing() {
    let (mut sim, tabs) = Sim::playing_after(Sim::visit, ["A", "B"]);
    tabs.into_iter().for_each(|tab| sim.drop(tab));
    sim.wait(130 * SECOND);
    assert!(matches!(sim.log.last(), Some(LogLine::MatchEnded { outcome: None, .. })));
    assert_eq!(sim.reports.last().unwrap().listing, None);
    sim.wait(13 * MINUTE);
    assert_eq!((sim.saved, sim.alarm), (None, None));
}

#[test]
fn outages_close_together_empty_no_waiting_room() {
    let (mut sim, tabs) = Sim::entered(Sim::visit, ["A", "B"]);
    let before = sim[tabs[0]].room().clone();
    for _ in 0..3 {
        sim.restart(2 * MINUTE);
        sim.wait(3 * SECOND);
    }
    let [a, _] = tabs.map(|tab| sim.rejoin(tab));
    assert_eq!(sim[a].room(), &before);
}

#[test]
fn every_welcome_has_ones_last_result_even_when_the_next_match_has_begun() {
    let (mut sim, [a, b]) = Sim::playing_after(Sim::visit, ["A", "B"]);
    lose(&mut sim, b);
    let reloaded = sim.rejoin(b);
    assert_eq!(welcome(&sim, reloaded), (None, Some(1)));

    sim.send(a, json!({"type": "start"}));
    let [reloaded, newcomer] = [sim.rejoin(reloaded), sim.visit("C")];
    assert_eq!((welcome(&sim, reloaded).1, welcome(&sim, newcomer).1), (Some(1), None));
    assert_eq!(sim[reloaded].result, None, "a `result` would say that this match is over");
}

#[test]
fn the_result_that_someone_missed_outlasts_the_matches_that_they_sat_out() {
    let (mut sim, [a, b, c]) = Sim::playing_after(Sim::visit, ["A", "B", "C"]);
    sim.drop(c);
    sim.wait(11 * SECOND);
    lose(&mut sim, b);
    sim.send(a, json!({"type": "start"}));
    sim.wait(3 * SECOND);
    lose(&mut sim, b);
    let back = sim.rejoin(c);
    assert_eq!((welcome(&sim, back).1, sim[back].result.as_ref().unwrap().number), (Some(1), 1));
}

#[test]
fn a_closed_tab_gets_its_seat_back_by_its_browser_and_two_live_tabs_are_two_players() {
    let (mut sim, [alice, b]) = Sim::entered(Sim::visit, ["Alice", "B"]);
    sim.drop(alice);
    sim.wait(MINUTE);
    let again = sim.visit("Alice");
    assert_eq!((sim[again].me(), sim[b].names()), (sim[alice].me(), vec!["Alice", "B"]));
    sim.visit("Alice");
    assert_eq!((sim[again].closed, sim[b].names()), (None, vec!["Alice", "B", "Alice2"]));
}

#[test]
fn whoever_comes_back_by_their_browser_has_the_name_that_they_give_now() {
    let (mut sim, [alice]) = Sim::entered(Sim::visit, ["Alice"]);
    sim.drop(alice);
    let again = sim.greet(json!({"name": "Carol", "browser": sim[alice].hello["browser"]}));
    assert_eq!((sim[again].id, sim[again].names()), (sim[alice].id, vec!["Carol"]));
}

#[test]
fn a_walker_who_falls_silent_stops_soon_if_they_asked_and_walks_on_when_heard_again() {
    let mut sim = Sim::new();
    let [asked, did_not] = [sim.visit("A"), sim.join("B")];
    sim.send(asked, json!({"type": "start"}));
    sim.wait(3 * SECOND);
    for tab in [asked, did_not] {
        sim.send(tab, input(1, Some("left"), None));
        sim.tab(tab).is_mute = true;
    }
    let walking = |sim: &Sim| [0, 1].map(|seat| sim[asked].player(seat).walking);
    sim.wait(799);
    assert_eq!(walking(&sim), [true, true]);
    sim.wait(35);
    assert_eq!(walking(&sim), [false, true]);
    sim.send(asked, json!({"type": "ack", "tick": 100}));
    sim.wait(35);
    assert_eq!(walking(&sim), [true, true]);
}

#[test]
fn after_a_stall_the_newest_hold_acts_however_many_inputs_piled_up() {
    for piled_up in [63, 64, 65, 90, 200] {
        let (mut sim, [a, _]) = Sim::playing(["A", "B"]);
        (0..piled_up).for_each(|seq| sim.send(a, input(seq, Some(["left", "up"][seq as usize % 2]), None)));
        sim.send(a, input(piled_up, None, None));
        sim.wait(if piled_up == 63 { 2200 } else { SECOND });
        assert_eq!((sim[a].player(0).walking, sim[a].errors.as_slice()), (false, [].as_slice()));
    }
}
