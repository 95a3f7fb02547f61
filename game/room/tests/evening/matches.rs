use crate::stage::{SECOND, Stage};
use bubble_protocol::{Applied, ErrorCode, RoomCode, Score, ServerMessage, Settings, Update, Watching};
use bubble_room::{Event, Room};
use bubble_rules::{FUSE, Outcome, Rules, TRAPPED};
use serde_json::{Value, json};

pub fn input(seq: u32, hold: Option<&str>, press: Option<&str>) -> Value {
    json!({"type": "input", "seq": seq, "tick": 0, "hold": hold, "press": press})
}

#[test]
fn a_match_runs_to_a_result_counts_the_win_and_returns_to_the_room() {
    let (mut stage, [a, b]) = Stage::playing(["A", "B"]);
    stage.send(a, input(1, None, Some("bubble")));
    let result = stage.wait_for_result(b);
    assert_eq!(result.outcome, Outcome::Won { team: 1 });
    assert_eq!(result.scores[1], Score { survived: 1 + FUSE + TRAPPED, ..Score::default() });
    assert_eq!(result.scores[0].traps, 0, "trapping oneself is no trap");
    assert_eq!((stage[a].member("A").wins, stage[a].member("B").wins), (0, 1));
    assert!(!stage[a].is_playing());
    assert_eq!(stage.room.next_pulse(), None);

    stage.send(a, json!({"type": "start"}));
    assert_eq!((stage[b].state.as_ref().unwrap().number, stage[b].world().tick), (2, 0));
}

#[test]
fn a_full_match_is_a_draw_and_costs_two_writes_a_second() {
    let (mut stage, [a, _]) = Stage::playing(["A", "B"]);
    stage.writes = 0;
    let result = stage.wait_for_result(a);
    assert_eq!((result.outcome, result.scores[0].survived), (Outcome::Draw, Rules::Classic.ruleset().round));
    assert!(stage.writes <= 2 * 180 + 2, "{} writes", stage.writes);
}

#[test]
fn whoever_arrives_during_a_match_watches_it_and_is_seated_afterwards() {
    let (mut stage, [a, b]) = Stage::playing(["A", "B"]);
    let late = stage.join("C");
    assert!(matches!(stage[late].heard[0], ServerMessage::Welcome { watching: Some(Watching::Playing), .. }));
    assert_eq!(stage.refusal(late, input(1, Some("up"), None)), Some(ErrorCode::NotSeated));
    stage.send(a, input(1, Some("left"), Some("bubble")));
    stage.wait(SECOND);
    assert_eq!(stage[late].world(), stage[a].world());

    stage.send(b, json!({"type": "leave"}));
    stage.wait(50);
    assert_eq!(stage[late].result.as_ref().unwrap().outcome, Outcome::Won { team: 0 });
    assert_eq!(stage[late].me().seat.unwrap().index(), 1);
    assert_eq!(stage[late].me().wins, 0);
}

#[test]
fn the_host_can_skip_once_no_human_is_alive_and_the_result_is_the_same() {
    let play = |skip: bool| {
        let mut stage = Stage::new();
        let a = stage.join("A");
        stage.send(a, json!({"type": "configure", "level": "easy"}));
        stage.send(a, json!({"type": "start"}));
        stage.wait(3 * SECOND);
        assert_eq!(stage.refusal(a, json!({"type": "skip"})), Some(ErrorCode::HumansAlive));
        stage.send(a, input(1, None, Some("bubble")));
        stage.wait(7 * SECOND);
        let from = stage.now;
        if skip {
            assert_eq!(stage.refusal(a, json!({"type": "skip"})), None);
        }
        (stage.wait_for_result(a), stage[a].world().clone(), stage.now - from)
    };
    let (skipped, watched) = (play(true), play(false));
    assert_eq!((skipped.0, skipped.1), (watched.0, watched.1));
    assert!(skipped.2 <= 5 * SECOND);
}

#[test]
fn an_input_acts_on_its_tick_and_the_server_says_how_early_it_came() {
    let (mut stage, [a, _]) = Stage::playing(["A", "B"]);
    stage.send(a, json!({"type": "input", "seq": 9, "tick": 93, "hold": null, "press": "bubble"}));
    stage.wait(100);
    let Some(ServerMessage::Tick(update)) = stage[a].heard.last() else { panic!() };
    assert_eq!(
        (update.tick, update.applied.as_slice()),
        (93, [Applied(stage[a].player(0).seat, 9, 100)].as_slice())
    );
    assert_eq!(stage[a].world().bubbles[0].bursts_at, Some(93 + FUSE));
}

