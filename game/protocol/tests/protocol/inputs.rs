use crate::random_play::seeded;
use bubble_protocol::{Input, InputQueue};
use bubble_rules::Direction::{self, Left, Right, Up};
use bubble_rules::{Keys, Press, Tick};
use proptest::prelude::*;
use proptest::{option, sample::select};

type Typed = (Tick, Option<Direction>, Option<Press>);

fn queued(typed: &[Typed]) -> InputQueue {
    let mut queue = InputQueue::default();
    for (seq, &(tick, hold, press)) in (1..).zip(typed) {
        queue.push(Input { seq, tick, hold, press, ack: None }, ());
    }
    queue
}

/// What is held on ticks 1 to `ticks`.
fn holds(mut queue: InputQueue, ticks: Tick) -> Vec<Option<Direction>> {
    (1..=ticks).map(|tick| queue.keys_for(tick, |_, ()| {}).hold).collect()
}

#[test]
fn an_input_waits_for_its_tick_and_its_direction_holds_until_changed() {
    assert_eq!(holds(queued(&[(2, Some(Up), None), (4, None, None)]), 4), [None, Some(Up), Some(Up), None]);
}

#[test]
fn a_late_tap_shorter_than_a_tick_is_walked_for_one() {
    assert_eq!(holds(queued(&[(0, Some(Left), None), (0, None, None)]), 2), [Some(Left), None]);
}

#[test]
fn each_tap_of_the_same_direction_is_walked() {
    let taps = [(1, Some(Right), None), (1, None, None)].repeat(3);
    assert_eq!(holds(queued(&taps), 4), [Some(Right), Some(Right), Some(Right), None]);
}

#[test]
fn changing_keys_within_a_tick_costs_no_tick_of_standing() {
    let typed = [(1, Some(Up), None), (2, None, None), (2, Some(Left), None)];
    assert_eq!(holds(queued(&typed), 2), [Some(Up), Some(Left)]);
}

#[test]
fn a_press_shares_its_tick_with_a_turn_and_a_second_press_waits() {
    let mut queue =
        queued(&[(1, None, Some(Press::Item)), (1, Some(Up), None), (1, Some(Up), Some(Press::Bubble))]);
    let keys = [1, 2, 3].map(|tick| queue.keys_for(tick, |_, ()| {}));
    assert_eq!(
        keys,
        [Some(Press::Item), Some(Press::Bubble), None].map(|press| Keys { hold: Some(Up), press })
    );
}

#[test]
fn confirmed_inputs_do_not_act_again_but_their_direction_holds() {
    let mut queue = queued(&[(1, Some(Up), Some(Press::Bubble)), (2, Some(Left), None), (9, None, None)]);
    queue.confirm(2);
    assert_eq!(queue.waiting(), 1);
    assert_eq!(queue.keys_for(3, |_, ()| {}), Keys { hold: Some(Left), press: None });
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn no_flurry_erases_a_tap_or_a_press(
        typed in prop::collection::vec(
            (0..8u32, option::of(select(&Direction::ALL[..])), option::of(select(&[Press::Bubble, Press::Item][..]))),
            0..24,
        ),
    ) {
        let mut queue = queued(&typed);
        let (mut order, mut presses, mut walked) = (Vec::new(), Vec::new(), Vec::new());
        let mut held = None;
        for tick in 1..=32 {
            let mut acted = Vec::new();
            let keys = queue.keys_for(tick, |input, ()| acted.push(input));
            prop_assert!(acted.iter().all(|input| input.tick <= tick));
            order.extend(acted.iter().map(|input| input.seq));
            presses.extend(keys.press);
            if acted.iter().any(|input| input.hold != held) {
                walked.extend(keys.hold);
            }
            held = keys.hold;
        }

        let mut taps: Vec<_> = typed.iter().map(|&(_, hold, _)| hold).collect();
        taps.dedup();
        prop_assert_eq!(walked, taps.into_iter().flatten().collect::<Vec<_>>());
        prop_assert_eq!(presses, typed.iter().filter_map(|&(.., press)| press).collect::<Vec<_>>());
        prop_assert_eq!(order, (1..=typed.len() as u32).collect::<Vec<_>>());
    }
}
