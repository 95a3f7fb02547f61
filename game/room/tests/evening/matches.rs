use crate::sim::{SECOND, Sim};
use bubble_protocol::{Applied, ErrorCode, RoomCode, Score, ServerMessage, Settings, Update, Watching};
use bubble_room::{Event, Room};
use bubble_rules::{FUSE, Outcome, Rules, TRAPPED};
use serde_json::{Value, json};

pub fn input(seq: u32, hold: Option<&str>, press: Option<&str>) -> Value {
    json!({"type": "input", "seq": seq, "tick": 0, "hold": hold, "press": press})
}

#[test]
fn a_match_runs_to_a_result_counts_the_win_and_returns_to_the_room() {
    let (mut sim, [a, b]) = Sim::playing(["A", "B"]);
    sim.send(a, input(1, None, Some("bubble")));
    let result = sim.wait_for_result(b);
    assert_eq!(result.outcome, Outcome::Won { team: 1 });
    assert_eq!(result.scores[1], Score { survived: 1 + FUSE + TRAPPED, ..Score::default() });
    assert_eq!(result.scores[0].traps, 0, "trapping oneself is no trap");
    assert_eq!((sim[a].member("A").wins, sim[a].member("B").wins), (0, 1));
    assert!(!sim[a].is_playing());
    assert_eq!(sim.room.next_pulse(), None);

    sim.send(a, json!({"type": "start"}));
    assert_eq!((sim[b].state.as_ref().unwrap().number, sim[b].world().tick), (2, 0));
}

#[test]
fn a_full_match_is_a_draw_and_costs_two_writes_a_second() {
    let (mut sim, [a, _]) = Sim::playing(["A", "B"]);
    sim.writes = 0;
    let result = sim.wait_for_result(a);
    assert_eq!((result.outcome, result.scores[0].survived), (Outcome::Draw, Rules::Classic.ruleset().round));
    assert!(sim.writes <= 2 * 180 + 2, "{} writes", sim.writes);
}

#[test]
fn whoever_arrives_during_a_match_watches_it_and_is_seated_afterwards() {
    let (mut sim, [a, b]) = Sim::playing(["A", "B"]);
    let late = sim.join("C");
    assert!(matches!(sim[late].heard[0], ServerMessage::Welcome { watching: Some(Watching::Playing), .. }));
    assert_eq!(sim.refusal(late, input(1, Some("up"), None)), Some(ErrorCode::NotSeated));
    sim.send(a, input(1, Some("left"), Some("bubble")));
    sim.wait(SECOND);
    assert_eq!(sim[late].world(), sim[a].world());

    sim.send(b, json!({"type": "leave"}));
    sim.wait(50);
    assert_eq!(sim[late].result.as_ref().unwrap().outcome, Outcome::Won { team: 0 });
    assert_eq!(sim[late].me().seat.unwrap().index(), 1);
    assert_eq!(sim[late].me().wins, 0);
}

#[test]
fn the_host_can_skip_once_no_human_is_alive_and_the_result_is_the_same() {
    let play = |skip: bool| {
        let (mut sim, [a]) = Sim::gathered(["A"]);
        sim.send(a, json!({"type": "configure", "level": "easy"}));
        sim.send(a, json!({"type": "start"}));
        sim.wait(3 * SECOND);
        assert_eq!(sim.refusal(a, json!({"type": "skip"})), Some(ErrorCode::HumansAlive));
        sim.send(a, input(1, None, Some("bubble")));
        sim.wait(7 * SECOND);
        let from = sim.now;
        if skip {
            assert_eq!(sim.refusal(a, json!({"type": "skip"})), None);
        }
        (sim.wait_for_result(a), sim[a].world().clone(), sim.now - from)
    };
    let (skipped, watched) = (play(true), play(false));
    assert_eq!((skipped.0, skipped.1), (watched.0, watched.1));
    assert!(skipped.2 <= 5 * SECOND);
}

#[test]
fn an_input_acts_on_its_tick_and_the_server_says_how_early_it_came() {
    let (mut sim, [a, _]) = Sim::playing(["A", "B"]);
    sim.send(a, json!({"type": "input", "seq": 9, "tick": 93, "hold": null, "press": "bubble"}));
    sim.wait(100);
    let Some(ServerMessage::Tick(update)) = sim[a].heard.last() else { panic!() };
    assert_eq!(
        (update.tick, update.applied.as_slice()),
        (93, [Applied(sim[a].player(0).seat, 9, 100)].as_slice())
    );
    assert_eq!(sim[a].world().bubbles[0].bursts_at, Some(93 + FUSE));
}