#[test]
fn inputs_cannot_make_anyone_faster() {
    let (mut stage, [a, _]) = Stage::playing(["A", "B"]);
    let stride = stage[a].player(0).stride();
    for seq in 0..90 {
        let from = stage[a].player(0).at;
        let way = ["up", "down", "left", "right"][seq as usize / 6 % 4];
        stage.send(a, input(2 * seq, Some(way), None));
        stage.send(a, input(2 * seq + 1, Some(way), None));
        let tick = stage[a].world().tick;
        stage.wait(33);
        assert!(from.gap(stage[a].player(0).at) <= stride * (stage[a].world().tick - tick) as i32);
    }
    assert_eq!(stage[a].errors, []);
}

#[test]
fn repeated_alarms_and_pulses_never_change_the_speed() {
    let (mut stage, [a, _]) = Stage::playing(["A", "B"]);
    for _ in 0..100 {
        stage.wait(50);
        stage.ring();
        stage.handle(Event::Pulse);
    }
    assert_eq!(stage[a].world().tick, 90 + 150);
}

#[test]
fn a_late_alarm_neither_freezes_the_match_nor_stops_its_saves() {
    let (mut stage, [a, _]) = Stage::playing(["A", "B"]);
    stage.alarm_delay = 60 * SECOND;
    stage.wait(30 * SECOND);
    assert_eq!(stage[a].world().tick, 90 + 900);
    stage.forget(bubble_room::Wake::Blameless);
    assert!(stage[a].world().tick >= 90 + 900 - 31);
}

#[test]
fn with_neither_alarm_nor_message_the_lease_runs_out_and_a_message_revives_the_match() {
    let (mut stage, [a, _]) = Stage::playing(["A", "B"]);
    stage.alarm_delay = 60 * SECOND;
    stage.now += 15 * SECOND;
    stage.handle(Event::Pulse);
    assert_eq!((stage[a].world().tick, stage.room.next_pulse()), (90, None));

    stage.send(a, json!({"type": "ack", "tick": 90}));
    stage.wait(SECOND);
    assert_eq!(stage[a].world().tick, 90 + 5 + 30, "only five ticks are caught up");
}

#[test]
fn inputs_acknowledge_too() {
    let (mut stage, [a, b]) = Stage::playing(["A", "B"]);
    [a, b].into_iter().for_each(|tab| stage.tab(tab).is_mute = true);
    for seq in 1..10 {
        stage.wait(SECOND);
        let ack = stage[a].world().tick;
        stage.send(a, json!({"type": "input", "seq": seq, "tick": 0, "hold": null, "ack": ack}));
    }
    assert_eq!((&stage[a].errors[..], &stage[b].errors[..]), (&[][..], &[ErrorCode::Silent][..]));
}

#[test]
fn a_minute_of_a_match_writes_sixty_saves_and_six_alarms() {
    let (mut stage, _) = Stage::playing(["A", "B"]);
    let before = stage.writes;
    stage.wait(60 * SECOND);
    assert_eq!(stage.writes - before, 66);
}

#[test]
fn rooms_that_start_together_write_at_different_moments() {
    let tenths_with_a_save = [10_050, 20_350, 33_650].map(|number| {
        let mut stage = Stage::new();
        stage.room =
            Room::open(RoomCode::from_random(number), Settings::default(), stage.config, stage.now).0;
        let [a, _] = ["A", "B"].map(|name| stage.join(name));
        stage.send(a, json!({"type": "configure", "bots": 0}));
        stage.send(a, json!({"type": "start"}));
        let saves = |_: &i32| {
            let before = stage.saved.clone();
            stage.wait(100);
            stage.saved != before
        };
        (0..20).filter(saves).collect::<Vec<_>>()
    });
    assert_eq!(tenths_with_a_save, [[0, 10], [3, 13], [6, 16]]);
}

#[test]
fn a_sparse_client_is_spared_every_other_lull_and_nothing_else() {
    let (mut stage, [a, _]) = Stage::playing(["A", "B"]);
    let sparse = stage.greet(json!({"name": "C", "sparse": true}));
    let updates = |stage: &Stage, tab| -> Vec<Update> {
        let heard = stage[tab].heard.iter().cloned();
        let all =
            heard.filter_map(|it| if let ServerMessage::Tick(update) = it { Some(update) } else { None });
        all.filter(|update| update.tick > 90).collect()
    };
    stage.wait(200);
    stage.send(a, input(1, None, Some("bubble")));
    stage.wait(200);
    let (all, few) = (updates(&stage, a), updates(&stage, sparse));
    assert_eq!(all.len(), 12);
    assert_eq!(few, [92, 94, 96, 97, 99, 101].map(|tick| all[tick - 91].clone()));
    assert_eq!(few[3].events.len(), 1);
}
