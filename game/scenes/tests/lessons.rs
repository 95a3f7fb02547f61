//! The shipped lessons, and how an attempt at one is judged.

use bubble_client::{Attempt, Judgement, LessonSession, Miss};
use bubble_rules::{Direction, Keys, Press};
use bubble_scenes::{check_lesson, read_lesson};
use std::fs;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/lessons");

fn shipped(name: &str) -> String {
    fs::read_to_string(format!("{FOLDER}/{name}.toml")).unwrap()
}

/// How a shipped lesson ends when it is played with other moves.
fn ending(name: &str, moves: &str) -> Judgement {
    let text = shipped(name);
    let text = format!("{}solution = {moves:?}", &text[..text.find("solution = ").unwrap()]);
    let mut attempt = Attempt::new(&read_lesson(&text).unwrap().lesson, true);
    std::iter::repeat_with(|| (attempt.step(None), attempt.judgement).1).flatten().next().unwrap()
}

#[test]
fn every_solution_earns_three_stars_and_doing_nothing_fails() {
    for (course, count) in [("tutorial", 7), ("puzzles", 12)] {
        let files: Vec<_> =
            fs::read_dir(format!("{FOLDER}/{course}")).unwrap().map(|file| file.unwrap().path()).collect();
        assert!(files.len() >= count);
        for file in files {
            let verdict = check_lesson(&fs::read_to_string(&file).unwrap());
            assert!(verdict.is_ok(), "{file:?}: {verdict:?}");
        }
    }
}

#[test]
fn each_mistake_is_named() {
    let mistakes = [
        ("tutorial/1-walk", "wait 1", Miss::OutOfTime),
        ("tutorial/2-hide", "right 2, bubble", Miss::Soaked),
        ("tutorial/3-collect", "right 1, bubble, left 1, down 1", Miss::Burned),
        ("tutorial/6-needle", "right 2", Miss::Drowned),
        ("tutorial/7-rescue", "wait 1", Miss::Untouched),
        ("puzzles/02-chain", "bubble, right 2", Miss::OutOfBubbles),
    ];
    for (name, moves, miss) in mistakes {
        assert_eq!(ending(name, moves), Judgement::Missed { miss }, "{name}");
    }
}

#[test]
fn a_slow_answer_and_a_wasteful_one_each_lose_a_star() {
    let answer = "down 1, right 4, down 1, bubble, down 1, right 1";
    let stars = |first| ending("puzzles/01-cross", &format!("{first}, {answer}"));
    assert_eq!(stars("wait 9"), Judgement::Passed { thrifty: true, quick: false });
    assert!(matches!(
        stars("bubble, down 1, right 1, wait 3, left 1, up 1"),
        Judgement::Passed { thrifty: false, .. }
    ));
}

#[test]
fn a_lesson_that_allows_no_bubbles_lays_none() {
    let mut attempt = Attempt::new(&read_lesson(&shipped("tutorial/4-push")).unwrap().lesson, false);
    attempt.step(Some(Keys { hold: None, press: Some(Press::Bubble) }));
    assert!(attempt.world.bubbles.is_empty());
}

#[test]
fn the_clock_waits_for_the_first_key_and_a_tap_between_two_ticks_counts() {
    let mut session = LessonSession::new(&read_lesson(&shipped("tutorial/1-walk")).unwrap().lesson, false);
    let waited = (0..1000).map(|_| session.advance(100.0)).last().unwrap();
    assert_eq!((waited.seconds, waited.judgement), (0.0, None));
    session.hold(Some(Direction::Right));
    session.hold(None);
    let played = session.advance(100.0);
    assert!(played.seconds > 0.0 && played.view.players[0].spot.x > waited.view.players[0].spot.x);
}

#[test]
fn a_bad_lesson_is_refused_with_its_cause() {
    let text = shipped("tutorial/1-walk");
    for (good, bad, cause) in
        [("right ", "sideways ", "is not a move"), ("[7, 3]", "[1, 1]", "doing nothing")]
    {
        let faults = check_lesson(&text.replace(good, bad)).unwrap_err();
        assert!(faults[0].contains(cause), "{faults:?}");
    }
    assert!(check_lesson(&format!("\u{feff}{}", text.replace('\n', "\r\n"))).is_ok());
}
