//! Who plays, in which teams, and where.

use bubble_rules::{Level, Map, Mode, SEATS, SHIPPED_MAPS, Team, name_form};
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

pub fn mode(text: &str) -> Result<Mode, &'static str> {
    from_word(&clean(text)).ok_or("expected free-for-all, three-on-three or pairs")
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
    pub map: Map,
    pub seats: Vec<(Entrant, Team)>,
}

impl Lineup {
    pub fn new(entrants: &[Entrant], mode: Mode, map: &str) -> Result<Self, String> {
        let (fewest, found) = (mode.team_size() + 1, entrants.len());
        if !(fewest..=SEATS).contains(&found) {
            return Err(format!("{} takes {fewest} to {SEATS} bots, not {found}", word(mode)));
        }
        let teams = (0..mode.teams()).flat_map(|team| std::iter::repeat_n(team, mode.team_size()));
        Ok(Self { map: find_map(map)?, seats: entrants.iter().copied().zip(teams).collect() })
    }
}

fn find_map(name: &str) -> Result<Map, String> {
    if let Some(map) = Map::shipped(&clean(name)) {
        return Ok(map);
    }
    let text = crate::file::read(Path::new(name)).map_err(|cause| {
        let shipped: Vec<_> = SHIPPED_MAPS.iter().map(|&(id, _)| id).collect();
        format!("{name}: {cause}\nThe shipped maps are {}.", shipped.join(", "))
    })?;
    Map::parse(&text).map_err(|faults| {
        faults.iter().map(|fault| format!("{name}: {fault}")).collect::<Vec<_>>().join("\n")
    })
}
