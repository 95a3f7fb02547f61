//! Which maps go with which rules and modes.

use bubble_protocol::{MapChoice, Settings};
use bubble_rules::{FEWEST_SPAWNS, Map, MapKind, Mode, Rules};

/// The maps that the next match may be on, as its rules play them.
pub fn candidates(Settings { map, rules, mode, .. }: &Settings) -> Vec<Map> {
    let maps: Vec<_> = match map {
        MapChoice::Shipped { id } => Vec::from_iter(Map::shipped(id)),
        MapChoice::Random => rules.maps_for(*mode).into_iter().filter_map(Map::shipped).collect(),
        // They all seat as many as this one.
        MapChoice::Surprise => vec![Map::surprise(0)],
        MapChoice::Custom { text } => Vec::from_iter(Map::parse(text).ok()),
    };
    maps.iter().map(|map| map.seating(rules.ruleset().seats.into())).collect()
}

pub fn spawns(settings: &Settings) -> usize {
    candidates(settings).iter().map(|map| map.spawns.len()).min().unwrap_or(FEWEST_SPAWNS)
}

/// The choice, if `rules` can play it, and what kind of map it is; a random one is of the kind of `mode`, if that has maps to draw from.
/// A custom map is kept as they play it and in its clean form, which is what everyone else is shown.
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
            let map = Map::parse(text).ok()?.seating(rules.ruleset().seats.into());
            rules
                .can_play(&map.sheet)
                .then(|| (MapChoice::Custom { text: map.sheet.to_string() }, map.kind()))
        }
    }
}
