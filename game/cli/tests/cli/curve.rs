//! `curve`, and the models of people on a stage.

use crate::{files_in, run, saved, text_of};
use serde_json::Value;

fn rows(options: &str) -> Value {
    let run = run(&[&["curve", "--json"], &options.split(' ').collect::<Vec<_>>()[..]].concat(), &[]);
    run.passes();
    serde_json::from_str(&run.said).unwrap()
}

#[test]
fn a_beginner_mostly_clears_the_first_stage_and_whoever_presses_nothing_never_does() {
    let records = &rows("1-1-jellies --players beginner,idle --tries 10")[0]["records"];
    assert!(records[0]["wins"].as_u64() >= Some(5), "{records}");
    assert_eq!(records[1]["wins"], 0);
}

#[test]
fn a_stage_is_read_from_its_file_and_a_fault_is_named() {
    let text = text_of("assets/stages/1-1-jellies.txt");
    let played = run(&["curve", "--tries", "1"], &[saved("my-beach.txt", &text)]);
    played.passes();
    assert!(played.said.contains("my-beach") && played.said.contains("= village"), "{}", played.said);
    run(&["curve"], &[saved("no-beach.txt", text.replace(",jelly", ",jam"))]).fails_with("jam");
    run(&["curve", "pirate14"], &[]).fails_with("is not a stage");
}

#[test]
fn every_star_of_both_voyages_can_be_earned() {
    let run = run(&["stars"], &[]);
    run.passes();
    assert_eq!(run.said.matches("all three").count(), 2 * files_in("assets/stages").len());
}

#[test]
fn a_star_that_nobody_earned_is_named() {
    run(&["stars", "--tries", "1"], &[]).fails_with("nobody earned star");
    run(&["stars", "assets/none"], &[]).fails_with("cannot be read");
}
