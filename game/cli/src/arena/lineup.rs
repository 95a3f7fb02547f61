//! Who plays, in which teams, and where.

use bubble_rules::{Level, Map, Mode, RowId, Rules, RulesRow, SHIPPED_MAPS, Team, name_form};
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
    /// With no more spawns than the rules have seats.
    pub map: Map,
    pub seats: Vec<(Entrant, Team)>,
}

impl Lineup {
    pub fn new(entrants: &[Entrant], rules: Rules, mode: Mode, map: &str) -> Result<Self, String> {
        let RulesRow { ruleset, modes, .. } = rules.row();
        if !modes.contains(&mode) {
            return Err(format!(
                "--rules {} has no {}: its modes are {}",
                word(rules),
                word(mode),
                words(modes)
            ));
        }
        let map = find_map(map)?.seating(ruleset.seats.into());
        if !rules.can_play(&map.sheet) {
            return Err(format!("--rules {} lacks this map's theme or some of its tiles", word(rules)));
        }
        let (fewest, most, found) =
            (mode.team_size() + 1, mode.seats().min(map.spawns.len()), entrants.len());
        if !(fewest..=most).contains(&found) {
            let (mode, rules) = (word(mode), word(rules));
            return Err(format!(
                "{mode} takes {fewest} to {most} bots, not {found}, with --rules {rules} on this map"
            ));
        }
        let teams = (0..mode.teams()).flat_map(|team| std::iter::repeat_n(team, mode.team_size()));
        Ok(Self { rules, mode, map, seats: entrants.iter().copied().zip(teams).collect() })
    }
}

fn find_map(name: &str) -> Result<Map, String> {
    if let Some(map) = Map::shipped(&clean(name)) {
        return Ok(map);
    }
    let text = crate::file::read(Path::new(name))
        .and_then(|bytes| crate::file::text(&bytes).map(str::to_owned))
        .map_err(|cause| {
            let shipped: Vec<_> = SHIPPED_MAPS.iter().map(|&(id, _)| id).collect();
            format!("{name}: {cause}\nThe shipped maps are {}.", shipped.join(", "))
        })?;
    Map::parse(&text).map_err(|faults| {
        faults.iter().map(|fault| format!("{name}: {fault}")).collect::<Vec<_>>().join("\n")
    })
}
