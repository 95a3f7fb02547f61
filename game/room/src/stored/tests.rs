//! Each format's reader, on its samples with one value bent.

#[path = "../../tests/evening/bending.rs"]
mod bending;

use super::*;
use bubble_rules::Dice;
use serde_json::Value;

/// Whatever has a version, also where a row is a string within the sample.
fn versioned_in(value: Value) -> Vec<Value> {
    match value {
        Value::Object(fields) if fields.contains_key("version") => vec![fields.into()],
        Value::Object(fields) => fields.into_values().flat_map(versioned_in).collect(),
        Value::Array(items) => items.into_iter().flat_map(versioned_in).collect(),
        Value::String(text) if text.starts_with('{') => text.parse().map_or(Vec::new(), versioned_in),
        _ => Vec::new(),
    }
}

/// A bent row is refused, or else is written back as one that reads the same.
fn fuzz<T: Format>(sample: &str) {
    let text = std::fs::read_to_string(format!("../../tests/samples/{sample}.json")).unwrap();
    let mut rows = versioned_in(text.parse().unwrap());
    rows.retain(|row| T::read(&row.to_string()).is_ok());
    let (what, mut dice) = (std::any::type_name::<T>(), Dice::from_number(41));
    assert!(!rows.is_empty(), "{sample} has no {what}");
    for _ in 0..300 {
        let row = bending::bent(&rows, &mut dice).to_string();
        if let Ok(written) = T::read(&row).map(|read| read.write()) {
            let again = T::read(&written).map(|read| read.write());
            assert_eq!(again.ok().as_ref(), Some(&written), "{what}: {row}");
        }
    }
}

#[test]
fn a_bent_room_of_any_version_is_read_or_refused() {
    ["room-v1", "room-v2-boss", "room-v3", "room-v4-club", "room-v5-escort"]
        .into_iter()
        .for_each(fuzz::<State>);
}

#[test]
fn each_other_format_has_a_sample_which_bent_is_read_or_refused() {
    fuzz::<LoggedMatch>("match-v1");
    fuzz::<OperatorState>("site-v1");
    fuzz::<MatchCount>("site-v1");
    fuzz::<Space>("player-v1");
    fuzz::<Person>("player-v1");
    fuzz::<Person>("leaderboard-v1");
    fuzz::<Pointer>("player-v1");
    fuzz::<FinishedRow>("player-v1");
    fuzz::<Charter>("club-v1");
    fuzz::<History>("club-v1");
    fuzz::<PlayedMatch>("club-v1");
    fuzz::<Tournament>("cup-v1");
    fuzz::<HeatResult>("cup-v1");
    fuzz::<Footprint>("leaderboard-v1");
    fuzz::<Entry>("leaderboard-v1");
    fuzz::<Tally>("leaderboard-v1");
    fuzz::<Ledger>("plaza-v1");
    fuzz::<Maker>("plaza-v1");
    fuzz::<Record>("plaza-v1");
    fuzz::<Visit>("plaza-v1");
    fuzz::<Person>("plaza-v1");
}
