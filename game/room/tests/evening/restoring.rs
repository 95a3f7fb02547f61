use crate::stage::{MINUTE, SECOND, Stage};
use bubble_protocol::{ChatLine, ServerMessage};
use bubble_room::Wake;
use serde_json::json;

#[test]
fn a_waiting_room_wakes_with_everything_intact_and_says_nothing_of_it() {
    let mut stage = Stage::new();
    let [a, b] = ["A", "B"].map(|name| stage.join(name));
    stage.send(b, json!({"type": "choose", "character": "pirate"}));
    stage.send(b, json!({"type": "ready", "ready": false}));
    stage.send(a, json!({"type": "chat", "text": "等等"}));
    let heard = stage[a].heard.len();
    stage.forget(Wake::Blameless);
    assert_eq!((stage[a].heard.len(), stage.room.next_pulse()), (heard, None));

    let back = stage.rejoin(b);
    assert_eq!((stage[back].room(), &stage[back].chat), (stage[b].room(), &stage[b].chat));
}

#[test]
fn waking_again_and_again_never_puts_off_the_lobby_renewal() {
    let mut stage = Stage::new();
    stage.join("A");
    stage.wait(MINUTE);
    stage.reports.clear();
    for _ in 0..12 {
        stage.wait(25 * SECOND);
        stage.forget(Wake::Blameless);
    }
    assert_eq!(stage.reports.len(), 5);
}

#[test]
fn a_restarted_match_waits_for_its_players_and_resumes_at_most_a_second_earlier() {
    let (mut stage, [a, b]) = Stage::playing(["A", "B"]);
    stage.wait(1990);
    let seen = stage[a].world().tick;
    stage.restart(45 * MINUTE);

    stage.wait(5 * SECOND);
    let a = stage.rejoin(a);
    assert_eq!(stage[a].state.as_ref().unwrap().resumes_in, None);
    stage.wait(4 * SECOND);
    stage.rejoin(b);
    let restored = stage[a].world().tick;
    assert!((seen - 30..=seen).contains(&restored));
    stage.wait(3 * SECOND);
    assert_eq!(stage[a].world().tick, restored);
    stage.wait(SECOND);
    assert_eq!(stage[a].world().tick, restored + 30);
}

#[test]
fn restores_do_not_change_how_bots_and_dice_play() {
    let play = |restores: usize| {
        let mut stage = Stage::new();
        let a = stage.join("A");
        stage.send(a, json!({"type": "start"}));
        for _ in 0..restores {
            stage.wait(2777);
            stage.forget(Wake::Blameless);
        }
        (stage.wait_for_result(a), stage[a].world().clone())
    };
    assert_eq!(play(12), play(0));
}

#[test]
fn panics_in_other_rooms_never_cost_a_room_its_match() {
    let (mut stage, [a, _]) = Stage::playing(["A", "B"]);
    (0..10).for_each(|_| stage.forget(Wake::Blameless));
    let restored = stage[a].world().tick;
    stage.wait(2 * SECOND);
    // From the last save before tick 90, after a countdown of one second.
    assert_eq!((restored, stage[a].world().tick), (61, 91));
}

#[test]
fn a_sparse_client_that_came_in_mid_match_is_still_spared_idle_ticks_after_a_restore() {
    let (mut stage, [a, _]) = Stage::playing(["A", "B"]);
    let sparse = stage.greet(json!({"name": "C", "sparse": true}));
    stage.forget(Wake::Blameless);
    stage.wait(2 * SECOND);
    let from = stage[a].world().tick;
    stage.wait(SECOND);
    let is_since = |it: &&ServerMessage| matches!(it, ServerMessage::Tick(update) if update.tick > from);
    assert_eq!([a, sparse].map(|tab| stage[tab].heard.iter().filter(is_since).count()), [30, 15]);
}

#[test]
fn a_room_that_panics_at_every_restore_gives_up_its_match_and_waits() {
    let (mut stage, [a, _]) = Stage::playing(["A", "B"]);
    (0..2).for_each(|_| stage.forget(Wake::Panicked));
    assert!(stage[a].is_playing());
    stage.forget(Wake::Panicked);
    assert!(!stage[a].is_playing());
    assert_eq!((stage[a].chat.last(), stage[a].names()), (Some(&ChatLine::Abandoned), vec!["A", "B"]));
    assert_eq!(stage.refusal(a, json!({"type": "start"})), None);
}

#[test]
fn panics_with_play_between_them_are_forgiven() {
    let (mut stage, [a, _]) = Stage::playing(["A", "B"]);
    for _ in 0..6 {
        stage.forget(Wake::Panicked);
        stage.wait(8 * SECOND);
    }
    assert!(stage[a].is_playing());
}