#[test]
fn inputs_cannot_make_anyone_faster() {
    let (mut sim, [a, _]) = Sim::playing(["A", "B"]);
    let stride = sim[a].player(0).stride();
    for seq in 0..90 {
        let from = sim[a].player(0).at;
        let way = ["up", "down", "left", "right"][seq as usize / 6 % 4];
        sim.send(a, input(2 * seq, Some(way), None));
        sim.send(a, input(2 * seq + 1, Some(way), None));
        let tick = sim[a].world().tick;
        sim.wait(33);
        assert!(from.gap(sim[a].player(0).at) <= stride * (sim[a].world().tick - tick) as i32);
    }
    assert_eq!(sim[a].errors, []);
}

#[test]
fn repeated_alarms_and_pulses_never_change_the_speed() {
    let (mut sim, [a, _]) = Sim::playing(["A", "B"]);
    for _ in 0..100 {
        sim.wait(50);
        sim.ring();
        sim.handle(Event::Pulse);
    }
    assert_eq!(sim[a].world().tick, 90 + 150);
}

#[test]
fn a_late_alarm_neither_freezes_the_match_nor_stops_its_saves() {
    let (mut sim, [a, _]) = Sim::playing(["A", "B"]);
    sim.alarm_delay = 60 * SECOND;
    sim.wait(30 * SECOND);
    assert_eq!(sim[a].world().tick, 90 + 900);
    sim.forget(bubble_room::Wake::Blameless);
    assert!(sim[a].world().tick >= 90 + 900 - 31);
}

#[test]
fn with_neither_alarm_nor_message_the_lease_runs_out_and_a_message_revives_the_match() {
    let (mut sim, [a, _]) = Sim::playing(["A", "B"]);
    sim.alarm_delay = 60 * SECOND;
    sim.now += 35 * SECOND;
    sim.handle(Event::Pulse);
    assert_eq!((sim[a].world().tick, sim.room.next_pulse()), (90, None));

    sim.send(a, json!({"type": "ack", "tick": 90}));
    sim.wait(SECOND);
    assert_eq!(sim[a].world().tick, 90 + 5 + 30, "only five ticks are caught up");
}

#[test]
fn inputs_acknowledge_too() {
    let (mut sim, [a, b]) = Sim::playing(["A", "B"]);
    [a, b].into_iter().for_each(|tab| sim.tab(tab).is_mute = true);
    for seq in 1..10 {
        sim.wait(SECOND);
        let ack = sim[a].world().tick;
        sim.send(a, json!({"type": "input", "seq": seq, "tick": 0, "hold": null, "ack": ack}));
    }
    assert_eq!((&sim[a].errors[..], &sim[b].errors[..]), (&[][..], &[ErrorCode::Silent][..]));
}

#[test]
fn a_minute_of_a_match_writes_sixty_saves_and_two_alarms() {
    let (mut sim, _) = Sim::playing(["A", "B"]);
    let before = sim.writes;
    sim.wait(60 * SECOND);
    assert_eq!(sim.writes - before, 62);
}

#[test]
fn rooms_that_start_together_write_at_different_moments() {
    let tenths_with_a_save = [10_050, 20_350, 33_650].map(|number| {
        let mut sim = Sim::new();
        sim.room = Room::open(RoomCode::from_random(number), Settings::default(), sim.config, sim.now).0;
        let [a, _] = ["A", "B"].map(|name| sim.join(name));
        sim.send(a, json!({"type": "configure", "bots": 0}));
        sim.send(a, json!({"type": "start"}));
        let saves = |_: &i32| {
            let before = sim.saved.clone();
            sim.wait(100);
            sim.saved != before
        };
        (0..20).filter(saves).collect::<Vec<_>>()
    });
    assert_eq!(tenths_with_a_save, [[0, 10], [3, 13], [6, 16]]);
}

#[test]
fn a_sparse_client_is_spared_every_other_idle_tick_and_nothing_else() {
    let (mut sim, [a, _]) = Sim::playing(["A", "B"]);
    let sparse = sim.greet(json!({"name": "C", "sparse": true}));
    let updates = |sim: &Sim, tab| -> Vec<Update> {
        let heard = sim[tab].heard.iter().cloned();
        let all =
            heard.filter_map(|it| if let ServerMessage::Tick(update) = it { Some(update) } else { None });
        all.filter(|update| update.tick > 90).collect()
    };
    sim.wait(200);
    sim.send(a, input(1, None, Some("bubble")));
    sim.wait(200);
    let (all, few) = (updates(&sim, a), updates(&sim, sparse));
    assert_eq!(all.len(), 12);
    assert_eq!(few, [92, 94, 96, 97, 99, 101].map(|tick| all[tick - 91].clone()));
    assert_eq!(few[3].events.len(), 1);
}
