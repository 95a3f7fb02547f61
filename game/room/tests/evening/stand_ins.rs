//! A seat passes from a bot to a person: someone who has come back, or a latecomer.

use crate::matches::input;
use crate::party::{configure, party};
use crate::stage::{SECOND, Stage};
use bubble_room::SocketId;
use bubble_rules::{Life, Owner, Seat};
use serde_json::json;

/// Seat 1 is a bot's, or that of a guest who has dropped out. Its new player comes as it lays a bubble.
fn handed_over(is_latecomer: bool) -> (Stage, SocketId) {
    let mut stage = party(1);
    let guest = (!is_latecomer).then(|| stage.visit("Bo"));
    configure(&mut stage, json!({"bots": u8::from(is_latecomer)}));
    stage.send(0, json!({"type": "start"}));
    stage.wait(3 * SECOND);
    guest.into_iter().for_each(|guest| stage.drop(guest));
    let has_laid = (0..200).any(|_| {
        stage.wait(34);
        bubbles(&stage) > 0
    });
    assert!(has_laid);
    let person = match guest {
        Some(guest) => stage.rejoin(guest),
        None => stage.join("Late"),
    };
    if is_latecomer {
        stage.send(person, json!({"type": "take-over"}));
    }
    (stage, person)
}

fn bubbles(stage: &Stage) -> usize {
    stage[0].world().bubbles.iter().filter(|bubble| bubble.owner == Owner::Seat(Seat::ALL[1])).count()
}

#[test]
fn a_bot_sees_its_bubble_out_before_it_lets_go_and_lays_no_other() {
    for is_latecomer in [false, true] {
        let (mut stage, _) = handed_over(is_latecomer);
        stage.wait(3 * SECOND);
        let at = stage[0].player(1).at;
        assert_eq!((stage[0].player(1).life, bubbles(&stage)), (Life::Free, 0));
        stage.wait(2 * SECOND);
        assert_eq!((stage[0].player(1).at, bubbles(&stage)), (at, 0));
    }
}

#[test]
fn the_first_key_takes_the_seat_from_the_bot_at_once() {
    for is_latecomer in [false, true] {
        let (mut stage, person) = handed_over(is_latecomer);
        let at = stage[0].player(1).at;
        stage.send(person, input(1, None, None));
        stage.wait(2 * SECOND);
        assert_eq!((stage[0].player(1).at, bubbles(&stage)), (at, 1));
    }
}
