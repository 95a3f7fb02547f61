//! Who plays, in which teams, and where.

use super::Options;
use bubble_rules::{Level, Map, Mode, RowId, Rules, RulesRow, Team, Venue, name_form};
use serde::Serialize;
use std::path::Path;
use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Entrant {
    Idle,
    #[serde(untagged)]
    Bot(Level),
}

impl FromStr for Entrant {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match clean(text).as_str() {
            "idle" => Ok(Self::Idle),
            level => from_word(level).map(Self::Bot).ok_or("expected easy, normal, hard or idle"),
        }
    }
}

pub fn level(text: &str) -> Result<Level, &'static str> {
    from_word(&clean(text)).ok_or("expected easy, normal or hard")
}

/// Reads the id of a row of one of the rules' tables.
pub fn id<T: RowId + Serialize>(text: &str) -> Result<T, String> {
    T::IDS
        .iter()
        .copied()
        .find(|&id| word(id) == clean(text))
        .ok_or_else(|| format!("expected {}", words(T::IDS)))
}

fn words<T: Serialize>(ids: &[T]) -> String {
    ids.iter().map(word).collect::<Vec<_>>().join(", ")
}

fn clean(text: &str) -> String {
    name_form(text).to_lowercase()
}

fn from_word<T: serde::de::DeserializeOwned>(word: &str) -> Option<T> {
    serde_json::from_value(word.into()).ok()
}

/// The word that messages use for a level, a character or an item.
pub fn word(value: impl Serialize) -> String {
    serde_json::json!(value).as_str().unwrap_or_default().to_owned()
}

pub struct Lineup {
    pub rules: Rules,
    pub mode: Mode,
    /// The monsters'.
    pub level: Level,
    /// With no more spawns than the rules have seats.
    pub map: Map,
    pub seats: Vec<(Entrant, Team)>,
}

impl Lineup {
    pub fn new(&Options { ref bots, ref map, rules, mode, level, .. }: &Options) -> Result<Self, String> {
        let usual = vec![Entrant::Bot(Level::Normal); if mode.is_cooperative() { 2 } else { 6 }];
        let entrants = if bots.is_empty() { &usual } else { bots };
        let RulesRow { ruleset, modes, .. } = rules.row();
        if !modes.contains(&mode) {
            return Err(format!(
                "--rules {} has no {}: its modes are {}",
                word(rules),
                word(mode),
                words(modes)
            ));
        }
        let name = map.as_deref().unwrap_or(mode.row().venue.standard());
        let map = find_map(name, mode.row().venue)?.seating(ruleset.seats.into());
        if map.venue() != mode.row().venue {
            return Err(format!(
                "{name} is not a map for {}: those that ship are {}",
                word(mode),
                rules.maps_for(mode).join(", ")
            ));
        }
        if !rules.can_play(&map.sheet) {
            return Err(format!("--rules {} lacks this map's theme or some of its tiles", word(rules)));
        }
        let found = entrants.len();
        let size = if mode.row().is_filled { mode.team_size() } else { found.div_ceil(mode.teams().into()) };
        let fewest = if mode.row().is_filled { size + 1 } else { mode.teams().min(2).into() };
        let most = mode.seats().min(map.spawns.len());
        if !(fewest..=most).contains(&found) {
            let (mode, rules) = (word(mode), word(rules));
            return Err(format!(
                "{mode} takes {fewest} to {most} bots, not {found}, with --rules {rules} on this map"
            ));
        }
        let teams = (0..mode.teams()).flat_map(|team| std::iter::repeat_n(team, size));
        Ok(Self { rules, mode, level, map, seats: entrants.iter().copied().zip(teams).collect() })
    }
}

fn find_map(name: &str, venue: Venue) -> Result<Map, String> {
    if let Some(map) = Map::shipped(&clean(name)) {
        return Ok(map);
    }
    let text = crate::file::read(Path::new(name))
        .and_then(|bytes| crate::file::text(&bytes).map(str::to_owned))
        .map_err(|cause| {
            let shipped: Vec<_> = venue.row().iter().map(|&(id, _)| id).collect();
            format!("{name}: {cause}\nThe shipped maps are {}.", shipped.join(", "))
        })?;
    let map = if venue == Venue::Stage { Map::parse_stage(text.as_bytes()) } else { Map::parse(&text) };
    map.map_err(|faults| faults.iter().map(|fault| format!("{name}: {fault}")).collect::<Vec<_>>().join("\n"))
}
