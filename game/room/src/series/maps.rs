//! Which maps go with which rules and modes.

use crate::IS_SERVER;
use bubble_protocol::{MapChoice, Settings};
use bubble_rules::{Map, MapFile, MapKind, Mode, Rules, StageSheet};

/// The maps that the next match may be on, as its rules play them.
pub fn candidates(Settings { map, rules, mode, quiet, rolled_names, .. }: &Settings) -> Vec<Map> {
    let maps: Vec<_> = match map {
        MapChoice::Shipped { id } => Vec::from_iter(Map::shipped(id)),
        MapChoice::Random => rules.maps_for(*mode).into_iter().filter_map(Map::shipped).collect(),
        // They all seat as many as this one.
        MapChoice::Surprise => vec![Map::surprise(0)],
        MapChoice::Custom { text } if IS_SERVER && (*quiet || *rolled_names) => {
            Vec::from_iter(silenced(text))
        }
        MapChoice::Custom { text } => Vec::from_iter(Map::parse_any(text).ok()),
    };
    maps.iter().map(|map| map.seating(rules.ruleset().seats.into())).collect()
}

/// Where players may not type to each other, a stage's rival does not speak for its maker either.
fn silenced(text: &str) -> Option<Map> {
    let mut file = MapFile::read(text).ok()?;
    for words in file.stage.iter_mut().flat_map(StageSheet::speech_mut).filter(|words| !words.is_empty()) {
        *words = "?".into();
    }
    Map::parse_any(file.to_string()).ok()
}

/// The choice, if `rules` can play it, and what kind of map it is; a random one is of the kind of `mode`, if that has maps to draw from.
/// A custom map is kept whole, and in its clean form.
pub fn checked(choice: MapChoice, rules: Rules, mode: Mode) -> Option<(MapChoice, MapKind)> {
    match &choice {
        MapChoice::Shipped { id } => {
            let mode = rules.row().modes.iter().find(|&&mode| rules.maps_for(mode).contains(&id.as_str()))?;
            Some((choice, mode.row().map_kind))
        }
        MapChoice::Random => {
            Some((choice, if mode.is_cooperative() { MapKind::Plain } else { mode.row().map_kind }))
        }
        MapChoice::Surprise => rules.row().surprises.then_some((choice, MapKind::Plain)),
        MapChoice::Custom { text } => {
            // It is the clean text that will be played, and that may be the longer one.
            let text = MapFile::read(text).ok()?.to_string();
            let map = Map::parse_any(&text).ok()?;
            let (kind, seated) = (map.kind(), map.seating(rules.ruleset().seats.into()));
            let is_playable =
                rules.row().modes.contains(&Mode::first_on(kind)) && rules.can_play(&seated.sheet);
            is_playable.then_some((MapChoice::Custom { text }, kind))
        }
    }
}
