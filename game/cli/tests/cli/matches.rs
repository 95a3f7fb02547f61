use crate::{as_notepad_saves, in_repository, run, saved, text_of};

/// It is classic, whose rules never change, so it must play to its result in every release.
fn sample() -> String {
    text_of("tests/samples/match-v1.json")
}

#[test]
fn a_match_of_version_1_plays_to_its_result_however_it_was_saved() {
    let indented = format!("{:#}", sample().parse::<serde_json::Value>().unwrap());
    for file in [saved("match.json", sample()), saved("indented.json", as_notepad_saves(&indented))] {
        let verified = run(&["verify"], &[file]);
        verified.passes();
        assert!(verified.said.contains("match 1 plays to its result: won by [\"bot-"), "{}", verified.said);
    }
}

#[test]
fn a_better_score_than_its_keys_earn_fails_as_does_another_kind_of_file() {
    let forged = sample().replacen(r#""traps":0"#, r#""traps":9"#, 1);
    run(&["verify"], &[saved("forged.json", forged)]).fails_with("its keys lead to another result");
    run(&["verify"], &[in_repository("tests/samples/map-v1.txt")]).fails_with("not the file of a match");
}
