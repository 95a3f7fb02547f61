use crate::{as_notepad_saves, in_repository, run, saved};
use std::fs;

/// It is classic, whose rules never change, so it must play to its result in every release.
fn sample() -> String {
    fs::read_to_string(in_repository("tests/samples/match-v1.json")).unwrap()
}

#[test]
fn a_match_of_version_1_plays_to_its_result_however_it_was_saved() {
    let indented = format!("{:#}", sample().parse::<serde_json::Value>().unwrap());
    let verified = run(
        &["verify"],
        &[saved("match.json", sample()), saved("indented.json", as_notepad_saves(&indented))],
    );
    verified.passes();
    assert_eq!(
        verified.said.matches("match 1 plays to its result: won by [\"bot-").count(),
        2,
        "{}",
        verified.said
    );
}

#[test]
fn a_better_score_than_its_keys_earn_fails_as_does_another_kind_of_file() {
    let forged = sample().replacen(r#""traps":0"#, r#""traps":9"#, 1);
    run(&["verify"], &[saved("forged.json", forged)]).fails_with("its keys lead to another result");
    run(&["verify"], &[in_repository("tests/samples/map-v1.txt")]).fails_with("not the file of a match");
}
