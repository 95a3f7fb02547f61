//! A seat passes from a bot to a person: someone who has come back, or a latecomer.

use crate::matches::input;
use crate::party::{configure, party};
use crate::sim::{SECOND, Sim};
use bubble_room::SocketId;
use bubble_rules::{Life, Owner, Seat};
use serde_json::json;

/// Seat 1 is a bot's, or that of a guest who has dropped out. Its new player comes as it lays a bubble.
fn handed_over(is_latecomer: bool) -> (Sim, SocketId) {
    let mut sim = party(1);
    let guest = (!is_latecomer).then(|| sim.visit("Bo"));
    configure(&mut sim, json!({"bots": u8::from(is_latecomer)}));
    sim.send(0, json!({"type": "start"}));
    sim.wait(3 * SECOND);
    guest.into_iter().for_each(|guest| sim.drop(guest));
    let has_laid = (0..200).any(|_| {
        sim.wait(34);
        bubbles(&sim) > 0
    });
    assert!(has_laid);
    let person = match guest {
        Some(guest) => sim.rejoin(guest),
        None => sim.join("Late"),
    };
    if is_latecomer {
        sim.send(person, json!({"type": "take-over"}));
    }
    (sim, person)
}

fn bubbles(sim: &Sim) -> usize {
    sim[0].world().bubbles.iter().filter(|bubble| bubble.owner == Owner::Seat(Seat::ALL[1])).count()
}

#[test]
fn a_bot_sees_its_bubble_out_before_it_lets_go_and_lays_no_other() {
    for is_latecomer in [false, true] {
        let (mut sim, _) = handed_over(is_latecomer);
        sim.wait(3 * SECOND);
        let at = sim[0].player(1).at;
        assert_eq!((sim[0].player(1).life, bubbles(&sim)), (Life::Free, 0));
        sim.wait(2 * SECOND);
        assert_eq!((sim[0].player(1).at, bubbles(&sim)), (at, 0));
    }
}

#[test]
fn the_first_key_takes_the_seat_from_the_bot_at_once() {
    for is_latecomer in [false, true] {
        let (mut sim, person) = handed_over(is_latecomer);
        let at = sim[0].player(1).at;
        sim.send(person, input(1, None, None));
        sim.wait(2 * SECOND);
        assert_eq!((sim[0].player(1).at, bubbles(&sim)), (at, 1));
    }
}
