use crate::sim::{MINUTE, SECOND, Sim};
use bubble_protocol::{ChatLine, ServerMessage};
use bubble_room::Wake;
use serde_json::json;

#[test]
fn a_waiting_room_wakes_with_everything_intact_and_says_nothing_of_it() {
    let (mut sim, [a, b]) = Sim::gathered(["A", "B"]);
    sim.send(b, json!({"type": "choose", "character": "pirate"}));
    sim.send(b, json!({"type": "ready", "ready": false}));
    sim.send(a, json!({"type": "chat", "text": "等等"}));
    let heard = sim[a].heard.len();
    sim.forget(Wake::Blameless);
    assert_eq!((sim[a].heard.len(), sim.room.next_pulse()), (heard, None));

    let back = sim.rejoin(b);
    assert_eq!((sim[back].room(), &sim[back].chat), (sim[b].room(), &sim[b].chat));
}

#[test]
fn waking_again_and_again_never_puts_off_the_lobby_renewal() {
    let mut sim = Sim::new();
    sim.join("A");
    sim.wait(MINUTE);
    sim.reports.clear();
    for _ in 0..12 {
        sim.wait(25 * SECOND);
        sim.forget(Wake::Blameless);
    }
    assert_eq!(sim.reports.len(), 5);
}

#[test]
fn a_restarted_match_waits_for_its_players_and_resumes_at_most_a_second_earlier() {
    let (mut sim, [a, b]) = Sim::playing(["A", "B"]);
    sim.wait(1990);
    let seen = sim[a].world().tick;
    sim.restart(45 * MINUTE);

    sim.wait(5 * SECOND);
    let a = sim.rejoin(a);
    assert_eq!(sim[a].state.as_ref().unwrap().resumes_in, None);
    sim.wait(4 * SECOND);
    sim.rejoin(b);
    let restored = sim[a].world().tick;
    assert!((seen - 30..=seen).contains(&restored));
    sim.wait(3 * SECOND);
    assert_eq!(sim[a].world().tick, restored);
    sim.wait(SECOND);
    assert_eq!(sim[a].world().tick, restored + 30);
}

#[test]
fn restores_do_not_change_how_bots_and_dice_play() {
    let play = |restores: usize| {
        let (mut sim, [a]) = Sim::gathered(["A"]);
        sim.send(a, json!({"type": "start"}));
        for _ in 0..restores {
            sim.wait(2777);
            sim.forget(Wake::Blameless);
        }
        (sim.wait_for_result(a), sim[a].world().clone())
    };
    assert_eq!(play(12), play(0));
}

#[test]
fn panics_in_other_rooms_never_cost_a_room_its_match() {
    let (mut sim, [a, _]) = Sim::playing(["A", "B"]);
    (0..10).for_each(|_| sim.forget(Wake::Blameless));
    let restored = sim[a].world().tick;
    sim.wait(2 * SECOND);
    // From the last save before tick 90, after a countdown of one second.
    assert_eq!((restored, sim[a].world().tick), (61, 91));
}

#[test]
fn a_sparse_client_that_came_in_mid_match_is_still_spared_idle_ticks_after_a_restore() {
    let (mut sim, [a, _]) = Sim::playing(["A", "B"]);
    let sparse = sim.greet(json!({"name": "C", "sparse": true}));
    sim.forget(Wake::Blameless);
    sim.wait(2 * SECOND);
    let from = sim[a].world().tick;
    sim.wait(SECOND);
    let is_since = |it: &&ServerMessage| matches!(it, ServerMessage::Tick(update) if update.tick > from);
    assert_eq!([a, sparse].map(|tab| sim[tab].heard.iter().filter(is_since).count()), [30, 15]);
}

#[test]
fn a_room_that_panics_at_every_restore_gives_up_its_match_and_waits() {
    let (mut sim, [a, _]) = Sim::playing(["A", "B"]);
    (0..2).for_each(|_| sim.forget(Wake::Panicked));
    assert!(sim[a].is_playing());
    sim.forget(Wake::Panicked);
    assert!(!sim[a].is_playing());
    assert_eq!((sim[a].chat.last(), sim[a].names()), (Some(&ChatLine::Abandoned), vec!["A", "B"]));
    assert_eq!(sim.refusal(a, json!({"type": "start"})), None);
}

#[test]
fn panics_with_play_between_them_are_forgiven() {
    let (mut sim, [a, _]) = Sim::playing(["A", "B"]);
    for _ in 0..6 {
        sim.forget(Wake::Panicked);
        sim.wait(8 * SECOND);
    }
    assert!(sim[a].is_playing());
}
